// The library works in three dimensions and in double; a 2D curve simply has z = 0.
#pragma once

#include <cmath>
#include <cstddef>

#include <arcwalk/detail/spans.h>
#include <arcwalk/vec.h>

#include "portable.h"

namespace arcwalk::detail {

struct Point {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Point&) const = default;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Point operator*(Point p, double k) { return {p.x * k, p.y * k, p.z * k}; }
inline Point operator/(Point p, double k) { return {p.x / k, p.y / k, p.z / k}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double norm(Point p) { return std::sqrt(dot(p, p)); }
inline Point unit(Point p) { return p == Point{} ? p : p / norm(p); }
inline Point mix(Point a, Point b, double t) { return a * (1 - t) + b * t; }

/// How much further a is than b from a target, with no loss of digits however far off that is.
inline double furtherBy(Point a, Point b, Point target) {
    const double both = norm(a - target) + norm(b - target);
    return both > 0 ? dot(a - b, (a - target) + (b - target)) / both : 0;
}

inline Point cross(Point a, Point b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Point widen(Vec2 v) { return {v.x, v.y, 0}; }
inline Point widen(Vec3 v) { return {v.x, v.y, v.z}; }

template <AnyVec V>
V narrow(Point p) {
    V v{static_cast<float>(p.x), static_cast<float>(p.y)};
    if constexpr (dimensions<V> == 3) v.z = static_cast<float>(p.z);
    return v;
}

inline bool isFinite(Vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

inline Lanes toLanes(Point p) {
    const Vec3 v = narrow<Vec3>(p);
    return Lanes{v.x, v.y, v.z, 0};
}

/// The segments of a path through so many points. A lone point has one, so that the path lies on
/// it.
inline std::size_t legsThrough(std::size_t points, bool closed) {
    return closed || points < 2 ? points : points - 1;
}

/// Into [0, limit], with NaN as 0.
inline float clampUpTo(float value, float limit) {
    const float positive = std::isgreater(value, 0.0f) ? value : 0.0f;
    return positive < limit ? positive : limit;
}

}  // namespace arcwalk::detail
