#include "laws/path/layout.h"

#include <algorithm>
#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

// No float is a multiple of a grid such as 0.1, so the nearest will do.
bool meetsGrid(const Traits& traits, const CurveSegment3& leg) {
    if (traits.grid == 0) return true;
    const auto isMultiple = [&](float x) {
        return std::abs(std::remainder(x, traits.grid)) <= 2 * ulp(x);
    };
    const Vec3 a = leg.p0;
    const Vec3 b = leg.p1;
    return isLine(leg) &&
           std::ranges::count(std::array{a.x == b.x, a.y == b.y, a.z == b.z}, false) <= 1 &&
           std::ranges::all_of(std::array{a.x, a.y, a.z, b.x, b.y, b.z}, isMultiple);
}

const char* problemWithRoute(const Subject& subject, const std::vector<Vec3>& route) {
    const Traits& t = subject.traits;
    if (route.size() < fewestWaypoints(t, false))
        return "routes must each have the fewest waypoints that a path takes, or more";
    if (route.size() - 1 > t.maxSegments) return "routes must have no more legs than maxSegments";
    for (const CurveSegment3& leg : polylineOf(route, false).segments) {
        if (!isFinite(leg.p0) || !isFinite(leg.p1)) return "routes must be finite";
        if (subject.dimensions == 2 && (leg.p0.z != 0 || leg.p1.z != 0))
            return "routes must have a z of 0 in two dimensions";
        if (!admits(subject, leg.p0) || !admits(subject, leg.p1))
            return "routes must be within maxCoordinate";
        if (!meetsGrid(t, leg)) return "routes must be on the grid, with each leg along an axis";
        if (!meetsMinLeg(t, leg)) return "routes must have no leg shorter than minLeg";
    }
    const Bounds bounds(route);
    if (bounds.size() > 0 && meetsMinScale(t, bounds)) return nullptr;
    return "routes must each have some length, and be no smaller than minScale";
}

}  // namespace

std::vector<Vec3> controlPointsOf(const Curve3& curve) {
    std::vector<Vec3> all;
    for (const CurveSegment3& segment : curve.segments) {
        for (const Vec3 point : pointsOf(segment)) all.push_back(point);
    }
    return all;
}

Bounds::Bounds(const std::vector<Vec3>& points) {
    if (!points.empty()) low = high = points[0];
    for (const Vec3 p : points) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
}

Bounds::Bounds(const Curve3& curve) : Bounds(controlPointsOf(curve)) {}

float Bounds::size() const { return largestCoordinate(high - low); }

Vec3 Bounds::nearestTo(Vec3 p) const {
    return {std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y),
            std::clamp(p.z, low.z, high.z)};
}

bool meetsMinScale(const Traits& traits, const Bounds& bounds) {
    return bounds.size() == 0 ||
           bounds.size() >= static_cast<float>(std::min(traits.minScale, largestScale(traits)));
}

bool meetsMinLeg(const Traits& traits, const CurveSegment3& segment) {
    if (traits.minLeg == 0) return true;
    const float largest = largestCoordinate(pointsOf(segment));
    if (!std::isfinite(largest)) return false;
    const double least = traits.minLeg - std::min(2 * ulp(largest), traits.minLeg / 1000);
    return chordOf(segment) >= least || lengthOf(segment) >= least;
}

bool meetsLayout(const Traits& traits, const Curve3& curve) {
    if (curve.empty()) return traits.minLeg == 0 && traits.routes.empty();
    const auto isAllowed = [&](const CurveSegment3& segment) {
        return meetsGrid(traits, segment) && meetsMinLeg(traits, segment);
    };
    const auto isLeg = [](const CurveSegment3& leg, const CurveSegment3& segment) {
        return segment.degree == leg.degree && segment.p0 == leg.p0 && segment.p1 == leg.p1;
    };
    const auto holdsIt = [&](const std::vector<Vec3>& route) {
        const std::vector<CurveSegment3> legs = polylineOf(route, false).segments;
        return std::search(legs.begin(), legs.end(), curve.segments.begin(), curve.segments.end(),
                           isLeg) != legs.end();
    };
    return std::ranges::all_of(curve.segments, isAllowed) &&
           (traits.routes.empty() || std::ranges::any_of(traits.routes, holdsIt));
}

const char* problemWithLayout(const Subject& subject) {
    const Traits& t = subject.traits;
    if (t.minLeg > largestScale(t) / 4) return "minLeg must be at most a quarter of maxCoordinate";
    if (t.grid > largestScale(t) / 4) return "grid must be at most a quarter of maxCoordinate";
    for (const std::vector<Vec3>& route : t.routes) {
        if (const char* problem = problemWithRoute(subject, route)) return problem;
    }
    return nullptr;
}

}  // namespace arcwalk::properties::detail
