#include "laws/walker/kind.h"
#include "laws/walker/walk_trial.h"

namespace arcwalk::properties::detail {
namespace {

void splittingChangesNothing(PathTrial& t) {
    WalkTrial walk(t);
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

void seekEqualsAdvance(PathTrial& t) {
    WalkTrial walk(t);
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

void zeroChangesNothing(PathTrial& t) {
    WalkTrial walk(t);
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

std::vector<Definition> stepLaws() {
    return {
        {.name = "step/splitting_changes_nothing",
         .statement = "A cursor ends up in one place however its ticks are split into steps, held "
                      "facing aside.",
         .generate = walkCase,
         .body = splittingChangesNothing,
         .needs = {Capability::Cursor},
         .mustCover = {Coverage::LapEnd, Coverage::HugeTicks, Coverage::Motion}},
        {.name = "step/seek_equals_advance",
         .statement = "Seeking a cursor to a time that fits in nanoseconds equals advancing it "
                      "there, held facing aside.",
         .generate = walkCase,
         .body = seekEqualsAdvance,
         .needs = {Capability::Cursor, Capability::Seek},
         .mustCover = {Coverage::LapEnd, Coverage::Motion}},
        {.name = "step/zero_changes_nothing",
         .statement = "Advancing a cursor that has resolved once by no ticks changes nothing.",
         .generate = walkCase,
         .body = zeroChangesNothing,
         .needs = {Capability::Cursor}},
    };
}

}  // namespace arcwalk::properties::detail
