#include "baselines.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <vector>

namespace arcwalk::bench {
namespace {

float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

std::size_t scan(const std::vector<float>& ends, float s) {
    std::size_t chord = 1;
    while (chord + 1 < ends.size() && ends[chord] < s) ++chord;
    return chord;
}

}  // namespace

template <AnyVec V, ChordSearch Search>
Chords<V, Search>::Chords(const BasicCurve<V>& curve, int perSegment) : table_(curve, perSegment) {}

template <AnyVec V, ChordSearch Search>
BasicPathSample<V> Chords<V, Search>::lookup(float s) const {
    s = std::clamp(s, 0.0f, length());
    const std::size_t chord = table_.chordAt(s);
    return {table_.positionOn(chord, s), table_.facingOn(chord)};
}

template <AnyVec V, ChordSearch Search>
V Chords<V, Search>::atDistance(float s) const {
    s = std::clamp(s, 0.0f, length());
    return table_.positionOn(table_.chordAt(s), s);
}

template <AnyVec V, ChordSearch Search>
float Chords<V, Search>::closestDistanceWithin(V point, float from, float to) const {
    const std::vector<float>& ends = table_.ends();
    const std::vector<V>& points = table_.points();
    float best = from;
    float least = INFINITY;
    for (std::size_t i = table_.chordAt(from); i < ends.size() && ends[i - 1] <= to; ++i) {
        const V step = points[i] - points[i - 1];
        const V offset = point - points[i - 1];
        const float t = std::min(std::max(dot(offset, step) / dot(step, step), 0.0f), 1.0f);
        const float squared = dot(offset - step * t, offset - step * t);
        if (squared < least) best = ends[i - 1] + (ends[i] - ends[i - 1]) * t;
        least = std::min(least, squared);
    }
    return std::clamp(best, from, to);
}

template <AnyVec V, ChordSearch Search>
BasicWalkSample<V> Chords<V, Search>::scanWalk(float pxPerSecond, std::uint64_t ticks,
                                               const TimingProfile& profile) const {
    const double perTick = pxPerSecond * static_cast<double>(profile.tickPeriodNs) * 1e-9;
    const auto s = static_cast<float>(std::fmod(perTick * static_cast<double>(ticks), length()));
    const V position = table_.positionOn(scan(table_.ends(), s), s);
    // The second scan is a call of its own, not to be merged.
    std::atomic_signal_fence(std::memory_order_seq_cst);
    return {position, table_.facingOn(scan(table_.ends(), s)), s, false};
}

template class Chords<Vec2>;
template class Chords<Vec3>;
template class Chords<Vec2, ChordSearch::Branchless>;
template class Chords<Vec3, ChordSearch::Branchless>;

}  // namespace arcwalk::bench
