// The closest point within a window of distances. The spans say where the window lies on the true
// curve, the tree of segments finds the nearest spot there, and the spans give its distance.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <optional>

#include <arcwalk/arc_length_table.h>

#include "lookup/table.h"
#include "portable.h"

namespace arcwalk {
namespace {

using namespace detail;

// Distances on a path with some length, and the spots that they show.
struct Window {
    float from;
    float to;
    Spot first;
    Spot last;
};

template <AnyVec V>
Window windowOn(const Table<V>& table, float from, float to) {
    const Spot first = table.spotAt(from);
    return {from, to, first, std::max(first, table.spotAt(to))};
}

// The distance at which the spans show a spot: Simpson's rule for a guess, and then Newton's
// method. That is many times as fast as measuring the curve. It gives nothing beside a joint, where
// the very float matters, and where it is slow to converge, as at a cusp.
template <AnyVec V>
ARCWALK_INLINE std::optional<float> distanceShowing(const Table<V>& table, Spot spot,
                                                    const Window& window) {
    const float start = table.joints[spot.segment];
    const float end = table.joints[spot.segment + 1];
    const double margin = table.tolerance + 2 * double{FLT_EPSILON} * end;
    const auto isInside = [&](double s) { return s > start + margin && s < end - margin; };

    const Bezier bezier = table.segments[spot.segment];
    const auto speedAt = [&](double t) { return norm(bezier.velocity(t)); };
    const double speed = speedAt(spot.t);
    const double from = spot.segment == window.first.segment ? window.first.t : 0;
    double s = std::max(start, window.from) +
               (spot.t - from) / 6 * (speedAt(from) + 4 * speedAt((from + spot.t) / 2) + speed);

    // A step is off by no more than the change of speed along it can explain.
    const double acceleration =
        std::max(norm(bezier.acceleration(0)), norm(bezier.acceleration(1)));
    for (int round = 0; round < 4 && isInside(s); ++round) {
        const auto tried = static_cast<float>(s);
        const double step = spot.t - table.spotAt(tried).t;
        s = tried + step * speed;
        if (acceleration * step * step / 2 <= 0.01 * table.tolerance && isInside(s))
            return static_cast<float>(s);
    }
    return {};
}

// The distance of a spot, by measuring the curve, and with care for joints and gaps.
template <AnyVec V>
float measuredDistance(const Table<V>& table, Spot spot, const Window& window, Point target) {
    // A joint's own distance may not be the float nearest to it, which would face out of a corner.
    const float start = table.joints[spot.segment];
    const float end = table.joints[spot.segment + 1];
    float s = spot.t > 0 ? end : start;
    if (spot.t > 0 && spot.t < 1)
        s = static_cast<float>(std::min<double>(table.segments.distanceTo(spot), end));
    s = std::clamp(s, window.from, window.to);
    if (s > floatAfter(start) && floatAfter(s) < end) return s;

    // Across a gap one distance names two points, and only the next float is on the far side.
    const auto pointAt = [&](float distance) {
        return widen(toVec<V>(search<V>(&table, distance).place().position));
    };
    const Point here = pointAt(s);
    for (const float beside : {std::nextafter(s, window.to), std::nextafter(s, window.from)}) {
        const Point there = pointAt(beside);
        const bool isGap = norm(there - here) > 2 * (std::abs(beside - s) + table.tolerance);
        if (isGap && furtherBy(there, here, target) < 0) return beside;
    }
    return s;
}

struct Nearest {
    float distance;
    Spot spot;
};

template <AnyVec V>
Nearest nearestIn(const Table<V>& table, const Window& window, Point target) {
    if (!std::isfinite(dot(target, target))) return {window.from, {}};
    const Spot spot = table.segments.closest(target, window.first, window.last);
    if (spot == window.first) return {window.from, spot};
    if (spot == window.last) return {window.to, spot};
    if (!table.segments.isStraight(spot.segment)) {
        if (const std::optional<float> s = distanceShowing(table, spot, window))
            return {std::clamp(*s, window.from, window.to), spot};
    }
    return {measuredDistance(table, spot, window, target), spot};
}

// Into [0, length], by whole laps.
double wrapped(double s, float length) {
    const double rest = s >= 0 && s < length ? s : std::fmod(s, length);
    return rest < 0 ? rest + length : rest;
}

}  // namespace

template <AnyVec V>
float BasicArcLengthTable<V>::closestDistance(V point) const noexcept {
    if (length() == 0) return 0;
    const Table<V>& table = *Table<V>::of(*this);
    const Window whole{0, length(), {}, {table.joints.size() - 2, 1}};
    return nearestIn(table, whole, widen(point)).distance;
}

template <AnyVec V>
float BasicArcLengthTable<V>::closestDistanceWithin(V point, float from, float to) const noexcept {
    if (bitsOf(length()) == 0) return 0;
    const Table<V>& table = *Table<V>::of(*this);
    const Point target = widen(point);
    const auto nearest = [&](float start, float end) {
        return nearestIn(table, windowOn(table, start, end), target);
    };
    if (!table.closed) {
        from = clampUpTo(from, table.length);
        to = clampUpTo(to, table.length);
        return nearest(std::min(from, to), std::max(from, to)).distance;
    }
    const auto number = [](float s) -> double {
        return std::isnan(s) ? 0 : std::clamp(s, -FLT_MAX, FLT_MAX);
    };
    if (number(to) - number(from) >= table.length) return closestDistance(point);
    // They are compared before rounding, which can join the ends of a window of nearly a lap.
    const double start = wrapped(number(from), table.length);
    const double end = wrapped(number(to), table.length);
    from = clampUpTo(static_cast<float>(start), table.length);
    to = clampUpTo(static_cast<float>(end), table.length);
    if (start <= end) return nearest(from, to).distance;

    // Through the seam, a tie goes to the part before it.
    const Nearest before = nearest(from, table.length);
    const Nearest after = nearest(0, to);
    return table.segments.isNearer(after.spot, before.spot, target) ? after.distance
                                                                    : before.distance;
}

template float BasicArcLengthTable<Vec2>::closestDistance(Vec2) const noexcept;
template float BasicArcLengthTable<Vec3>::closestDistance(Vec3) const noexcept;
template float BasicArcLengthTable<Vec2>::closestDistanceWithin(Vec2, float, float) const noexcept;
template float BasicArcLengthTable<Vec3>::closestDistanceWithin(Vec3, float, float) const noexcept;

}  // namespace arcwalk
