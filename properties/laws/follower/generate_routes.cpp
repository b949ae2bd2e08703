// Routes on which a follower's positions say where it is.
#include <algorithm>
#include <cmath>

#include "laws/follower/kind.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {
namespace {

std::size_t fewestLegs(const Subject& subject) {
    return subject.takesWaypoints ? fewestWaypoints(subject.traits, false) - 1 : 1;
}

Curve3 partOfARoute(Entropy& entropy, const Subject& subject, std::size_t legs) {
    const std::vector<Vec3>& route =
        subject.traits.routes[entropy.upTo(subject.traits.routes.size() - 1)];
    const std::size_t count = std::min(std::max(legs, fewestLegs(subject)) + 1, route.size());
    const auto first =
        route.begin() + static_cast<std::ptrdiff_t>(entropy.upTo(route.size() - count));
    return polylineOf({first, first + static_cast<std::ptrdiff_t>(count)}, false);
}

// What coordinates are multiples of, so that sums of them are exact.
double quantumFor(const Traits& traits, double leg) {
    if (traits.grid > 0) return traits.grid;
    return leg >= 16 && leg < 1e4 ? 1 : std::exp2(std::floor(std::log2(leg / 16)));
}

// A leg of at least some length, as a number of quanta.
Point anyLeg(Entropy& entropy, const Subject& subject, double quanta) {
    const auto any = [&] { return 2 * entropy.unit() - 1; };
    auto way = entropy.pick<Point>({{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}});
    if (subject.traits.grid == 0 && !entropy.oneIn(3))
        way = entropy.oneIn(2) ? way * 4 + Point(-way.y, way.x, 0) * 3
                               : way + Point{any(), any(), 0} * 0.9;
    if (subject.dimensions == 3 && entropy.oneIn(2))
        way = subject.traits.grid > 0 ? Point(0, way.x, way.y) : Point(way.x, any(), way.y);
    const Point leg = oracle::unit(way) * quanta;
    const auto outward = [](Real x) { return std::copysign(std::ceil(std::abs(x) - 1e-9), x); };
    return {outward(leg.x), outward(leg.y), outward(leg.z)};
}

Curve3 routeThrough(const std::vector<Point>& points, double quantum) {
    std::vector<Vec3> waypoints(points.size());
    std::ranges::transform(points, waypoints.begin(),
                           [&](Point p) { return byAxis(p, [&](Real x) { return x * quantum; }); });
    return polylineOf(waypoints, false);
}

// Turns of up to 120°. Or a rectangle, which may close, or have a way in that ends where it does.
std::vector<Point> bentRoute(Entropy& entropy, const Subject& subject, std::size_t legs,
                             double quanta, bool closes) {
    std::vector<Point> points{entropy.oneIn(2) ? Point{} : anyLeg(entropy, subject, quanta / 2)};
    if ((closes || entropy.oneIn(8)) && subject.traits.maxSegments >= 5 &&
        fewestLegs(subject) <= 3) {
        Point a = anyLeg(entropy, subject, quanta);
        if (a.z != 0) a = {std::ceil(quanta), 0, 0};
        const Point b = Point(-a.y, a.x, 0) * entropy.pick({1.0, -1.0});
        const Point corner = points[0];
        points.insert(points.end(), {corner + a, corner + a + b, corner + b});
        if (!closes || entropy.oneIn(3)) points.push_back(corner);
        if (!closes && entropy.oneIn(2)) points.insert(points.begin(), corner - a);
        return points;
    }
    for (Point before; points.size() <= legs;) {
        const double length = quanta * entropy.pick({1.0, 1.0, 1.5, 2.0});
        const Point leg = anyLeg(entropy, subject, length);
        const bool isSharp =
            oracle::dot(leg, before) < -0.49 * oracle::size(leg) * oracle::size(before);
        before = isSharp ? before : leg;
        points.push_back(points.back() + before);
    }
    return points;
}

}  // namespace

