// Random cases that aim at coincidences: repeated points, cusps, joints, lap ends, huge ticks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/subject.h>

namespace arcwalk::properties {

/// Where a generator's choices come from. They are the same on every platform.
class Entropy {
public:
    /// An endless stream from a seed.
    explicit Entropy(std::uint64_t seed) : state_(seed) {}

    /// A fuzzer's bytes, which must outlive it. Once they run out, every choice is the first.
    explicit Entropy(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    /// From 0 to `most`, both included.
    std::uint64_t upTo(std::uint64_t most);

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
    std::uint64_t state_ = 0;
    std::optional<std::span<const std::uint8_t>> bytes_;
};

/// Fills in a case that stays within the subject's dimensions and traits. It reads nothing else of
/// the subject, so `Subject{.dimensions = 2}` will do for a property of your own.
using Generator = Case (*)(Entropy&, const Subject&);

/// `curve`, `fractions`, and `points` on, near and far from the curve.
Case pathCase(Entropy& entropy, const Subject& subject);

/// `points` as a spline's knots, `alpha`, `fractions`, and `curve.closed`.
Case splineCase(Entropy& entropy, const Subject& subject);

/// `curve`, `pacing`, `tween`, `mode`, `profile` and `ticks`.
Case walkCase(Entropy& entropy, const Subject& subject);

/// A walk with a `script` in place of its ticks.
Case scriptCase(Entropy& entropy, const Subject& subject);

/// `curve`, `pacing` at a speed, `ends` and `steps`.
Case followerCase(Entropy& entropy, const Subject& subject);

/// One point in `network`, with `itinerary` and `cameFrom`.
Case branchCase(Entropy& entropy, const Subject& subject);

/// `network`, a walk through it (`itinerary`, `pacing`, and `ticks` as steps), and a search of it.
Case networkCase(Entropy& entropy, const Subject& subject);

/// A sound `payload`.
Case romlistCase(Entropy& entropy, const Subject& subject);

}  // namespace arcwalk::properties
