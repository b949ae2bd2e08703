// What engines commonly do, written as well as the method allows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <arcwalk/curve.h>
#include <arcwalk/sample_walk.h>

namespace arcwalk::bench {

/// Sixteen chords a segment, with their running lengths. Like the library, it is out of line.
template <AnyVec V>
class Chords {
public:
    explicit Chords(const BasicCurve<V>& curve);

    float length() const { return ends_.back(); }

    /// The "chords" baseline: one binary search.
    BasicPathSample<V> lookup(float s) const;

    /// The "scan" baseline: a looping walk by fmod, with one linear scan for the position and one
    /// for the facing.
    BasicWalkSample<V> scanWalk(float pxPerSecond, std::uint64_t ticks,
                                const TimingProfile& profile) const;

private:
    std::size_t scan(float s) const;
    V positionOn(std::size_t chord, float s) const;
    V facingOn(std::size_t chord) const;

    std::vector<V> points_;
    std::vector<float> ends_;  // The distance to each point.
};

}  // namespace arcwalk::bench
