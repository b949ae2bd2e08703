#include "walk_trial.h"

#include <algorithm>
#include <cmath>

#include "curves.h"

namespace arcwalk::properties::detail {

WalkTrial::WalkTrial(Trial& trial)
    : length(trial.path().length()), pacing(trial.input.boundPacing()), t_(trial) {
    t_.truth();
    t_.require(!t_.input.ticks.empty() || !t_.input.script.empty());
    t_.expect(length >= 0 && std::isfinite(length), "the length", "a finite one", length);
}

// Not finite, or 0, if there are no laps to speak of.
Real WalkTrial::ticksPerLap() const {
    const TimingProfile& profile = t_.input.profile;
    if (pacing.kind == PathPacing::Kind::Speed) {
        return length * 1e9L /
               (Real{pacing.pxPerSecond} * static_cast<Real>(profile.tickPeriod().count()));
    }
    if (pacing.kind == PathPacing::Kind::Eased) return oracle::ticksFor(pacing.duration, profile);
    Real total = 0;
    if (pacing.distance == nullptr) return total;
    for (const TweenSegment<float>& leg : pacing.distance->segments)
        total += oracle::ticksFor(leg.duration, profile);
    return total;
}

std::vector<std::uint64_t> WalkTrial::ticks() {
    const Case& c = t_.input;
    std::vector<std::uint64_t> found = c.ticks;
    const auto around = [&](Real tick) {
        for (const Real near : {std::ceil(tick) - 1, std::ceil(tick), std::ceil(tick) + 1}) {
            if (near >= 0 && near <= static_cast<Real>(t_.traits.maxTicks) && near < 0x1p64L)
                found.push_back(static_cast<std::uint64_t>(near));
        }
    };
    around(0);
    const Real lap = ticksPerLap();
    around(lap);
    if (c.mode.kind == PlaybackMode::Kind::LoopNTimes) around(lap * c.mode.loopCount);
    if (c.mode.kind == PlaybackMode::Kind::PlayForDuration)
        around(oracle::ticksFor(c.mode.duration, c.profile));
    for (const std::uint64_t tick : c.ticks) around(std::floor(tick / lap) * lap);
    if (c.tween && !c.tween->segments.empty())
        around(oracle::ticksFor(c.tween->segments[0].duration, c.profile));
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());

    for (const std::uint64_t tick : found) {
        if (tick > 0 && lap > 0 && std::fmod(tick, lap) == 0) t_.met.set(Hard::LapEnd);
        if (tick > UINT32_MAX) t_.met.set(Hard::HugeTicks);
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

double WalkTrial::tolerance() const {
    float largest = length;  // A tween is no finer than its own values.
    if (pacing.distance != nullptr) {
        largest = std::max(largest, std::abs(pacing.distance->from));
        for (const TweenSegment<float>& leg : pacing.distance->segments)
            largest = std::max(largest, std::abs(leg.to));
    }
    return t_.tolerance() + ulp(largest);
}

bool WalkTrial::isAmbiguous(std::uint64_t tick, PlaybackMode mode, float onLength) const {
    if (pacing.kind != PathPacing::Kind::Speed || tick == 0) return false;
    const Real seconds = static_cast<Real>(t_.input.profile.tickPeriod().count()) * tick / 1e9L;
    if (pacing.pxPerSecond * seconds > t_.traits.maxTravel) return true;
    if (t_.traits.exactLaps) return false;
    if (mode.kind != PlaybackMode::Kind::PlayForDuration) mode = {};
    const Real s = oracle::walk(onLength, pacing, tick, t_.input.profile, mode).distance;
    return std::min(s, onLength - s) <= tolerance();
}

void WalkTrial::expectTrue(std::uint64_t tick, PlaybackMode mode) {
    if (isAmbiguous(tick, mode, length)) return;
    const WalkSample3 actual = sample(tick, mode);
    const oracle::Walk expected = truth(tick, mode);
    t_.expectNear("the distance", expected.distance, actual.distance, tolerance());
    t_.expectEqual("finished", expected.finished, actual.finished);
}

void WalkTrial::expectSame(const WalkSample3& expected, const WalkSample3& actual) const {
    t_.expectNear("the distance", expected.distance, actual.distance, tolerance());
    t_.expectEqual("finished", expected.finished, actual.finished);
    t_.expectNear("the position", expected.position, actual.position, tolerance());
    if (expected.facing != Vec3{} && expected.distance == actual.distance) {
        t_.expectFacing("the facing", expected.position, expected.facing, actual.facing,
                        t_.traits.facingTolerance);
    }
}

}  // namespace arcwalk::properties::detail
