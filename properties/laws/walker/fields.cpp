// A case's pacing, playback mode, ticks and script.
#include <algorithm>
#include <cmath>

#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

constexpr Words<Command::Kind> commandWords{
    {Command::Kind::Advance, "advance"},
    {Command::Kind::Play, "play"},
    {Command::Kind::Pause, "pause"},
    {Command::Kind::Stop, "stop"},
    {Command::Kind::Restart, "restart"},
    {Command::Kind::Seek, "seek"},
    {Command::Kind::Copy, "copy"},
    {Command::Kind::FirstPath, "repath-first"},
    {Command::Kind::TurnedPath, "repath-turned"},
    {Command::Kind::PointPath, "repath-point"},
    {Command::Kind::EmptyPath, "repath-empty"},
};

void print(const Case& c, Writer& out) {
    if (c.profile != Case{}.profile) out.line("period", c.profile.tickPeriod());
    if (c.pacing.kind == Pacing::Speed) {
        if (c.pacing.pxPerSecond != 0) out.line("speed", c.pacing.pxPerSecond);
    } else if (c.pacing.kind == Pacing::Eased) {
        out.line("eased", c.pacing.duration, c.pacing.easing);
    } else if (!c.tween) {
        out.line("null-tween");
    } else {
        out.line("tween", c.tween->from);
        for (const auto& leg : c.tween->segments)
            out.line("then", leg.to, leg.duration, leg.easing);
    }
    if (c.mode.kind != PlaybackMode{}.kind) out.line("mode", c.mode);
    for (const std::uint64_t ticks : c.ticks) out.line("ticks", ticks);
    for (const Command& command : c.script) {
        const std::string_view key = wordFor(commandWords, command.kind);
        switch (command.kind) {
        case Command::Kind::Advance: out.line(key, command.ticks, command.mode); break;
        case Command::Kind::Seek: out.line(key, command.at); break;
        default: out.line(key);
        }
    }
}

bool parse(std::string_view key, Line& line, Draft& c) {
    if (const auto kind = valueFor(commandWords, key)) {
        Command& command = c.script.emplace_back();
        command.kind = *kind;
        if (command.kind == Command::Kind::Advance) line.read(command.ticks, command.mode);
        if (command.kind == Command::Kind::Seek) line.read(command.at);
        return true;
    }
    if (key == "period") {
        nanoseconds period{};
        return line.read(period) && set(c.profile.tickPeriodNs, TickPeriodNs{period.count()});
    }
    if (key == "speed") return set(c.pacing.kind, Pacing::Speed) && line.read(c.pacing.pxPerSecond);
    if (key == "eased")
        return set(c.pacing.kind, Pacing::Eased) && line.read(c.pacing.duration, c.pacing.easing);
    if (key == "null-tween") return set(c.pacing.kind, Pacing::DistanceTween);
    if (key == "tween")
        return set(c.pacing.kind, Pacing::DistanceTween) && line.read(c.tween.emplace().from);
    if (key == "then" && c.tween) {
        TweenSegment<float>& leg = c.tween->segments.emplace_back();
        return line.read(leg.to, leg.duration, leg.easing);
    }
    if (key == "mode") return line.read(c.mode);
    return key == "ticks" && line.read(c.ticks.emplace_back());
}

// Without ticks or a script, a case has no time in it and its other timing fields mean nothing.
bool isTimed(const Case& c) { return !c.ticks.empty() || !c.script.empty(); }

std::vector<PlaybackMode> modesOf(const Case& c) {
    std::vector modes{c.mode};
    for (const Command& command : c.script) {
        if (command.kind == Command::Kind::Advance) modes.push_back(command.mode);
    }
    return modes;
}

std::vector<nanoseconds> durationsOf(const Case& c) {
    std::vector<nanoseconds> durations;
    if (c.pacing.kind == Pacing::Eased) durations.push_back(c.pacing.duration);
    if (c.tween) {
        for (const TweenSegment<float>& leg : c.tween->segments) durations.push_back(leg.duration);
    }
    for (const PlaybackMode mode : modesOf(c)) {
        if (mode.kind == Mode::PlayForDuration) durations.push_back(mode.duration);
    }
    return durations;
}

