#include <algorithm>
#include <cmath>
#include <numeric>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

void isUnit(PathTrial& t) {
    const bool isCutAway = t.traits.cornerRadius > 0 && t.path().length() == 0;
    for (const float s : t.probes()) {
        t.atDistance(s);
        const Vec3 facing = t.path().tangentAtDistance(s);
        if (t.truth().length() == 0) {
            // A game may well have a point face some fixed way.
            if (t.traits.exact || facing == Vec3{})
                t.expectFacing("the facing", t.truth().at(0), {}, facing, 0);
            else
                t.expectUnit(facing);
        } else if (facing != Vec3{} ||
                   !(isCutAway || t.mayLackFacing(t.trueDistance(s), t.tolerance()))) {
            t.expectUnit(facing);
        }
    }
}

// Where the facing crosses the x or the y axis in a gentle bend. An angle wraps at one of those,
// and a blend of two angles then swings the long way round, for only a short stretch.
std::vector<float> axisCrossings(PathTrial& t) {
    std::vector<float> places(17);
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i] = t.path().length() * (static_cast<float>(i) / 16);
    t.path().prefetch(places);
    std::vector<float> found;
    Vec3 before = t.path().tangentAtDistance(0);
    for (std::size_t i = 1; i < places.size() && found.size() < 3; ++i) {
        t.atDistance(places[i]);
        const Vec3 after = t.path().tangentAtDistance(places[i]);
        for (const auto axis : {&Vec3::y, &Vec3::x}) {
            if (!(before.*axis * after.*axis < 0 && oracle::angle(before, after) < 1)) continue;
            float low = places[i - 1];
            float high = places[i];
            for (int halvings = 0; halvings < 10; ++halvings) {
                const float middle = std::midpoint(low, high);
                (t.path().tangentAtDistance(middle).*axis * before.*axis > 0 ? low : high) = middle;
            }
            found.push_back(high);
        }
        before = after;
    }
    return found;
}

void followsTangent(PathTrial& t) {
    t.require(t.truth().length() > 0);
    std::vector<float> places = t.probes();
    for (const float s : axisCrossings(t)) places.push_back(s);
    for (const float s : places) {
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
         .generate = anySizePath,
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
