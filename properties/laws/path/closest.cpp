#include <algorithm>

#include "laws/path/kind.h"
#include "laws/path/own_curve.h"

namespace arcwalk::properties::detail {
namespace {

// The true point at the subject's answer. Where there are gaps, an answer stands
// for the side that the subject's own position is on.
Point pointFound(PathTrial& t, Vec3 target) {
    const float s = t.path().closestDistance(target);
    const float onPath = std::max(std::min(s, t.path().length()), 0.0f);
    t.expectDistance("the closest distance, against the nearer end,", onPath, s, t.exactly());
    return hasGaps(t.input.curve) || !t.knowsShape() ? t.path().atDistance(onPath)
                                                     : t.truth().at(onPath);
}

// Against its own curve, both the answer and the point that beats it may be off.
double allowance(PathTrial& t) {
    return (t.knowsShape() ? 1 : 2) * t.tolerance() + ulp(t.truth().length());
}

// For each of the case's points, the nearest of the path between two distances.
std::vector<Point> nearestBetween(PathTrial& t, Real from, Real to) {
    std::optional<OwnCurve> own;
    if (!t.knowsShape()) own.emplace(t, from, to - from);
    std::vector<Point> nearest;
    nearest.reserve(t.input.points.size());
    for (const Vec3 target : t.input.points)
        nearest.push_back(own ? own->nearestTo(target) : t.truth().closestWithin(target, from, to));
    return nearest;
}

void nothingIsNearer(PathTrial& t) {
    t.require(!t.input.points.empty() && t.truth().length() > 0);
    // Next to a gap, the nearest point may lie on a segment too short for any distance to reach.
    t.require(!hasGaps(t.input.curve) ||
              std::ranges::all_of(t.input.curve.segments, [&](const CurveSegment3& s) {
                  const Real length = lengthOf(s);
                  return length == 0 || length > 2 * allowance(t);
              }));
    const std::vector<Point> nearest = nearestBetween(t, 0, t.bestLength());
    for (std::size_t i = 0; i < t.input.points.size(); ++i) {
        t.at("to point number ", i + 1);
        const Vec3 target = t.input.points[i];
        const Point best = nearest[i];
        const Point found = pointFound(t, target);
        t.expectPosition("the nearest position", best, found, allowance(t),
                         oracle::furtherBy(found, best, target));
    }
}

void expectWindow(PathTrial& t, float from, float to) {
    const auto onPath = [&](float s) { return std::clamp<Real>(s, 0, t.bestLength()); };
    const bool crossesSeam = from > to;
    if (crossesSeam) t.covered.set(Coverage::Seam);
    const std::vector<Point> nearest =
        nearestBetween(t, onPath(from), crossesSeam ? t.bestLength() : onPath(to));
    const std::vector<Point> pastTheSeam = crossesSeam ? nearestBetween(t, 0, onPath(to)) : nearest;
    for (std::size_t i = 0; i < t.input.points.size(); ++i) {
        t.at("to point number ", i + 1);
        const Vec3 target = t.input.points[i];
        const float s = t.path().closestDistanceWithin(target, from, to);
        t.expectFinite("the closest distance", s);
        const Real early = onPath(from) - s;
        const Real late = s - onPath(to);
        const Real excess = crossesSeam ? std::min(early, late) : std::max(early, late);
        t.expectBounded(excess <= allowance(t), "the closest distance",
                        "from " + describe(from) + " to " + describe(to), describe(s), excess,
                        allowance(t));
        const Point best =
            oracle::furtherBy(pastTheSeam[i], nearest[i], target) < 0 ? pastTheSeam[i] : nearest[i];
        const Point found =
            t.knowsShape() ? t.truth().at(s) : t.path().atDistance(static_cast<float>(onPath(s)));
        t.expectPosition("the nearest position in the window", best, found, allowance(t),
                         oracle::furtherBy(found, best, target));
    }
}

void keepsToItsWindow(PathTrial& t) {
    const std::vector<float>& shares = t.input.fractions;
    const bool closed = t.input.curve.closed;
    t.require(!t.input.points.empty() && shares.size() >= 2 && t.truth().length() > 0 &&
              !hasGaps(t.input.curve));
    const float length = t.path().length();
    t.expectFinite("the length", length);
    t.require(t.bestLength() > 0);
    // An open path's window reaches beyond it at times. A closed one's keeps off the seam itself.
    const auto bound = [&](float share) {
        return length * (closed ? 0.99f * share : 1.25f * share - 0.125f);
    };
    const float from = bound(closed ? shares[0] : std::min(shares[0], shares[1]));
    const float to = bound(closed ? shares[1] : std::max(shares[0], shares[1]));
    expectWindow(t, from, to);
    float first = t.nearestJoint(from);
    float last = t.nearestJoint(to);
    if (!closed && first > last) std::swap(first, last);  // Rounding may tie two close joints.
    if (first != from || last != to) expectWindow(t, first, last);
}

void findsThePathsOwnPoints(PathTrial& t) {
    t.require(!t.input.curve.empty());
    for (const float s : t.probes()) {
        t.atDistance(s);
        const Vec3 own = t.path().atDistance(s);
        t.expectFinite("the position", own);
        t.expectPosition("the point nearest to one of the path's own, found", own,
                         pointFound(t, own), t.tolerance() + allowance(t));
    }
}

}  // namespace

std::vector<Definition> closestLaws() {
    return {
        {.name = "closest/nothing_is_nearer",
         .statement = "No point of the path is nearer to the query than the one at the closest "
                      "distance, gaps beside tiny segments aside.",
         .body = nothingIsNearer,
         .needs = {Capability::Closest},
         .mustCover = {Coverage::Cusp}},
        {.name = "closest/finds_the_paths_own_points",
         .statement = "The closest distance to a point of the path leads back to that point.",
         .generate = anySizePath,
         .body = findsThePathsOwnPoints,
         .needs = {Capability::Closest},
         .mustCover = {Coverage::Cusp, Coverage::ZeroLength}},
        {.name = "closest/keeps_to_its_window",
         .statement =
             "On a path without gaps, the closest distance within a window lies in it, and nothing "
             "there is nearer. A closed path's window may run through its seam.",
         .generate = anySizePath,
         .body = keepsToItsWindow,
         .needs = {Capability::ClosestWithin},
         .mustCover = {Coverage::Seam}},
    };
}

}  // namespace arcwalk::properties::detail
