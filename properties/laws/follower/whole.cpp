// The checks of the whole, which need no clear route: against speed × time, and against a second
// run of the follower's own.
#include <algorithm>
#include <cmath>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {
namespace {

// Two runs of one follower, which on a wrap may be on either side of the seam.
bool isAtTheSeam(const FollowerTrial& f, Point a, Point b, Real allowed) {
    return f.isAtAnEnd(a, allowed + f.radius) && f.isAtAnEnd(b, allowed + f.radius);
}

Real secondsToArrive(const FollowerTrial& f) {
    return 2 * secondsOf(f.t.traits.lag) +
           (isPaced(f.t.traits) ? 0 : 30.0 * static_cast<Real>(f.t.input.curve.count() + 1));
}

// The distance gone in the first run of frames that are away from every turn, and their number.
std::pair<Real, Real> straightRun(const FollowerTrial& f, Trace& trace, const Step& step,
                                  const std::vector<Point>& turns) {
    const Real margin = 2 * std::abs(trace.back().speed) * secondsOf(step.time) + f.t.tolerance() +
                        f.radius + f.lag;
    const auto isClear = [&](Point p) {
        return std::ranges::all_of(turns,
                                   [&](Point turn) { return oracle::distance(p, turn) > margin; });
    };
    Point first;
    Real covered = 0;
    Real frames = 0;
    for (std::uint32_t i = 0; i < step.times; ++i) {
        const Point before = trace.back().position;
        const Point now = trace.take({step.time}).position;
        if (isClear(before) && isClear(now)) {
            if (frames++ == 0) first = before;
            covered = oracle::distance(first, now);
        } else if (frames > 0) {
            break;
        }
    }
    return {covered, frames};
}

}  // namespace

void judgePosition(FollowerTrial& f, std::size_t from) {
    for (std::size_t i = from; f.knowsRoute && i < f.ideals.size(); ++i) {
        const auto ideal = f.idealPosition(i);
        if (!ideal) continue;
        const auto [expected, allowed] = *ideal;
        if (f.route.distanceAt(f.ideals[i].progress) > allowed) f.t.covered.set(Coverage::Motion);
        f.lookAt(i, Sort::AnyPosition);
        f.t.expectPosition("the position", expected, f.frame(i).position, allowed);
    }
}

void splittingAnUpdateChangesNothing(PathTrial& t, FollowerTrial& f) {
    // A wait turns a small error of place into one of time, which a higher speed would enlarge.
    t.require(!hasWaits(t.input) || (isPaced(t.traits) && !changesSpeed(t.input)));
    f.start({Capability::Finished});
    Trace split(t, t.input, {Capability::Finished});
    Real longest = 0;
    bool wasSplit = false;
    for (const Step& step : t.input.steps) {
        const std::uint32_t parts = partsOf(t.traits, step.time, 7);
        const nanoseconds part = step.time / parts;
        wasSplit = wasSplit || parts > 1;
        if (parts > 1) split.take({part, step.times * (parts - 1)});
        split.take({step.time - part * (parts - 1), step.times, step.speed, step.paused});
        f.take(step);

        const Ideal& ideal = f.ideals.back();
        const Frame& a = f.trace->back();
        const Frame& b = split.back();
        longest = std::max(longest, std::abs(a.speed) * secondsOf(step.time));
        const Real declared =
            isPaced(t.traits) ? ideal.most - ideal.least - 2 * ideal.error
                              : longest + 2 * f.lag +
                                    2 * f.radius * static_cast<Real>(f.route.jointsBy(ideal.most));
        const Real allowed = 2 * ideal.drift + declared +
                             (t.traits.paceTolerance > 0 ? (b.updates - a.updates) * f.grain() : 0);
        if (!wasSplit || !(allowed <= f.route.length / 2)) continue;
        const bool bothAtEnds = isAtTheSeam(f, a.position, b.position, allowed);
        const bool mayJump =
            f.route.ends == Ends::Wrap && (bothAtEnds || (isSteered(t.traits) && !f.knowsRoute));
        f.lookAt(f.lastFrame(), Sort::AnyPosition);
        if (!mayJump)
            t.expectPosition("the position in shorter steps, against whole ones,", a.position,
                             b.position, allowed);
        f.lookAt(f.lastFrame(), Sort::AnyEvents);
        if (!bothAtEnds && !isSteered(t.traits))
            t.expectEqual("finished, in shorter steps,", a.finished, b.finished);
    }
}

