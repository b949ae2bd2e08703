#include <algorithm>

#include "cases/curves.h"
#include "laws/families.h"
#include "laws/trial.h"

namespace arcwalk::properties::detail {
namespace {

// The true point at the subject's answer. Where there are gaps, an answer stands
// for the side that the subject's own position is on.
Point pointFound(Trial& t, Vec3 target) {
    const float s = t.path().closestDistance(target);
    const float onPath = std::max(std::min(s, t.path().length()), 0.0f);
    t.expectDistance("the closest distance, against the nearer end,", onPath, s, t.exactly());
    return hasGaps(t.input.curve) ? t.path().atDistance(onPath) : t.truth().at(onPath);
}

double allowance(Trial& t) { return t.tolerance() + ulp(t.truth().length()); }

void nothingIsNearer(Trial& t) {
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

void findsThePathsOwnPoints(Trial& t) {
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
         .generate = pathCase,
         .body = nothingIsNearer,
         .needs = {Capability::Closest},
         .mustMeet = {Hard::Cusp}},
        {.name = "closest/finds_the_paths_own_points",
         .statement = "The closest distance to a point of the path leads back to that point.",
         .generate = pathCase,
         .body = findsThePathsOwnPoints,
         .needs = {Capability::Closest},
         .mustMeet = {Hard::Cusp, Hard::ZeroLength}},
    };
}

}  // namespace arcwalk::properties::detail
