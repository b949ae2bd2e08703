#include <algorithm>
#include <cmath>

#include "laws/follower/kind.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties {
namespace {

using namespace detail;
using namespace std::chrono_literals;

nanoseconds timeOf(double seconds) {
    return nanoseconds{static_cast<std::int64_t>(std::min(seconds, 1e9) * 1e9)};
}

std::uint32_t framesFor(double count) {
    return static_cast<std::uint32_t>(std::clamp(std::ceil(count), 1.0, 200'000.0));
}

nanoseconds anyFrame(Entropy& entropy, const Traits& traits) {
    return nearestFrame(traits, anyProfile(entropy, traits).tickPeriod());
}

// Mostly well above the tolerance in size, or it could not show where a follower is.
Curve3 anyRoute(Entropy& entropy, const Subject& subject) {
    Subject joined = outlineOf(subject);
    joined.traits.gaps = joined.traits.emptyPaths = false;
    if (entropy.oneIn(30)) return pointCurve(entropy, joined);
    Curve3 curve;
    for (int tries = 0;
         tries < 3 && (tries == 0 || lengthOf(curve) < 40 * subject.traits.tolerance); ++tries)
        curve = entropy.oneIn(3) ? wholeCurve(entropy, joined) : anyCurve(entropy, joined);
    curve.closed = curve.closed && !joined.takesWaypoints;  // It still ends where it began.
    return curve;
}

Case followed(Curve3 curve, Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    const double measured = lengthOf(curve);
    const double length = measured > 0 ? measured : 1;
    const double leg = lengthOf(curve.segments[0]);
    const nanoseconds frame = anyFrame(entropy, traits);
    const auto speed = [&] {
        if (entropy.oneIn(12)) return 0.0f;
        const double whole = entropy.between(1, 12);
        const double any = entropy.unit();
        const double sign = traits.negatives && entropy.oneIn(6) ? -1 : 1;
        const double step =
            entropy.pick({length / whole, length * any / 4, length * any / 32,
                          leg > 0 ? leg / whole : length, length * whole * any / 2});
        return nearestSpeed(traits, sign * step / secondsOf(frame));
    };
    Case c{.curve = std::move(curve), .pacing = PathPacing::speed(speed())};
    c.ends = oneOf(entropy, traits.ends, Ends::Bounce);
    for (int i = entropy.between(1, 4); i > 0; --i) {
        const nanoseconds unsteady{
            static_cast<std::int64_t>(3 * entropy.unit() * static_cast<double>(frame.count()))};
        const nanoseconds time = entropy.oneIn(3) ? nearestFrame(traits, unsteady) : frame;
        const int times = entropy.oneIn(3) ? 1 : entropy.between(1, entropy.oneIn(4) ? 60 : 12);
        c.steps.push_back({entropy.oneIn(16) && !hasFixedStep(traits) ? 0ns : time,
                           static_cast<std::uint32_t>(times)});
        if (i > 1 && subject.capabilities.has(Capability::SetSpeed) && entropy.oneIn(2))
            c.steps.push_back({.speed = speed()});
    }
    return c;
}

// followerCase on a path whose true shape is known: a straight one, if the subject declares none.
Case knownCase(Entropy& entropy, const Subject& subject) {
    if (!isShapeless(subject)) return followerCase(entropy, subject);
    if (subject.traits.minLeg == 0 && entropy.oneIn(30))
        return followed(pointCurve(entropy, subject), entropy, subject);
    const std::size_t legs = 1 + entropy.upTo(3);
    const double unit = std::min(subject.traits.tolerance * 2, 1.0);
    const double leg = std::max(smallestScale(subject.traits),
                                entropy.pick({16.0, 64.0, 256.0, 512.0}) * std::max(unit, 0.01));
    return followed(straightRoute(entropy, subject, legs, leg), entropy, subject);
}

Subject withEnds(const Subject& subject, Flags<Ends> ends) {
    Subject narrowed = outlineOf(subject);
    for (const Ends each : {Ends::Stop, Ends::Wrap, Ends::Bounce})
        narrowed.traits.ends.set(each, ends.has(each) && subject.traits.ends.has(each));
    return narrowed.traits.ends.empty() ? outlineOf(subject) : narrowed;
}

Subject withOneSpeed(const Subject& subject) {
    Subject steady = outlineOf(subject);
    steady.capabilities = {};
    return steady;
}

// A clear route at five to eight frames a leg, to its end and a little beyond.
Case clearCase(Entropy& entropy, const Subject& subject, bool mustBeKnown = true) {
    const Traits& traits = subject.traits;
    const bool wrapIsUnknown = mustBeKnown && isShapeless(subject) && traits.walksClosingLeg;
    const Ends ends =
        oneOf(entropy,
              (wrapIsUnknown ? withEnds(subject, {Ends::Stop, Ends::Bounce}) : subject).traits.ends,
              Ends::Bounce);
    Case c{.curve = clearRoute(entropy, subject, ends, mustBeKnown), .ends = ends};
    const bool closes = ends == Ends::Wrap && traits.walksClosingLeg;
    Curve3 lap = c.curve;
    if (closes) lap.lineTo(lap.segments[0].p0);
    const bool isOneLeg = isSteered(traits) && mustBeKnown;
    const double length = lengthOf(lap);
    const double clear = isOneLeg ? length : clearLegOf(lap, false);
    const double leg = clear > 0 ? clear : std::max(length, 1.0) / static_cast<double>(lap.count());

    const double stride =
        leg / (entropy.oneIn(4) ? entropy.pick({5.0, 8.0}) : 5 + 3 * entropy.unit());
    const double wanted = isPaced(traits) ? secondsOf(anyFrame(entropy, traits)) : 0.1;
    const double shortest = std::max({stride / traits.maxSpeed, secondsOf(traits.lag), 1e-3});
    const nanoseconds frame = nearestFrame(
        traits,
        timeOf(std::min(std::max(wanted, shortest), stride / std::max(traits.minSpeed, 1e-30)) +
               1e-10));
    c.pacing.pxPerSecond = nearestSpeed(traits, stride / secondsOf(std::max(frame, traits.lag)));

    // One with a pace of its own is given time for it, now and then a long one.
    const double waits =
        isPaced(traits) ? 0
                        : entropy.pick({0.5, 1.0, 1.0, 5.0}) * static_cast<double>(lap.count() + 1);
    const double passes = ends != Ends::Stop && lap.count() <= 2 && entropy.oneIn(3) ? 2 : 1;
    const double seconds = passes * (length / c.pacing.pxPerSecond + waits) + secondsOf(traits.lag);
    const double frames =
        seconds / secondsOf(frame) + entropy.between(1, 3) + (mustBeKnown ? 0 : 2);
    // One that cannot cover a leg in so few frames must still come to its corners and ends. That
    // takes long, so it is only now and then.
    const double slowness = stride / (traits.maxSpeed * secondsOf(frame));
    const double most =
        frames > 200 && slowness > 2 && entropy.oneIn(3) ? 200 * std::min(slowness, 100.0) : 200;
    c.steps = {{frame, framesFor(std::min(
                           {frames, most, secondsOf(traits.maxTime) / secondsOf(frame) - 1}))}};
    return c;
}

// Puts some steps in, part of the way through the first.
Case interrupted(Entropy& entropy, Case c, const std::vector<Step>& steps) {
    const Step whole = c.steps[0];
    const auto first = static_cast<std::uint32_t>(entropy.upTo(whole.times - 1));
    c.steps.insert(c.steps.begin() + 1, {whole.time, whole.times - first});
    c.steps.insert(c.steps.begin() + 1, steps.begin(), steps.end());
    c.steps[0].times = first;
    if (first == 0) c.steps.erase(c.steps.begin());
    return c;
}

// Now and then with some shorter frames among the others.
Case unsteadyCase(Entropy& entropy, const Subject& subject, bool mustBeKnown = true) {
    const Case c = clearCase(entropy, subject, mustBeKnown);
    const nanoseconds time =
        nearestFrame(subject.traits, timeOf(secondsOf(c.steps[0].time) * entropy.unit()));
    const auto times = static_cast<std::uint32_t>(entropy.between(1, 4));
    return entropy.oneIn(4) ? interrupted(entropy, c, {{time, times}}) : c;
}

// One leg, as long as can be, that takes a minute or so.
Case cruisingCase(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    Case c{.curve = straightRoute(entropy, subject, 1, longLeg(traits)),
           .ends = oneOf(entropy, withEnds(subject, {Ends::Stop, Ends::Bounce}).traits.ends,
                         Ends::Bounce)};
    const double length = isSteered(traits) ? lengthOf(c.curve) : clearLegOf(c.curve, false);
    c.pacing.pxPerSecond = nearestSpeed(traits, std::max(length, 1.0) / (60 + 60 * entropy.unit()));
    const nanoseconds frame =
        nearestFrame(traits, std::max<nanoseconds>(anyFrame(entropy, traits), 10ms));
    const double seconds = std::min(length / c.pacing.pxPerSecond, 0.9 * secondsOf(traits.maxTime));
    c.steps = {{std::min(frame, nearestFrame(traits, 100ms))}};
    c.steps[0].times = framesFor(seconds / secondsOf(c.steps[0].time));
    return c;
}

// Gives a case the speed at which a frame goes 1/200 of its path. The frame is `wanted`, unless
// that would take too high a speed.
nanoseconds paceIn200Frames(Case& c, const Traits& traits, nanoseconds wanted) {
    const double stride = lengthOf(c.curve) / 200;
    const nanoseconds frame =
        nearestFrame(traits, std::max(wanted, timeOf(stride / traits.maxSpeed)));
    c.pacing.pxPerSecond = nearestSpeed(traits, stride / secondsOf(frame));
    return frame;
}

// A new speed is a higher one, since a follower with a pace of its own may brake slowly.
std::vector<Step> aPause(Entropy& entropy, const Subject& subject, const Case& c) {
    const nanoseconds frame = c.steps[0].time;
    const float faster = nearestSpeed(subject.traits, 1.5 * c.pacing.pxPerSecond);
    std::vector<Step> steps{{.paused = true},
                            {frame, static_cast<std::uint32_t>(entropy.between(1, 4))}};
    if (subject.capabilities.has(Capability::SetSpeed) && entropy.oneIn(4))
        steps.insert(steps.end(), {{.speed = faster}, {frame}});
    if (entropy.oneIn(4)) steps.insert(steps.end(), {{.paused = true}, {frame, 4}});
    steps.push_back({.paused = false});
    if (entropy.oneIn(4)) steps.insert(steps.end(), {{frame}, {.paused = false}});
    return steps;
}

Case withWaits(Entropy& entropy, const Subject& subject, Case c) {
    Step& step = c.steps[0];
    double frames = 0;
    for (std::size_t i = 0; i <= c.curve.count(); ++i) {
        const bool isJumpedTo = i == 0 && c.ends == Ends::Wrap && !subject.traits.walksClosingLeg;
        const double wait = isJumpedTo || entropy.oneIn(3) ? 0 : 4.1 + 3 * entropy.unit();
        c.waits.emplace_back(
            std::chrono::ceil<std::chrono::milliseconds>(timeOf(wait * secondsOf(step.time))));
        frames += wait;
    }
    if (step.times < 200) step.times = framesFor(std::min(step.times + frames, 200.0));
    return c;
}

// Any route, with waits that one frame may pass whole.
Case briefWaitsCase(Entropy& entropy, const Subject& subject) {
    Case c = followerCase(entropy, withOneSpeed(subject));
    const double frame = secondsOf(c.steps[0].time);
    for (std::size_t i = 0; i <= c.curve.count() && c.pacing.pxPerSecond > 0; ++i)
        c.waits.push_back(i == 0 ? 0ns : timeOf(frame * entropy.pick({0.0, 0.25, 0.5, 1.5})));
    return c;
}

}  // namespace

Case followerCase(Entropy& entropy, const Subject& subject) {
    return followed(anyRoute(entropy, subject), entropy, subject);
}

nanoseconds detail::nearestFrame(const Traits& traits, nanoseconds time) {
    return std::max(std::min({time, traits.maxPeriod, nanoseconds{10s}}), traits.minPeriod);
}

// One with a pace of its own is given 30 s a waypoint, which maxTime must leave room for.
Case detail::longCase(Entropy& entropy, const Subject& subject) {
    Subject timed = outlineOf(subject);
    Traits& traits = timed.traits;
    const double seconds = 0.9 * secondsOf(traits.maxTime);
    if (!isPaced(traits))
        traits.maxSegments = std::min<std::size_t>(traits.maxSegments, framesFor(seconds / 36));
    traits.gaps = traits.emptyPaths = traits.closedPaths = false;
    const double radius = isSteered(traits) ? 0 : traits.cornerRadius;
    Case c{.curve =
               longCurve(timed, std::max(8 * traits.tolerance, 3 * radius), isShapeless(subject))};
    c.ends = oneOf(entropy, traits.ends, Ends::Bounce);
    const nanoseconds frame =
        paceIn200Frames(c, traits, isPaced(traits) ? anyFrame(entropy, traits) : 100ms);
    const double distance = (201 + 50 * entropy.unit()) * (lengthOf(c.curve) / 200);
    const double needed = distance / c.pacing.pxPerSecond;
    c.steps = {{frame, framesFor(std::min(needed, seconds) / secondsOf(frame))}};
    return c;
}

Case detail::longWait(Entropy& entropy, const Subject& subject) {
    Subject hurried = outlineOf(subject);
    hurried.traits.maxTime /= 2;
    Case c = longCase(entropy, hurried);
    Step& step = c.steps[0];
    step.times += step.times / 4;
    c.waits.resize(c.curve.count());
    if (c.waits.size() > 1)
        c.waits.back() = std::chrono::ceil<std::chrono::seconds>(2 * step.times * step.time);
    return c;
}

Case detail::longChange(Entropy& entropy, const Subject& subject) {
    const Case c = longCase(entropy, subject);
    const float faster = nearestSpeed(subject.traits, 1.1 * c.pacing.pxPerSecond);
    return interrupted(entropy, c, {{.speed = faster}});
}

Case detail::startingCase(Entropy& entropy, const Subject& subject) {
    Case c = entropy.oneIn(2) ? clearCase(entropy, subject) : followerCase(entropy, subject);
    c.steps = {{c.steps[0].time}};
    return c;
}

Case detail::routeCase(Entropy& entropy, const Subject& subject) {
    return unsteadyCase(entropy, subject, false);
}

Case detail::cornerCrossingCase(Entropy& entropy, const Subject& subject) {
    return unsteadyCase(entropy, subject);
}

Case detail::turningCase(Entropy& entropy, const Subject& subject) {
    const Subject turning = withEnds(subject, {Ends::Wrap, Ends::Bounce});
    return entropy.oneIn(25) ? longCase(entropy, turning) : clearCase(entropy, turning, false);
}

Case detail::stoppingCase(Entropy& entropy, const Subject& subject) {
    const Subject stopping = withEnds(subject, {Ends::Stop});
    if (entropy.oneIn(25)) return longCase(entropy, stopping);
    if (entropy.oneIn(3)) return clearCase(entropy, stopping, false);
    Case c = entropy.oneIn(2) ? followerCase(entropy, stopping) : knownCase(entropy, stopping);
    c.steps = {{c.steps[0].time}};
    return c;
}

Case detail::steadyCase(Entropy& entropy, const Subject& subject) {
    if (entropy.oneIn(isPaced(subject.traits) ? 16 : 4)) return cruisingCase(entropy, subject);
    return entropy.oneIn(3) ? unsteadyCase(entropy, subject)
                            : knownCase(entropy, withOneSpeed(subject));
}

Case detail::changingCase(Entropy& entropy, const Subject& subject) {
    const bool cruises = !isPaced(subject.traits) && entropy.oneIn(4);
    if (!cruises && !entropy.oneIn(3)) return knownCase(entropy, subject);
    Case c = cruises ? cruisingCase(entropy, subject) : clearCase(entropy, subject);
    float speed =
        nearestSpeed(subject.traits, c.pacing.pxPerSecond * entropy.pick({0.5, 0.3, 0.0}));
    if (entropy.oneIn(2)) std::swap(speed, c.pacing.pxPerSecond);
    if (!cruises) return interrupted(entropy, c, {{.speed = speed}});
    c.steps.insert(c.steps.begin(), {{c.steps[0].time, 8}, {.speed = speed}});
    return c;
}

Case detail::pausingCase(Entropy& entropy, const Subject& subject) {
    Case c = clearCase(entropy, subject, false);
    if (subject.traits.waits && entropy.oneIn(2)) c = withWaits(entropy, subject, c);
    c.steps[0].times = std::min(c.steps[0].times, 24U);
    const std::vector<Step> pause = aPause(entropy, subject, c);
    c = interrupted(entropy, c, pause);
    c.steps.back().times = std::min(c.steps.back().times, 4U);
    return c;
}

// Now and then it is given the speed that it has, which must not end a wait.
Case detail::waitingCase(Entropy& entropy, const Subject& subject) {
    Case c = clearCase(entropy, subject);
    c = withWaits(entropy, subject, c);
    if (!subject.capabilities.has(Capability::SetSpeed) || !entropy.oneIn(3)) return c;
    return interrupted(entropy, c, {{.speed = c.pacing.pxPerSecond}});
}

Case detail::facingCase(Entropy& entropy, const Subject& subject) {
    if (entropy.oneIn(3)) return unsteadyCase(entropy, subject, false);
    return isShapeless(subject) && entropy.oneIn(2) ? glideCase(entropy, subject)
                                                    : knownCase(entropy, subject);
}

Case detail::restingCase(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    if (entropy.oneIn(5)) return followerCase(entropy, subject);
    Case c =
        clearCase(entropy, entropy.oneIn(2) ? withEnds(subject, {Ends::Stop}) : subject, false);
    const nanoseconds frame = c.steps[0].time;
    const int rest = entropy.between(0, 4);
    if (rest == 1 && !hasFixedStep(traits)) return interrupted(entropy, c, {{0ns}});
    if (rest == 2 && subject.capabilities.has(Capability::SetSpeed))
        return interrupted(entropy, c,
                           {{.speed = 0.0f}, {frame, 2}, {.speed = c.pacing.pxPerSecond}});
    if (rest == 3 && traits.pauses)
        return interrupted(entropy, c, {{.paused = true}, {frame, 2}, {.paused = false}});
    return rest == 4 && traits.waits ? withWaits(entropy, subject, c) : c;
}

Case detail::reportingCase(Entropy& entropy, const Subject& subject) {
    if (entropy.oneIn(25)) return longCase(entropy, subject);
    if (subject.traits.pauses && entropy.oneIn(3)) return pausingCase(entropy, subject);
    if (subject.traits.waits && entropy.oneIn(4)) return waitingCase(entropy, subject);
    return entropy.oneIn(3) ? unsteadyCase(entropy, subject, false) : knownCase(entropy, subject);
}

Case detail::splittingCase(Entropy& entropy, const Subject& subject) {
    if (subject.traits.waits && isPaced(subject.traits) && entropy.oneIn(4))
        return briefWaitsCase(entropy, subject);
    if (entropy.oneIn(4)) return clearCase(entropy, subject, entropy.oneIn(2));
    return entropy.oneIn(4) ? knownCase(entropy, subject) : followerCase(entropy, subject);
}

// Some way into a path, and then frames that each go 1/200 of it. Most paths are so large that a
// frame is longer than the tolerance.
Case detail::glideCase(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    Case c{.curve = anyRoute(entropy, subject)};
    const double room = std::min(largestScale(traits), 2000.0) / largestCoordinate(c.curve);
    if (traits.routes.empty() && !traits.exact && std::isfinite(room) && room > 2 &&
        !entropy.oneIn(4)) {
        const auto factor =
            static_cast<float>(std::exp2(std::floor(std::log2(std::min(room, 1e9)))));
        c.curve = mapped(c.curve, [&](Vec3 p) { return p * factor; });
    }
    c.ends = oneOf(entropy, traits.ends, Ends::Bounce);
    const nanoseconds frame = paceIn200Frames(c, traits, anyFrame(entropy, traits));
    if (entropy.oneIn(2))
        c.steps.push_back({frame, static_cast<std::uint32_t>(entropy.between(1, 100))});
    c.steps.push_back({frame, 24});
    return c;
}

Case detail::oneFrameCase(Entropy& entropy, const Subject& subject) {
    Case c = entropy.oneIn(25) ? longCase(entropy, subject) : glideCase(entropy, subject);
    c.steps = {{c.steps[0].time}};
    return c;
}

// A straight path, a run of up to hours, and then some frames.
Case detail::marathonCase(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    // The hours go by only now and then, to be quick. A coarse clock then shows most in short
    // frames on a long leg.
    const bool isLong = entropy.oneIn(24);
    const double leg = leastClearLeg(traits) * (isLong ? 80 : entropy.pick({1.0, 3.0, 10.0, 20.0}));
    Case c{.curve = straightRoute(entropy, subject, 1, leg)};
    const bool mayWrap =
        traits.ends.has(Ends::Wrap) && (!traits.walksClosingLeg || !traits.ends.has(Ends::Bounce));
    c.ends =
        mayWrap && (!traits.ends.has(Ends::Bounce) || entropy.oneIn(2)) ? Ends::Wrap : Ends::Bounce;
    const nanoseconds frame =
        nearestFrame(traits, entropy.pick<nanoseconds>({4ms, 7ms, isLong ? 4ms : 16'666'667ns}));
    c.pacing.pxPerSecond = nearestSpeed(traits, lengthOf(c.curve) / entropy.between(30, 90) /
                                                    secondsOf(std::max(frame, traits.lag / 4)));
    const nanoseconds stride = nearestFrame(traits, 100ms);
    const double most = std::max(
        (secondsOf(std::min(traits.maxTime, {2h})) - 60 * secondsOf(frame)) / secondsOf(stride),
        1.0);
    const double share = isLong ? 1 - entropy.unit() / 4 : entropy.unit() / 200;
    c.steps = {{stride, framesFor(most * share - 1)}, {frame, 40}};
    return c;
}

}  // namespace arcwalk::properties
