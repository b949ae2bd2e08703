// Exact travel. A float speed times a whole number of nanoseconds is a whole number of quanta, if a
// quantum is a small enough power of two of a nanopixel. Walks, movers and the network walker all
// count in those, and round only to show a distance.
#pragma once

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>

#include "time/wide.h"

namespace arcwalk::detail {

inline constexpr std::uint64_t oneSecond = 1'000'000'000;

/// The size of a finite float, as mantissa × 2^exponent.
struct Dyadic {
    std::uint64_t mantissa;
    int exponent;

    explicit Dyadic(float value) {
        const auto bits = std::bit_cast<std::uint32_t>(value) & 0x7FFF'FFFFU;
        const auto biased = static_cast<int>(bits >> 23U);
        mantissa = (bits & 0x7F'FFFFU) | (biased > 0 ? 0x80'0000U : 0U);
        exponent = std::max(biased, 1) - 150;
    }
};

/// Counts in quanta of 2^exponent nanopixels.
struct Ruler {
    int exponent = 0;

    /// How far a speed goes in a time, rounded down.
    Wide measure(float pxPerSecond, std::uint64_t nanoseconds) const {
        const Dyadic speed(pxPerSecond);
        return shifted(Wide{speed.mantissa} * nanoseconds, speed.exponent - exponent);
    }

    /// A distance. One that is not 0 is at least one quantum, however small it is.
    Wide measure(float distance) const {
        return std::max<Wide>(measure(distance, oneSecond), distance != 0 ? 1 : 0);
    }

    double pixels(Wide quanta) const {
        return std::ldexp(static_cast<double>(quanta), exponent) / oneSecond;
    }
};

/// A path's length as a whole number of steps, each 2^exponent nanopixels long, or 2^64 quanta.
struct Lap {
    std::uint64_t steps = 0;       ///< At least 2^63.
    std::uint64_t reciprocal = 0;  ///< ⌊(2^128 - 1) / steps⌋ - 2^64.
    int exponent = 0;
    double pixelsPerTwoSteps = 0;
    float lastDistance = 0;  ///< The largest float below the length.

    Lap() = default;

    /// Needs a positive finite length.
    explicit Lap(float length) : lastDistance(std::nextafter(length, 0.0f)) {
        const Dyadic parts(length);
        const std::uint64_t nanopixels = parts.mantissa * oneSecond;
        const int shift = std::countl_zero(nanopixels);
        steps = nanopixels << shift;
        reciprocal = low(~Wide{0} / steps);
        exponent = parts.exponent - shift;
        pixelsPerTwoSteps = std::ldexp(2e-9, exponent);
    }

    Ruler ruler() const { return {exponent - 64}; }

    float pixels(std::uint64_t someSteps) const {
        const auto twoSteps = static_cast<double>(static_cast<std::int64_t>(someSteps / 2));
        return static_cast<float>(twoSteps * pixelsPerTwoSteps);
    }
};

/// The lap that a mover runs. If it wraps, that is the path, and otherwise the path there and back.
struct Circuit {
    Lap lap;
    Wide whole = 0;      ///< The lap, in quanta.
    Wide end = 0;        ///< Where on it the path ends. On a path of no length, both are 0.
    float furthest = 0;  ///< The largest distance that the mover may show.

    Circuit() = default;

    Circuit(const Lap& path, float length, bool wraps)
        : lap(path),
          whole(join({path.steps, 0})),
          end(wraps ? whole : whole >> 1),
          furthest(wraps ? path.lastDistance : length) {
        if (wraps) return;
        ++lap.exponent;
        lap.pixelsPerTwoSteps *= 2;
    }

    float distance(std::uint64_t steps) const { return std::min(lap.pixels(steps), furthest); }
};

/// How far a speed has carried a walker after any number of ticks.
class Odometer {
public:
    struct Reading {
        std::uint64_t laps;             ///< Completed. It saturates.
        std::uint64_t whole, fraction;  ///< Into the next one: steps, and quanta besides.
        float distance;                 ///< The same in pixels; below the length.
    };

    /// A speed or period that is not positive and finite never moves. The lap must outlive it.
    Odometer(const Lap& lap, float pxPerSecond, std::int64_t periodNs)
        : lap_(lap),
          rate_(isUsual(lap, pxPerSecond, periodNs) ? usualRate(lap, pxPerSecond, periodNs)
                                                    : anyRate(lap, pxPerSecond, periodNs)) {}

    /// For a mover. A tick is a nanosecond, and its travel is rounded down to whole quanta, so that
    /// the readings of separate steps add up exactly.
    Odometer(const Lap& lap, float pxPerSecond) : Odometer(lap, pxPerSecond, 1) { rate_.finer = 0; }

