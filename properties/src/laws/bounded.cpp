#include <cmath>

#include "cases/curves.h"
#include "cases/ranges.h"
#include "laws/families.h"
#include "laws/walk_trial.h"

namespace arcwalk::properties::detail {
namespace {

// These laws mostly just make the calls. It is the runner's time limit that breaks them.

void returnsAtAnyScale(Trial& t) {
    const float size = largestCoordinate(t.input.curve);
    t.require(size > 0 && std::isfinite(size));
    for (const double target :
         {std::min(smallestScale(t.traits), largestScale(t.traits)), largestScale(t.traits)}) {
        const auto k = static_cast<float>(std::exp2(std::floor(std::log2(target / size))));
        t.at("scaled by ", k);
        const Curve3 curve = mapped(t.input.curve, [k](Vec3 p) { return p * k; });
        t.require(std::isfinite(largestCoordinate(curve)));
        const std::unique_ptr<AnyPath> path = t.build(curve);
        t.expectFinite("the length", path->length());
        t.expectFinite("the middle of the path", path->atDistance(path->length() / 2));
        if (t.traits.outside != Outside::Unspecified) path->atDistance(path->length() * 0x1p40f);
    }
}

void returnsAtAnyTick(Trial& t) {
    WalkTrial walk(t);
    for (const std::uint64_t tick : {walk.lastTick / 2, walk.lastTick}) {
        t.expectFinite("the position", walk.sample(tick).position);
        if (t.can(Capability::Cursor) && t.can(Capability::Resolver))
            walk.cursor()->advance(t.input.mode, tick);
    }
}

}  // namespace

std::vector<Definition> boundedLaws() {
    return {
        {.name = "bounded/returns_at_any_scale",
         .statement = "Building and sampling a path returns, at the smallest and the largest "
                      "declared scale.",
         .generate = pathCase,
         .body = returnsAtAnyScale},
        {.name = "bounded/returns_at_any_tick",
         .statement = "Resolving and advancing return, even for the largest declared tick count.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = returnsAtAnyTick,
         .runsToTheLastTick = true},
    };
}

}  // namespace arcwalk::properties::detail
