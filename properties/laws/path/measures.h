// Measures of the curves, points and times in a case.
#pragma once

#include <chrono>

#include <arcwalk/properties/oracle.h>

namespace arcwalk::properties::detail {

inline double lengthOf(const Curve3& curve) { return oracle::Path(curve).length(); }
inline double lengthOf(const CurveSegment3& segment) { return lengthOf(Curve3{{segment}}); }
inline double chordOf(const CurveSegment3& s) { return oracle::distance(s.p0, s.end()); }
inline bool isLine(const CurveSegment3& s) { return s.degree == CurveDegree::Linear; }

inline double secondsOf(std::chrono::nanoseconds time) {
    return std::chrono::duration<double>(time).count();
}

/// A point for a case, with a function applied to each coordinate. None is then -0.
Vec3 byAxis(auto point, auto map) {
    const auto axis = [&](auto x) { return static_cast<float>(map(x)) + 0.0f; };
    return {axis(point.x), axis(point.y), axis(point.z)};
}

}  // namespace arcwalk::properties::detail