double leastClearLeg(const Traits& traits) {
    const double stride = traits.minSpeed * secondsOf(std::max(traits.minPeriod, traits.lag));
    return std::max({traits.minLeg, traits.grid, smallestScale(traits), 48 * traits.tolerance,
                     5.1 * stride, isSteered(traits) ? 0 : 5.1 * traits.cornerRadius});
}

double longLeg(const Traits& traits) {
    double longest = 0;
    for (const std::vector<Vec3>& route : traits.routes) {
        for (std::size_t i = 1; i < route.size(); ++i)
            longest = std::max(longest, oracle::distance(route[i - 1], route[i]));
    }
    return longest > 0
               ? longest
               : std::min(largestScale(traits), std::max(2000.0, 100 * leastClearLeg(traits)));
}

Curve3 straightRoute(Entropy& entropy, const Subject& subject, std::size_t legs, double leg) {
    const Traits& traits = subject.traits;
    if (!traits.routes.empty()) return partOfARoute(entropy, subject, 1);
    if (isSteered(traits)) {  // Its ends may be a leg or so in, so it takes many short ones.
        leg = leg * static_cast<double>(legs) / 10;
        legs = 10;
    }
    legs = std::max(std::min(legs, traits.maxSegments), fewestLegs(subject));
    leg = std::max(std::min(leg, 0.9 * largestScale(traits) / static_cast<double>(legs)),
                   traits.minLeg);
    const double quantum = quantumFor(traits, leg);
    const Point step = anyLeg(entropy, subject, leg / quantum);
    std::vector<Point> points(legs + 1);
    for (std::size_t i = 1; i <= legs; ++i) points[i] = points[i - 1] + step;
    return routeThrough(points, quantum);
}

Curve3 clearRoute(Entropy& entropy, const Subject& subject, Ends ends, bool mustBeKnown) {
    const Traits& traits = subject.traits;
    auto legs = static_cast<std::size_t>(entropy.pick({1, 2, 2, 2, 3, 4}));
    const bool closes = ends == Ends::Wrap && traits.walksClosingLeg;
    const bool isStraight = isShapeless(subject) && (mustBeKnown || !(closes || entropy.oneIn(4)));
    if (!traits.routes.empty())
        return partOfARoute(entropy, subject, isStraight ? 1 : closes ? 64 : legs);

    // Long beside the tolerance, but not so long that it takes many frames.
    const double least = leastClearLeg(traits);
    const double room = std::min(largestScale(traits), std::max(2000.0, 32 * least));
    while (legs > 1 && least * static_cast<double>(2 * legs + 1) > room) --legs;
    legs = std::max(std::min(legs, traits.maxSegments), fewestLegs(subject));
    const double wanted = room / entropy.pick({40.0, 20.0, 10.0, 5.0});
    const double leg =
        std::min(std::max(std::min(wanted, 8 * traits.maxSpeed * secondsOf(traits.maxPeriod)),
                          least * entropy.pick({1.0, 2.0, 4.0})),
                 std::max(room / static_cast<double>(2 * legs + 1), least));
    if (isStraight) return straightRoute(entropy, subject, legs, leg);

    const double quantum = quantumFor(traits, leg);
    std::vector<Point> points = bentRoute(entropy, subject, legs, leg / quantum, closes);
    if (traits.minLeg == 0 && points.size() <= traits.maxSegments && entropy.oneIn(10)) {
        const auto repeated =
            points.begin() + static_cast<std::ptrdiff_t>(entropy.upTo(points.size() - 1));
        points.insert(repeated, Point(*repeated));
    }
    Curve3 curve = routeThrough(points, quantum);
    const bool takesCurves =
        !subject.takesWaypoints && traits.maxDegree > CurveDegree::Linear && traits.grid == 0;
    for (CurveSegment3& s : curve.segments) {
        if (takesCurves && entropy.oneIn(3))
            s = segmentOf({s.p0, (s.p0 + s.p1) / 2 + quarterTurn(s.p1 - s.p0) / 8, s.p1});
    }
    return curve;
}

}  // namespace arcwalk::properties::detail
