#include <cmath>

#include "curves.h"
#include "families.h"
#include "generate_paths.h"
#include "script.h"

namespace arcwalk::properties::detail {
namespace {

void isUnit(Trial& t) {
    for (const float s : t.probes()) {
        t.atDistance(s);
        const Real size = oracle::distance(t.path().tangentAtDistance(s), {});
        if (size == 0 && t.traits.zeroFacingAtStops) continue;
        t.expectNear("the facing's length", t.truth().length() > 0 ? 1 : 0, size, 1e-5);
    }
}

void followsTangent(Trial& t) {
    t.require(t.truth().length() > 0);
    for (const float s : t.probes()) {
        t.atDistance(s);
        const Real place =
            s < t.path().length() ? std::min<Real>(s, t.truth().length()) : t.truth().length();
        t.expectTangent("the facing", place, t.path().tangentAtDistance(s), t.tolerance());
    }
}

void cornerFollowsPolicy(Trial& t) {
    const std::vector<oracle::Break>& breaks = t.truth().breaks();
    bool looked = false;
    for (std::size_t i = 1; i + 1 < breaks.size(); ++i) {
        const oracle::Break& corner = breaks[i];
        const auto s = static_cast<float>(corner.distance);
        const bool isFloat = std::abs(s - corner.distance) <= 1e-15L * s;
        const Real room = std::min(s - breaks[i - 1].distance, breaks[i + 1].distance - s);
        if (!isFloat || room <= 2 * t.tolerance() || (corner.stop && t.traits.zeroFacingAtStops))
            continue;
        t.atDistance(s);
        const Point expected =
            t.traits.corner == Corner::Incoming ? corner.incoming : corner.outgoing;
        t.expectFacing("the facing", t.truth().at(s), expected, t.path().tangentAtDistance(s),
                       t.traits.facingTolerance);
        looked = true;
    }
    t.require(looked);
}

void sharesOneDistance(Trial& t) {
    WalkTrial walk(t);
    for (const std::uint64_t tick : walk.ticks()) {
        const WalkSample3 sample = walk.sample(tick);
        const Vec3 position = t.path().atDistance(sample.distance);
        t.expectNear("the position", position, sample.position, walk.tolerance());
        if (!t.can(Capability::Facing)) continue;
        t.expectFacing("the facing", position, t.path().tangentAtDistance(sample.distance),
                       sample.facing, t.traits.facingTolerance);
    }
}

void isHeldWhereThereIsNone(Trial& t) {
    WalkTrial walk(t);
    playScript(t, walk, [&](const ScriptStep& step) {
        if (step.resolved.facing != Vec3{} || step.lastHeading == Vec3{}) return;
        t.met.set(Hard::HeldFacing);
        t.expectFacing("the held facing", step.actual.position, step.lastHeading,
                       step.actual.facing, 1e-6);
    });
    t.require(t.met.has(Hard::HeldFacing));
}

void isZeroBeforeAny(Trial& t) {
    WalkTrial walk(t);
    t.require(t.truth().length() == 0);
    playScript(t, walk, [&](const ScriptStep& step) {
        t.expectFacing("the facing", step.actual.position, {}, step.actual.facing, 0);
    });
}

Case cornerCase(Entropy& entropy, const Subject& subject) {
    return {.curve = wholeCurve(entropy, subject)};
}

Case pointScriptCase(Entropy& entropy, const Subject& subject) {
    Case c = scriptCase(entropy, subject);
    c.curve = pointCurve(entropy, subject);
    return c;
}

}  // namespace

std::vector<Definition> facingLaws() {
    return {
        {.name = "facing/is_unit",
         .statement = "Facing is a unit vector if the path has any length, and zero if not.",
         .generate = pathCase,
         .body = isUnit,
         .needs = {Capability::Facing},
         .mustMeet = {Hard::Cusp, Hard::ZeroLength}},
        {.name = "facing/follows_tangent",
         .statement =
             "Facing is the true direction of travel at some distance within the tolerance.",
         .generate = pathCase,
         .body = followsTangent,
         .needs = {Capability::Facing},
         .mustMeet = {Hard::Cusp}},
        {.name = "facing/corner_follows_policy",
         .statement = "Exactly on a corner or cusp, facing is the incoming or outgoing heading, as "
                      "declared.",
         .generate = cornerCase,
         .body = cornerFollowsPolicy,
         .needs = {Capability::Facing},
         .mustMeet = {Hard::Cusp},
         .ruledOut =
             [](const Traits& t) { return t.corner == Corner::Unspecified ? "corner" : nullptr; }},
        {.name = "facing/shares_one_distance",
         .statement = "A walk's position and facing are both the path's at the walk's distance.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = sharesOneDistance,
         .mustMeet = {Hard::LapEnd}},
        {.name = "facing/is_held_where_there_is_none",
         .statement = "Wherever the resolver has no facing, after a re-path or at a stop, a cursor "
                      "keeps its last heading.",
         .kind = Kind::Walker,
         .generate = scriptCase,
         .body = isHeldWhereThereIsNone,
         .needs = {Capability::Cursor},
         .mustMeet = {Hard::HeldFacing}},
        {.name = "facing/is_zero_before_any",
         .statement = "A cursor that has never had a heading has zero facing.",
         .kind = Kind::Walker,
         .generate = pointScriptCase,
         .body = isZeroBeforeAny,
         .needs = {Capability::Cursor}},
    };
}

}  // namespace arcwalk::properties::detail
