#include <algorithm>
#include <cfloat>
#include <cmath>

#include "laws/walker/kind.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// Draws the timing of one walk.
class Clock {
public:
    Clock(Entropy& entropy, const Traits& traits)
        : entropy_(entropy),
          traits_(traits),
          period_(anyProfile(entropy, traits).tickPeriod().count()) {}

    TimingProfile profile() const { return {TickPeriodNs{period_}}; }

    std::uint64_t ticks() {
        const std::uint64_t most = mostTicks(traits_, profile());
        // A subject with a low limit may well step through every tick, which takes its time.
        if (entropy_.oneIn(takesHugeTicks(traits_) ? 5 : 100)) return hugeTicks(entropy_, most);
        return std::min(entropy_.upTo(entropy_.oneIn(4) ? 1000 : 12), most);
    }

    nanoseconds duration() {
        if (entropy_.oneIn(8)) {
            return entropy_.pick({nanoseconds{0}, nanoseconds{0},
                                  nanoseconds{traits_.negatives ? -1 : 0}, traits_.maxDuration,
                                  traits_.maxDuration});
        }
        const auto count = entropy_.oneIn(8) ? std::int64_t{1} << entropy_.between(8, 62)
                                             : entropy_.between(1, 12);
        const auto off =
            entropy_.pick<std::int64_t>({0, 0, 0, period_ / 2, period_ / 2 + 1, period_ / 3});
        return std::max(lasting(count) - nanoseconds{off}, nanoseconds{0});
    }

    nanoseconds lasting(std::int64_t ticks) const {
        const nanoseconds most = traits_.maxDuration;
        return ticks > most.count() / period_ ? most : nanoseconds{ticks * period_};
    }

    PlaybackMode mode() {
        PlaybackMode mode{oneOf(entropy_, traits_.modes, Mode::PlayForDuration)};
        if (mode.kind == Mode::PlayForDuration) mode.duration = duration();
        if (mode.kind == Mode::LoopNTimes) {
            const std::uint32_t many =
                entropy_.pick({1U << 31U, 1U << 31U, UINT32_MAX, 1U << 16U, 256U});
            const bool few = traits_.maxLoops < many ? !entropy_.oneIn(8) : entropy_.oneIn(3);
            mode.loopCount =
                std::min<std::uint32_t>(few ? entropy_.between(0, 4) : many, traits_.maxLoops);
        }
        return mode;
    }

    float speed(double length) {
        const double perTick = 1e9 / static_cast<double>(period_);
        if (entropy_.oneIn(6)) return nearestSpeed(traits_, entropy_.pick({0, -40, -1, 40}));
        if (traits_.nonFinite && entropy_.oneIn(6))
            return entropy_.pick({NAN, NAN, INFINITY, nearestSpeed(traits_, FLT_MAX),
                                  nearestSpeed(traits_, FLT_TRUE_MIN)});
        const double whole = entropy_.between(1, 12);
        const double extreme = std::exp2(entropy_.between(-64, 32));
        const double any = entropy_.unit();
        return nearestSpeed(traits_,
                            perTick * entropy_.pick({1.0, whole, length / whole, length * any,
                                                     length * any / 64, length * extreme}));
    }

    Easing easing() { return static_cast<Easing>(entropy_.between(0, easingCount - 1)); }

    float target(double length) {
        if (traits_.nonFinite && entropy_.oneIn(50))
            return entropy_.pick({NAN, INFINITY, -INFINITY});
        const double any = entropy_.unit();
        return static_cast<float>(length * entropy_.pick({0.0, 1.0, any, any, 2 * any - 0.5}));
    }

private:
    Entropy& entropy_;
    const Traits& traits_;
    std::int64_t period_;
};

Case pacedPath(Entropy& entropy, const Subject& subject, Clock& clock) {
    Case c{.profile = clock.profile()};
    c.curve = entropy.oneIn(3) ? anyCurve(entropy, subject) : wholeCurve(entropy, subject);
    if (entropy.oneIn(25)) c.curve = pointCurve(entropy, subject);
    const double length = static_cast<float>(lengthOf(c.curve));
    c.pacing.kind = oneOf(entropy, subject.traits.pacings, Pacing::DistanceTween);
    if (c.pacing.kind == Pacing::Speed) {
        c.pacing.pxPerSecond = clock.speed(length);
    } else if (c.pacing.kind == Pacing::Eased) {
        c.pacing.duration = clock.duration();
        c.pacing.easing = clock.easing();
    } else if (!entropy.oneIn(20)) {
        c.tween = {clock.target(length)};
        for (int i = entropy.pick({1, 1, 2, 2, 3, 4, 0}); i > 0; --i) {
            c.tween->segments.push_back({clock.target(length), clock.duration(), clock.easing()});
        }
    }
    c.mode = clock.mode();
    if (c.pacing.kind == Pacing::Eased && c.mode.loopCount >= 1U << 31U && !entropy.oneIn(3)) {
        c.pacing.duration =
            clock.lasting(std::int64_t{1} << 33U);  // All the passes overflow 64 bits.
    }
    return c;
}

}  // namespace

