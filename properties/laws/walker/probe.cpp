// What a walker is asked about a pinned case, beside what its path is.
#include "cases/cases.h"
#include "laws/path/batch.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

void probeBatch(PathTrial& t, const WalkTrial& walk) {
    const std::size_t first = isLong(t.input) ? longBatch : 0;
    std::vector<std::uint64_t> ticks(first);
    ticks.insert(ticks.end(), t.input.ticks.begin(), t.input.ticks.end());
    std::vector<WalkSample3> out(ticks.size());
    t.path().walkMany(walk.pacing, ticks, t.input.profile, t.input.mode, out.size(), out);
    for (std::size_t i = first; i < out.size(); ++i)
        t.answer("batch-walk", out[i].position, walk.tolerance(ticks[i]));
}

}  // namespace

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
    if (t.can(Capability::BatchWalk) && !t.input.ticks.empty()) probeBatch(t, walk);
}

}  // namespace arcwalk::properties::detail
