// What a walker is asked about a pinned case, beside what its path is.
#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {

void probeWalker(PathTrial& t) {
    probePath(t);
    WalkTrial walk(t);
    const auto answer = [&](const WalkSample3& sample, std::uint64_t tick) {
        t.answer("walk-distances", sample.distance, walk.tolerance(tick));
        t.answer("walk-positions", sample.position, walk.tolerance(tick));
        t.answer("walk-facings", sample.facing, t.traits.facingTolerance);
        t.answer("walk-finished", sample.finished);
    };
    for (const std::uint64_t tick : t.input.ticks) answer(walk.sample(tick), tick);
    if (t.can(Capability::Cursor) && !t.input.script.empty())
        playScript(t, walk, [&](const ScriptStep& step) { answer(step.actual, step.ticks); });
}

}  // namespace arcwalk::properties::detail
