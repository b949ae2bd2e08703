// What each sample of a walk owes to the laws of its path.
#include <algorithm>

#include "laws/path/batch.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

void distanceStaysOnPath(PathTrial& t, WalkTrial& walk) {
    for (const std::uint64_t tick : walk.ticks()) {
        const float s = walk.sample(tick).distance;
        t.expectDistance("the distance, against the nearer end,", std::clamp(s, 0.0f, walk.length),
                         s, t.exactly());
    }
}

void runEndsAtTheEnd(PathTrial& t, WalkTrial& walk) {
    t.require(walk.pacing.kind != Pacing::DistanceTween);
    for (const std::uint64_t tick : walk.ticks()) {
        const WalkSample3 sample = walk.sample(tick, PlaybackMode::single());
        if (!sample.finished) {
            if (walk.truth(tick, PlaybackMode::single()).finished &&
                !walk.isAmbiguous(tick, PlaybackMode::single(), walk.length))
                t.expectEqual("finished", true, sample.finished);
            continue;
        }
        t.expectDistance("the distance of a finished run", walk.length, sample.distance,
                         t.exactly());
        t.expectPosition("the position of a finished run", t.path().atDistance(walk.length),
                         sample.position, t.exactly());
    }
}

void wrapLandsOnZero(PathTrial& t, WalkTrial& walk) {
    t.require(walk.pacing.kind == Pacing::Speed && walk.length > 0);
    for (const std::uint64_t tick : walk.ticks()) {
        const float s = walk.sample(tick, {}).distance;
        t.expectFinite("the distance", s);
        t.expectBounded(s < walk.length || (!t.traits.exact && s == walk.length), "the distance",
                        "less than the length", describe(s), s - walk.length, {0, t.traits.exact});
        if (walk.truth(tick, {}).distance != 0 || walk.travel(tick) > t.traits.maxTravel) continue;
        const bool justShort = walk.isAmbiguous(tick, {}, walk.length) && s > walk.length / 2;
        t.expectDistance("the distance at a lap's end", justShort ? walk.length : 0, s,
                         walk.tolerance(tick));
    }
}

void sharesOneDistance(PathTrial& t, WalkTrial& walk) {
    for (const std::uint64_t tick : walk.ticks()) {
        const WalkSample3 sample = walk.sample(tick);
        t.expectFinite("the distance", sample.distance);
        const float s = sample.distance;
        const Vec3 position = t.path().atDistance(s);
        t.expectPosition("the position", position, sample.position, walk.tolerance(0));
        if (sample.facing != Vec3{}) t.expectUnit(sample.facing);
        if (t.can(Capability::Facing)) {
            t.expectFacing("the facing", position, t.path().tangentAtDistance(s), sample.facing,
                           t.traits.facingTolerance);
        } else if (sample.facing != Vec3{} && t.truth().length() > 0) {
            t.expectTangent("the facing", t.trueDistance(std::max(s, 0.0f)), sample.facing,
                            walk.tolerance(0));
        }
    }
}

void walkStaysFinite(PathTrial& t, WalkTrial& walk) {
    for (const std::uint64_t tick : walk.ticks()) {
        const WalkSample3 s = walk.sample(tick);
        t.expectFinite("the distance", s.distance);
        t.expectFinite("the position", s.position);
        t.expectFinite("the facing", s.facing);
    }
}

// It mostly just makes the calls. It is the search's deadline that breaks it.
void returnsAtAnyTick(PathTrial& t, WalkTrial& walk) {
    for (const std::uint64_t tick : {walk.lastTick / 2, walk.lastTick}) {
        t.expectFinite("the position", walk.sample(tick).position);
        if (t.can(Capability::Cursor) && t.can(Capability::Resolver))
            walk.cursor()->advance(t.input.mode, tick);
    }
}

void walkEqualsScalar(PathTrial& t, WalkTrial& walk) {
    const std::vector<std::uint64_t> ticks = repeated(walk.ticks());
    const std::size_t room = ticks.size() - 1;
    std::vector<WalkSample3> out(ticks.size(), {untouched});
    t.path().walkMany(walk.pacing, std::span(ticks).first(0), t.input.profile, t.input.mode, 0,
                      out);
    t.expect(out[0] == WalkSample3{untouched}, "the output of an empty batch", "untouched",
             "written");

    t.path().walkMany(walk.pacing, ticks, t.input.profile, t.input.mode, room, out);
    for (std::size_t i = 0; i < room; ++i) {
        const WalkSample3 one = walk.sample(ticks[i]);
        expectSameBits(t, {one.position, one.facing}, {out[i].position, out[i].facing});
        t.expectDistance("the batch's distance", one.distance, out[i].distance, t.exactly());
        expectSameSigns(t, {one.distance}, {out[i].distance});
        t.expectEqual("finished, in the batch,", one.finished, out[i].finished);
    }
    t.expect(out.back() == WalkSample3{untouched}, "the output past its span", "untouched",
             "written");

    std::vector<std::uint64_t> more(longBatch);
    more.back() = std::ranges::max(ticks);
    const WalkSample3 last = walk.sample(more.back());
    out.assign(longBatch, {untouched});
    t.path().walkMany(walk.pacing, more, t.input.profile, t.input.mode, longBatch, out);
    t.at("at index ", longBatch - 1);
    expectSameBits(t, {last.position, last.facing}, {out.back().position, out.back().facing});
}

}  // namespace

std::vector<Definition> sampleLaws() {
    return {
        {.name = "clamping/distance_stays_on_path",
         .statement = "A walk's distance is from 0 to the length, for every pacing, mode and tick.",
         .body = distanceStaysOnPath,
         .mustCover = {Coverage::LapEnd, Coverage::HugeTicks}},
        {.name = "clamping/run_ends_at_the_end",
         .statement = "A single run at a speed, or eased, rests exactly on the path's end once it "
                      "has finished.",
         .body = runEndsAtTheEnd,
         .mustCover = {Coverage::LapEnd},
         .ruledOut = either<lacks<&Traits::modes, Mode::Single>, lacksASteadyPace>},
        {.name = "clamping/wrap_lands_on_zero",
         .statement = "Looping at a speed, the distance stays below the length, and is 0 at the "
                      "end of a lap.",
         .generate = pacedCase<Pacing::Speed>,
         .body = wrapLandsOnZero,
         .mustCover = {Coverage::LapEnd},
         .ruledOut = either<lacks<&Traits::pacings, Pacing::Speed>, lacksLooping>},
        {.name = "facing/shares_one_distance",
         .statement = "A walk's position, and any facing that it gives, are the path's at the "
                      "walk's distance.",
         .generate = atTimesLong<walkCase, longWalk>,
         .body = sharesOneDistance,
         .mustCover = {Coverage::LapEnd}},
        {.name = "degenerate/walk_stays_finite",
         .statement = "A walk's sample is finite, even with no length, no duration or no speed.",
         .body = walkStaysFinite,
         .mustCover = {Coverage::ZeroLength}},
        {.name = "bounded/returns_at_any_tick",
         .statement = "Resolving and advancing return, even for the largest declared tick count.",
         .body = returnsAtAnyTick,
         .runsToTheLastTick = true},
        {.name = "batch/walk_equals_scalar",
         .statement = "A batch of walk samples has the same bits as one at a time, and stays "
                      "within its output.",
         .generate = atTimesLong<walkCase, longWalk>,
         .body = walkEqualsScalar,
         .needs = {Capability::BatchWalk},
         .mustCover = {Coverage::LapEnd, Coverage::HugeTicks}},
    };
}

}  // namespace arcwalk::properties::detail
