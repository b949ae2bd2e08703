

#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

template <Pacing Which>
void followsTheTable(PathTrial& t, WalkTrial& walk) {
    t.require(walk.pacing.kind == Which && hasFiniteTween(t.input));
    for (const std::uint64_t tick : walk.ticks()) walk.expectTrue(tick, t.input.mode);
}

void finishedIsPermanent(PathTrial& /*trial*/, WalkTrial& walk) {
    std::optional<WalkSample3> rest;
    for (const std::uint64_t tick : walk.ticks()) {
        const WalkSample3 sample = walk.sample(tick);
        if (rest) walk.expectUnchanged(*rest, sample);
        if (!rest && sample.finished) rest = sample;
    }
}

void loopsTakeWholePasses(PathTrial& t, WalkTrial& walk) {
    const PlaybackMode mode = t.input.mode;
    t.require(mode.kind == Mode::LoopNTimes);
    for (const std::uint64_t tick : walk.ticks()) {
        if (walk.isAmbiguous(tick, mode, walk.length)) continue;
        const WalkSample3 sample = walk.sample(tick);
        t.expectEqual("finished", walk.truth(tick, mode).finished, sample.finished);
        if (!sample.finished && t.traits.modes.has(Mode::LoopIndefinitely)) {
            walk.expectSame(walk.sample(tick, {}), sample, tick, t.path());
        }
    }
}

void resolverIsPure(PathTrial& /*trial*/, WalkTrial& walk) {
    const std::vector<std::uint64_t> ticks = walk.ticks();
    std::vector<WalkSample3> rising;
    rising.reserve(ticks.size());
    for (const std::uint64_t tick : ticks) rising.push_back(walk.sample(tick));
    for (std::size_t i = ticks.size(); i-- > 0;) {
        walk.expectUnchanged(rising[i], walk.sample(ticks[i]));
    }
}

Case countedCase(Entropy& entropy, const Subject& subject) {
    Subject counted = outlineOf(subject);
    counted.traits.modes = {Mode::LoopNTimes};
    return walkCase(entropy, counted);
}

template <Pacing Which>
Definition tableLaw(std::string_view name, std::string_view statement) {
    return {.name = name,
            .statement = statement,
            .generate = pacedCase<Which, atTimesLong<walkCase, longWalk>>,
            .body = followsTheTable<Which>,
            .mustCover = {Coverage::LapEnd, Coverage::HugeTicks, Coverage::ZeroLength,
                          Coverage::Motion},
            .ruledOut = lacks<&Traits::pacings, Which>};
}

}  // namespace

std::vector<Definition> playbackLaws() {
    return {
        tableLaw<Pacing::Speed>(
            "playback/speed_is_true",
            "At a speed, distance is speed × time, wrapped or held as the mode says."),
        tableLaw<Pacing::Eased>("playback/eased_is_true",
                                "Eased, distance is the length × the easing of the pass's share, "
                                "clamped, wrapped or held as the mode says."),
        tableLaw<Pacing::DistanceTween>(
            "playback/tween_is_true",
            "With a tween of finite values, distance is its value under the mode, clamped."),
        {.name = "playback/finished_is_permanent",
         .statement = "Once a walk has finished, no later tick changes its sample.",
         .body = finishedIsPermanent,
         .mustCover = {Coverage::HugeTicks},
         .ruledOut = lacks<&Traits::modes, Mode::Single, Mode::LoopNTimes, Mode::PlayForDuration>},
        {.name = "playback/loops_take_whole_passes",
         .statement =
             "n loops finish after exactly n passes, and until then look like endless looping.",
         .generate = countedCase,
         .body = loopsTakeWholePasses,
         .mustCover = {Coverage::LapEnd, Coverage::HugeTicks},
         .ruledOut = lacks<&Traits::modes, Mode::LoopNTimes>},
        {.name = "playback/resolver_is_pure",
         .statement =
             "The resolver gives the same sample for the same tick, whatever it was asked before.",
         .body = resolverIsPure,
         .needs = {Capability::Resolver}},
    };
}

}  // namespace arcwalk::properties::detail
