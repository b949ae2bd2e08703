#include "laws/path/generate.h"
#include "laws/walker/kind.h"
#include "laws/walker/script.h"

namespace arcwalk::properties::detail {
namespace {

void matchesTheModel(PathTrial& t) {
    WalkTrial walk(t);
    playScript(t, walk, [&](const ScriptStep& step) {
        walk.expectSame(step.resolved, step.actual, step.ticks, step.path);
    });
}

void pauseFreezes(PathTrial& t) {
    WalkTrial walk(t);
    const std::unique_ptr<AnyCursor> cursor = walk.cursor();
    cursor->advance(t.input.mode, 1);
    const WalkSample3 frozen = cursor->sample();
    cursor->pause();
    for (const std::uint64_t ticks : t.input.ticks) {
        t.at("while paused for ", ticks);
        cursor->advance(t.input.mode, ticks);
        walk.expectUnchanged(frozen, cursor->sample());
    }
    cursor->play();
    cursor->advance(t.input.mode, 0);
    t.at("on resuming with a step of ", 0);
    walk.expectUnchanged(frozen, cursor->sample());
}

void isHeldWhereThereIsNone(PathTrial& t) {
    WalkTrial walk(t);
    playScript(t, walk, [&](const ScriptStep& step) {
        if (step.resolved.facing != Vec3{} || step.lastHeading == Vec3{}) return;
        t.covered.set(Coverage::HeldFacing);
        t.expectFacing("the held facing", step.actual.position, step.lastHeading,
                       step.actual.facing, t.exactlyFacing(1e-6));
    });
    t.require(t.covered.has(Coverage::HeldFacing));
}

void isZeroBeforeAny(PathTrial& t) {
    WalkTrial walk(t);
    t.require(t.truth().length() == 0);
    playScript(t, walk, [&](const ScriptStep& step) {
        t.expectFacing("the facing", step.actual.position, {}, step.actual.facing, 0);
    });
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

std::vector<Definition> cursorLaws() {
    return {
        {.name = "cursor/matches_the_model",
         .statement =
             "After any script of controls, a cursor shows what the resolver gives for "
             "its path, its clock and its last mode, or follows its policy for a change of those.",
         .generate = scriptCase,
         .body = matchesTheModel,
         .needs = {Capability::Cursor},
         .mustCover = {Coverage::HugeTicks, Coverage::Motion}},
        {.name = "cursor/pause_freezes",
         .statement = "A paused cursor neither moves nor saves up its ticks.",
         .generate = walkCase,
         .body = pauseFreezes,
         .needs = {Capability::Cursor, Capability::Pause}},
        {.name = "facing/is_held_where_there_is_none",
         .statement = "Wherever the resolver has no facing, after a re-path or at a stop, a cursor "
                      "keeps its last heading.",
         .generate = heldCase,
         .body = isHeldWhereThereIsNone,
         .needs = {Capability::Cursor},
         .mustCover = {Coverage::HeldFacing},
         .ruledOut = [](const Subject& s) -> Reason {
             if (s.traits.zeroFacingAtStops || s.capabilities.has(Capability::Repath)) return {};
             return "the cursor cannot lose its facing, without Cursor::repath or "
                    "Traits::zeroFacingAtStops";
         },
         .excuse = "the cursor never lost a facing that it had"},
        {.name = "facing/is_zero_before_any",
         .statement = "A cursor that has never had a heading has zero facing.",
         .generate = pointScriptCase,
         .body = isZeroBeforeAny,
         .needs = {Capability::Cursor}},
    };
}

}  // namespace arcwalk::properties::detail
