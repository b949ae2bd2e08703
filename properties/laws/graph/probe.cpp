// What a follower of a graph is asked about a pinned case.
#include <algorithm>

#include "laws/graph/kind.h"

namespace arcwalk::properties::detail {

void probeGraph(GraphTrial& t) {
    using enum Capability;
    Trace trace(t, t.input, {Facing, Finished, Reached}, t.shortest);
    probeSteps(t, trace, t.tolerance);
    probeFarAlong(t, t.shortest, t.tolerance);

    // One that draws from a source of its own may well take the same route twice on the case. It
    // will not here, and so gets no pin that could fail by chance.
    Entropy entropy(1);
    Case fork = forkCase(entropy, t.subject);
    for (Case::Way& way : fork.ways) way.weight = 1;
    std::string nearest = "n";
    for (fork.seed = 0; fork.seed < 24; ++fork.seed) {
        Trace run(t, fork, {}, 0);
        for (const std::uint32_t times : {5, 14, 7}) {
            const Vec3 at = run.take({fork.steps.back().time, times}).position;
            const auto gap = [&](Vec3 node) { return oracle::distance(at, node); };
            nearest += word(std::ranges::min_element(fork.nodes, {}, gap) - fork.nodes.begin());
        }
    }
    t.answer("routes", nearest);
}

}  // namespace arcwalk::properties::detail
