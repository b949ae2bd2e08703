#include <cmath>

#include "cases/curves.h"
#include "cases/ranges.h"
#include "laws/path/kind.h"
#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {
namespace {

// It mostly just makes the calls. It is the search's deadline that breaks it.
void returnsAtAnyScale(PathTrial& t) {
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

}  // namespace

std::vector<Definition> boundedLaws() {
    return {
        {.name = "bounded/returns_at_any_scale",
         .statement = "Building and sampling a path returns, at the smallest and the largest "
                      "declared scale.",
         .generate = pathCase,
         .body = returnsAtAnyScale},
    };
}

}  // namespace arcwalk::properties::detail
