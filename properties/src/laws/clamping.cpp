#include <algorithm>
#include <cmath>

#include "cases/curves.h"
#include "cases/generate_walks.h"
#include "laws/families.h"
#include "laws/walk_trial.h"

namespace arcwalk::properties::detail {
namespace {

void endsAreExact(Trial& t) {
    t.require(t.truth().length() > 0);
    t.expectPosition("the start", t.shape().segments.front().p0, t.path().atDistance(0),
                     t.exactly());
    t.expectFinite("the length", t.path().length());
    t.expectPosition("the end", t.shape().segments.back().end(),
                     t.path().atDistance(t.path().length()), t.exactly());
}

void outsideFollowsPolicy(Trial& t) {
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

void distanceStaysOnPath(Trial& t) {
    WalkTrial walk(t);
    for (const std::uint64_t tick : walk.ticks()) {
        const float s = walk.sample(tick).distance;
        t.expectDistance("the distance, against the nearer end,", std::clamp(s, 0.0f, walk.length),
                         s, t.exactly());
    }
}

void runEndsAtTheEnd(Trial& t) {
    WalkTrial walk(t);
    t.require(walk.pacing.kind != PathPacing::Kind::DistanceTween);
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

void wrapLandsOnZero(Trial& t) {
    WalkTrial walk(t);
    t.require(walk.pacing.kind == PathPacing::Kind::Speed && walk.length > 0);
    for (const std::uint64_t tick : walk.ticks()) {
        const float s = walk.sample(tick, {}).distance;
        t.expectFinite("the distance", s);
        t.expect(s < walk.length || (!t.traits.exact && s == walk.length), "the distance",
                 "less than the length", s);
        if (walk.truth(tick, {}).distance != 0 || walk.travel(tick) > t.traits.maxTravel) continue;
        const bool justShort = walk.isAmbiguous(tick, {}, walk.length) && s > walk.length / 2;
        t.expectDistance("the distance at a lap's end", justShort ? walk.length : 0, s,
                         walk.tolerance(tick));
    }
}

}  // namespace

std::vector<Definition> clampingLaws() {
    return {
        {.name = "clamping/ends_are_exact",
         .statement = "Distance 0 and the length give the path's end points exactly, so a closed "
                      "path meets itself.",
         .generate = pathCase,
         .body = endsAreExact},
        {.name = "clamping/outside_follows_policy",
         .statement = "A distance outside the path gives the nearest end, or wraps if that is the "
                      "declared policy.",
         .generate = pathCase,
         .body = outsideFollowsPolicy,
         .ruledOut =
             [](const Subject& s) {
                 return s.traits.outside == Outside::Unspecified ? "outside" : nullptr;
             }},
        {.name = "clamping/distance_stays_on_path",
         .statement = "A walk's distance is from 0 to the length, for every pacing, mode and tick.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = distanceStaysOnPath,
         .mustMeet = {Hard::LapEnd, Hard::HugeTicks}},
        {.name = "clamping/run_ends_at_the_end",
         .statement = "A single run at a speed, or eased, rests exactly on the path's end once it "
                      "has finished.",
         .kind = Kind::Walker,
         .generate = walkCase,
         .body = runEndsAtTheEnd,
         .mustMeet = {Hard::LapEnd},
         .ruledOut = either<lacksMode<PlaybackMode::Kind::Single>,
                            lacks<PathPacing::Kind::Speed, PathPacing::Kind::Eased>>},
        {.name = "clamping/wrap_lands_on_zero",
         .statement = "Looping at a speed, the distance stays below the length, and is 0 at the "
                      "end of a lap.",
         .kind = Kind::Walker,
         .generate = pacedCase<PathPacing::Kind::Speed>,
         .body = wrapLandsOnZero,
         .mustMeet = {Hard::LapEnd},
         .ruledOut = either<lacks<PathPacing::Kind::Speed>,
                            lacksMode<PlaybackMode::Kind::LoopIndefinitely>>},
    };
}

}  // namespace arcwalk::properties::detail
