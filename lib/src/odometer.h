// Constant speed round a lap, in integers, so that it wraps exactly at every 64-bit tick count.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace arcwalk::detail {

__extension__ using Wide = unsigned __int128;

inline std::uint64_t high(Wide value) { return static_cast<std::uint64_t>(value >> 64U); }
inline std::uint64_t low(Wide value) { return static_cast<std::uint64_t>(value); }

/// A positive finite float, as mantissa × 2^exponent.
struct Dyadic {
    std::uint64_t mantissa;
    int exponent;

    explicit Dyadic(float value) {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        const auto biased = static_cast<int>(bits >> 23U);
        mantissa = (bits & 0x7F'FFFFU) | (biased > 0 ? 0x80'0000U : 0U);
        exponent = std::max(biased, 1) - 150;
    }
};

/// A path's length as a whole number of steps, each 2^exponent nanopixels long.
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
        const std::uint64_t nanopixels = parts.mantissa * 1'000'000'000;
        const int shift = std::countl_zero(nanopixels);
        steps = nanopixels << shift;
        reciprocal = low(~Wide{0} / steps);
        exponent = parts.exponent - shift;
        pixelsPerTwoSteps = std::ldexp(2e-9, exponent);
    }
};

/// How far a speed has carried a walker after any number of ticks.
class Odometer {
public:
    struct Reading {
        std::uint64_t laps;  ///< Completed. Exact up to any loop count, and no less beyond.
        float distance;      ///< Into the next one; below the length.
    };

    /// A speed or period that is not positive and finite never moves.
    Odometer(const Lap& lap, float pxPerSecond, std::int64_t periodNs) : lap_(lap) {
        if (!(pxPerSecond > 0) || std::isinf(pxPerSecond) || periodNs <= 0) return;
        const Dyadic speed(pxPerSecond);
        // A tick is rate / 2^shift steps.
        const Wide rate = Wide{speed.mantissa} * static_cast<std::uint64_t>(periodNs);
        const int shift = lap.exponent - speed.exponent;
        if (shift > 0 && shift < 64 && high(rate) == 0) [[likely]] {
            whole_ = low(rate) >> shift;
            fraction_ = low(rate) << (64 - shift);
        } else {
            setExtremeRate(rate, shift);
        }
    }

    Reading after(std::uint64_t ticks) const {
        Wide fractions = Wide{fraction_} * ticks;
        if (finerFraction_ != 0) [[unlikely]]
            fractions += high(Wide{finerFraction_} * ticks);
        const Wide travelled = Wide{whole_} * ticks + high(fractions);

        // travelled / steps and its remainder, by Möller and Granlund's reciprocal division.
        const Wide estimate = Wide{lap_.reciprocal} * high(travelled) + travelled;
        std::uint64_t laps = high(estimate) + 1;
        std::uint64_t rest = low(travelled) - laps * lap_.steps;
        const std::uint64_t overshot = rest > low(estimate) ? UINT64_MAX : 0;
        laps += overshot;
        rest += overshot & lap_.steps;
        if (rest >= lap_.steps) [[unlikely]] {
            ++laps;
            rest -= lap_.steps;
        }
        if (lapsPerTick_ != 0) [[unlikely]] {
            laps = std::min(laps, manyLaps) + lapsPerTick_ * std::min(ticks, manyLaps);
        }
        const auto twoSteps = static_cast<double>(static_cast<std::int64_t>(rest / 2));
        return {laps,
                std::min(static_cast<float>(twoSteps * lap_.pixelsPerTwoSteps), lap_.lastDistance)};
    }

private:
    static constexpr std::uint64_t manyLaps = UINT32_MAX;

    void setExtremeRate(Wide rate, int shift) {
        // Past 128 the rate loses bits, but then no tick count completes a lap.
        if (shift > 128) rate = shift < 256 ? rate >> (shift - 128) : 0;
        const Wide fractions = shift > 0 ? rate << (128 - std::min(shift, 128)) : 0;
        fraction_ = high(fractions);
        finerFraction_ = low(fractions);

        Wide whole = shift < 128 ? rate >> std::max(shift, 0) : 0;
        for (int doublings = std::max(-shift, 0); doublings >= 0; --doublings) {
            lapsPerTick_ = std::min(2 * lapsPerTick_ + low(whole / lap_.steps), manyLaps);
            whole_ = low(whole % lap_.steps);
            whole = Wide{whole_} * 2;
        }
    }

    Lap lap_;
    // A tick is lapsPerTick_ laps and whole_ + fraction_ / 2^64 + finerFraction_ / 2^128 steps.
    std::uint64_t lapsPerTick_ = 0;
    std::uint64_t whole_ = 0;
    std::uint64_t fraction_ = 0;
    std::uint64_t finerFraction_ = 0;
};

}  // namespace arcwalk::detail
