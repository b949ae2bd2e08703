// Catmull-Rom splines, as Bézier segments.
#include <cmath>
#include <vector>

#include <arcwalk/curve.h>

#include "geometry/point.h"

namespace arcwalk {
namespace {

using namespace detail;

// The knot interval that a leg takes up. The usual alphas avoid libm, to keep their bits.
double interval(Point leg, float alpha) {
    if (alpha == 0.0f) return 1;
    if (alpha == 1.0f) return norm(leg);
    return alpha == 0.5f ? std::sqrt(norm(leg)) : std::pow(norm(leg), double{alpha});
}

// From one end of `leg` to its control point there, given the leg on the other side of that end.
Point handle(Point leg, Point neighbour, float alpha) {
    const double own = interval(leg, alpha);
    const double other = interval(neighbour, alpha);
    return (leg * (other / own) + neighbour * (own / other)) * (own / (3 * (own + other)));
}

}  // namespace

template <AnyVec V>
BasicCurve<V> BasicCurve<V>::throughPoints(std::span<const V> points, bool closed, float alpha) {
    BasicCurve curve{.closed = closed};
    alpha = clampUpTo(alpha, 1.0f);

    // A repeated point has no knot interval unless knots are uniform: its neighbours look past it.
    std::vector<std::size_t> shaped;
    const std::size_t count = legsThrough(points.size(), closed);
    curve.segments.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const V from = points[i];
        const V to = points[(i + 1) % points.size()];
        curve.segments.push_back({from, from, to, to});
        if (alpha == 0.0f || from != to) shaped.push_back(i);
    }

    const auto legOf = [&](std::size_t k) {
        const BasicCurveSegment<V>& segment = curve.segments[shaped[k % shaped.size()]];
        return widen(segment.p3) - widen(segment.p0);
    };
    for (std::size_t k = 0; k < shaped.size(); ++k) {
        const Point leg = legOf(k);
        const Point before = closed || k > 0 ? legOf(k + shaped.size() - 1) : leg;
        const Point after = closed || k + 1 < shaped.size() ? legOf(k + 1) : leg;
        BasicCurveSegment<V>& segment = curve.segments[shaped[k]];
        segment.p1 = narrow<V>(widen(segment.p0) + handle(leg, before, alpha));
        segment.p2 = narrow<V>(widen(segment.p3) - handle(leg, after, alpha));
    }
    return curve;
}

template Curve BasicCurve<Vec2>::throughPoints(std::span<const Vec2>, bool, float);
template Curve3 BasicCurve<Vec3>::throughPoints(std::span<const Vec3>, bool, float);

}  // namespace arcwalk
