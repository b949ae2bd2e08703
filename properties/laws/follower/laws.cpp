#include <algorithm>
#include <cmath>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {
namespace {

void isSpeedTimesTime(PathTrial& t) {
    t.require(t.knowsShape() && !changesSpeed(t.input));
    FollowerTrial follower(t);
    for (const Step& step : t.input.steps) {
        follower.take(step);
        follower.expectInPlace();
    }
}

void splittingAnUpdateChangesNothing(PathTrial& t, FollowerTrial& whole) {
    FollowerTrial split(t);
    bool wasSplit = false;
    for (const Step& step : t.input.steps) {
        const auto parts = static_cast<std::uint32_t>(
            std::clamp<std::int64_t>(step.time / t.traits.minPeriod, 1, 7));
        const nanoseconds part = step.time / parts;
        wasSplit = wasSplit || parts > 1;
        if (parts > 1 || step.speed) split.take({part, step.times * (parts - 1), step.speed});
        if (!step.speed) split.take({step.time - part * (parts - 1), step.times});
        whole.take(step);
        const double allowed = whole.drift() + split.drift();
        if (!wasSplit || allowed > whole.length / 2) continue;
        const Vec3 a = whole.position();
        const Vec3 b = split.position();
        const auto isAtAnEnd = [&](Vec3 p) {
            return std::min(oracle::distance(p, t.truth().at(0)),
                            oracle::distance(p, t.truth().at(whole.length))) <= allowed;
        };
        const bool bothAtEnds = isAtAnEnd(a) && isAtAnEnd(b);
        if (!bothAtEnds || whole.ends != Ends::Wrap)
            t.expectPosition("the position in shorter steps, against whole ones,", a, b, allowed);
        if (!bothAtEnds)
            t.expectEqual("finished, in shorter steps,", whole.finished(), split.finished());
    }
}

void stopsAtTheEnd(PathTrial& t, FollowerTrial& follower) {
    const nanoseconds frame = t.input.steps.back().time;
    const Real stride = follower.travel(frame);
    t.require(follower.ends == Ends::Stop && t.input.steps.size() == 1 && follower.speed() > 0 &&
              follower.length > 0 && stride > follower.length / 500);
    // A spline is longer than its polyline, but not by this much.
    const Real beyond = t.knowsShape() ? 2 * follower.tolerance() + follower.length / 50
                                       : 4 * oracle::Path(t.input.curve).length();
    t.require(frame * ((follower.length + beyond) / stride + 9) <= t.traits.maxTime);
    const auto go = [&](Real distance) {
        if (distance >= stride)
            follower.take({frame, static_cast<std::uint32_t>(std::min(distance / stride, 1e9))});
    };
    const auto look = [&](int frames, bool isOver) {
        for (; frames > 0; --frames) {
            follower.take({frame});
            if (t.knowsShape()) follower.expectInPlace();
            if (isOver && t.can(Capability::Finished))
                t.expectEqual("finished", true, follower.finished());
            if (isOver || follower.finished())
                t.expectPosition("the position at the end", t.shape().segments.back().end(),
                                 follower.position(), t.exactly());
        }
    };
    go(follower.length - 2 * stride);
    look(5, false);
    go(beyond);
    look(3, true);
}

void speedChangeNeverMovesIt(PathTrial& t) {
    t.require(t.knowsShape() && changesSpeed(t.input));
    FollowerTrial follower(t);
    for (const Step& step : t.input.steps) {
        const Vec3 before = follower.position();
        follower.take(step);
        if (step.speed)
            t.expectPosition("the position, just after setSpeed,", before, follower.position(),
                             t.exactly());
        follower.expectInPlace();
    }
}

void reportsEachWaypoint(PathTrial& t) {
    t.require(t.knowsShape());
    Visits visits(t);
    std::set<std::size_t> optional = visits.atTheStart();
    std::optional<Visit> due = visits.next();
    const auto expected = [&] {
        if (!due) return std::string("none");
        const std::vector left(due->waypoints.begin(), due->waypoints.end());
        return left.size() == 1 ? describe(left[0]) : "one of " + describe(left);
    };
    FollowerTrial follower(t);
    t.require(follower.speed() >= 0 && std::ranges::none_of(t.input.steps, [](const Step& s) {
                  return s.speed.value_or(0) < 0;
              }));
    follower.takeEachFrame([&](nanoseconds /*frame*/) {
        t.require(follower.travelled() < 200 * follower.length);
        const Real latest = follower.travelled() + follower.tolerance();
        const std::vector<std::size_t> reported = follower.reached();
        for (std::size_t i = 0; i < reported.size(); ++i) {
            const std::size_t index = reported[i];
            const bool isNext = due && due->waypoints.contains(index);
            if (!(isNext && due->travel <= latest) && optional.erase(index) > 0) continue;
            if (!isNext) {
                t.expect(false, "the waypoint reported", expected(),
                         describe(index) + ", as number " + describe(i + 1) + " of " +
                             describe(reported));
                t.stopIfBroken();
            }
            t.expectDistance("the distance gone when a waypoint is reported",
                             std::max(due->travel, follower.travelled()), follower.travelled(),
                             follower.tolerance());
            t.covered.set(Coverage::Motion);
            optional.clear();
            due->waypoints.erase(index);
            if (due->waypoints.empty()) due = visits.next();
        }
        const bool isLate = due && (due->travel < follower.travelled() - follower.tolerance() ||
                                    follower.hasSurelyEnded());
        t.expect(!isLate, "the waypoint reported", isLate ? expected() : "",
                 isLate ? "none after " + describe(reported) : "");
        if (isLate) t.stopIfBroken();
    });
}

void facesItsWay(PathTrial& t) {
    if (!t.knowsShape()) return facesAlongItsSteps(t);
    FollowerTrial follower(t);
    PathSample3 before{follower.position()};
    const auto look = [&](nanoseconds frame) {
        const PathSample3 now{follower.position(), follower.facing()};
        const auto [from, held] = std::exchange(before, now);
        if (now.facing != Vec3{}) t.expectUnit(now.facing);
        const double within = follower.tolerance();
        if (follower.length == 0 || within > follower.length / 4) return;
        // A game may take its facing from its last step, and have none before.
        if (!t.traits.exact) {
            const Point step = Point(now.position) - from;
            const Real size = oracle::distance(step, {});
            const bool jumped = size > follower.travel(frame) + within;
            if (size == 0 && now.facing == held &&
                (held != Vec3{} || follower.travelled() <= within))
                return;
            if (size > 0 && !jumped && now.facing != Vec3{} &&
                oracle::angle(step, now.facing) <= t.traits.facingTolerance)
                return;
        }
        if (follower.hasMoved()) t.covered.set(Coverage::Motion);
        const bool back = follower.isGoingBack();
        const bool isAtATurn = follower.isNearAnEnd(within) && follower.hasMoved() &&
                               (follower.ends != Ends::Stop || t.traits.negatives);
        if (isAtATurn && now.facing != Vec3{}) {  // On a seam or a turn, either heading will do.
            const bool wraps = follower.ends == Ends::Wrap;
            const Real there = wraps ? follower.length - follower.distance() : follower.distance();
            const Point other = Point(now.facing) * (back == wraps ? -1 : 1);
            if ((wraps && t.traits.corner == Corner::Unspecified) ||
                t.truth().facingError(there, 2 * within, other, t.traits.facingTolerance) <=
                    t.traits.facingTolerance)
                return;
        }
        t.expectTangent("the facing", follower.distance(), now.facing, within, back);
    };
    if (t.traits.exact) look({});
    follower.takeEachFrame(look);
}

// After hours it may have drifted anywhere, so it is the last frames that are measured: on a
// straight path, and away from its ends.
void keepsItsPace(PathTrial& t, FollowerTrial& follower) {
    const Step last = t.input.steps.back();
    const Point start = t.truth().at(0);
    const Point end = t.input.curve.segments.back().end();
    const Real span = oracle::distance(
        start, t.truth().at(t.shape().closed ? follower.length / 2 : follower.length));
    t.require(t.knowsShape() && !changesSpeed(t.input) && last.times <= 200 && span > 0 &&
              std::abs(span * (t.shape().closed ? 2 : 1) - follower.length) <= 1e-6 * span);
    for (const Step& step : std::span(t.input.steps).first(t.input.steps.size() - 1))
        follower.take(step);
    follower.expectInPlace();

    const Real stride = follower.travel(last.time);
    const Point turn = t.shape().closed ? end : t.truth().at(follower.length);
    const auto isClear = [&](Vec3 p) {
        return std::min(oracle::distance(p, start), oracle::distance(p, turn)) >
               2 * stride + t.tolerance();
    };
    Real covered = 0;
    Real frames = 0;
    Vec3 before = follower.position();
    for (std::uint32_t i = 0; i < last.times; ++i) {
        follower.take({last.time});
        const Vec3 now = follower.position();
        if (isClear(before) && isClear(now)) {
            covered += oracle::distance(before, now);
            ++frames;
        } else if (frames > 0) {
            break;
        }
        before = now;
    }
    if (frames == 0) return;
    t.covered.set(Coverage::Motion);
    const Real rounding =
        frames * ulp(std::max<Real>(2 * follower.length, largestCoordinate(t.shape())));
    t.expectDistance("the distance gone in the last frames", frames * stride, covered,
                     2 * t.tolerance() + t.traits.paceTolerance * frames * stride + rounding);
}

Case steadyCase(Entropy& entropy, const Subject& subject) {
    Subject steady = outlineOf(subject);
    steady.capabilities = {};
    return knownFollowerCase(entropy, steady);
}

Case stoppingCase(Entropy& entropy, const Subject& subject) {
    Subject stopping = outlineOf(subject);
    stopping.traits.ends = {Ends::Stop};
    Case c =
        entropy.oneIn(2) ? followerCase(entropy, stopping) : knownFollowerCase(entropy, stopping);
    c.steps = {{c.steps[0].time}};
    return c;
}

Case oneFrameCase(Entropy& entropy, const Subject& subject) {
    Case c = glideCase(entropy, subject);
    c.steps = {{c.steps[0].time}};
    return c;
}

Case facingCase(Entropy& entropy, const Subject& subject) {
    const bool isShapeless = subject.takesWaypoints && subject.traits.shape == Shape::Unspecified;
    return isShapeless && entropy.oneIn(2) ? glideCase(entropy, subject)
                                           : knownFollowerCase(entropy, subject);
}

Case anyShapeCase(Entropy& entropy, const Subject& subject) {
    return entropy.oneIn(4) ? knownFollowerCase(entropy, subject) : followerCase(entropy, subject);
}

}  // namespace

