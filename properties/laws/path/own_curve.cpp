// Laws that hold a path to itself, and so need no oracle.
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

std::vector<Place> placesBetween(PathTrial& t, float from, float to, std::size_t steps) {
    std::vector<float> distances(steps + 1);
    for (std::size_t i = 0; i <= steps; ++i)
        distances[i] = std::lerp(from, to, static_cast<float>(i) / static_cast<float>(steps));
    t.path().prefetch(distances);
    std::vector<Place> places(distances.size());
    std::ranges::transform(distances, places.begin(), [&](float s) { return placeAt(t, s); });
    return places;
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
        t.expect(arc >= 0.97 * stretch / factor && arc <= 1.03 * stretch * factor,
                 "the arc covered in 1/200 of the length",
                 describe(stretch) + " within a factor of " + describe(factor), arc);
    }
}

// The first place between two that is near the target. The path between them is taken to be not
// much longer than its distances or its chord say, so most of it need not be looked at.
std::optional<Place> firstNear(PathTrial& t, Point target, Place from, Place to, Place& nearest) {
    const Real before = oracle::distance(from.at, target);
    if (before < oracle::distance(nearest.at, target)) nearest = from;
    if (before <= t.tolerance()) return from;
    const Real reach = 2 * std::max<Real>(to.s - from.s, oracle::distance(from.at, to.at));
    const Real after = oracle::distance(to.at, target);
    const float middle = std::midpoint(from.s, to.s);
    if (before + after > reach + 2 * t.tolerance() || reach < t.tolerance() / 2 ||
        middle == from.s || middle == to.s)
        return after <= t.tolerance() ? std::optional(to) : std::nullopt;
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
                         found.value_or(nearest).at, t.tolerance());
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

}  // namespace

std::vector<Definition> ownCurveLaws() {
    return {
        {.name = "own_curve/speed_is_even",
         .statement = "On a path without gaps, any stretch of 1/200 of the length covers that much "
                      "of the path's own curve, within the declared factor.",
         .body = speedIsEven,
         .ruledOut = lacksEvenness},
        {.name = "own_curve/passes_through_waypoints",
         .statement = "A path from waypoints passes through each of them, in order.",
         .body = passesThroughEach,
         .ruledOut = takesCurves},
        {.name = "own_curve/never_jumps",
         .statement = "A path from waypoints has no jump in it.",
         .body = neverJumps,
         .ruledOut = takesCurves},
    };
}

}  // namespace arcwalk::properties::detail
