#include <algorithm>
#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

void isUnit(PathTrial& t) {
    for (const float s : t.probes()) {
        t.atDistance(s);
        const Vec3 facing = t.path().tangentAtDistance(s);
        if (t.truth().length() == 0) {
            // A game may well have a point face some fixed way.
            if (t.traits.exact || facing == Vec3{})
                t.expectFacing("the facing", t.truth().at(0), {}, facing, 0);
            else
                t.expectUnit(facing);
        } else if (facing != Vec3{} || !t.mayLackFacing(t.trueDistance(s), t.tolerance())) {
            t.expectUnit(facing);
        }
    }
}

void followsTangent(PathTrial& t) {
    t.require(t.truth().length() > 0);
    for (const float s : t.probes()) {
        t.atDistance(s);
        t.expectTangent("the facing", t.trueDistance(s), t.path().tangentAtDistance(s),
                        t.tolerance());
    }
}

void cornerFollowsPolicy(PathTrial& t) {
    const std::vector<oracle::Break>& breaks = t.truth().breaks();
    for (std::size_t i = 1; i + 1 < breaks.size(); ++i) {
        const oracle::Break& corner = breaks[i];
        const auto s = static_cast<float>(corner.distance);
        const bool isFloat = std::abs(s - corner.distance) <= 1e-14 * s;
        const Real room = std::min(s - breaks[i - 1].distance, breaks[i + 1].distance - s);
        if (!isFloat || room <= 2 * t.tolerance() || (corner.stop && t.traits.zeroFacingAtStops))
            continue;
        t.atDistance(s);
        const Point expected =
            t.traits.corner == Corner::Incoming ? corner.incoming : corner.outgoing;
        t.expectFacing("the facing", t.truth().at(s), expected, t.path().tangentAtDistance(s),
                       t.traits.facingTolerance);
    }
}

Case cornerCase(Entropy& entropy, const Subject& subject) {
    return {.curve = wholeCurve(entropy, subject)};
}

}  // namespace

std::vector<Definition> facingLaws() {
    return {
        {.name = "facing/is_unit",
         .statement = "Facing is a unit vector if the path has any length. If not it is zero, or "
                      "any unit vector for a subject that is not exact.",
         .body = isUnit,
         .needs = {Capability::Facing},
         .mustCover = {Coverage::Cusp, Coverage::ZeroLength}},
        {.name = "facing/follows_tangent",
         .statement = "Facing is the direction of travel at some distance within the tolerance.",
         .body = followsTangent,
         .needs = {Capability::Facing},
         .mustCover = {Coverage::Cusp}},
        {.name = "facing/corner_follows_policy",
         .statement = "Exactly on a corner or cusp, facing is the incoming or outgoing heading, as "
                      "declared.",
         .generate = cornerCase,
         .body = cornerFollowsPolicy,
         .needs = {Capability::Facing},
         .ruledOut = when<&Traits::corner, Corner::Unspecified>,
         .excuse = "the adapter's traits leave no corner to look at",
         .truth = Truth::AsGiven},
    };
}

}  // namespace arcwalk::properties::detail
