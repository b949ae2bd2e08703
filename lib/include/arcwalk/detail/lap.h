// Exact travel round a path, as far as it is inlined. odometer.h has the rest, and the reasons.
#pragma once

#include <bit>
#include <cstdint>

#include <arcwalk/detail/lanes.h>

namespace arcwalk::detail {

ARCWALK_INLINE float pixelsIn(std::uint64_t steps, double pixelsPerTwoSteps) {
    const auto twoSteps = static_cast<double>(static_cast<std::int64_t>(steps / 2));
    return pinned(static_cast<float>(pinned(pinned(twoSteps) * pixelsPerTwoSteps)));
}

/// A count of ticks or laps stops at the largest, rather than return to the start.
constexpr std::uint64_t saturatingSum(std::uint64_t a, std::uint64_t b) noexcept {
    return b > UINT64_MAX - a ? UINT64_MAX : a + b;
}

/// A path's length as a whole number of steps, each 2^exponent nanopixels long, or 2^64 quanta.
struct Lap {
    std::uint64_t steps = 0;       ///< At least 2^63.
    std::uint64_t reciprocal = 0;  ///< ⌊(2^128 - 1) / steps⌋ - 2^64.
    double pixelsPerTwoSteps = 0;
    int exponent = 1000;     ///< With no length, no rate is usual.
    float lastDistance = 0;  ///< The largest float below the length.

    Lap() = default;

    /// Needs a positive finite length.
    explicit Lap(float length);

    /// Whether a rate is one multiplication away: at 60 Hz, 2^-39 to 1/4 of a lap a tick.
    ARCWALK_INLINE bool isUsual(float pxPerSecond, std::int64_t periodNs) const {
        // Testing the speed's bits leaves the floating-point unit free for the lookup.
        const bool isPositiveAndNormal =
            (std::bit_cast<std::uint32_t>(pxPerSecond) >> 23U) - 1 < 254;
        const unsigned shift = usualShift(pxPerSecond);
        return isPositiveAndNormal && shift < 63 &&
               static_cast<std::uint64_t>(periodNs) >> (63 - shift) == 0;
    }

    /// The quanta of one tick. Needs isUsual.
    ARCWALK_INLINE Words usualTick(float pxPerSecond, std::int64_t periodNs) const {
        const std::uint64_t mantissa = std::bit_cast<std::uint32_t>(pxPerSecond) | 0x80'0000U;
        return product(mantissa << 40U, static_cast<std::uint64_t>(periodNs)
                                            << usualShift(pxPerSecond));
    }

    /// The laps in some steps as the high word, and the rest as the low, by Möller and Granlund's
    /// reciprocal division.
    ARCWALK_INLINE Words divide(Words travelled) const {
        const Words estimate = product(reciprocal, travelled.high) + travelled;
        const std::uint64_t rest = travelled.low - (estimate.high + 1) * steps;
        const std::uint64_t overshot = rest > estimate.low ? UINT64_MAX : 0;
        const Words result{estimate.high + 1 + overshot, rest + (overshot & steps)};
        if (result.low >= steps) [[unlikely]]
            return {result.high + 1, result.low - steps};
        return result;
    }

private:
    // A tick, in quanta, is the speed's mantissa × 2^40 times the period × 2^this.
    ARCWALK_INLINE unsigned usualShift(float pxPerSecond) const {
        return (std::bit_cast<std::uint32_t>(pxPerSecond) >> 23U) - 150 + 64 - 40 -
               static_cast<unsigned>(exponent);
    }
};

}  // namespace arcwalk::detail