void judgeArrival(FollowerTrial& f) {
    PathTrial& t = f.t;
    const Traits& traits = t.traits;
    const nanoseconds frame = t.input.steps.back().time;
    const Real stride = t.input.pacing.pxPerSecond * secondsOf(frame);
    const Real length = f.route.length;
    // A spline is longer than its polyline, but not by this much.
    const Real beyond = (f.knowsRoute && !f.isClear
                             ? 2 * t.tolerance() + length / 50 + 2 * traits.paceTolerance * length
                             : 4 * lengthOf(t.input.curve)) +
                        secondsToArrive(f) * t.input.pacing.pxPerSecond;
    const bool hasRun = f.trace.has_value();
    if (!hasRun) f.start({Capability::Finished});
    const bool hasTime = f.trace->hasTimeFor(secondsOf(frame) * ((length + beyond) / stride + 9)) &&
                         beyond / stride < 9e5;
    if (hasRun && (!hasTime || f.wrongRoute)) return;
    t.require(hasTime);
    const auto go = [&](Real distance) {
        if (distance >= stride) f.take({frame, static_cast<std::uint32_t>(distance / stride)});
    };
    if (!hasRun) {
        go(length - 2 * stride);
        for (int i = 0; i < 5; ++i) f.take({frame});
    }
    go(beyond);
    for (int i = 0; i < 3; ++i) f.take({frame});
    if (!hasRun) {
        judgePosition(f);
        f.placeIdeally();
        judgeFinished(f);
    }

    const Point end = t.shape().segments.back().end();
    const Allowed allowed = f.radius > 0 ? f.radius + t.tolerance() : t.exactly();
    for (std::size_t i = 1; i < f.trace->size(); ++i) {
        const Frame& now = f.frame(i);
        const bool isOver = i + 3 >= f.trace->size();
        if (isOver && t.can(Capability::Finished)) {
            f.lookAt(i, Sort::AnyEvents);
            t.expectEqual("finished", true, now.finished);
        }
        f.lookAt(i, isOver ? Sort::AnyPosition : Sort::AnyEvents);
        if ((isOver || (now.finished && f.lag == 0 && !hasRun)) &&
            (f.knowsRoute || !isSteered(traits)))
            t.expectPosition("the position at the end", end, now.position, allowed);
        if (isOver && i + 1 < f.trace->size())
            t.expectPosition("the position at rest", now.position, f.frame(i + 1).position,
                             t.exactly());
    }
}

void takePauses(PathTrial& t, FollowerTrial& f) {
    f.start({Capability::Finished});
    Trace unpaused(t, t.input);
    const bool paced = isPaced(t.traits);
    const Real allowed = 2 * f.play + 2 * f.lag;
    Point stood;
    Real pausedAt = 0;
    Real idle = 0;  // How long it has been paused.
    int sinceResuming = -1;
    for (const Step& step : t.input.steps) {
        t.require(step.times <= 200);
        for (std::uint32_t n = 0; n < step.times; ++n) {
            const Frame before = f.trace->back();
            const Step one{step.time, 1, step.speed, step.paused};
            f.take(one);
            const Frame& now = f.trace->back();
            const std::size_t i = f.lastFrame();
            if (now.paused && !before.paused) {
                stood = before.position;
                pausedAt = before.seconds;
                idle = 0;
            }
            if (now.paused) {
                if (step.speed) unpaused.take(one);
                idle += secondsOf(step.time);
                if (idle * std::abs(now.speed) > allowed) t.covered.set(Coverage::Motion);
                const Real moved = oracle::distance(stood, now.position);
                t.noteChecked();
                if (moved <= t.tolerance() + f.lag) continue;
                return f.report(f.misplaced(
                    Sort::BadPause, "It moves by " + briefly(moved) + " while it is paused.", i,
                    stood));
            }
            if (!step.paused) unpaused.take(one);
            if (before.paused) sinceResuming = 0;
            if (sinceResuming < 0) continue;
            if (step.time.count() > 0) ++sinceResuming;
            // One that has a pace of its own may set out slowly, so only a jump is wrong.
            const Real stride = highestSpeed(t.input) * (now.seconds - pausedAt);
            const Point due = paced ? Point(unpaused.back().position) : stood;
            const Real most = allowed + (paced ? 0 : stride);
            if (!paced && sinceResuming > 1) return;
            const bool mayJump =
                f.route.ends == Ends::Wrap && isAtTheSeam(f, due, now.position, most);
            if (oracle::distance(due, now.position) <= most || mayJump) continue;
            const Real moved = oracle::distance(stood, now.position);
            if (sinceResuming <= 1 &&
                moved > std::max(stride, oracle::distance(stood, due)) + allowed)
                return f.report(f.misplaced(Sort::JumpsOnResume,
                                            "It jumps by " + briefly(moved) +
                                                " as it resumes, after a pause of " +
                                                briefly(idle) + " s.",
                                            i, due));
            return f.report(f.misplaced(
                Sort::BadPause, "After a pause, it does not go on as it would have.", i, due));
        }
    }
}

