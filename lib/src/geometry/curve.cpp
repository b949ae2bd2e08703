#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include <arcwalk/curve.h>

#include "geometry/bezier.h"
#include "geometry/circle.h"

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

// No float is a quarter turn. This allows for the rounding of π, and of one product.
double turnsIn(float radians) {
    const double turns = radians / radiansPerTurn;
    const double quarters = std::round(4 * turns) / 4;
    return std::abs(turns - quarters) <= 9e-8 * std::abs(turns) ? quarters : turns;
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
BasicCurve<V> BasicCurve<V>::arc(V centre, float radius, float from, float sweep) {
    const double start = turnsIn(from) - std::floor(turnsIn(from));
    const double turns = turnsIn(sweep);
    if (!std::isfinite(start + radius + turns) || std::abs(turns) > 1000)
        return line(centre, centre * NAN);
    // A cubic of x radians strays by x^6 / 55,000 of the radius. Half of 0.001 is left for
    // rounding.
    const double size = std::min(std::abs(radius), 1e7f);
    double pieces = std::max(std::ceil(4 * std::abs(turns)), 1.0);
    const auto cubed = [](double x) { return x * x * x; };
    while (size * cubed(turns * turns * radiansPerTurn * radiansPerTurn / (pieces * pieces)) > 27)
        ++pieces;

    const Point half = onCircle(turns / pieces / 4);
    const double handle = 4 * half.y / (3 * half.x);
    const auto beside = [&](double joint, double ahead) {
        const double gone = joint / pieces * turns;
        const Point out = onCircle(start + (gone - std::floor(gone)));
        return narrow<V>(widen(centre) + (out + Point{-out.y, out.x} * ahead) * radius);
    };
    BasicCurve curve{.closed = turns != 0 && turns == std::floor(turns)};
    while (static_cast<double>(curve.count()) < pieces) {
        const auto i = static_cast<double>(curve.count());
        curve.segments.push_back(
            {beside(i, 0), beside(i, handle), beside(i + 1, -handle), beside(i + 1, 0)});
    }
    return curve;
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
BasicCurve<V>& BasicCurve<V>::append(const BasicCurve& other) & {
    const std::vector added = other.segments;  // `other` may be this curve.
    segments.insert(segments.end(), added.begin(), added.end());
    closed = false;
    return *this;
}

// A line as short as rounding would add no length, but would give the seam any facing at all.
template <AnyVec V>
BasicCurve<V>& BasicCurve<V>::close() & {
    closed = true;
    if (empty()) return *this;
    const V start = segments.front().p0;
    double size = norm(widen(start));
    for (const auto& segment : segments) size = std::max(size, norm(widen(segment.end())));
    const double gap = norm(widen(lastEnd(*this)) - widen(start));
    return gap <= 2 * FLT_EPSILON * size ? *this : lineTo(start);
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
