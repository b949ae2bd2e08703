#include <algorithm>

#include "curves.h"
#include "families.h"
#include "trial.h"

namespace arcwalk::properties::detail {
namespace {

// The true point at the subject's answer. Where there are gaps, an answer stands
// for the side that the subject's own position is on.
Point pointFound(Trial& t, Vec3 target) {
    const float s = t.path().closestDistance(target);
    t.atDistance(s);
    if (!(s >= 0 && s <= t.path().length()))
        t.fail("the closest distance", "from 0 to " + describe(t.path().length()), describe(s));
    return hasGaps(t.input.curve) ? t.path().atDistance(s) : t.truth().at(s);
}

double allowance(Trial& t) { return t.tolerance() + ulp(t.truth().length()); }

void nothingIsNearer(Trial& t) {
    t.require(!t.input.points.empty() && t.truth().length() > 0);
    for (const Vec3 target : t.input.points) {
        const Point best = t.truth().closest(target);
        const Point found = pointFound(t, target);
        // Next to a gap, the nearest point may lie on a segment too short to own a float.
        t.require(!hasGaps(t.input.curve) ||
                  std::ranges::all_of(t.input.curve.segments, [&](const CurveSegment3& s) {
                      const Real length = oracle::Path(Curve3{{s}}).length();
                      return length == 0 || length > 2 * allowance(t);
                  }));
        const Real excess = oracle::furtherBy(found, best, target);
        if (!(excess <= allowance(t))) {
            t.fail(
                ("the point nearest to " + describe(target) + ", found").c_str(), describe(best),
                describe(found),
                describe(excess) + " further away, and the tolerance is " + describe(allowance(t)),
                Marks{best, found});
        }
    }
}

void findsThePathsOwnPoints(Trial& t) {
    t.require(!t.input.curve.empty());
    for (const float s : t.probes()) {
        const Vec3 own = t.path().atDistance(s);
        t.expectNear("the point nearest to one of the path's own, found", own, pointFound(t, own),
                     t.tolerance() + allowance(t));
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
