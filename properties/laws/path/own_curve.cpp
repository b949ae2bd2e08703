// Laws that hold a path to itself, and so need no oracle.
#include "laws/path/own_curve.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

struct Place {
    float s;
    Point at;
};

Place placeAt(PathTrial& t, float s) {
    t.atDistance(s);
    const Vec3 at = t.path().atDistance(s);
    if (!isFinite(at)) t.expectFinite("the position", at);
    return {s, at};
}

std::vector<Place> placesAt(PathTrial& t, const std::vector<float>& distances) {
    t.path().prefetch(distances);
    std::vector<Place> places(distances.size());
    std::ranges::transform(distances, places.begin(), [&](float s) { return placeAt(t, s); });
    return places;
}

std::vector<Place> placesBetween(PathTrial& t, float from, float to, std::size_t steps) {
    std::vector<float> distances(steps + 1);
    for (std::size_t i = 0; i <= steps; ++i)
        distances[i] = std::lerp(from, to, static_cast<float>(i) / static_cast<float>(steps));
    return placesAt(t, distances);
}

float ownLength(PathTrial& t) {
    t.require(t.truth().length() > 0 && !hasGaps(t.input.curve));
    const float length = t.path().length();
    if (!std::isfinite(length)) t.expectFinite("the length", length);
    t.require(length > 0);
    return length;
}

void speedIsEven(PathTrial& t) {
    const float length = ownLength(t);
    const float stretch = length / 200;
    const double factor = t.traits.maxUnevenness;
    // Not the part that grows with the length, which would hide the same unevenness at every size.
    const double allowed = std::min(t.traits.tolerance, t.tolerance());
    t.require(stretch > 2048 * ulp(largestCoordinate(t.shape())));
    const auto arcFrom = [&](float from, std::size_t steps) {
        const std::vector<Place> places =
            placesBetween(t, from, std::min(from + stretch, length), steps);
        Real arc = 0;
        for (std::size_t i = 1; i < places.size(); ++i)
            arc += oracle::distance(places[i - 1].at, places[i].at);
        return arc;
    };
    float previous = -length;
    for (const float s : t.probes()) {
        const float from = std::clamp(s - stretch / 2, 0.0f, length - stretch);
        if (std::abs(from - previous) < stretch / 2) continue;
        previous = from;
        Real arc = arcFrom(from, 1);
        for (const std::size_t steps : {64, 1024}) {  // It may only have turned some corners.
            if (arc < stretch / factor && (steps == 64 || arc > stretch / factor / 2))
                arc = std::min<Real>(arcFrom(from, steps), stretch);
        }
        t.at("from distance ", from);
        const Real excess = std::max(0.97 * stretch / factor - arc, arc - 1.03 * stretch * factor);
        t.expectBounded(excess <= allowed, "the arc covered in 1/200 of the length",
                        describe(stretch) + " within a factor of " + describe(factor),
                        describe(arc), excess, allowed);
    }
}

void lengthIsItsOwn(PathTrial& t) {
    const float length = ownLength(t);
    const OwnCurve own(t, 0, length);
    t.expectLength("the length, against its own curve's,", own.arcs.back(), length,
                   t.lengthTolerance(length) + own.doubt);
}

// A spline that waypoints only steer may bulge out of their box, but has its ends within it.
void keepsToItsBox(PathTrial& t) {
    const float length = ownLength(t);
    const Bounds box(t.input.curve);
    for (const auto [s, at] : placesBetween(t, 0, length, 32)) {
        const bool isEnd = !t.input.curve.closed && (s == 0 || s == length);
        t.atDistance(s);
        const Vec3 point{static_cast<float>(at.x), static_cast<float>(at.y),
                         static_cast<float>(at.z)};
        t.expectPosition("the position, against the waypoints' box,", box.nearestTo(point), at,
                         t.tolerance() + (isEnd ? 0 : box.size() / 2));
    }
}

void keepsToItsLegs(PathTrial& t) {
    const double radius = t.traits.cornerRadius;
    if (std::isinf(radius)) return keepsToItsBox(t);
    const oracle::Path& legs = t.truth();
    t.require(legs.length() > 0 && !hasGaps(t.input.curve));
    const bool closed = t.input.curve.closed;
    const bool isDeclared = !t.subject.takesWaypoints || t.traits.shape != Shape::Unspecified;
    const std::size_t corners =
        std::max(t.shape().count(), legs.breaks().size() - 1) - (closed ? 0 : 1);
    const Real gain = 2 * radius * static_cast<Real>(corners);
    const float length = t.path().length();
    t.expectLength("the length, against the nearer bound",
                   std::clamp<Real>(length, std::max(legs.length() - gain - radius, 0.0),
                                    isDeclared ? legs.length() : INFINITY),
                   length, t.lengthTolerance(legs.length()));
    for (const auto [s, at] : placesBetween(t, 0, std::max(length, 0.0f), 32)) {
        const Real from = std::min<Real>(s, legs.length());
        const Point nearest =
            isDeclared && !closed
                ? legs.closestWithin(at, from, std::min(from + gain, legs.length()))
                : legs.closest(at);
        t.atDistance(s);
        t.expectPosition("the position, against the legs,", nearest, at, radius + t.tolerance());
    }
}

