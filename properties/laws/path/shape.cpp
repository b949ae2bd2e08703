// The true curve of a subject that takes waypoints.
#include <algorithm>
#include <tuple>

#include <arcwalk/properties/oracle.h>

#include "cases/curves.h"
#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {
namespace {

// Nothing where libraries rightly differ: with alpha above 0 a repeated knot has no interval, and a
// handle only a few floats long has no direction to speak of.
std::optional<Curve3> catmullRom(std::vector<Vec3> knots, bool closed, const Traits& traits) {
    const Real coarse = 4096 * ulp(largestCoordinate(knots));
    const bool hasOuterKnots = !closed && traits.openEnds != OpenEnds::Mirrored;
    if (!closed && traits.openEnds == OpenEnds::Repeated) {
        knots.insert(knots.begin(), Vec3(knots.front()));
        knots.insert(knots.end(), Vec3(knots.back()));
    }
    const Curve3 legs = polylineOf(knots, closed);
    const auto isStill = [](const CurveSegment3& leg) { return leg.p0 == leg.p1; };
    if (traits.alpha > 0 && std::ranges::any_of(legs.segments, isStill)) return std::nullopt;

    Curve3 curve{.closed = closed};
    for (std::size_t i = hasOuterKnots ? 1 : 0; i + (hasOuterKnots ? 1 : 0) < legs.count(); ++i) {
        const Vec3 start = legs.segments[i].p0;
        const Vec3 end = legs.segments[i].p1;
        const Point third =
            oracle::splineAt(knots, closed, traits.alpha, static_cast<Real>(i) + 1 / 3.0);
        const Point twoThirds =
            oracle::splineAt(knots, closed, traits.alpha, static_cast<Real>(i) + 2 / 3.0);
        std::vector<Vec3> points{start};
        for (const auto& [anchor, near, far, other] :
             {std::tuple(start, third, twoThirds, end), {end, twoThirds, third, start}}) {
            const Point handle =
                (near - anchor) * 3 - (far - anchor) * 1.5 + (Point(other) - anchor) * (1 / 3.0);
            const Real size = oracle::distance(handle, {});
            const bool isNone = traits.alpha == 0 && size < 1e-9 * coarse;
            if (!(size >= coarse) && !isNone) return std::nullopt;
            const Point at = isNone ? anchor : handle + anchor;
            points.push_back(
                {static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(at.z)});
        }
        points.push_back(end);
        curve.segments.push_back(segmentOf(points));
    }
    return curve;
}

// Any curve through such waypoints is the straight line.
bool isEvenAndStraight(const Curve3& legs) {
    const Point step = Point(legs.segments[0].p1) - legs.segments[0].p0;
    return !legs.closed && std::ranges::all_of(legs.segments, [&](const CurveSegment3& leg) {
        return oracle::distance(Point(leg.p1) - leg.p0, step) == 0;
    });
}

std::optional<TrueShape> declaredShapeOf(const Subject& subject, const Case& input) {
    const Traits& traits = subject.traits;
    const bool follows = subject.kind == Kind::Follower;
    Curve3 given = input.curve;
    if (follows && input.ends == Ends::Wrap && traits.walksClosingLeg && !given.closed &&
        !given.empty())
        given.lineTo(given.segments[0].p0).closed = true;
    if (!subject.takesWaypoints || traits.shape == Shape::Polyline) return TrueShape{given};

    std::vector<Vec3> waypoints = waypointsOf(given);
    if (traits.shape == Shape::CatmullRom) {
        if (const std::optional<Curve3> spline = catmullRom(waypoints, given.closed, traits))
            return TrueShape{*spline, true, true};
    }
    const auto isOnePlace = [&] {
        return std::ranges::count(waypoints, waypoints[0]) == std::ssize(waypoints);
    };
    const bool known = isOnePlace() || (follows && isEvenAndStraight(given));
    if (!given.closed && traits.openEnds == OpenEnds::Handles)
        waypoints = {waypoints.begin() + 1, waypoints.end() - 1};
    if (!known && isOnePlace()) return std::nullopt;
    return TrueShape{polylineOf(waypoints, given.closed), known, true};
}

}  // namespace

std::optional<TrueShape> trueShapeOf(const Subject& subject, const Case& input) {
    std::optional<TrueShape> shape = declaredShapeOf(subject, input);
    const bool follows = subject.kind == Kind::Follower || subject.kind == Kind::Graph;
    if (!shape || follows || subject.traits.cornerRadius == 0) return shape;
    if (!shape->known && subject.traits.shape == Shape::CatmullRom) return std::nullopt;
    shape->known = lengthOf(shape->curve) == 0;
    return shape;
}

}  // namespace arcwalk::properties::detail
