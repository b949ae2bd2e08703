#include "baselines.h"

#include <algorithm>
#include <cmath>

namespace arcwalk::bench {
namespace {

float size(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }
float size(Vec3 v) { return std::sqrt(v.x * v.x + v.y * v.y + v.z * v.z); }

}  // namespace

// The workloads hold only cubics, with no gaps.
template <AnyVec V>
Chords<V>::Chords(const BasicCurve<V>& curve) : points_{curve.segments.front().p0}, ends_{0} {
    constexpr int chords = 16;
    points_.reserve(chords * curve.count() + 1);
    ends_.reserve(chords * curve.count() + 1);
    for (const BasicCurveSegment<V>& s : curve.segments) {
        for (int i = 1; i <= chords; ++i) {
            const float t = static_cast<float>(i) / chords;
            const float u = 1 - t;
            const V point = s.p0 * (u * u * u) + s.p1 * (3 * u * u * t) + s.p2 * (3 * u * t * t) +
                            s.p3 * (t * t * t);
            ends_.push_back(ends_.back() + size(point - points_.back()));
            points_.push_back(point);
        }
    }
}

template <AnyVec V>
BasicPathSample<V> Chords<V>::lookup(float s) const {
    s = std::clamp(s, 0.0f, length());
    const auto chord = static_cast<std::size_t>(
        std::lower_bound(ends_.begin() + 1, ends_.end(), s) - ends_.begin());
    return {positionOn(chord, s), facingOn(chord)};
}

template <AnyVec V>
BasicWalkSample<V> Chords<V>::scanWalk(float pxPerSecond, std::uint64_t ticks,
                                       const TimingProfile& profile) const {
    const double perTick = pxPerSecond * static_cast<double>(profile.tickPeriodNs) * 1e-9;
    const auto s = static_cast<float>(std::fmod(perTick * static_cast<double>(ticks), length()));
    const V position = positionOn(scan(s), s);
    asm volatile("" ::: "memory");  // The second scan is a call of its own, not to be merged.
    return {position, facingOn(scan(s)), s, false};
}

template <AnyVec V>
std::size_t Chords<V>::scan(float s) const {
    std::size_t chord = 1;
    while (chord + 1 < ends_.size() && ends_[chord] < s) ++chord;
    return chord;
}

template <AnyVec V>
V Chords<V>::positionOn(std::size_t chord, float s) const {
    const float span = ends_[chord] - ends_[chord - 1];
    const float t = span > 0 ? (s - ends_[chord - 1]) / span : 0;
    return points_[chord - 1] + (points_[chord] - points_[chord - 1]) * t;
}

template <AnyVec V>
V Chords<V>::facingOn(std::size_t chord) const {
    const V step = points_[chord] - points_[chord - 1];
    const float length = size(step);
    return length > 0 ? step * (1 / length) : V{};
}

template class Chords<Vec2>;
template class Chords<Vec3>;

}  // namespace arcwalk::bench
