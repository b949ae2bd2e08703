#include <algorithm>
#include <utility>

#include <arcwalk/curve.h>

#include "geometry/bezier.h"

namespace arcwalk {
namespace {

using namespace detail;

template <AnyVec V>
V lastEnd(const BasicCurve<V>& curve) {
    return curve.empty() ? V{} : curve.segments.back().end();
}

// The segment that a curve's parameter falls in, and the parameter within it.
std::pair<std::size_t, double> splitParameter(float t, std::size_t count) {
    const double scaled = double{clampUpTo(t, 1.0f)} * static_cast<double>(count);
    const std::size_t index = std::min(static_cast<std::size_t>(scaled), count - 1);
    return {index, scaled - static_cast<double>(index)};
}

}  // namespace

template <AnyVec V>
BasicCurve<V> BasicCurve<V>::quadratic(V a, V control, V b) {
    return {{{a, control, b, {}, CurveDegree::Quadratic}}};
}

template <AnyVec V>
BasicCurve<V> BasicCurve<V>::cubic(V a, V control0, V control1, V b) {
    return {{{a, control0, control1, b, CurveDegree::Cubic}}};
}

template <AnyVec V>
BasicCurve<V> BasicCurve<V>::hermite(V a, V tangentA, V b, V tangentB) {
    return cubic(a, narrow<V>(widen(a) + widen(tangentA) / 3),
                 narrow<V>(widen(b) - widen(tangentB) / 3), b);
}

template <AnyVec V>
BasicCurve<V> BasicCurve<V>::polyline(std::span<const V> points, bool closed) {
    BasicCurve curve{.closed = closed};
    for (std::size_t i = 0; i < legsThrough(points.size(), closed); ++i) {
        curve.segments.push_back(
            {points[i], points[(i + 1) % points.size()], {}, {}, CurveDegree::Linear});
    }
    return curve;
}

template <AnyVec V>
BasicCurve<V>& BasicCurve<V>::lineTo(V to) & {
    segments.push_back({lastEnd(*this), to, {}, {}, CurveDegree::Linear});
    return *this;
}

template <AnyVec V>
BasicCurve<V>& BasicCurve<V>::quadraticTo(V control, V to) & {
    segments.push_back({lastEnd(*this), control, to, {}, CurveDegree::Quadratic});
    return *this;
}

template <AnyVec V>
BasicCurve<V>& BasicCurve<V>::cubicTo(V control0, V control1, V to) & {
    segments.push_back({lastEnd(*this), control0, control1, to, CurveDegree::Cubic});
    return *this;
}

template <AnyVec V>
V BasicCurve<V>::at(float t) const noexcept {
    if (empty()) return {};
    const auto [index, local] = splitParameter(t, count());
    return narrow<V>(Bezier(segments[index]).part(local, local).start());
}

template <AnyVec V>
V BasicCurve<V>::tangent(float t) const noexcept {
    if (empty()) return {};
    const auto [index, local] = splitParameter(t, count());
    // A segment of no length borrows the way in, or failing that the way out.
    Point heading = Bezier(segments[index]).heading(local);
    for (std::size_t i = index; heading == Point{} && i-- > 0;)
        heading = Bezier(segments[i]).heading(1);
    for (std::size_t i = index; heading == Point{} && ++i < count();)
        heading = Bezier(segments[i]).heading(0);
    return narrow<V>(heading);
}

template <AnyVec V>
BasicCurve<V> BasicCurve<V>::reversed() const {
    BasicCurve back{{segments.rbegin(), segments.rend()}, closed};
    for (BasicCurveSegment<V>& s : back.segments) {
        if (s.degree == CurveDegree::Linear) {
            std::swap(s.p0, s.p1);
        } else if (s.degree == CurveDegree::Quadratic) {
            std::swap(s.p0, s.p2);
        } else {
            s = {s.p3, s.p2, s.p1, s.p0, s.degree};
        }
    }
    return back;
}

template struct BasicCurve<Vec2>;
template struct BasicCurve<Vec3>;

}  // namespace arcwalk