// A corner that is cut within the radius of both legs may be further than that from its waypoint.
double waypointReach(PathTrial& t) { return t.tolerance() + 2 * t.traits.cornerRadius; }

// The first place between two that is near the target. The path between them is taken to be not
// much longer than its distances or its chord say, so most of it need not be looked at.
std::optional<Place> firstNear(PathTrial& t, Point target, Place from, Place to, Place& nearest) {
    const Real before = oracle::distance(from.at, target);
    if (before < oracle::distance(nearest.at, target)) nearest = from;
    if (before <= waypointReach(t)) return from;
    const Real reach = 2 * std::max<Real>(to.s - from.s, oracle::distance(from.at, to.at));
    const Real after = oracle::distance(to.at, target);
    const float middle = std::midpoint(from.s, to.s);
    if (before + after > reach + 2 * waypointReach(t) || reach < t.tolerance() / 2 ||
        middle == from.s || middle == to.s)
        return after <= waypointReach(t) ? std::optional(to) : std::nullopt;
    const Place between = placeAt(t, middle);
    const std::optional<Place> early = firstNear(t, target, from, between, nearest);
    return early ? early : firstNear(t, target, between, to, nearest);
}

void passesThroughEach(PathTrial& t) {
    const float length = ownLength(t);
    t.require(ulp(length) < t.tolerance());
    std::vector<Place> places = placesBetween(t, 0, length, 8 * t.shape().count());
    std::size_t next = 1;
    for (std::size_t i = 0; i < t.shape().count(); ++i) {
        const Vec3 waypoint = t.shape().segments[i].end();
        Place nearest = places.back();
        std::optional<Place> found;
        while (next < places.size() &&
               !(found = firstNear(t, waypoint, places[next - 1], places[next], nearest)))
            ++next;
        t.at("to the end of leg ", i + 1);
        t.expectPosition("the nearest that the rest of the path comes", waypoint,
                         found.value_or(nearest).at, waypointReach(t));
        if (!found) return;
        places[next - 1] = *found;
    }
}

Real chord(const Place& a, const Place& b) { return oracle::distance(a.at, b.at); }

// Halves a chord, and the longer half again, until only a jump can be left.
void expectNoJump(PathTrial& t, Place from, Place to, double allowed) {
    for (int halvings = 0; halvings < 24 && chord(from, to) > allowed; ++halvings) {
        const Place between = placeAt(t, std::midpoint(from.s, to.s));
        (chord(from, between) > chord(between, to) ? to : from) = between;
    }
    t.atDistance(to.s);
    t.expectPosition("the position, against the one just before,", from.at, to.at, allowed);
}

// A jump ahead makes the longest of some chords. A jump back makes the shortest, and then the
// longest among the parts of that one.
void neverJumps(PathTrial& t) {
    const float length = ownLength(t);
    const double allowed = 2 * t.tolerance() + 8 * ulp(length);
    std::vector<Place> places =
        placesBetween(t, 0, length, std::min<std::size_t>(16 * t.shape().count(), 128));
    for (int round = 0;; ++round) {
        std::vector<Real> chords;
        for (std::size_t i = 1; i < places.size(); ++i)
            chords.push_back(chord(places[i - 1], places[i]));
        const auto longest = std::ranges::max_element(chords) - chords.begin();
        const auto shortest = std::ranges::min_element(chords) - chords.begin();
        expectNoJump(t, places[longest], places[longest + 1], allowed);
        if (round == 1) return;
        places = placesBetween(t, places[shortest].s, places[shortest + 1].s, 32);
    }
}

Reason takesCurves(const Subject& subject) {
    if (subject.takesWaypoints) return {};
    return "the law is only for a path that is built from waypoints";
}

Reason cutsNoCorners(const Subject& subject) {
    if (subject.traits.cornerRadius > 0) return {};
    return "the law is only for a path with a cornerRadius";
}

