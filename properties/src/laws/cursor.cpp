
#include "families.h"
#include "script.h"

namespace arcwalk::properties::detail {
namespace {

void matchesTheModel(Trial& t) {
    WalkTrial walk(t);
    playScript(t, walk,
               [&](const ScriptStep& step) { walk.expectSame(step.resolved, step.actual); });
}

void pauseFreezes(Trial& t) {
    WalkTrial walk(t);
    const std::unique_ptr<AnyCursor> cursor = walk.cursor();
    cursor->advance(t.input.mode, 1);
    const WalkSample3 frozen = cursor->sample();
    cursor->pause();
    for (const std::uint64_t ticks : t.input.ticks) {
        cursor->advance(t.input.mode, ticks);
        t.expectEqual("the sample, while paused,", frozen, cursor->sample());
    }
    cursor->play();
    cursor->advance(t.input.mode, 0);
    t.expectEqual("the sample, on resuming,", frozen, cursor->sample());
}

}  // namespace

std::vector<Definition> cursorLaws() {
    return {
        {.name = "cursor/matches_the_model",
         .statement = "After any script of controls, a cursor shows what the resolver gives for "
                      "its path, its clock and its last mode.",
         .kind = Kind::Walker,
         .generate = scriptCase,
         .body = matchesTheModel,
         .needs = {Capability::Cursor},
         .mustMeet = {Hard::HugeTicks}},
        {.name = "cursor/pause_freezes",
         .statement = "A paused cursor neither moves nor saves up its ticks.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = pauseFreezes,
         .needs = {Capability::Cursor, Capability::Pause}},
    };
}

}  // namespace arcwalk::properties::detail
