// What engines commonly do, written as well as the method allows.
#pragma once

#include <cstdint>

#include <arcwalk/curve.h>
#include <arcwalk/properties/detail/chords.h>
#include <arcwalk/sample_walk.h>

namespace arcwalk::bench {

using properties::detail::ChordSearch;

/// A table of chords behind calls like the library's: they clamp, and are out of line.
template <AnyVec V, ChordSearch Search = ChordSearch::Branching>
class Chords {
public:
    explicit Chords(const BasicCurve<V>& curve, int perSegment = 16);

    float length() const { return table_.length(); }

    /// The "chords" and "branchless chords" baselines: one binary search.
    BasicPathSample<V> lookup(float s) const;
    V atDistance(float s) const;

    /// Projects the point on every chord of the window.
    float closestDistanceWithin(V point, float from, float to) const;
    float closestDistance(V point) const { return closestDistanceWithin(point, 0, length()); }

    /// The "scan" baseline: a looping walk by fmod, with one linear scan for the position and one
    /// for the facing.
    BasicWalkSample<V> scanWalk(float pxPerSecond, std::uint64_t ticks,
                                const TimingProfile& profile) const;

private:
    properties::detail::ChordTable<V, Search> table_;
};

template <AnyVec V>
using BranchlessChords = Chords<V, ChordSearch::Branchless>;

}  // namespace arcwalk::bench
