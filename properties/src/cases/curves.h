// Plain edits and questions that generators, shrinking and laws all put to curves.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include <arcwalk/curve.h>

namespace arcwalk::properties::detail {

/// A segment's points, up to its end.
inline std::vector<Vec3> pointsOf(const CurveSegment3& s) {
    std::vector<Vec3> points{s.p0, s.p1, s.p2, s.p3};
    points.resize(static_cast<std::size_t>(s.degree) + 1);
    return points;
}

/// The reverse, for two to four points.
inline CurveSegment3 segmentOf(std::vector<Vec3> points) {
    const auto degree = static_cast<CurveDegree>(points.size() - 1);
    points.resize(4);
    return {points[0], points[1], points[2], points[3], degree};
}

/// Straight segments through points, without the library's help.
inline Curve3 polylineOf(const std::vector<Vec3>& points, bool closed) {
    Curve3 curve{.closed = closed};
    for (std::size_t i = 1; i < points.size() + (closed ? 1 : 0); ++i)
        curve.segments.push_back(segmentOf({points[i - 1], points[i % points.size()]}));
    return curve;
}

/// The curve with a function applied to each point.
template <class Map>
Curve3 mapped(Curve3 curve, Map map) {
    for (CurveSegment3& segment : curve.segments) {
        std::vector<Vec3> points = pointsOf(segment);
        for (Vec3& point : points) point = map(point);
        segment = segmentOf(points);
    }
    return curve;
}

/// The curve the other way round, without the library's help.
inline Curve3 backward(const Curve3& curve) {
    Curve3 back{.closed = curve.closed};
    for (auto segment = curve.segments.rbegin(); segment != curve.segments.rend(); ++segment) {
        const std::vector<Vec3> points = pointsOf(*segment);
        back.segments.push_back(segmentOf({points.rbegin(), points.rend()}));
    }
    return back;
}

inline Vec3 quarterTurn(Vec3 p) { return {0 - p.y, p.x, p.z}; }

inline bool isFinite(Vec3 p) {
    return std::isfinite(p.x) && std::isfinite(p.y) && std::isfinite(p.z);
}

/// Infinite if a coordinate is not finite.
inline float largestCoordinate(Vec3 p) {
    return isFinite(p) ? std::max({std::abs(p.x), std::abs(p.y), std::abs(p.z)}) : INFINITY;
}

inline float largestCoordinate(const std::vector<Vec3>& points) {
    float largest = 0;
    for (const Vec3 point : points) largest = std::max(largest, largestCoordinate(point));
    return largest;
}

inline float largestCoordinate(const Curve3& curve) {
    float largest = 0;
    for (const CurveSegment3& s : curve.segments)
        largest = std::max(largest, largestCoordinate(pointsOf(s)));
    return largest;
}

inline bool hasGaps(const Curve3& curve) {
    const auto apart = [](const CurveSegment3& a, const CurveSegment3& b) {
        return isFinite(b.p0) && a.end() != b.p0;
    };
    return std::ranges::adjacent_find(curve.segments, apart) != curve.segments.end();
}

/// The gap from a float of this size to the next.
inline double ulp(double size) {
    return std::ldexp(1.0, std::max(std::ilogb(static_cast<float>(size)), -126) - 23);
}

}  // namespace arcwalk::properties::detail
