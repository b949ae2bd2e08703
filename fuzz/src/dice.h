#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include <arcwalk/rom/branch.h>

namespace arcwalk::fuzz::detail {

/// The random choices of one mutation.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_{seed} {}

    /// 0 if count is 0.
    std::size_t below(std::size_t count) {
        return random_.below(static_cast<std::uint32_t>(count));
    }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    std::uint8_t byte() { return static_cast<std::uint8_t>(below(256)); }
    std::uint32_t word() { return random_.below(UINT32_MAX); }

    template <class T>
    T pick(std::initializer_list<T> values) {
        return values.begin()[below(values.size())];
    }

    /// An element of a container that has some.
    auto& element(auto&& values) { return values[below(values.size())]; }

private:
    rom::Random random_;
};

}  // namespace arcwalk::fuzz::detail