TimingProfile detail::anyProfile(Entropy& entropy, const Traits& traits) {
    const std::int64_t any = entropy.between(1, 100'000'000);
    auto period = entropy.pick<std::int64_t>(
        {1'000'000'000, 1'000'000'000, 1'000'000'000, 16'742'706, 16'666'667, 1'000'000, any, 1});
    if (entropy.oneIn(50)) period = static_cast<std::int64_t>(entropy.upTo(INT64_MAX - 1)) + 1;
    const nanoseconds most = std::min(traits.maxPeriod, traits.maxTime);
    return {TickPeriodNs{std::max(std::min(nanoseconds{period}, most), traits.minPeriod).count()}};
}

float detail::nearestSpeed(const Traits& traits, double speed) {
    if (speed == 0 || (speed < 0 && !traits.negatives)) return 0;
    const double size =
        std::max(std::min({std::abs(speed), traits.maxSpeed, double{FLT_MAX}}), traits.minSpeed);
    return static_cast<float>(std::copysign(size, speed));
}

std::uint64_t detail::hugeTicks(Entropy& entropy, std::uint64_t most) {
    const int power = entropy.pick({24, 32, 32, 40, 53, 63, 64});
    const std::uint64_t base = power == 64 ? UINT64_MAX - 8 : (std::uint64_t{1} << power) - 4;
    const std::uint64_t ticks = entropy.oneIn(4) ? entropy.upTo(base) : base + entropy.upTo(8);
    return ticks <= most ? ticks : most - entropy.upTo(most / 2);
}

Case detail::longWalk(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    const Clock clock(entropy, traits);
    Case c{.curve = longPath(entropy, subject).curve, .profile = clock.profile()};
    const auto count = static_cast<std::int64_t>(c.curve.count());
    const double stride = lengthOf(c.curve) / static_cast<double>(count);
    auto lap = static_cast<double>(count);  // In ticks.
    c.pacing.kind = oneOf(entropy, traits.pacings, Pacing::DistanceTween);
    if (c.pacing.kind == Pacing::Speed) {
        const double wanted = stride / secondsOf(c.profile.tickPeriod());
        c.pacing.pxPerSecond = nearestSpeed(traits, wanted);
        lap = std::clamp(lap * wanted / c.pacing.pxPerSecond, 1.0, 1e5);
    } else if (c.pacing.kind == Pacing::Eased) {
        c.pacing.duration = clock.lasting(count);
    } else {
        c.tween = {0.0f};
        for (std::int64_t i = 1; i <= count; ++i) {
            const auto to = static_cast<float>(stride * static_cast<double>(i));
            c.tween->segments.push_back(
                {to, std::min(clock.lasting(1), traits.maxDuration / count)});
        }
    }
    c.mode = {oneOf(entropy, traits.modes, Mode::PlayForDuration)};
    if (c.mode.kind == Mode::PlayForDuration) c.mode.duration = clock.lasting(std::llround(lap));
    if (c.mode.kind == Mode::LoopNTimes) c.mode.loopCount = std::min(traits.maxLoops, 2U);

    const auto last = std::min<std::uint64_t>(std::llround(lap) - 1, mostTicks(traits, c.profile));
    c.ticks = {last / 2, last};
    if (!subject.capabilities.has(Capability::Cursor)) return c;
    using enum Command::Kind;
    c.script = {
        {Advance, last / 2, c.mode}, {Copy}, {Advance, last - last / 2, c.mode}, {FirstPath}};
    std::erase_if(c.script, [&](const Command& next) { return !admits(subject, next, c.profile); });
    return c;
}

Case walkCase(Entropy& entropy, const Subject& subject) {
    Clock clock(entropy, subject.traits);
    Case c = pacedPath(entropy, subject, clock);
    for (int i = entropy.between(1, 4); i > 0; --i) c.ticks.push_back(clock.ticks());
    return c;
}

Case scriptCase(Entropy& entropy, const Subject& subject) {
    Clock clock(entropy, subject.traits);
    Case c = pacedPath(entropy, subject, clock);
    for (int i = entropy.between(1, 16); i > 0; --i) {
        Command command{static_cast<Command::Kind>(std::max(entropy.between(-7, 10), 0)), 0,
                        c.mode};
        if (!admits(subject, command, c.profile)) command.kind = Command::Kind::Advance;
        if (command.kind == Command::Kind::Seek) command.at = clock.duration();
        if (command.kind == Command::Kind::Advance) {
            command.ticks = entropy.oneIn(2) ? clock.ticks() : 1;
            if (entropy.oneIn(5)) command.mode = clock.mode();
        }
        c.script.push_back(command);
    }
    return c;
}

}  // namespace arcwalk::properties
