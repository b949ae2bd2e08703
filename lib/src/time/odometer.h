// Exact travel. A float speed times a whole number of nanoseconds is a whole number of quanta, if a
// quantum is a small enough power of two of a nanopixel. Walks, movers and the network walker all
// count in those, and round only to show a distance.
#pragma once

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>

#include <arcwalk/detail/lap.h>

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

inline Ruler rulerOf(const Lap& lap) { return {lap.exponent - 64}; }

/// The lap that a mover runs. If it wraps, that is the path, and otherwise the path there and back.
struct Circuit {
    Lap lap;
    Wide whole = 0;            ///< The lap, in quanta.
    Wide end = 0;              ///< Where on it the path ends. On a path of no length, both are 0.
    float furthest = FLT_MAX;  ///< The largest distance that the mover may show.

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
          rate_(lap.isUsual(pxPerSecond, periodNs) ? usualRate(lap, pxPerSecond, periodNs)
                                                   : anyRate(lap, pxPerSecond, periodNs)) {}

    /// For a mover. A tick is a nanosecond, and its travel is rounded down to whole quanta, so that
    /// the readings of separate steps add up exactly.
    Odometer(const Lap& lap, float pxPerSecond) : Odometer(lap, pxPerSecond, 1) { rate_.finer = 0; }

    Reading after(std::uint64_t ticks) const {
        Wide fractions = Wide{rate_.fraction} * ticks;
        if (rate_.finer != 0) [[unlikely]]
            fractions = fractions + high(Wide{rate_.finer} * ticks);
        const Words travelled = product(rate_.whole, ticks) + Words{0, high(fractions)};
        auto [laps, rest] = lap_.divide(travelled);
        if (rate_.laps != 0) [[unlikely]] {
            laps = saturated(Wide{rate_.laps} * ticks + laps);
        }
        return {laps, rest, low(fractions),
                std::min(pixelsIn(rest, lap_.pixelsPerTwoSteps), lap_.lastDistance)};
    }

private:
    // A tick is `laps` laps and whole + fraction / 2^64 + finer / 2^128 steps.
    struct Rate {
        std::uint64_t laps = 0;
        std::uint64_t whole = 0;
        std::uint64_t fraction = 0;
        std::uint64_t finer = 0;
    };

    static Rate usualRate(const Lap& lap, float pxPerSecond, std::int64_t periodNs) {
        const Words tick = lap.usualTick(pxPerSecond, periodNs);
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
