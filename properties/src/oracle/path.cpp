#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "oracle/vectors.h"

namespace arcwalk::properties::oracle {
namespace {

using Controls = std::array<Point, 4>;

constexpr Real epsilon = std::numeric_limits<double>::epsilon();
constexpr std::array axes{&Point::x, &Point::y, &Point::z};

Point between(Point a, Point b, Real t) { return a + (b - a) * t; }

// Any segment as a cubic, about an origin of its own so that a small one far away keeps its digits:
// the start, and then the three legs of the control polygon.
template <AnyVec V>
Controls controlsOf(const BasicCurveSegment<V>& s) {
    const Point a = Point(s.p1) - s.p0;
    const Point b = Point(s.p2) - s.p1;
    if (s.degree == CurveDegree::Linear) return {s.p0, a * (1.0 / 3), a * (1.0 / 3), a * (1.0 / 3)};
    if (s.degree == CurveDegree::Quadratic)
        return {s.p0, a * (2.0 / 3), (a + b) * (1.0 / 3), b * (2.0 / 3)};
    return {s.p0, a, b, Point(s.p3) - s.p2};
}

Real polygon(const Controls& c) { return size(c[1]) + size(c[2]) + size(c[3]); }

Point position(const Controls& c, Real t) {
    const Real u = 1 - t;
    return c[0] + (c[1] * (1 - u * u * u) + c[2] * (t * t * (3 - 2 * t)) + c[3] * (t * t * t));
}

Point velocity(const Controls& c, Real t) {
    const Real u = 1 - t;
    return c[1] * (3 * u * u) + c[2] * (6 * u * t) + c[3] * (3 * t * t);
}

// Rounding, in the velocity and in a turning point's parameter, stays within this share of the
// legs.
constexpr Real noise = 64 * epsilon;

bool isStop(const Controls& c, Real t) {
    return size(velocity(c, t)) <= (t > 0 && t < 1 ? noise * polygon(c) : 0);
}

// The direction an instant to one side (-1 or 1) of a stop: that of the first derivative to have
// one.
Point besideStop(const Controls& c, Real t, int side) {
    const Point second = between(c[2] - c[1], c[3] - c[2], t);
    const Point third = (c[3] - c[2]) - (c[2] - c[1]);
    return unit(size(second) > std::sqrt(noise) * polygon(c) ? second * side : third);
}

// The direction at t, or to one side of it where nothing but rounding is left of the velocity.
Point direction(const Controls& c, Real t, int side) {
    Point v = velocity(c, t);
    const auto isLost = [&](Real Point::*axis) {
        return std::abs(v.*axis) <= noise * (std::abs(c[1].*axis) + t * std::abs(c[2].*axis) +
                                             t * t * std::abs(c[3].*axis));
    };
    if (t > 0 && t < 1 && std::ranges::all_of(axes, isLost)) return besideStop(c, t, side);
    // At an end the limit is exact: the nearest leg that has any length, however little.
    if (size(v) == 0) v = c[2];
    if (size(v) == 0) v = t == 0 ? c[3] : c[1];
    return unit(v);
}

// Where any one axis turns round, and the two ends. A cusp can be nowhere else.
std::vector<Real> turningPoints(const Controls& c) {
    std::vector<Real> found{0, 1};
    for (const auto axis : axes) {
        const Real a = c[1].*axis - 2 * c[2].*axis + c[3].*axis;
        const Real b = c[2].*axis - c[1].*axis;
        const Real discriminant = b * b - a * c[1].*axis;
        if (discriminant < 0) continue;
        const Real q = -(b + std::copysign(std::sqrt(discriminant), b));
        for (const Real t : {a != 0 ? q / a : 0, q != 0 ? c[1].*axis / q : 0}) {
            const auto isNear = [t](Real other) { return std::abs(t - other) < 4 * epsilon; };
            if (t > 0 && t < 1 && std::ranges::none_of(found, isNear)) found.push_back(t);
        }
    }
    std::ranges::sort(found);
    return found;
}

// The arc length by the 8-point Gauss-Legendre rule, whose nodes are found on first use.
Real gauss(const Controls& c, Real from, Real to) {
    constexpr int points = 8;
    static const auto rule = [] {
        std::array<std::array<Real, 2>, points> nodes{};
        for (int i = 0; i < points; ++i) {
            Real x = std::cos(std::numbers::pi_v<Real> * (i + 0.75) / (points + 0.5));
            Real slope = 0;
            for (int step = 0; step < 8; ++step) {
                Real value = 1;
                Real previous = 0;
                for (int n = 1; n <= points; ++n) {
                    previous =
                        std::exchange(value, ((2 * n - 1) * x * value - (n - 1) * previous) / n);
                }
                slope = points * (x * value - previous) / (x * x - 1);
                x -= value / slope;
            }
            nodes[i] = {(x + 1) / 2, 1 / ((1 - x * x) * slope * slope)};
        }
        return nodes;
    }();
    Real sum = 0;
    for (const auto& [node, weight] : rule)
        sum += weight * size(velocity(c, from + (to - from) * node));
    return sum * (to - from);
}

// The least angle to `facing` over parameters with no stop between them, by halving. A true turn
// keeps few ranges open at once. Beside a stop, rounding can keep all open, so they are capped.
Real leastAngle(const Controls& c, Real start, Real end, Point facing, Real enough) {
    constexpr std::size_t mostRanges = 256;
    Real best = std::numbers::pi_v<Real>;
    std::vector<std::pair<Real, Real>> open{{start, end}};
    for (int depth = 0; depth <= 60 && !open.empty(); ++depth) {
        for (const auto& [from, to] : std::exchange(open, {})) {
            const Point first = direction(c, from, from < 1 ? 1 : -1);
            const Point last = direction(c, to, to > 0 ? -1 : 1);
            const Real least = std::min(angle(first, facing), angle(last, facing));
            if (least <= enough) return least;
            best = std::min(best, least);
            const Real turn = angle(first, last);
            if (depth >= 3 && (least > enough + 2 * turn || turn < enough / 100)) continue;
            const Real middle = (from + to) / 2;
            if (open.size() < mostRanges) open.insert(open.end(), {{from, middle}, {middle, to}});
        }
    }
    return best;
}

}  // namespace

Real distance(Point a, Point b) { return size(a - b); }

Real furtherBy(Point a, Point b, Point target) {
    if (distance(a, b) == 0) return 0;
    return 2 * dot(a - b, between(a, b, 0.5) - target) /
           (distance(a, target) + distance(b, target));
}

Real angle(Point a, Point b) {
    const Point p = a * size(b);
    const Point q = b * size(a);
    return 2 * std::atan2(size(p - q), size(p + q));
}

// Two reflections: in the plane at right angles to `from`, and in the one between the two.
Point turned(Point vector, Point from, Point to) {
    const Point half = from + to;
    const Point mirrored = vector - from * (2 * dot(vector, from));
    return mirrored - half * (2 * dot(mirrored, half) / dot(half, half));
}

template <class V>
Path::Path(const BasicCurve<V>& curve) {
    if (curve.empty()) return;
    first_ = curve.segments.front().p0;
    last_ = curve.segments.back().end();
    for (const BasicCurveSegment<V>& segment : curve.segments) addSegment(controlsOf(segment));
    if (length_ == 0) breaks_.clear();
}

template Path::Path(const Curve&);
template Path::Path(const Curve3&);

void Path::addSegment(const Controls& controls) {
    if (polygon(controls) == 0) return addBreak({}, {}, true);
    const std::vector<Real> turns = turningPoints(controls);
    addBreak({}, direction(controls, 0, 1), isStop(controls, 0));
    for (std::size_t i = 1; i < turns.size(); ++i) {
        const Real t = turns[i];
        addStretches(controls, turns[i - 1], t, gauss(controls, turns[i - 1], t), 0);
        if (t < 1 && isStop(controls, t))
            addBreak(besideStop(controls, t, -1), besideStop(controls, t, 1), true);
    }
    addBreak(direction(controls, 1, -1), {}, isStop(controls, 1));
}

void Path::addStretches(const Controls& controls, Real from, Real to, Real estimate, int depth) {
    const Real middle = (from + to) / 2;
    const Real before = gauss(controls, from, middle);
    const Real after = gauss(controls, middle, to);
    if (depth < 40 && std::abs(before + after - estimate) > 1e-15 * polygon(controls)) {
        addStretches(controls, from, middle, before, depth + 1);
        addStretches(controls, middle, to, after, depth + 1);
        return;
    }
    stretches_.push_back({controls, from, to, length_, length_ + before + after});
    length_ = stretches_.back().end;
}

// Breaks at one distance are one break: the first way in, and the last way out.
void Path::addBreak(Point incoming, Point outgoing, bool stop) {
    if (breaks_.empty() || breaks_.back().distance != length_)
        breaks_.push_back({length_, incoming});
    if (size(outgoing) > 0) breaks_.back().outgoing = outgoing;
    breaks_.back().stop |= stop;
}

Real Path::Stretch::parameterAt(Real s) const {
    if (s <= start) return from;
    if (s >= end) return to;
    Real low = from;
    Real high = to;
    Real t = from + (to - from) * (s - start) / (end - start);
    for (int step = 0; step < 80; ++step) {
        const Real excess = gauss(controls, from, t) - (s - start);
        if (std::abs(excess) <= 4 * epsilon * polygon(controls)) break;
        (excess < 0 ? low : high) = t;
        const Real newton = t - excess / size(velocity(controls, t));
        t = newton > low && newton < high ? newton : (low + high) / 2;
    }
    return t;
}

Point Path::at(Real s) const {
    if (!(s > 0) || length_ == 0) return first_;
    if (s >= length_) return last_;
    const Stretch& stretch = *std::ranges::lower_bound(stretches_, s, {}, &Stretch::end);
    return position(stretch.controls, stretch.parameterAt(s));
}

Real Path::facingError(Real s, Real within, Point facing, Real enough) const {
    // A tiny handle turns a curve within the rounding of s + within, which must not leave that out.
    within += 2 * epsilon * (std::abs(s) + within);
    Real least = std::numbers::pi_v<Real>;
    auto stretch = std::ranges::lower_bound(stretches_, s - within, {}, &Stretch::end);
    for (; stretch != stretches_.end() && stretch->start <= s + within && least > enough;
         ++stretch) {
        least = std::min(least, leastAngle(stretch->controls, stretch->parameterAt(s - within),
                                           stretch->parameterAt(s + within), facing, enough));
    }
    return least;
}

Point Path::tangent(Real s) const {
    const Stretch& stretch =
        *std::ranges::lower_bound(stretches_, std::min(s, length_), {}, &Stretch::end);
    return direction(stretch.controls, stretch.parameterAt(s), s > 0 ? -1 : 1);
}

// In steps over which the direction turns by little, each taken by the least rotation.
Point Path::carried(Point up, Real from, Real to) const {
    Point heading = tangent(from);
    const auto turnTo = [&](Point next) {
        up = turned(up, heading, next);
        heading = next;
    };
    for (const Stretch& stretch : stretches_) {
        if (stretch.end <= from || stretch.start >= to) continue;
        Real t = stretch.parameterAt(from);
        const Real last = stretch.parameterAt(to);
        turnTo(direction(stretch.controls, t, 1));
        for (Real step = (last - t) / 16; t < last;) {
            const Real next = std::min(t + step, last);
            const Point ahead = direction(stretch.controls, next, -1);
            const bool isSmall = size(ahead - heading) < 0.01 || step < 1e-12;
            if (isSmall) turnTo(ahead);
            t = isSmall ? (next > t ? next : last) : t;
            step = isSmall ? std::min<Real>(2 * step, 1 / 64.0) : step / 2;
        }
    }
    return up;
}

Point Path::closestWithin(Point target, Real from, Real to) const {
    Point best = at(from);
    const auto consider = [&](Point p) {
        if (furtherBy(p, best, target) < 0) best = p;
    };
    if (length_ > 0) consider(at(to));
    // Sample each stretch densely, and bisect wherever the distance turns from falling to rising.
    constexpr int samples = 16;
    for (const Stretch& stretch : stretches_) {
        if (stretch.end < from || stretch.start > to) continue;
        const Real first = stretch.parameterAt(from);
        const Real last = to < stretch.end ? stretch.parameterAt(to) : stretch.to;
        const Controls& c = stretch.controls;
        const auto falls = [&](Real t, int side) {
            return dot(position(c, t) - target, direction(c, t, side)) < 0;
        };
        consider(position(c, first));
        for (int i = 0; i < samples; ++i) {
            Real low = first + (last - first) * i / samples;
            Real high = first + (last - first) * (i + 1) / samples;
            consider(position(c, high));
            if (!falls(low, 1) || falls(high, -1)) continue;
            for (int step = 0; step < 50; ++step) {
                const Real middle = (low + high) / 2;
                (falls(middle, 1) ? low : high) = middle;
            }
            consider(position(c, low));
        }
    }
    return best;
}

// Barry and Goldman's pyramid of interpolations.
Point splineAt(std::span<const Vec3> knots, bool closed, Real alpha, Real u) {
    const auto count = static_cast<std::ptrdiff_t>(knots.size());
    const auto knot = [&](std::ptrdiff_t i) -> Point {
        if (closed) return knots[(i + count) % count];
        if (i < 0) return between(knots[1], knots[0], 2);
        return i < count ? knots[i] : between(knots[count - 2], knots[count - 1], 2);
    };
    const auto segment = std::min(static_cast<std::ptrdiff_t>(u), count - (closed ? 1 : 2));
    std::array<Point, 4> p{knot(segment - 1), knot(segment), knot(segment + 1), knot(segment + 2)};
    const auto interval = [&](int i) { return std::pow(distance(p[i], p[i + 1]), alpha); };
    const std::array<Real, 4> times{-interval(0), 0, interval(1), interval(1) + interval(2)};
    const Real t = times[2] * (u - static_cast<Real>(segment));
    const auto blend = [&](int i, int from, int to) {
        p[i] = between(p[i], p[i + 1], (t - times[from]) / (times[to] - times[from]));
    };
    for (int i = 0; i < 3; ++i) blend(i, i, i + 1);
    for (int i = 0; i < 2; ++i) blend(i, i, i + 2);
    blend(0, 1, 2);
    return p[0];
}

}  // namespace arcwalk::properties::oracle