bool hasFiniteValues(const Case& c) {
    return std::isfinite(c.pacing.pxPerSecond) && hasFiniteTween(c);
}

bool isUsualSpeed(const Traits& traits, float speed) {
    return !std::isfinite(speed) || isInRange(traits, speed);
}

bool admitsWalk(const Subject& subject, const Case& c) {
    if (!pathFields.admits(subject, c) || !admitsClock(subject, c)) return false;
    if (!isTimed(c)) return true;
    const Traits& traits = subject.traits;
    if (c.tween && c.tween->segments.size() > std::max<std::size_t>(traits.maxSegments, 4))
        return false;
    const auto takesMode = [&](PlaybackMode mode) {
        return traits.modes.has(mode.kind) && mode.loopCount <= traits.maxLoops;
    };
    const auto takesDuration = [&](nanoseconds time) {
        return time <= traits.maxDuration && (traits.negatives || time.count() >= 0);
    };
    const auto takesCommand = [&](const Command& next) { return admits(subject, next, c.profile); };
    return traits.pacings.has(c.pacing.kind) && std::ranges::all_of(modesOf(c), takesMode) &&
           std::ranges::all_of(durationsOf(c), takesDuration) &&
           std::ranges::all_of(c.script, takesCommand);
}

// The same walk with ticks of another length.
Case withPeriod(Case c, nanoseconds period) {
    const TimingProfile old = std::exchange(c.profile, {TickPeriodNs{period.count()}});
    const auto convert = [&](nanoseconds& time) {
        time = period *
               std::min<std::int64_t>(oracle::ticksFor(time, old), nanoseconds::max() / period);
    };
    c.pacing.pxPerSecond *=
        static_cast<float>(std::chrono::duration<double>(old.tickPeriod()) / period);
    convert(c.pacing.duration);
    convert(c.mode.duration);
    if (c.tween) {
        for (TweenSegment<float>& leg : c.tween->segments) convert(leg.duration);
    }
    for (Command& command : c.script) {
        convert(command.at);
        convert(command.mode.duration);
    }
    return c;
}

void shrinkPacing(Edits& e) {
    Case& c = e.c;
    if (c.pacing.kind == Pacing::Speed) {
        e.simplify(c.pacing.pxPerSecond);
        if (c.pacing.pxPerSecond == 0) e.replace(c.pacing.pxPerSecond, 8);
    } else if (!e.isFine()) {
        e.proposed.push_back(c);
        e.proposed.back().pacing = PathPacing::speed(8);
        e.proposed.back().tween.reset();
    }
    if (c.pacing.kind == Pacing::Eased) {
        e.replace(c.pacing.easing, Easing::Linear);
        e.simplify(c.pacing.duration);
    }
    if (!c.tween) return;
    e.dropFrom(c.tween->segments);
    e.simplify(c.tween->from);
    for (TweenSegment<float>& leg : c.tween->segments) {
        e.replace(leg.easing, Easing::Linear);
        e.simplify(leg.to, leg.duration);
    }
}

bool suitsWalk(const Subject& subject, const Case& c) { return pathFields.suits(subject, c); }

EdgeCases classify(const Case& c) { return pathFields.classify(c) | classifyTiming(c); }

void shrink(Edits& e) {
    pathFields.shrink(e);
    shrinkTiming(e);
}

}  // namespace

const Fields walkerFields{print, parse, admitsWalk, classify, shrink, suitsWalk};

bool hasFiniteTween(const Case& c) {
    const auto endsWell = [](const TweenSegment<float>& leg) { return std::isfinite(leg.to); };
    return !c.tween ||
           (std::isfinite(c.tween->from) && std::ranges::all_of(c.tween->segments, endsWell));
}

bool admitsClock(const Subject& subject, const Case& c) {
    if (!isTimed(c)) return true;
    const Traits& traits = subject.traits;
    const nanoseconds period = c.profile.tickPeriod();
    if (period < traits.minPeriod || period > traits.maxPeriod || period.count() <= 0) return false;
    const auto takesTicks = [&](std::uint64_t n) { return n <= mostTicks(traits, c.profile); };
    return (traits.nonFinite || hasFiniteValues(c)) && isUsualSpeed(traits, c.pacing.pxPerSecond) &&
           (traits.negatives || !(c.pacing.pxPerSecond < 0)) &&
           std::ranges::all_of(c.ticks, takesTicks);
}

