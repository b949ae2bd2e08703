// How positions and facings are compared with the true path, or with the subject's own.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "cases/curves.h"
#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {
namespace {

// Whether a facing near a corner lies between the way in and the way out. The path's own turning
// beside the corner widens that, and where corners crowd together any facing may be a blend.
bool isBlend(const oracle::Path& path, bool closed, Real s, Real within, Point facing,
             Real radians) {
    const std::vector<oracle::Break>& breaks = path.breaks();
    if (breaks.empty()) return false;
    std::vector<oracle::Break> corners(breaks.begin() + 1, breaks.end() - 1);
    if (closed) corners.push_back({0, breaks.back().incoming, breaks.front().outgoing});
    const auto along = [&](Real at) {
        return closed ? at - path.length() * std::floor(at / path.length()) : std::max<Real>(at, 0);
    };
    const auto isWithin = [&](Real reach) {
        return [&, reach](const oracle::Break& corner) {
            const Real apart = std::abs(corner.distance - s);
            return (closed ? std::min(apart, path.length() - apart) : apart) <= reach;
        };
    };
    const auto turns = [](const oracle::Break& joint) {
        return joint.stop || oracle::angle(joint.incoming, joint.outgoing) > 1e-3;
    };
    const auto straight = std::stable_partition(corners.begin(), corners.end(), turns);
    const auto corner = std::ranges::find_if(corners, isWithin(within));
    if (corner == corners.end()) return false;
    if (std::count_if(corners.begin(), straight, isWithin(3 * within)) > 1) return true;
    const auto turning = [&](Point heading, Real reach) {
        Real sum = 0;
        for (const Real share : {1 / 64.0, 1 / 16.0, 0.125, 0.25, 0.5, 0.75, 1.0}) {
            const Point next = path.tangent(along(corner->distance + share * reach));
            sum += oracle::angle(std::exchange(heading, next), next);
        }
        return sum;
    };
    const Real beside =
        turning(corner->incoming, -2 * within) + turning(corner->outgoing, 2 * within);
    return oracle::angle(corner->incoming, facing) + oracle::angle(facing, corner->outgoing) <=
           oracle::angle(corner->incoming, corner->outgoing) + 2 * (radians + beside);
}

// Through legs of like length that never fold back, no spline has a hook.
bool isGentle(const Curve3& legs) {
    const auto wayOf = [](const CurveSegment3& leg) { return Point(leg.p1) - leg.p0; };
    Real shortest = INFINITY;
    Real longest = 0;
    Point before = wayOf(legs.closed ? legs.segments.back() : legs.segments.front());
    for (const CurveSegment3& leg : legs.segments) {
        const Point way = wayOf(leg);
        if (oracle::angle(std::exchange(before, way), way) > 2.5) return false;
        shortest = std::min(shortest, oracle::distance(way, {}));
        longest = std::max(longest, oracle::distance(way, {}));
    }
    return longest < 3 * shortest;
}

}  // namespace

void PathTrial::expectOnPath(const char* what, Real s, Point actual, double allowed) {
    Point expected = truth().at(s);
    if (traits.gaps && !(oracle::distance(expected, actual) <= allowed) && hasGaps(input.curve)) {
        Real joint = 0;
        for (const CurveSegment3& segment : input.curve.segments) {
            const oracle::Path alone(Curve3{{segment}});
            const bool near = s >= joint - allowed && s <= joint + alone.length() + allowed;
            if (near && oracle::distance(alone.at(s - joint), actual) <= allowed)
                expected = alone.at(s - joint);
            joint += alone.length();
        }
    }
    expectPosition(what, expected, actual, allowed);
}

Real PathTrial::tangentError(Real s, Point facing, double within) {
    const Real error = truth().facingError(s, within, facing, traits.facingTolerance);
    const bool mayBlend = traits.corner == Corner::Unspecified || traits.cornerRadius > 0;
    const bool willDo =
        error <= traits.facingTolerance ||
        (mayBlend && isBlend(truth(), shape().closed, s, within, facing, traits.facingTolerance));
    return willDo ? 0 : error;
}

void PathTrial::expectTangent(const char* what, Real s, Point actual, double within) {
    expectFinite(what, actual);
    if (!knowsShape()) return expectAlongOwnCurve(what, path(), static_cast<float>(s), actual);
    const Real error = isZero(actual) ? 0 : tangentError(s, actual, within);
    if (isZero(actual) ? mayLackFacing(s, within) : error == 0) return;
    expectFacing(what, truth().at(s), truth().tangent(s), actual, traits.facingTolerance, error);
}

