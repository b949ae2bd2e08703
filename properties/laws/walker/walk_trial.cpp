#include "laws/walker/walk_trial.h"

#include <algorithm>
#include <cmath>

#include "cases/curves.h"
#include "cases/ranges.h"
#include "oracle/laps.h"

namespace arcwalk::properties::detail {

WalkTrial::WalkTrial(PathTrial& trial)
    : length(trial.path().length()),
      pacing(trial.input.boundPacing()),
      lastTick(mostTicks(trial.traits, trial.input.profile)),
      t_(trial) {
    t_.truth();
    t_.require(!t_.input.ticks.empty() || !t_.input.script.empty());
    if (length >= 0 && std::isfinite(length)) return;
    t_.expectFinite("the length", length);
    t_.expectBounded(false, "the length", "0 or more", describe(length), -length, 0);
    t_.stopIfBroken();
}

std::vector<std::uint64_t> WalkTrial::ticks() {
    const Case& c = t_.input;
    const oracle::Laps laps(length, pacing, c.profile);
    std::vector<std::uint64_t> found = c.ticks;
    const auto around = [&](std::optional<std::uint64_t> tick) {
        if (!tick) return;
        if (*tick > 0 && *tick - 1 <= lastTick) found.push_back(*tick - 1);
        if (*tick <= lastTick) found.push_back(*tick);
        if (*tick < lastTick) found.push_back(*tick + 1);
    };
    around(0);
    around(laps.endOf(oracle::LapCount(1)));
    if (c.mode.kind == Mode::LoopNTimes) around(laps.endOf(oracle::LapCount(c.mode.loopCount)));
    if (c.mode.kind == Mode::PlayForDuration) around(oracle::ticksFor(c.mode.duration, c.profile));
    for (const std::uint64_t tick : c.ticks) around(laps.endOf(laps.by(tick)));
    if (c.tween && !c.tween->segments.empty())
        around(oracle::ticksFor(c.tween->segments[0].duration, c.profile));
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());

    for (const std::uint64_t tick : found) {
        if (laps.oneEndsAt(tick)) t_.covered.set(Coverage::LapEnd);
        if (tick > UINT32_MAX) t_.covered.set(Coverage::HugeTicks);
    }
    return found;
}

WalkSample3 WalkTrial::sample(std::uint64_t tick, PlaybackMode mode) {
    t_.atTick(tick);
    return t_.path().walk(pacing, tick, t_.input.profile, mode);
}

oracle::Walk WalkTrial::truth(std::uint64_t tick, PlaybackMode mode) const {
    return oracle::walk(length, pacing, tick, t_.input.profile, mode);
}

std::unique_ptr<AnyCursor> WalkTrial::cursor() {
    std::unique_ptr<AnyCursor> made = t_.path().cursor(pacing, t_.input.profile);
    made->advance(t_.input.mode, 0);
    return made;
}

Real WalkTrial::travel(std::uint64_t tick) const {
    const float speed = pacing.pxPerSecond;
    if (pacing.kind != Pacing::Speed || !(speed > 0) || std::isinf(speed)) return 0;
    return speed * static_cast<Real>(t_.input.profile.tickPeriod().count()) *
           static_cast<Real>(tick) / 1e9;
}

double WalkTrial::tolerance(std::uint64_t tick) const {
    float largest = length;  // A tween is no finer than its own values.
    if (pacing.distance != nullptr) {
        largest = std::max(largest, std::abs(pacing.distance->from));
        for (const TweenSegment<float>& leg : pacing.distance->segments)
            largest = std::max(largest, std::abs(leg.to));
    }
    const Real drift = t_.traits.paceTolerance * travel(tick);
    const Real rounding = drift > 0 ? static_cast<Real>(tick) * ulp(length) / 2 : 0;
    return t_.tolerance() + ulp(largest) + drift + rounding;
}

bool WalkTrial::isAmbiguous(std::uint64_t tick, PlaybackMode mode, float onLength) const {
    if (travel(tick) == 0) return false;
    if (travel(tick) > t_.traits.maxTravel) return true;
    if (t_.traits.exactLaps && t_.traits.paceTolerance == 0) return false;
    const bool counted = mode.kind == Mode::Single || mode.kind == Mode::LoopNTimes;
    const oracle::LapCount laps = oracle::Laps(onLength, pacing, t_.input.profile).by(tick);
    const Real lapsTooMany = laps.beyond(mode.kind == Mode::Single ? 1 : mode.loopCount);
    const Real overshoot = onLength == 0 ? travel(tick) : lapsTooMany * onLength;
    if (counted && overshoot > tolerance(tick)) return false;
    const Real s =
        oracle::walk(onLength, pacing, tick, t_.input.profile, counted ? PlaybackMode{} : mode)
            .distance;
    return std::min(s, onLength - s) <= tolerance(tick);
}

void WalkTrial::expectTrue(std::uint64_t tick, PlaybackMode mode) {
    if (travel(tick) > t_.traits.maxTravel) return;
    const WalkSample3 actual = sample(tick, mode);
    oracle::Walk expected = truth(tick, mode);
    if (expected.distance > tolerance(tick)) t_.covered.set(Coverage::Motion);
    if (!isAmbiguous(tick, mode, length)) {
        t_.expectEqual("finished", expected.finished, actual.finished);
    } else if (length > 0) {  // On the other side of the lap's end will do.
        t_.expectFinite("the distance", actual.distance);
        expected.distance =
            actual.distance + std::remainder(expected.distance - actual.distance, Real{length});
    }
    t_.expectDistance("the distance", expected.distance, actual.distance,
                      tolerance(tick) + expected.leeway);
}

void WalkTrial::expectSame(const WalkSample3& expected, const WalkSample3& actual,
                           std::uint64_t tick, AnyPath& path) {
    if (expected.distance > 0) t_.covered.set(Coverage::Motion);
    t_.expectDistance("the distance", expected.distance, actual.distance, tolerance(tick));
    t_.expectEqual("finished", expected.finished, actual.finished);
    t_.expectPosition("the position", expected.position, actual.position, tolerance(tick));
    // A corner may lie between two distances, however near they are.
    Vec3 facing = expected.facing;
    if (expected.distance != actual.distance && facing != Vec3{})
        facing = actual.distance >= 0 && actual.distance <= path.length()
                     ? path.tangentAtDistance(actual.distance)
                     : Vec3{};
    if (facing != Vec3{})
        t_.expectFacing("the facing", expected.position, facing, actual.facing,
                        t_.traits.facingTolerance);
}

void WalkTrial::expectUnchanged(const WalkSample3& expected, const WalkSample3& actual) {
    t_.expectDistance("the distance", expected.distance, actual.distance, t_.exactly());
    t_.expectEqual("finished", expected.finished, actual.finished);
    t_.expectPosition("the position", expected.position, actual.position, t_.exactly());
    t_.expectFacing("the facing", expected.position, expected.facing, actual.facing,
                    t_.exactlyFacing());
}

}  // namespace arcwalk::properties::detail
