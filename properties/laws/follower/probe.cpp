// What a follower is asked about a pinned case: a few frames of its steps, and some long ones.
#include <algorithm>

#include "cases/cases.h"
#include "laws/follower/kind.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

// Frames that each go over twice round a short route, which a pinned case seldom has.
void probeLongSteps(PathTrial& t) {
    const Step step{nearestFrame(t.traits, std::chrono::milliseconds{100})};
    const float speed = nearestSpeed(t.traits, 2000);
    Entropy entropy(1);
    const double leg = speed * secondsOf(step.time) / 5.3;
    Case c{.curve = straightRoute(entropy, t.subject, 2, leg), .pacing = PathPacing::speed(speed)};
    for (const Ends ends : {Ends::Wrap, Ends::Bounce}) {
        c.ends = ends;
        if (!admits(t.subject, c)) continue;
        Trace trace(t, c);
        for (int i = 0; i < 3; ++i)
            t.answer("long-steps", trace.take(step).position, t.tolerance());
    }
}

// On a long route, the few frames that are looked at would miss an index that is too narrow.
void probeHighestReport(Trial& t, Real length) {
    const Step& step = t.input.steps[0];
    Trace trace(t, t.input, {Capability::Reached}, length);
    std::size_t highest = 0;
    // One that is known to be slow may still reach the end in twice the time.
    const std::uint32_t frames = 2 * std::min(step.times, 500U);
    for (std::uint32_t i = 0; i < frames && trace.hasTimeFor(secondsOf(step.time)); ++i) {
        for (const std::size_t waypoint : trace.take({step.time}).reached)
            highest = std::max(highest, waypoint);
    }
    t.answer("highest-reached", highest);
}

}  // namespace

void probeSteps(Trial& t, Trace& trace, double tolerance) {
    using enum Capability;
    const auto answer = [&](const Frame& frame) {
        t.answer("positions", frame.position, tolerance);
        if (t.can(Facing) && frame.travel > 0)
            t.answer("facings", frame.facing, t.traits.facingTolerance);
        if (t.can(Finished)) t.answer("finished", frame.finished);
        for (const std::size_t waypoint : frame.reached) {
            if (frame.reached.size() <= 8) t.answer("reached", waypoint);
        }
    };
    answer(trace.back());
    const auto looks =
        static_cast<std::uint32_t>(1 + 7 / std::max<std::size_t>(t.input.steps.size(), 1));
    for (const Step& step : t.input.steps) {
        const std::uint32_t most = step.times / looks + 1;
        for (std::uint32_t left = step.times; left > 0; left -= std::min(left, most))
            answer(
                trace.take({step.time, std::min(left, most), step.speed, step.paused, step.gate}));
    }
}

void probeFarAlong(Trial& t, Real length, double tolerance) {
    if (!isLong(t.input) || t.input.steps.size() != 1) return;
    if (t.can(Capability::Reached)) probeHighestReport(t, length);

    Case c = t.input;
    const Step step = c.steps[0];
    if (t.traits.waits) {
        c.waits.assign(c.curve.count(), {});
        c.waits.back() = std::chrono::hours{1};
    }
    Trace trace(t, c, {}, length);
    if (t.can(Capability::SetOpen) && c.ways.size() > 2)
        trace.take({.gate = Step::Gate{c.ways.size() - 2, false}});
    trace.take({step.time, step.times / 4 * 3 + 1});
    if (t.can(Capability::SetSpeed))
        trace.take({.speed = nearestSpeed(t.traits, 0.7 * c.pacing.pxPerSecond)});
    for (const std::uint32_t times : {step.times / 8 + 1, step.times}) {
        if (trace.hasTimeFor(secondsOf(step.time) * times))
            t.answer("far-positions", trace.take({step.time, times}).position, tolerance);
    }
}

void probeFollower(PathTrial& t) {
    using enum Capability;
    t.require(!t.input.curve.empty());
    Trace trace(t, t.input, {Facing, Finished, Reached});
    probeSteps(t, trace, t.tolerance());
    // Not of a shrunk case, so that a subject which dies of them still has a pin that answers.
    if (t.input.steps.size() > 1) probeLongSteps(t);
    probeFarAlong(t, t.truth().length(), t.tolerance());
}

}  // namespace arcwalk::properties::detail