void PathTrial::expectBounded(bool holds, const char* what, const std::string& expected,
                              const std::string& actual, Real excess, Allowed allowed) {
    const bool isSlight = !holds && excess <= 2 * std::max(tolerance(), allowed.amount);
    expect(holds || isSlight, what, expected, actual);
    if (!isSlight) return;
    note({.symptom = Symptom::Inexact,
          .check = what,
          .expected = expected,
          .actual = actual,
          .quantity = Quantity::Distance,
          .error = excess,
          .allowed = allowed.amount,
          .worst = {excess, excess / (allowed.amount > 0 ? allowed.amount : tolerance())},
          .exact = allowed.exact});
}

// Near a corner that may be cut, the facing may be any that the legs have there, or between two.
bool PathTrial::isBetweenLegs(Point at, Point facing) {
    if (traits.cornerRadius == 0 || isZero(facing)) return false;
    const double radius = std::isinf(traits.cornerRadius) ? 0 : traits.cornerRadius;
    return std::ranges::any_of(truth().breaks(), [&](const oracle::Break& corner) {
        return oracle::distance(truth().at(corner.distance), at) <= 2 * radius + tolerance() &&
               tangentError(corner.distance, facing, radius + tolerance()) == 0;
    });
}

// Short chords of the subject's own curve stand for its tangent. They are no better than they agree
// with each other, and it may itself be made of chords, so spans of many sizes get their turn.
void PathTrial::expectAlongOwnCurve(const char* what, AnyPath& own, float s, Point facing,
                                    bool backward) {
    expectFinite(what, facing);
    const float length = own.length();
    std::optional<std::pair<Real, Point>> best;  // An error, and the chord that it is from.
    const auto finest =
        static_cast<float>(512 * ulp(std::max(largestCoordinate(input.curve), length)));
    const auto isNear = [&](Vec3 waypoint) {
        return oracle::distance(waypoint, own.atDistance(s)) <= 2 * finest;
    };
    const bool isOnWaypoint =
        input.curve.count() > 1 && std::ranges::any_of(waypointsOf(input.curve), isNear);
    if (isOnWaypoint && isZero(facing) && traits.zeroFacingAtStops) return;
    // There a spline may have a hook too small for floats to trace, and a seam has two headings.
    const bool isOnSeam = input.curve.closed && isNear(input.curve.segments[0].p0);
    const bool isOnCutSeam =
        input.curve.closed && traits.cornerRadius > 0 && std::min(s, length - s) <= 2 * finest;
    if (isOnCutSeam && !isZero(facing) && !isGentle(input.curve)) return;
    if (isOnWaypoint && !isZero(facing) && (isOnSeam || !isGentle(input.curve))) return;
    const Real bend = isOnWaypoint ? 0.5 : 0;  // A spline turns most sharply at its waypoints.
    for (const float share : {2e-3f, 3e-4f, 4e-5f, 5e-6f, 0.01f, 0.04f}) {
        const float reach = std::max(share * length, finest);
        const float from = std::max(s - reach, 0.0f);
        const float to = std::min(s + reach, length);
        const std::array places{from, lerp(from, to, 0.25f), lerp(from, to, 0.5f),
                                lerp(from, to, 0.75f), to};
        own.prefetch(places);
        std::array<Point, 5> points;
        std::ranges::transform(places, points.begin(),
                               [&](float at) { return own.atDistance(at); });
        const Point chord = points[4] - points[0];
        expectFinite("the position", chord);
        Real doubt = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Real size = oracle::distance(points[i], points[i - 1]);
            doubt = std::max(doubt, 2 * oracle::angle(points[i] - points[i - 1], chord) +
                                        8 * ulp(largestCoordinate(input.curve)) / size);
        }
        // A spline may pause for an instant even on a straight line, but not for a whole span.
        const auto isStop = [&] {
            return doubt > 1 || s <= 0 || s >= length ||
                   (share < 0.01f && own.tangentAtDistance(from) != Vec3{} &&
                    own.tangentAtDistance(to) != Vec3{});
        };
        if (isZero(chord) || (isZero(facing) && traits.zeroFacingAtStops && isStop())) return;
        const Real error = oracle::angle(chord, facing) - doubt - bend;
        if (!isZero(facing) && error <= traits.facingTolerance) return;
        if (!best || error < best->first) best = {error, chord * (1 / oracle::distance(chord, {}))};
    }
    if (isBetweenLegs(own.atDistance(s), facing * (backward ? -1 : 1))) return;
    expectFacing(what, own.atDistance(s), best->second, facing, traits.facingTolerance,
                 best->first);
}

}  // namespace arcwalk::properties::detail
