// What a branch picker is asked about a pinned case.
#include "laws/romcurve/kind.h"
#include "laws/romcurve/network_walk.h"

namespace arcwalk::properties::detail {

void probeNetwork(MeasuredTrial& t) {
    const Case& c = t.input;
    const auto answerId = [&](const char* name, rom::ObjectId id) {
        t.answer(name, rom::isLink(id) ? word(id) : "none");
    };
    t.require(!c.network.empty());
    const rom::Branch branch{c.itinerary.direction, c.cameFrom, c.itinerary.pathIndex};
    for (std::uint64_t i = 0; i < 4; ++i) {
        answerId("next", t.ask("nextPoint", t.subject.calls.nextPoint, c.network[0], branch,
                               c.itinerary.seed + i));
    }
    if (t.can(Capability::Nearest) && !c.points.empty())
        answerId("nearest", t.ask("nearest", t.subject.calls.nearest, c.network, queryOf(c)));
    if (!t.can(Capability::Follower)) return;

    NetworkWalk walk(t);
    for (const std::uint64_t ticks : c.ticks) {
        walk.advance(ticks);
        answerId("way", walk.way.back());
        t.answer("positions", walk.sample().position, t.tolerance(1000, walk.travelled));
        t.answer("stopped", walk.stopped());
    }
}

}  // namespace arcwalk::properties::detail