    /// Whether the rate is one multiplication away: at 60 Hz, 2^-39 to 1/4 of a lap a tick.
    static bool isUsual(const Lap& lap, float pxPerSecond, std::int64_t periodNs) {
        // Testing the speed's bits leaves the floating-point unit free for the lookup.
        const bool isPositiveAndNormal =
            (std::bit_cast<std::uint32_t>(pxPerSecond) >> 23U) - 1 < 254;
        const unsigned shift = usualShift(lap, pxPerSecond);
        return isPositiveAndNormal && shift < 63 &&
               static_cast<std::uint64_t>(periodNs) >> (63 - shift) == 0;
    }

    /// The quanta of one tick. Needs isUsual.
    static Words usualTick(const Lap& lap, float pxPerSecond, std::uint64_t periodNs) {
        const std::uint64_t mantissa = std::bit_cast<std::uint32_t>(pxPerSecond) | 0x80'0000U;
        return product(mantissa << 40U, periodNs << usualShift(lap, pxPerSecond));
    }

    Reading after(std::uint64_t ticks) const {
        Wide fractions = Wide{rate_.fraction} * ticks;
        if (rate_.finer != 0) [[unlikely]]
            fractions = fractions + high(Wide{rate_.finer} * ticks);
        const Words travelled = product(rate_.whole, ticks) + Words{0, high(fractions)};

        // travelled / steps and its remainder, by Möller and Granlund's reciprocal division.
        const Words estimate = product(lap_.reciprocal, travelled.high) + travelled;
        std::uint64_t laps = estimate.high + 1;
        std::uint64_t rest = travelled.low - laps * lap_.steps;
        const std::uint64_t overshot = rest > estimate.low ? UINT64_MAX : 0;
        laps += overshot;
        rest += overshot & lap_.steps;
        if (rest >= lap_.steps) [[unlikely]] {
            ++laps;
            rest -= lap_.steps;
        }
        if (rate_.laps != 0) [[unlikely]] {
            laps = saturated(Wide{rate_.laps} * ticks + laps);
        }
        return {laps, rest, low(fractions), std::min(lap_.pixels(rest), lap_.lastDistance)};
    }

private:
    // A tick is `laps` laps and whole + fraction / 2^64 + finer / 2^128 steps.
    struct Rate {
        std::uint64_t laps = 0;
        std::uint64_t whole = 0;
        std::uint64_t fraction = 0;
        std::uint64_t finer = 0;
    };

    // A tick, in 2^-64 steps, is the speed's mantissa × 2^40 times the period × 2^this.
    static unsigned usualShift(const Lap& lap, float pxPerSecond) {
        return (std::bit_cast<std::uint32_t>(pxPerSecond) >> 23U) - 150 + 64 - 40 - lap.exponent;
    }

    static Rate usualRate(const Lap& lap, float pxPerSecond, std::int64_t periodNs) {
        const Words tick = usualTick(lap, pxPerSecond, static_cast<std::uint64_t>(periodNs));
        return {.whole = tick.high, .fraction = tick.low};
    }

    ARCWALK_NOINLINE static Rate anyRate(const Lap& lap, float pxPerSecond, std::int64_t periodNs) {
        const std::uint32_t belowSpeed = std::bit_cast<std::uint32_t>(pxPerSecond) - 1;
        if (belowSpeed >= std::bit_cast<std::uint32_t>(FLT_MAX) || periodNs <= 0) return {};

        // A tick covers steps / 2^shift.
        const Dyadic speed(pxPerSecond);
        Wide steps = Wide{speed.mantissa} * static_cast<std::uint64_t>(periodNs);
        const int shift = lap.exponent - speed.exponent;
        // A shift over 128 drops bits of the rate, but so slow a walk never completes a lap.
        if (shift > 128) steps = shifted(steps, 128 - shift);
        const Wide fractions = shift > 0 ? steps << (128 - std::min(shift, 128)) : 0;
        Rate rate{.fraction = high(fractions), .finer = low(fractions)};

        Wide whole = shift < 128 ? steps >> std::max(shift, 0) : 0;
        for (int bits = 0, owed = std::max(-shift, 0);; owed -= bits) {  // Long division.
            rate.laps = saturated((Wide{rate.laps} << bits) + whole / lap.steps);
            rate.whole = low(whole % lap.steps);
            if (owed == 0) return rate;
            bits = std::min(owed, 63);
            whole = Wide{rate.whole} << bits;
        }
    }

    const Lap& lap_;
    Rate rate_;
};

}  // namespace arcwalk::detail
