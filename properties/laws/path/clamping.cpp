#include <algorithm>
#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

void endsAreExact(PathTrial& t) {
    t.require(t.truth().length() > 0);
    t.expectPosition("the start", t.shape().segments.front().p0, t.path().atDistance(0),
                     t.exactly());
    t.expectFinite("the length", t.path().length());
    t.expectPosition("the end", t.shape().segments.back().end(),
                     t.path().atDistance(t.path().length()), t.exactly());
}

void outsideFollowsPolicy(PathTrial& t) {
    const float length = t.path().length();
    t.require(t.truth().length() > 0 && length > 0 && std::isfinite(length));
    std::vector<float> shares{0.25f, 3.5f};
    shares.insert(shares.end(), t.input.fractions.begin(), t.input.fractions.end());
    for (const float share : shares) {
        for (const float s : {-share * length, length + share * length}) {
            float inside = s < 0 ? 0 : length;
            if (t.traits.outside == Outside::Wrap)
                inside = std::fmod(s, length) + (s < 0 ? length : 0);
            if ((s >= 0 && s <= length) || (t.traits.outside == Outside::Wrap &&
                                            std::min(inside, length - inside) <= t.tolerance()))
                continue;
            t.atDistance(s);
            t.expectPosition("the position", t.path().atDistance(inside), t.path().atDistance(s),
                             t.tolerance());
        }
    }
}

}  // namespace

std::vector<Definition> clampingLaws() {
    return {
        {.name = "clamping/ends_are_exact",
         .statement = "Distance 0 and the length give the path's end points exactly, so a closed "
                      "path meets itself.",
         .body = endsAreExact},
        {.name = "clamping/outside_follows_policy",
         .statement = "A distance outside the path gives the nearest end, or wraps if that is the "
                      "declared policy.",
         .body = outsideFollowsPolicy,
         .ruledOut = when<&Traits::outside, Outside::Unspecified>},
    };
}

}  // namespace arcwalk::properties::detail
