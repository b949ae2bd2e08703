// A follower's ends, speed, steps and waits.
#include <algorithm>
#include <cmath>

#include "cases/cases.h"
#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {
namespace {

constexpr Words<Ends> endsWords{
    {Ends::Stop, "stop"}, {Ends::Wrap, "wrap"}, {Ends::Bounce, "bounce"}};

void print(const Case& c, Writer& out) {
    if (c.ends != Ends::Stop) out.line("ends " + std::string(wordFor(endsWords, c.ends)));
    for (std::size_t i = 0; i < c.waits.size(); ++i) {
        if (c.waits[i].count() != 0) out.line("wait", i, c.waits[i]);
    }
    for (const Step& step : c.steps) {
        if (step.speed) {
            out.line("set-speed", *step.speed);
        } else if (step.paused) {
            out.line("set-paused", int{*step.paused});
        } else if (step.gate) {
            out.line("set-open", step.gate->way, int{step.gate->isOpen});
        } else {
            step.times == 1 ? out.line("update", step.time)
                            : out.line("update", step.time, step.times);
        }
    }
}

bool flagIn(Line& line) {
    const std::string_view word = line.next();
    if (word != "0" && word != "1") refuse(word, "0 or 1");
    return word == "1";
}

bool parse(std::string_view key, Line& line, Draft& c) {
    if (key == "ends") {
        const std::string_view word = line.next();
        const std::optional<Ends> ends = valueFor(endsWords, word);
        if (!ends) refuse(word, "stop, wrap or bounce");
        return set(c.ends, *ends);
    }
    if (key == "set-speed") return line.read(c.steps.emplace_back().speed.emplace());
    if (key == "set-paused") return set(c.steps.emplace_back().paused.emplace(), flagIn(line));
    if (key == "set-open") {
        Step::Gate& gate = c.steps.emplace_back().gate.emplace(Step::Gate{});
        return line.read(gate.way) && set(gate.isOpen, flagIn(line));
    }
    if (key == "wait") {
        const auto index = toNumber<std::uint16_t>(line.next());
        c.waits.resize(std::max<std::size_t>(c.waits.size(), index + 1));
        return line.read(c.waits[index]);
    }
    if (key != "update") return false;
    Step& step = c.steps.emplace_back();
    return line.read(step.time) && (line.done() || line.read(step.times));
}

std::vector<float> speedsOf(const Case& c) {
    std::vector speeds{c.pacing.pxPerSecond};
    for (const Step& step : c.steps) {
        if (step.speed) speeds.push_back(*step.speed);
    }
    return speeds;
}

std::chrono::duration<double> totalTime(const Case& c) {
    std::chrono::duration<double> total{};
    for (const Step& step : c.steps) total += std::chrono::duration<double>(step.time) * step.times;
    return total;
}

bool isInRange(const Traits& traits, nanoseconds time) {
    return time.count() == 0 || (time >= traits.minPeriod && time <= traits.maxPeriod);
}

bool admitsFollowing(const Subject& subject, const Case& c) {
    const Traits& traits = subject.traits;
    const auto takesSpeed = [&](float speed) {
        return std::isfinite(speed) && detail::isInRange(traits, speed) &&
               (traits.negatives || speed >= 0);
    };
    const auto takesStep = [&](const Step& step) {
        if (step.paused) return traits.pauses;
        if (step.gate)
            return subject.capabilities.has(Capability::SetOpen) && step.gate->way < c.ways.size();
        return step.speed ? subject.capabilities.has(Capability::SetSpeed)
                          : isInRange(traits, step.time) && step.times > 0;
    };
    const auto takesWait = [&](nanoseconds wait) { return traits.waits && wait.count() >= 0; };
    return pathFields.admits(subject, c) && traits.ends.has(c.ends) &&
           c.pacing.kind == PathPacing::Kind::Speed &&
           !(subject.takesWaypoints && c.curve.closed) && totalTime(c) <= traits.maxTime &&
           std::ranges::all_of(speedsOf(c), takesSpeed) &&
           std::ranges::all_of(c.steps, takesStep) && c.waits.size() <= c.curve.count() + 1 &&
           std::ranges::all_of(c.waits, takesWait);
}

bool suitsFollowing(const Subject& subject, const Case& c) {
    const auto isOfNoTime = [](const Step& s) { return s.isUpdate() && s.time.count() == 0; };
    return pathFields.suits(subject, c) &&
           !(hasFixedStep(subject.traits) && std::ranges::any_of(c.steps, isOfNoTime));
}

EdgeCases classify(const Case& c) {
    EdgeCases found = pathFields.classify(c);
    // If it walks the closing leg, that has no length.
    if (c.byWaypoints && c.ends == Ends::Wrap && !c.curve.empty() &&
        c.curve.segments.front().p0 == c.curve.segments.back().end())
        found.set(edge::RepeatedKnot);
    for (const float speed : speedsOf(c)) {
        if (speed <= 0) found.set(speed < 0 ? edge::NegativeSpeed : edge::NoSpeed);
        if (!detail::isInRange(ordinary(), speed)) found.set(edge::OddSpeed);
    }
    for (const Step& step : c.steps) {
        if (step.isUpdate() && step.time.count() == 0) found.set(edge::NoDuration);
        if (!isInRange(ordinary(), step.time)) found.set(edge::OddPeriod);
    }
    return found.set(edge::LongRun, totalTime(c) > ordinary().maxTime);
}

// Round numbers, few frames, and a route of about 100 across, on which an error is easy to see.
int clutterOf(const Case& c) {
    const std::string text = bodyOf(c);
    const double size = largestCoordinate(c.curve);
    double frames = 1;
    for (const Step& step : c.steps) frames += step.times;
    return static_cast<int>(
               std::ranges::count_if(text, [](char x) { return x > '0' && x <= '9'; })) +
           static_cast<int>(2 * std::log2(frames)) + (c.ends == Ends::Stop ? 0 : 4) +
           (size > 0 && std::isfinite(size) ? static_cast<int>(std::abs(8 * std::log10(size / 100)))
                                            : 0);
}

// The same shares of the way, on another route, at another speed and in frames of another length.
Case repaced(Case c, const Curve3& curve, float speed, nanoseconds time) {
    const double scale = lengthOf(curve) / lengthOf(c.curve);
    const float old = c.pacing.pxPerSecond;
    const double slower = scale * std::abs(old) / speed;
    for (Step& step : c.steps) {
        if (step.speed) *step.speed = std::round(*step.speed / old * 10) * speed / 10;
        if (!step.isUpdate() || step.time.count() == 0) continue;
        const double times = secondsOf(step.time) / secondsOf(time) * step.times * slower;
        step = {time, static_cast<std::uint32_t>(std::clamp(std::ceil(times), 1.0, 1e9))};
    }
    for (nanoseconds& wait : c.waits) wait = wait.count() > 0 ? 5 * time : wait;
    c.curve = curve;
    c.pacing.pxPerSecond = speed;
    return c;
}

// One leg, or two at a right angle or in line, or the same route at the size of those.
void proposePlain(Edits& e) {
    using namespace std::chrono_literals;
    const float size = largestCoordinate(e.c.curve);
    const float old = e.c.pacing.pxPerSecond;
    if (e.c.curve.count() > 8 || !(size < 1e9 && std::abs(old) > 1e-9 && std::abs(old) < 1e9) ||
        !(lengthOf(e.c.curve) > 1e-9))
        return;
    if (e.c.curve.count() == 1 && e.c.ends != Ends::Stop) {  // A corner in place of the end.
        Case& cornered = e.proposed.emplace_back(e.c);
        const CurveSegment3 leg = cornered.curve.segments[0];
        cornered.curve.lineTo(leg.end() + quarterTurn(leg.end() - leg.p0));
        cornered.ends = Ends::Stop;
    }
    for (const float leg : {100.0f, 10.0f}) {
        const Vec3 end{leg, 0};
        const auto scaled = [&](Vec3 p) {
            return byAxis(p, [&](float x) { return std::round(x / size * 10) * leg / 10; });
        };
        for (const Curve3& curve :
             {polylineOf({{}, end}, false), polylineOf({{}, end, {leg, leg}}, false),
              polylineOf({{}, end, 2 * end}, false), mapped(e.c.curve, scaled)}) {
            for (const nanoseconds time : {100ms, 20ms}) {
                for (const float legsASecond : {1.5f, 1.8f, 2.0f, 8.0f, 9.0f})
                    e.proposed.push_back(repaced(e.c, curve, legsASecond * leg, time));
            }
        }
    }
}

// Fewer and longer updates, or fewer and faster ones, that go as far.
void proposeMerged(Edits& e) {
    using namespace std::chrono_literals;
    Case& c = e.c;
    for (std::size_t i = 0; i < c.steps.size(); ++i) {
        Step& step = c.steps[i];
        if (!step.isUpdate() || step.time > 1h) continue;
        for (const nanoseconds time : {1000ms, 100ms, 20ms, 10ms}) {
            const double times =
                std::round(std::chrono::duration<double>(step.time) / time * step.times);
            e.replace(step, {time, static_cast<std::uint32_t>(std::clamp(times, 1.0, 1e9))});
        }
        if (i == 0 || !c.steps[i - 1].isUpdate()) continue;
        std::vector<Step> fewer = c.steps;
        fewer[i].times += fewer[i - 1].times;
        fewer.erase(fewer.begin() + i - 1);
        e.replace(c.steps, fewer);
    }
    if (c.steps.empty() || !c.steps[0].speed) return;
    e.proposed.push_back(c);
    e.proposed.back().pacing.pxPerSecond = *c.steps[0].speed;
    e.proposed.back().steps.erase(e.proposed.back().steps.begin());
}

void shrink(Edits& e) {
    Case& c = e.c;
    if (!e.isFine()) proposePlain(e);
    pathFields.shrink(e);
    for (Case& proposed : e.proposed)
        proposed.waits.resize(std::min(c.waits.size(), proposed.curve.count() + 1));
    if (const auto half = std::ssize(c.waits) / 2; half > 1 && !e.isFine()) {
        Case& later = e.proposed.emplace_back(c);  // Each wait stays with its waypoint.
        later.curve = {{c.curve.segments.begin() + half, c.curve.segments.end()}};
        later.waits = {c.waits.begin() + half, c.waits.end()};
    }
    for (nanoseconds& wait : c.waits) {
        e.replace(wait, {});
        e.simplify(wait);
    }
    e.dropFrom(c.steps);
    e.replace(c.ends, Ends::Stop);
    if (!e.isFine()) proposeMerged(e);
    for (const float speed : {10.0f, 100.0f, 1000.0f}) e.replace(c.pacing.pxPerSecond, speed);
    e.simplify(c.pacing.pxPerSecond);
    for (Step& step : c.steps) {
        if (step.paused || step.gate) continue;
        step.speed ? e.simplify(*step.speed) : e.simplify(step.times, step.time);
        if (step.speed) e.replace(*step.speed, 10);
    }
}

}  // namespace

const Fields followerFields{print,  parse,          admitsFollowing, classify,
                            shrink, suitsFollowing, clutterOf};

}  // namespace arcwalk::properties::detail
