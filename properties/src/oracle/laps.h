// Laps, counted exactly. A double has too few digits for a tick count, let alone for its products.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <arcwalk/properties/oracle.h>

namespace arcwalk::properties::oracle {

/// A number of laps: a whole part of any size, and a fraction that is 0 only if it truly is.
class LapCount {
public:
    explicit LapCount(std::uint64_t whole, Real fraction = 0);

    /// Needs a whole number: multiply first, then divide, by at most 2^32.
    void multiply(std::uint64_t factor);
    void divide(std::uint64_t divisor);

    /// Compares the whole parts.
    bool reaches(const LapCount& other) const;

    /// How far it is past a number, or, if negative, short of it.
    Real beyond(std::uint32_t laps) const;

    Real fraction() const { return fraction_; }

private:
    std::vector<std::uint32_t> digits_;  // Lowest first.
    Real fraction_;
};

/// The ticks in one pass of a tween, if they fit in 64 bits.
std::optional<std::uint64_t> ticksFor(const Tween<float>& tween, const TimingProfile& profile);

/// The laps of a walk that loops for ever.
class Laps {
public:
    Laps(float length, const PathPacing& pacing, const TimingProfile& profile);

    /// None, ever, if the walk stands still or its laps take no time.
    LapCount by(std::uint64_t tick) const;

    /// The first tick by which the whole laps of a count are done, if the clock gets there. One
    /// that the clock only just misses is given as its last.
    std::optional<std::uint64_t> endOf(const LapCount& count) const;

    bool oneEndsAt(std::uint64_t tick) const;

private:
    float length_;
    float speed_ = 0;
    std::int64_t periodNs_;
    std::uint64_t pass_ = 0;  // In ticks, where it is not at a speed and the clock holds it.
    Real ticksPerLap_ = 0;    // Rounded.
};

}  // namespace arcwalk::properties::oracle