std::vector<Definition> followerLaws() {
    const auto needsAKnownLap = [](const Subject& s) {
        const Traits& t = s.traits;
        const bool isLost = s.takesWaypoints && t.shape == Shape::Unspecified && t.walksClosingLeg;
        return unless(!isLost || t.ends.has(Ends::Stop) || t.ends.has(Ends::Bounce),
                      &Traits::shape);
    };
    return {
        {.name = "follower/is_speed_times_time",
         .statement =
             "A follower is speed × time along its path, at any frame rate, steady or not.",
         .generate = steadyCase,
         .body = isSpeedTimesTime,
         .mustCover = {Coverage::Motion},
         .ruledOut = needsAKnownLap},
        {.name = "follower/splitting_changes_nothing",
         .statement = "Shorter steps that add up to the same time end in the same place.",
         .generate = anyShapeCase,
         .body = splittingAnUpdateChangesNothing,
         .ruledOut =
             [](const Subject& s) {
                 return unless(s.traits.maxPeriod / 2 >= s.traits.minPeriod, &Traits::maxPeriod);
             }},
        {.name = "follower/stops_at_the_end",
         .statement = "Under Stop, a follower rests exactly on the end, and says that it has "
                      "finished then and not before.",
         .generate = stoppingCase,
         .body = stopsAtTheEnd,
         .ruledOut =
             [](const Subject& s) { return unless(s.traits.ends.has(Ends::Stop), &Traits::ends); }},
        {.name = "follower/speed_change_never_moves_it",
         .statement = "A change of speed never moves a follower, which goes on from there at "
                      "the new one.",
         .body = speedChangeNeverMovesIt,
         .needs = {Capability::SetSpeed},
         .mustCover = {Coverage::Motion},
         .ruledOut = needsAKnownLap},
        {.name = "follower/reports_each_waypoint",
         .statement =
             "At speeds of 0 or more, a follower reports each waypoint once a visit, in order "
             "and on time. Those that it starts on are optional.",
         .body = reportsEachWaypoint,
         .needs = {Capability::Reached},
         .mustCover = {Coverage::Motion},
         .ruledOut = needsAKnownLap},
        {.name = "follower/faces_its_way",
         .statement = "A follower's facing is a unit vector along the way that it "
                      "moves, and is held at rest.",
         .generate = facingCase,
         .body = facesItsWay,
         .needs = {Capability::Facing}},
        {.name = "follower/moves_evenly",
         .statement = "Frames of 1/200 of the length each cover that much of a follower's own "
                      "curve, within the declared factor.",
         .generate = glideCase,
         .body = movesEvenly,
         .ruledOut = lacksEvenness,
         .excuse = "the adapter's speeds and frame times allow no such frames"},
        {.name = "follower/passes_through_waypoints",
         .statement = "In frames of 1/200 of the length, a follower comes within a "
                      "frame of each waypoint, in order.",
         .generate = oneFrameCase,
         .body = nearsEachWaypoint,
         .ruledOut = lacksEvenness,
         .excuse = "the adapter's speeds and frame times allow no such frames"},
        {.name = "follower/keeps_its_pace",
         .statement = "After hours of laps, a follower still moves at its speed.",
         .generate = marathonCase,
         .body = keepsItsPace,
         .mustCover = {Coverage::Motion},
         .ruledOut =
             [](const Subject& s) {
                 const Traits& t = s.traits;
                 const bool hasStraightLap =
                     t.ends.has(Ends::Wrap) &&
                     (!t.walksClosingLeg || !s.takesWaypoints || t.shape == Shape::Polyline);
                 return unless(hasStraightLap || t.ends.has(Ends::Bounce), &Traits::ends);
             }},
    };
}

}  // namespace arcwalk::properties::detail
