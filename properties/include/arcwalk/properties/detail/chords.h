// The baseline that every benchmark here is measured against.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <arcwalk/curve.h>

namespace arcwalk::properties::detail {

/// Two binary searches. With branches is faster when each distance is near the last, and without
/// them when the distances are random.
enum class ChordSearch : std::uint8_t { Branching, Branchless };

/// What most engines do: sixteen chords for each curved segment, with their running lengths.
template <AnyVec V, ChordSearch Search>
class ChordTable {
public:
    /// The curve must have a segment, and no gaps.
    explicit ChordTable(const BasicCurve<V>& curve, int chords = 16)
        : points_{curve.segments.front().p0}, ends_{0} {
        const float step = 1 / static_cast<float>(chords);
        points_.reserve(chords * curve.count() + 1);
        ends_.reserve(chords * curve.count() + 1);
        for (const BasicCurveSegment<V>& segment : curve.segments) {
            if (segment.degree != CurveDegree::Linear) {
                for (int i = 1; i < chords; ++i) add(at(segment, static_cast<float>(i) * step));
            }
            add(segment.end());
        }
    }

    float length() const { return ends_.back(); }

    /// The points, and the distance to each. Chord i runs from point i - 1 to point i.
    const std::vector<V>& points() const { return points_; }
    const std::vector<float>& ends() const { return ends_; }

    /// The first chord that reaches s, or else the last.
    std::size_t chordAt(float s) const {
        if constexpr (Search == ChordSearch::Branching) {
            return std::lower_bound(ends_.begin() + 1, ends_.end() - 1, s) - ends_.begin();
        } else {
            std::size_t before = 0;
            for (std::size_t count = ends_.size() - 1; count > 1; count -= count / 2) {
                const std::size_t middle = before + count / 2;
                before = ends_[middle] < s ? middle : before;  // A conditional move.
            }
            return before + 1;
        }
    }

    V positionOn(std::size_t chord, float s) const {
        const float span = ends_[chord] - ends_[chord - 1];
        const float t = span > 0 ? (s - ends_[chord - 1]) / span : 0;
        return points_[chord - 1] + (points_[chord] - points_[chord - 1]) * t;
    }

    V facingOn(std::size_t chord) const {
        const V step = points_[chord] - points_[chord - 1];
        const float length = size(step);
        return length > 0 ? step * (1 / length) : V{};
    }

private:
    static float size(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }
    static float size(Vec3 v) { return std::sqrt(v.x * v.x + v.y * v.y + v.z * v.z); }

    static V at(const BasicCurveSegment<V>& s, float t) {
        const float u = 1 - t;
        if (s.degree == CurveDegree::Quadratic)
            return s.p0 * (u * u) + s.p1 * (2 * u * t) + s.p2 * (t * t);
        return s.p0 * (u * u * u) + s.p1 * (3 * u * u * t) + s.p2 * (3 * u * t * t) +
               s.p3 * (t * t * t);
    }

    void add(V point) {
        ends_.push_back(ends_.back() + size(point - points_.back()));
        points_.push_back(point);
    }

    std::vector<V> points_;
    std::vector<float> ends_;
};

}  // namespace arcwalk::properties::detail
