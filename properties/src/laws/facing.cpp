#include <algorithm>
#include <cmath>

#include "cases/curves.h"
#include "cases/generate_paths.h"
#include "cases/ranges.h"
#include "laws/families.h"
#include "laws/script.h"

namespace arcwalk::properties::detail {
namespace {

// The subject's own length stands for the path's end.
Real trueDistance(Trial& t, float s) {
    if (!t.knowsShape()) return s;
    return s < t.path().length() ? std::min<Real>(s, t.truth().length()) : t.truth().length();
}

void isUnit(Trial& t) {
    for (const float s : t.probes()) {
        t.atDistance(s);
        const Vec3 facing = t.path().tangentAtDistance(s);
        if (t.truth().length() == 0) {
            // A game may well have a point face some fixed way.
            if (t.traits.exact || facing == Vec3{})
                t.expectFacing("the facing", t.truth().at(0), {}, facing, 0);
            else
                t.expectUnit(facing);
        } else if (facing != Vec3{} || !t.mayLackFacing(trueDistance(t, s), t.tolerance())) {
            t.expectUnit(facing);
        }
    }
}

void followsTangent(Trial& t) {
    t.require(t.truth().length() > 0);
    for (const float s : t.probes()) {
        t.atDistance(s);
        t.expectTangent("the facing", trueDistance(t, s), t.path().tangentAtDistance(s),
                        t.tolerance());
    }
}

void cornerFollowsPolicy(Trial& t) {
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

void sharesOneDistance(Trial& t) {
    WalkTrial walk(t);
    for (const std::uint64_t tick : walk.ticks()) {
        const WalkSample3 sample = walk.sample(tick);
        t.expectFinite("the distance", sample.distance);
        const float s = sample.distance;
        const Vec3 position = t.path().atDistance(s);
        t.expectPosition("the position", position, sample.position, walk.tolerance(0));
        if (sample.facing != Vec3{}) t.expectUnit(sample.facing);
        if (t.can(Capability::Facing)) {
            t.expectFacing("the facing", position, t.path().tangentAtDistance(s), sample.facing,
                           t.traits.facingTolerance);
        } else if (sample.facing != Vec3{} && t.truth().length() > 0) {
            t.expectTangent("the facing", trueDistance(t, std::max(s, 0.0f)), sample.facing,
                            walk.tolerance(0));
        }
    }
}

void isHeldWhereThereIsNone(Trial& t) {
    WalkTrial walk(t);
    playScript(t, walk, [&](const ScriptStep& step) {
        if (step.resolved.facing != Vec3{} || step.lastHeading == Vec3{}) return;
        t.met.set(Hard::HeldFacing);
        t.expectFacing("the held facing", step.actual.position, step.lastHeading,
                       step.actual.facing, t.exactlyFacing(1e-6));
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

// Holding a facing takes no long run, and is sure to be needed on a path of no length.
Case heldCase(Entropy& entropy, const Subject& subject) {
    Subject brief = outlineOf(subject);
    brief.traits.maxTicks = std::min<std::uint64_t>(brief.traits.maxTicks, 100);
    Case c = scriptCase(entropy, brief);
    if (subject.capabilities.has(Capability::Repath) && !entropy.oneIn(4))
        c.script.insert(c.script.begin() + entropy.upTo(c.script.size()),
                        {Command::Kind::PointPath});
    return c;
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
         .statement = "Facing is a unit vector if the path has any length. If not it is zero, or "
                      "any unit vector for a subject that is not exact.",
         .generate = pathCase,
         .body = isUnit,
         .needs = {Capability::Facing},
         .mustMeet = {Hard::Cusp, Hard::ZeroLength}},
        {.name = "facing/follows_tangent",
         .statement = "Facing is the direction of travel at some distance within the tolerance.",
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
         .ruledOut =
             [](const Subject& s) {
                 return s.traits.corner == Corner::Unspecified ? "corner" : nullptr;
             },
         .excuse = "the adapter's traits leave no corner to look at",
         .truth = Truth::AsGiven},
        {.name = "facing/shares_one_distance",
         .statement = "A walk's position, and any facing that it gives, are the path's at the "
                      "walk's distance.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = sharesOneDistance,
         .mustMeet = {Hard::LapEnd}},
        {.name = "facing/is_held_where_there_is_none",
         .statement = "Wherever the resolver has no facing, after a re-path or at a stop, a cursor "
                      "keeps its last heading.",
         .kind = Kind::Walker,
         .generate = heldCase,
         .body = isHeldWhereThereIsNone,
         .needs = {Capability::Cursor},
         .mustMeet = {Hard::HeldFacing},
         .ruledOut =
             [](const Subject& s) {
                 return s.traits.zeroFacingAtStops || s.capabilities.has(Capability::Repath)
                            ? nullptr
                            : "the cursor cannot lose its facing, without Cursor::repath or "
                              "Traits::zeroFacingAtStops";
             },
         .excuse = "the cursor never lost a facing that it had"},
        {.name = "facing/is_zero_before_any",
         .statement = "A cursor that has never had a heading has zero facing.",
         .kind = Kind::Walker,
         .generate = pointScriptCase,
         .body = isZeroBeforeAny,
         .needs = {Capability::Cursor}},
    };
}

}  // namespace arcwalk::properties::detail
