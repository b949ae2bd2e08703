// A cursor: its controls, its held facing, and its steps.
#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

void matchesTheModel(PathTrial& t, WalkTrial& walk) {
    playScript(t, walk, [&](const ScriptStep& step) {
        walk.expectSame(step.resolved, step.actual, step.ticks, step.path);
    });
}

void pauseFreezes(PathTrial& t, WalkTrial& walk) {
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

void isHeldWhereThereIsNone(PathTrial& t, WalkTrial& walk) {
    playScript(t, walk, [&](const ScriptStep& step) {
        if (step.resolved.facing != Vec3{} || step.lastHeading == Vec3{}) return;
        t.covered.set(Coverage::HeldFacing);
        t.expectFacing("the held facing", step.actual.position, step.lastHeading,
                       step.actual.facing, t.exactlyFacing(1e-6));
    });
    t.require(t.covered.has(Coverage::HeldFacing));
}

void isZeroBeforeAny(PathTrial& t, WalkTrial& walk) {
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
    if (admits(subject, Command{Command::Kind::PointPath}, c.profile) && !entropy.oneIn(4))
        c.script.insert(c.script.begin() + entropy.upTo(c.script.size()),
                        {Command::Kind::PointPath});
    return c;
}

Case pointScriptCase(Entropy& entropy, const Subject& subject) {
    Case c = scriptCase(entropy, subject);
    c.curve = pointCurve(entropy, subject);
    return c;
}

void splittingChangesNothing(PathTrial& t, WalkTrial& walk) {
    for (const std::uint64_t total : walk.ticks()) {
        if (walk.isAmbiguous(total, t.input.mode, walk.length)) continue;
        t.atTick(total);
        const std::unique_ptr<AnyCursor> whole = walk.cursor();
        whole->advance(t.input.mode, total);
        WalkSample3 expected = whole->sample();
        // A held facing depends on the way there.
        if (walk.sample(total).facing == Vec3{}) expected.facing = {};

        // Two steps, and then as near to a tick at a time as is quick.
        for (const std::uint64_t step : {total / 2 + 1, total / 16 + 1}) {
            const std::unique_ptr<AnyCursor> split = walk.cursor();
            for (std::uint64_t left = total; left > 0; left -= std::min(left, step))
                split->advance(t.input.mode, std::min(left, step));
            walk.expectSame(expected, split->sample(), total, t.path());
        }
    }
}

void seekEqualsAdvance(PathTrial& t, WalkTrial& walk) {
    const std::chrono::nanoseconds period = t.input.profile.tickPeriod();
    for (const std::uint64_t tick : walk.ticks()) {
        if (tick > static_cast<std::uint64_t>(INT64_MAX / period.count()) ||
            walk.isAmbiguous(tick, t.input.mode, walk.length))
            continue;
        t.atTick(tick);
        const std::unique_ptr<AnyCursor> sought = walk.cursor();
        sought->seek(period * static_cast<std::int64_t>(tick));
        walk.expectSame(walk.sample(tick), sought->sample(), tick, t.path());
    }
}

void zeroChangesNothing(PathTrial& t, WalkTrial& walk) {
    for (const std::uint64_t tick : walk.ticks()) {
        t.atTick(tick);
        const std::unique_ptr<AnyCursor> cursor = walk.cursor();
        cursor->advance(t.input.mode, tick);
        const WalkSample3 before = cursor->sample();
        cursor->advance(t.input.mode, 0);
        walk.expectUnchanged(before, cursor->sample());
    }
}

}  // namespace

std::vector<Definition> cursorLaws() {
    return {
        {.name = "cursor/matches_the_model",
         .statement =
             "After any script of controls, a cursor shows what the resolver gives for "
             "its path, its clock and its last mode, or follows its policy for a change of those.",
         .generate = atTimesLong<scriptCase, longWalk>,
         .body = matchesTheModel,
         .needs = {Capability::Cursor},
         .mustCover = {Coverage::HugeTicks, Coverage::Motion}},
        {.name = "cursor/pause_freezes",
         .statement = "A paused cursor neither moves nor saves up its ticks.",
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
             if (s.traits.zeroFacingAtStops) return {};
             if (s.capabilities.has(Capability::Repath)) return lacksRepeatedPoints(s);
             return "the cursor cannot lose its facing, without Cursor::repath or "
                    "Traits::zeroFacingAtStops";
         },
         .excuse = "the cursor never lost a facing that it had"},
        {.name = "facing/is_zero_before_any",
         .statement = "A cursor that has never had a heading has zero facing.",
         .generate = pointScriptCase,
         .body = isZeroBeforeAny,
         .needs = {Capability::Cursor},
         .ruledOut = lacksRepeatedPoints},
        {.name = "step/splitting_changes_nothing",
         .statement = "A cursor ends up in one place however its ticks are split into steps, held "
                      "facing aside.",
         .body = splittingChangesNothing,
         .needs = {Capability::Cursor},
         .mustCover = {Coverage::LapEnd, Coverage::HugeTicks, Coverage::Motion}},
        {.name = "step/seek_equals_advance",
         .statement = "Seeking a cursor to a time that fits in nanoseconds equals advancing it "
                      "there, held facing aside.",
         .generate = atTimesLong<walkCase, longWalk>,
         .body = seekEqualsAdvance,
         .needs = {Capability::Cursor, Capability::Seek},
         .mustCover = {Coverage::LapEnd, Coverage::Motion}},
        {.name = "step/zero_changes_nothing",
         .statement = "Advancing a cursor that has resolved once by no ticks changes nothing.",
         .body = zeroChangesNothing,
         .needs = {Capability::Cursor}},
    };
}

}  // namespace arcwalk::properties::detail