Reason hasTrueShape(const Subject& s) {
    if (s.traits.cornerRadius > 0 || (s.takesWaypoints && s.traits.shape == Shape::Unspecified))
        return {};
    return "the law is only for a path whose true shape is not known";
}

}  // namespace

// Closer points than two tolerances would measure the subject's rounding, and not its curve.
OwnCurve::OwnCurve(PathTrial& t, Real from, Real extent) : claimed(extent) {
    const float length = ownLength(t);
    const Real spacing = std::max(2 * t.tolerance(), length / 2048.0);
    const int steps = std::max(static_cast<int>(extent / spacing), 8);
    std::vector<float> distances;
    for (int i = 0; i <= steps; ++i) {
        const auto s = static_cast<float>(from + extent * i / steps);
        distances.push_back(s > length && t.input.curve.closed ? s - length : std::min(s, length));
    }
    step = extent / steps;
    Real turning = 0;
    Point way;
    for (const Place& place : placesAt(t, distances)) {
        const Point next = points.empty() ? Point{} : place.at - points.back();
        const Real size = oracle::distance(next, {});
        if (size > 0 && !isZero(way)) turning += oracle::angle(way, next);
        if (size > 0) way = next;
        step = std::max(step, size);
        arcs.push_back(arcs.empty() ? 0 : arcs.back() + size);
        points.push_back(place.at);
    }
    t.at(nullptr, 0);  // What follows is about no one place.
    // Chords cut each bend, and each segment may hide a zigzag between them.
    doubt =
        std::max(t.tolerance(), step / 2) * (turning + 4 * static_cast<Real>(t.shape().count()));
}

Point OwnCurve::nearestTo(Point target) const {
    return std::ranges::min(points, {}, [&](Point p) { return oracle::distance(p, target); });
}

// The other may be as uneven as the traits say, and in other places than this one.
void OwnCurve::expectRetraced(PathTrial& t, AnyPath& other, const char* lengthCheck,
                              const char* positionCheck, bool backward) const {
    const float length = other.length();
    const Real arc = arcs.back();
    t.expectLength(lengthCheck,
                   std::clamp<Real>(length, std::min(arc, claimed), std::max(arc, claimed)), length,
                   t.lengthTolerance(claimed) + doubt);
    const double factor = 1.03 * t.traits.maxUnevenness;
    const Real slack = doubt + factor * t.path().length() / 200;
    for (const float share : {0.0f, 1.0f, 0.125f, 0.3f, 0.5f, 0.7f, 0.875f}) {
        t.atDistance(share * length);
        const Point actual = other.atDistance(share * length);
        const Real along = backward ? 1 - share : share;
        const bool isEnd = share == 0 || share == 1;
        Point best = points[std::lround(along * static_cast<Real>(points.size() - 1))];
        const auto fits = [&](Real covered, Real part) {
            return covered >= part * length / factor - slack &&
                   covered <= part * length * factor + slack;
        };
        for (std::size_t i = 0; i < points.size() && !isEnd; ++i) {
            if (fits(arcs[i], along) && fits(arc - arcs[i], 1 - along) &&
                oracle::distance(points[i], actual) < oracle::distance(best, actual))
                best = points[i];
        }
        t.expectPosition(positionCheck, best, actual,
                         2 * (t.tolerance() + ulp(t.path().length())) + (isEnd ? 0 : step));
    }
}

std::vector<Definition> ownCurveLaws() {
    return {
        {.name = "own_curve/speed_is_even",
         .statement = "On a path without gaps, any stretch of 1/200 of the length covers that much "
                      "of the path's own curve, within the declared factor.",
         .body = speedIsEven,
         .ruledOut = lacksEvenness},
        {.name = "own_curve/passes_through_waypoints",
         .statement = "A path from waypoints passes through each of them in order, or within twice "
                      "its cornerRadius.",
         .body = passesThroughEach,
         .ruledOut = either<takesCurves, lacksWaypoints>},
        {.name = "own_curve/never_jumps",
         .statement = "A path from waypoints has no jump in it.",
         .body = neverJumps,
         .ruledOut = takesCurves},
        {.name = "own_curve/length_is_its_own",
         .statement = "A path whose true shape is not known is as long as its own curve.",
         .body = lengthIsItsOwn,
         .ruledOut = hasTrueShape},
        {.name = "own_curve/keeps_to_its_legs",
         .statement = "A path stays within its cornerRadius of its legs, and gains at most twice "
                      "that at a corner. If that is infinite, it keeps near the box of its "
                      "waypoints, and ends within it.",
         .body = keepsToItsLegs,
         .ruledOut = cutsNoCorners},
    };
}

}  // namespace arcwalk::properties::detail
