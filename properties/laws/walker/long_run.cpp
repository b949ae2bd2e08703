#include <algorithm>
#include <cmath>

#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

void keepsItsPaceForLong(PathTrial& t, WalkTrial& walk) {
    t.require(walk.pacing.kind != Pacing::DistanceTween);
    for (const std::uint64_t tick : walk.ticks()) walk.expectTrue(tick, {});
    if (t.traits.paceTolerance == 0 || walk.travel(1) == 0 || walk.length == 0) return;
    // A walk that may drift can be anywhere by now, but its next few steps must still be true.
    for (const std::uint64_t tick : t.input.ticks) {
        const std::uint64_t steps = std::min<std::uint64_t>(tick, 8);
        if (walk.travel(tick) > t.traits.maxTravel) continue;
        const Real before = walk.sample(tick - steps, {}).distance;
        const Real moved = walk.sample(tick, {}).distance - before;
        t.expectFinite("the distance", moved);
        t.expectDistance(
            "the distance gone in the last 8 ticks",
            moved + std::remainder(walk.truth(steps, {}).distance - moved, Real{walk.length}),
            moved, 2 * walk.tolerance(steps));
    }
}

void clockSaturates(PathTrial& t, WalkTrial& walk) {
    const std::unique_ptr<AnyCursor> cursor = walk.cursor();
    cursor->advance(t.input.mode, UINT64_MAX);
    const WalkSample3 last = cursor->sample();
    for (const std::uint64_t more : t.input.ticks) {
        cursor->advance(t.input.mode, more);
        t.at("past the last tick by ", more);
        walk.expectUnchanged(last, cursor->sample());
    }
}

Case longRunCase(Entropy& entropy, const Subject& subject) {
    Case c = walkCase(entropy, subject);
    for (std::uint64_t& ticks : c.ticks)
        ticks = hugeTicks(entropy, mostTicks(subject.traits, c.profile));
    return c;
}

}  // namespace

std::vector<Definition> longRunLaws() {
    return {
        {.name = "long_run/keeps_its_pace",
         .statement = "Looping at a speed, or eased, is as regular at the largest tick counts as "
                      "at the first.",
         .generate = longRunCase,
         .body = keepsItsPaceForLong,
         .mustCover = {Coverage::HugeTicks, Coverage::LapEnd, Coverage::Motion},
         .ruledOut = either<lacksLooping, lacksASteadyPace>,
         .runsToTheLastTick = true},
        {.name = "long_run/clock_saturates",
         .statement = "A cursor's clock stops at 2^64 - 1 ticks; it does not return to the start.",
         .body = clockSaturates,
         .needs = {Capability::Cursor},
         .ruledOut =
             [](const Subject& s) {
                 if (s.traits.maxTime != Traits{}.maxTime) return ruledOutBy(&Traits::maxTime);
                 return unless(s.traits.maxTicks == UINT64_MAX, &Traits::maxTicks);
             }},
    };
}

}  // namespace arcwalk::properties::detail