EdgeCases classifyTiming(const Case& c) {
    EdgeCases found;
    if (!isTimed(c)) return found;
    const Traits& usual = ordinary();
    const nanoseconds period = c.profile.tickPeriod();
    const float speed = c.pacing.pxPerSecond;
    found[edge::NotFinite] = !hasFiniteValues(c);
    found[edge::NoSpeed] = c.pacing.kind == Pacing::Speed && speed == 0;
    found[edge::NegativeSpeed] = speed < 0;
    found[edge::OddSpeed] = !isUsualSpeed(usual, speed);
    found[edge::NoTween] =
        c.pacing.kind == Pacing::DistanceTween && (!c.tween || c.tween->segments.empty());
    found[edge::OddPeriod] = period < usual.minPeriod || period > usual.maxPeriod;
    for (const nanoseconds time : durationsOf(c)) {
        if (oracle::ticksFor(time, c.profile) == 0) found.set(edge::NoDuration);
        if (time > usual.maxDuration)
            found.set(time > std::chrono::years{200} ? edge::Centuries : edge::LongDuration);
    }
    for (const PlaybackMode mode : modesOf(c)) {
        if (mode.kind == Mode::LoopNTimes && mode.loopCount == 0) found.set(edge::NoLoops);
        if (mode.loopCount > usual.maxLoops) found.set(edge::ManyLoops);
    }
    std::uint64_t longest = c.ticks.empty() ? 0 : std::ranges::max(c.ticks);
    for (const Command& command : c.script)
        longest = std::max({longest, command.ticks, oracle::ticksFor(command.at, c.profile)});
    found[edge::LongRun] = longest > 1U << 23U;  // Over a day of frames, and near a float's limit.
    return found;
}

void shrinkTiming(Edits& e) {
    using namespace std::chrono_literals;
    Case& c = e.c;
    if (!isTimed(c)) {
        e.replace(c.pacing, {});
        e.replace(c.mode, {});
        return e.replace(c.profile, Case{}.profile);
    }
    e.dropFrom(c.ticks);
    e.dropFrom(c.script);
    for (const nanoseconds period : {1000ms, 100ms, 10ms}) {
        if (!e.isFine()) e.proposed.push_back(withPeriod(c, period));
        e.replace(c.profile, {TickPeriodNs{period.count()}});
    }
    shrinkPacing(e);
    for (const PlaybackMode mode : e.isFine() ? simplerThan(c.mode) : std::vector<PlaybackMode>{}) {
        Case& all = e.proposed.emplace_back(c);  // A script mostly repeats the case's mode.
        for (Command& command : all.script)
            command.mode = command.mode == c.mode ? mode : command.mode;
        all.mode = mode;
    }
    for (std::uint64_t& ticks : c.ticks) e.simplify(ticks);
    for (Command& command : c.script) {
        if (command.kind == Command::Kind::Advance) e.simplify(command.ticks, command.mode);
        if (command.kind == Command::Kind::Seek) e.simplify(command.at);
    }
}

bool admits(const Subject& subject, const Command& command, const TimingProfile& profile) {
    const Capabilities can = subject.capabilities;
    switch (command.kind) {
    case Command::Kind::Advance: return command.ticks <= mostTicks(subject.traits, profile);
    case Command::Kind::Play:
    case Command::Kind::Pause: return can.has(Capability::Pause);
    case Command::Kind::Stop: return can.has(Capability::Stop);
    case Command::Kind::Restart: return can.has(Capability::Restart);
    case Command::Kind::Seek:
        return can.has(Capability::Seek) && (subject.traits.negatives || command.at.count() >= 0);
    case Command::Kind::Copy: return can.has(Capability::Copy);
    case Command::Kind::PointPath:
        return can.has(Capability::Repath) && !lacksRepeatedPoints(subject);
    case Command::Kind::EmptyPath:
        return can.has(Capability::Repath) && subject.traits.emptyPaths &&
               !lacksRepeatedPoints(subject);
    default: return can.has(Capability::Repath);
    }
}

}  // namespace arcwalk::properties::detail
