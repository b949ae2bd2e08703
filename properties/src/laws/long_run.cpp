
#include "families.h"
#include "generate_walks.h"
#include "walk_trial.h"

namespace arcwalk::properties::detail {
namespace {

void keepsItsPace(Trial& t) {
    WalkTrial walk(t);
    t.require(walk.pacing.kind != PathPacing::Kind::DistanceTween);
    for (const std::uint64_t tick : walk.ticks()) walk.expectTrue(tick, {});
}

void clockSaturates(Trial& t) {
    WalkTrial walk(t);
    const std::unique_ptr<AnyCursor> cursor = walk.cursor();
    cursor->advance(t.input.mode, UINT64_MAX);
    const WalkSample3 last = cursor->sample();
    for (const std::uint64_t more : t.input.ticks) {
        cursor->advance(t.input.mode, more);
        t.expectEqual("the sample, past the last tick,", last, cursor->sample());
    }
}

Case longRunCase(Entropy& entropy, const Subject& subject) {
    Case c = walkCase(entropy, subject);
    for (std::uint64_t& ticks : c.ticks) ticks = hugeTicks(entropy, subject.traits);
    return c;
}

}  // namespace

std::vector<Definition> longRunLaws() {
    return {
        {.name = "long_run/keeps_its_pace",
         .statement = "Looping at a speed, or eased, is as regular at the largest tick counts as "
                      "at the first.",
         .kind = Kind::Walker,
         .generate = longRunCase,
         .body = keepsItsPace,
         .mustMeet = {Hard::HugeTicks, Hard::LapEnd},
         .ruledOut = lacksMode<PlaybackMode::Kind::LoopIndefinitely>},
        {.name = "long_run/clock_saturates",
         .statement = "A cursor's clock stops at 2^64 - 1 ticks; it does not return to the start.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = clockSaturates,
         .needs = {Capability::Cursor},
         .ruledOut =
             [](const Traits& t) { return t.maxTicks == UINT64_MAX ? nullptr : "maxTicks"; }},
    };
}

}  // namespace arcwalk::properties::detail
