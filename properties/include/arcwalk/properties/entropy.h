// Random choices. It needs only arcwalk::rom linked, so that the romlist mutator can use it too.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>

#include <arcwalk/rom/branch.h>

namespace arcwalk::properties {

/// Where a generator's choices come from. They are the same on every platform.
class Entropy {
public:
    /// An endless stream from a seed.
    explicit Entropy(std::uint64_t seed) : state_(seed) {}

    /// A fuzzer's bytes, which must outlive it. Once they run out, every choice is the first.
    explicit Entropy(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    /// From 0 to `most`, both included.
    std::uint64_t upTo(std::uint64_t most) {
        const std::uint64_t bits = bytes_ ? takeBytes(most) : rom::detail::splitMix(state_);
        return most == UINT64_MAX ? bits : bits % (most + 1);
    }

    /// From `least` to `most`, both included. Their difference must be an int, and not negative.
    int between(int least, int most) {
        return least + static_cast<int>(upTo(static_cast<std::uint64_t>(most - least)));
    }

    /// In [0, 1).
    double unit() { return static_cast<double>(upTo(UINT32_MAX)) / 0x1p32; }

    /// True once in `n` times, which is at least 1.
    bool oneIn(int n) { return between(1, n) == n; }

    /// One of the values, of which there must be some.
    template <class T>
    T pick(std::initializer_list<T> values) {
        return values.begin()[upTo(values.size() - 1)];
    }

private:
    // As few bytes as the choice needs, so that a mutation changes one choice.
    std::uint64_t takeBytes(std::uint64_t most) {
        std::uint64_t bits = 0;
        for (std::span<const std::uint8_t>& left = *bytes_; most != 0 && !left.empty();
             most >>= 8U) {
            bits = bits << 8U | left.front();
            left = left.subspan(1);
        }
        return bits;
    }

    std::uint64_t state_ = 0;
    std::optional<std::span<const std::uint8_t>> bytes_;
};

}  // namespace arcwalk::properties
