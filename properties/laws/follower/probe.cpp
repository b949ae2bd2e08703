// What a follower is asked about a pinned case: a few frames of its steps.
#include <algorithm>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {

void probeFollower(PathTrial& t) {
    using enum Capability;
    t.require(!t.input.curve.empty());
    Trace trace(t, t.input, {Facing, Finished, Reached});
    const auto answer = [&](const Frame& frame) {
        t.answer("positions", frame.position, t.tolerance());
        if (t.can(Facing) && frame.travel > 0)
            t.answer("facings", frame.facing, t.traits.facingTolerance);
        if (t.can(Finished)) t.answer("finished", frame.finished);
        for (const std::size_t waypoint : frame.reached) {
            if (frame.reached.size() <= 8) t.answer("reached", waypoint);
        }
    };
    answer(trace.back());
    const auto looks =
        static_cast<std::uint32_t>(1 + 7 / std::max<std::size_t>(t.input.steps.size(), 1));
    for (const Step& step : t.input.steps) {
        const std::uint32_t most = step.times / looks + 1;
        for (std::uint32_t left = step.times; left > 0; left -= std::min(left, most))
            answer(trace.take({step.time, std::min(left, most), step.speed, step.paused}));
    }
}

}  // namespace arcwalk::properties::detail