// After hours it may have drifted anywhere, so it is the last frames that are measured: on a
// straight path or way, and away from its ends.
void keepsItsPace(PathTrial& t, FollowerTrial& f) {
    const Step last = t.input.steps.back();
    const bool closed = t.shape().closed;
    const Real length = f.route.length;
    const Point turn = t.truth().at(closed ? length / 2 : length);
    const Real span = oracle::distance(f.route.line[0].at, turn);
    const bool isStraight = std::abs(span * (closed ? 2 : 1) - length) <= 1e-6 * span;
    t.require(f.knowsRoute && !changesSpeed(t.input) && !hasWaits(t.input) && last.isUpdate() &&
              last.times <= 200 && length > 0 && (isStraight || f.route.isOnAGraph));
    std::vector turns{f.route.line[0].at, turn};
    if (f.route.isOnAGraph) turns = {t.input.nodes.begin(), t.input.nodes.end()};
    f.start();
    for (const Step& step : std::span(t.input.steps).first(t.input.steps.size() - 1)) f.take(step);
    judgePosition(f, f.ideals.size() - 1);
    const Frame late = f.trace->back();
    if (late.updates >= 1e5 || late.seconds >= std::min(secondsOf(t.traits.maxTime), 7200.0) / 2)
        t.covered.set(Coverage::LongRun);
    const std::string after =
        "After " + (late.seconds < 120 ? briefly(late.seconds) + " seconds"
                                       : briefly(late.seconds / 60) + " minutes");

    const Real stride = std::abs(late.speed) * secondsOf(last.time);
    if (!isPaced(t.traits) && stride > 0) {  // It need only go on, after its longest wait.
        f.take({last.time});
        const bool isStuck = staysNear(f, f.trace->back().position, 0);
        t.covered.set(Coverage::Motion);
        f.lookAt(f.lastFrame(), Sort::AnyPosition);
        return t.expect(!isStuck, "the follower", "", "stands still for good");
    }
    const auto errorOf = [&](Trace& trace) {
        const auto [covered, frames] = straightRun(f, trace, last, turns);
        const Real allowed = 2 * t.tolerance() + t.traits.paceTolerance * frames * stride + f.lag +
                             frames * f.grain();
        return std::tuple(covered, frames * stride, allowed);
    };
    const auto [covered, due, allowed] = errorOf(*f.trace);
    if (due == 0) return;
    t.covered.set(Coverage::Motion);
    f.lookAt(f.lastFrame(), Sort::AnyPosition);
    if (covered < due - 2 * allowed && late.travel > 30 * length) {  // Was it right after 3 laps?
        Trace young(t, t.input);
        young.take({last.time, static_cast<std::uint32_t>(std::min(6.3 * length / stride, 1e5))});
        const auto [then, dueThen, allowedThen] = errorOf(young);
        const bool slows = dueThen > 0 && std::abs(then - dueThen) <= allowedThen &&
                           dueThen >= due / 2 && covered / due < (then - allowedThen) / dueThen;
        const std::string now =
            covered == 0 ? " it stands still"
                         : " it goes at " + briefly(100 * covered / due) + "% of its speed";
        f.lookAt(f.lastFrame(), slows ? Sort::SlowsWithTime : Sort::AnyPosition,
                 slows ? after + now + ", though it was right at first." : "");
    }
    t.expectDistance("the distance gone in the last frames", due, covered, allowed);
}

}  // namespace arcwalk::properties::detail
