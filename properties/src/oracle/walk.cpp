#include <algorithm>
#include <cmath>
#include <numbers>

#include "oracle/laps.h"

namespace arcwalk::properties::oracle {
namespace {

using Mode = PlaybackMode::Kind;

Real share(std::uint64_t part, std::uint64_t whole) {
    return static_cast<Real>(part) / static_cast<Real>(whole);
}

Real bounce(Real t) {
    if (t < 4 / 11.0) return 121 * t * t / 16;
    if (t < 8 / 11.0) return std::pow(11 * t - 6, 2) / 16 + 3 / 4.0;
    if (t < 10 / 11.0) return std::pow(11 * t - 9, 2) / 16 + 15 / 16.0;
    return std::pow(11 * t - 10.5, 2) / 16 + 63 / 64.0;
}

// The Out curve of a family, counted in Easing's order.
Real easeOut(int family, Real t, bool ofInOut) {
    constexpr Real pi = std::numbers::pi_v<Real>;
    const Real back = ofInOut ? 2.5949095 : 1.70158;
    const Real period = ofInOut ? 0.45 : 0.3;
    switch (family) {
    case 4: return std::sin(t * pi / 2);
    case 5: return 1 - std::pow(2.0, -10 * t);
    case 6: return std::sqrt(t * (2 - t));
    case 7: return 1 + (back + 1) * std::pow(t - 1, 3) + back * std::pow(t - 1, 2);
    case 8: return 1 + std::pow(2.0, -10 * t) * std::sin((t - period / 4) * 2 * pi / period);
    case 9: return bounce(t);
    default: return 1 - std::pow(1 - t, family + 2);
    }
}

Walk easedBetween(Real from, Real to, Easing easing, Real t) {
    const int family = (static_cast<int>(easing) - 1) / 3;
    const bool jumps = t > 0 && (family == 5 || family == 8);
    return {from + (to - from) * ease(easing, t), false, jumps ? std::abs(to - from) / 1000 : 0};
}

Walk tweenAt(const Tween<float>& tween, const TimingProfile& profile, std::uint64_t tick) {
    Real from = tween.from;
    for (const TweenSegment<float>& segment : tween.segments) {
        const std::uint64_t ticks = ticksFor(segment.duration, profile);
        if (tick == 0 && ticks > 0) break;
        if (tick < ticks) return easedBetween(from, segment.to, segment.easing, share(tick, ticks));
        tick -= ticks;
        from = segment.to;
    }
    return {from};
}

}  // namespace

Real ease(Easing easing, Real t) {
    if (easing == Easing::Linear || t == 0 || t == 1) return t;
    const int family = (static_cast<int>(easing) - 1) / 3;
    switch ((static_cast<int>(easing) - 1) % 3) {
    case 0: return 1 - easeOut(family, 1 - t, false);
    case 1: return easeOut(family, t, false);
    default:
        return t < 0.5 ? (1 - easeOut(family, 1 - 2 * t, true)) / 2
                       : (1 + easeOut(family, 2 * t - 1, true)) / 2;
    }
}

std::uint64_t ticksFor(std::chrono::nanoseconds duration, const TimingProfile& profile) {
    const auto period = static_cast<std::int64_t>(profile.tickPeriodNs);
    if (duration.count() <= 0 || period <= 0) return 0;
    const std::int64_t rest = duration.count() % period;
    return duration.count() / period + (rest >= period - rest ? 1 : 0);
}

Walk walk(float length, const PathPacing& pacing, arcwalk::detail::WholeTicks elapsed,
          const TimingProfile& profile, PlaybackMode mode) {
    const std::uint64_t ticks = elapsed.count;
    const bool finite = mode.kind != Mode::LoopIndefinitely;
    const bool counted = mode.kind == Mode::Single || mode.kind == Mode::LoopNTimes;
    const std::uint64_t passes = mode.kind == Mode::Single ? 1 : mode.loopCount;
    const std::uint64_t cutoff = ticksFor(mode.duration, profile);
    const bool timedOut = mode.kind == Mode::PlayForDuration && ticks >= cutoff;
    const std::uint64_t shown = !timedOut ? ticks : cutoff - (cutoff > 0 ? 1 : 0);
    const auto onPath = [length](Real s) { return s > 0 ? std::min<Real>(s, length) : 0; };
    const auto underWay = [&](Walk w) { return Walk{onPath(w.distance), timedOut, w.leeway}; };

    if (length == 0) return {0, finite};
    if (pacing.kind == PathPacing::Kind::DistanceTween) {
        if (pacing.distance == nullptr) return {0, finite};
        const Tween<float>& tween = *pacing.distance;
        if (tween.segments.empty()) return {onPath(tween.from), true};
        const std::optional<std::uint64_t> pass = ticksFor(tween, profile);
        if (pass == 0U || (counted && (pass ? ticks / *pass : 0) >= passes))
            return {onPath(tween.segments.back().to), finite};
        return underWay(tweenAt(tween, profile, pass ? shown % *pass : shown));
    }
    if (counted && passes == 0) return {0, true};
    if (pacing.kind == PathPacing::Kind::Eased) {
        const std::uint64_t pass = ticksFor(pacing.duration, profile);
        if (pass == 0 || (counted && ticks / pass >= passes)) return {length, finite};
        return underWay(easedBetween(0, length, pacing.easing, share(shown % pass, pass)));
    }
    const LapCount travelled = Laps(length, pacing, profile).by(shown);
    if (counted && travelled.reaches(LapCount(passes))) return {length, true};
    return {travelled.fraction() * length, timedOut};
}

std::vector<rom::ObjectId> candidates(const rom::CurvePoint& point, const rom::Branch& branch) {
    std::vector<rom::ObjectId> open;
    int flags = point.flags;
    for (const rom::ObjectId link : point.links) {
        const rom::Direction way =
            flags % 2 == 1 ? rom::Direction::Backward : rom::Direction::Forward;
        if (static_cast<std::int32_t>(link) >= 0 && way == branch.direction &&
            link != branch.cameFrom)
            open.push_back(link);
        flags /= 2;
    }
    return open;
}

}  // namespace arcwalk::properties::oracle
