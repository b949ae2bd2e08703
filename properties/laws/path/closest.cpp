#include <algorithm>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

// The true point at the subject's answer. Where there are gaps, an answer stands
// for the side that the subject's own position is on.
Point pointFound(PathTrial& t, Vec3 target) {
    const float s = t.path().closestDistance(target);
    const float onPath = std::max(std::min(s, t.path().length()), 0.0f);
    t.expectDistance("the closest distance, against the nearer end,", onPath, s, t.exactly());
    return hasGaps(t.input.curve) ? t.path().atDistance(onPath) : t.truth().at(onPath);
}

double allowance(PathTrial& t) { return t.tolerance() + ulp(t.truth().length()); }

void nothingIsNearer(PathTrial& t) {
    t.require(!t.input.points.empty() && t.truth().length() > 0);
    // Next to a gap, the nearest point may lie on a segment too short for any distance to reach.
    t.require(!hasGaps(t.input.curve) ||
              std::ranges::all_of(t.input.curve.segments, [&](const CurveSegment3& s) {
                  const Real length = oracle::Path(Curve3{{s}}).length();
                  return length == 0 || length > 2 * allowance(t);
              }));
    for (std::size_t i = 0; i < t.input.points.size(); ++i) {
        t.at("to point number ", i + 1);
        const Vec3 target = t.input.points[i];
        const Point best = t.truth().closest(target);
        const Point found = pointFound(t, target);
        t.expectPosition("the nearest position", best, found, allowance(t),
                         oracle::furtherBy(found, best, target));
    }
}

void keepsToItsWindow(PathTrial& t) {
    const oracle::Path& truth = t.truth();
    const std::vector<float>& shares = t.input.fractions;
    const bool closed = t.input.curve.closed;
    t.require(!t.input.points.empty() && shares.size() >= 2 && truth.length() > 0 &&
              !hasGaps(t.input.curve));
    const float length = t.path().length();
    t.expectFinite("the length", length);
    // An open path's window reaches beyond it at times. A closed one's keeps off the seam itself.
    const auto bound = [&](float share) {
        return length * (closed ? 0.99f * share : 1.25f * share - 0.125f);
    };
    const float from = bound(closed ? shares[0] : std::min(shares[0], shares[1]));
    const float to = bound(closed ? shares[1] : std::max(shares[0], shares[1]));
    const auto onPath = [&](float s) { return std::clamp<Real>(s, 0, truth.length()); };
    if (from > to) t.covered.set(Coverage::Seam);
    for (std::size_t i = 0; i < t.input.points.size(); ++i) {
        t.at("to point number ", i + 1);
        const Vec3 target = t.input.points[i];
        const float s = t.path().closestDistanceWithin(target, from, to);
        const std::string window = "from " + describe(from) + " to " + describe(to);
        const bool isAfter = s >= onPath(from) - allowance(t);
        const bool isBefore = s <= onPath(to) + allowance(t);
        t.expectFinite("the closest distance", s);
        t.expect(from > to ? isAfter || isBefore : isAfter && isBefore, "the closest distance",
                 window, s);
        Point best =
            truth.closestWithin(target, onPath(from), from > to ? truth.length() : onPath(to));
        const Point pastTheSeam = from > to ? truth.closestWithin(target, 0, onPath(to)) : best;
        if (oracle::furtherBy(pastTheSeam, best, target) < 0) best = pastTheSeam;
        t.expectPosition("the nearest position in the window", best, truth.at(s), allowance(t),
                         oracle::furtherBy(truth.at(s), best, target));
    }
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
         .mustCover = {Coverage::Cusp},
         .truth = Truth::Known},
        {.name = "closest/finds_the_paths_own_points",
         .statement = "The closest distance to a point of the path leads back to that point.",
         .body = findsThePathsOwnPoints,
         .needs = {Capability::Closest},
         .mustCover = {Coverage::Cusp, Coverage::ZeroLength},
         .truth = Truth::Known},
        {.name = "closest/keeps_to_its_window",
         .statement =
             "On a path without gaps, the closest distance within a window lies in it, and nothing "
             "there is nearer. A closed path's window may run through its seam.",
         .body = keepsToItsWindow,
         .needs = {Capability::ClosestWithin},
         .mustCover = {Coverage::Seam},
         .truth = Truth::Known},
    };
}

}  // namespace arcwalk::properties::detail
