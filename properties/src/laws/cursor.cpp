#include "laws/families.h"
#include "laws/script.h"

namespace arcwalk::properties::detail {
namespace {

void matchesTheModel(Trial& t) {
    WalkTrial walk(t);
    playScript(t, walk, [&](const ScriptStep& step) {
        walk.expectSame(step.resolved, step.actual, step.ticks, step.path);
    });
}

void pauseFreezes(Trial& t) {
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

}  // namespace

std::vector<Definition> cursorLaws() {
    return {
        {.name = "cursor/matches_the_model",
         .statement =
             "After any script of controls, a cursor shows what the resolver gives for "
             "its path, its clock and its last mode, or follows its policy for a change of those.",
         .kind = Kind::Walker,
         .generate = scriptCase,
         .body = matchesTheModel,
         .needs = {Capability::Cursor},
         .mustMeet = {Hard::HugeTicks, Hard::Motion}},
        {.name = "cursor/pause_freezes",
         .statement = "A paused cursor neither moves nor saves up its ticks.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = pauseFreezes,
         .needs = {Capability::Cursor, Capability::Pause}},
    };
}

}  // namespace arcwalk::properties::detail
