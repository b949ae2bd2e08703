// Each law takes a trace, and calls the judges of its aspect.
#include <algorithm>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {
namespace {

using enum Capability;

bool isAtAnEnd(Sort sort) {
    return sort == Sort::WrongEnd || sort == Sort::RunsPastTheEnd || sort == Sort::StopsShort ||
           sort == Sort::StaysOnAnEnd;
}

void startsAtTheStart(PathTrial& t, FollowerTrial& f) {
    f.start();
    for (int i = 0; i < 3 && f.isClear; ++i) f.take({t.input.steps[0].time});
    if (const std::optional<Slip> slip = wrongStartOf(f)) return f.report(*slip);
    f.lookAt(0, Sort::AnyPosition);
    t.expectPosition("the position", t.shape().segments[0].p0, f.frame(0).position, t.exactly());
}

void staysOnItsRoute(PathTrial& t, FollowerTrial& f) {
    t.require(!changesSpeed(t.input));
    f.useOwnRoute();
    t.require(f.isClear || f.knowsRoute);
    f.run({Finished});
    if (!f.isClear) return judgePosition(f);
    t.noteChecked();
    if (f.places.back().least > 0) t.covered.set(Coverage::Motion);
    if (f.wrongRoute && !isAtAnEnd(f.wrongRoute->sort)) f.report(*f.wrongRoute);
}

void carriesTheRest(PathTrial& t, FollowerTrial& f) {
    t.require(f.knowsRoute && !changesSpeed(t.input) && !hasWaits(t.input));
    f.run();
    f.isClear ? judgeCarry(f) : judgePosition(f);
}

void standsWhilePaused(PathTrial& t, FollowerTrial& f) {
    takePauses(t, f);
    judgeStaysFinished(f);
}

// A long route is never clear. Its first wait still shows, if it outlasts the frames.
void standsAtItsFirstWait(PathTrial& t, FollowerTrial& f) {
    const Case& c = t.input;
    const auto wait = std::ranges::find_if(c.waits, [](nanoseconds w) { return w.count() > 0; });
    const auto waypoint = static_cast<std::size_t>(wait - c.waits.begin());
    const auto joint = std::ranges::find(f.route.joints, std::set{waypoint}, &Joint::waypoints);
    t.require(f.knowsRoute && isPaced(t.traits) && c.steps.size() == 1 && wait != c.waits.end() &&
              joint != f.route.joints.end() && joint->distance > 0 && c.pacing.pxPerSecond > 0);
    f.start();
    f.take(c.steps[0]);
    const Real latest = 1.05 * joint->distance + f.paceError(0, 1) + t.tolerance();
    t.require(f.frame(1).travel > latest && f.frame(1).seconds < secondsOf(*wait));
    f.lookAt(1, Sort::AnyPosition);
    t.expectPosition("the position during a wait", t.truth().at(joint->distance),
                     f.frame(1).position, t.tolerance() + 2 * f.radius);
}

void waitsAtWaypoints(PathTrial& t, FollowerTrial& f) {
    if (!f.isClear) return standsAtItsFirstWait(t, f);
    // A shorter wait could not be told from the rest of a step, and a jump is no clear arrival.
    const auto isPlain = [&](nanoseconds wait) {
        return wait.count() == 0 || std::ranges::all_of(t.input.steps, [&](const Step& step) {
                   return step.isUpdate() ? wait >= 4 * step.time
                                          : step.speed == t.input.pacing.pxPerSecond;
               });
    };
    t.require(hasWaits(t.input) && std::ranges::all_of(t.input.waits, isPlain) &&
              f.route.joints.size() == t.shape().count() + 1 &&
              (t.input.ends != Ends::Wrap || t.shape().closed || t.input.waits[0].count() == 0));
    f.run({Finished});
    judgeCarry(f);
    judgeStaysFinished(f);
}

// Whether a clear trace was long enough to show what the follower does at an end.
bool judgeEnd(FollowerTrial& f) {
    f.run({Finished});
    const std::optional<Slip>& slip = f.wrongRoute;
    const bool isThere = f.mayBeOnTheEnd(f.places.back());
    const bool isOfTheEnd =
        slip && slip->sort >= Sort::WrongEnd && slip->sort <= Sort::StaysOnAnEnd;
    if (isOfTheEnd || (slip && f.frame(slip->frame).travel >= f.route.length)) f.report(*slip);
    judgeFinished(f);
    return isThere;
}

void stopsAtTheEnd(PathTrial& t, FollowerTrial& f) {
    const Step step = t.input.steps.back();
    const Real stride = t.input.pacing.pxPerSecond * secondsOf(step.time);
    const bool isSlow =
        50 * t.traits.maxSpeed * secondsOf(t.traits.maxPeriod) < leastClearLeg(t.traits);
    t.require(t.input.ends == Ends::Stop && t.input.steps.size() == 1 && !hasWaits(t.input) &&
              f.route.length > 0 && stride > f.route.length / (isSlow ? 20'000 : 500));
    if (stride * step.times >= f.route.length) f.useOwnRoute();
    f.isClear = f.isClear && stride * step.times >= f.route.length;
    if (f.isClear) judgeEnd(f);
    judgeArrival(f);
}

void wrapsOrBounces(PathTrial& t, FollowerTrial& f) {
    t.require(t.input.ends != Ends::Stop && !changesSpeed(t.input) && !hasWaits(t.input));
    f.useOwnRoute();
    t.require(f.isClear || f.knowsRoute);
    if (f.isClear && judgeEnd(f)) {
        t.covered.set(Coverage::Motion);
        t.noteChecked();
    } else if (!f.isClear) {
        f.run();
        judgePosition(f);
    }
}

void isSpeedTimesTime(PathTrial& t, FollowerTrial& f) {
    t.require(f.knowsRoute && !changesSpeed(t.input) && !hasWaits(t.input));
    f.run({Finished});
    if (f.isClear) judgePace(f);
    judgePosition(f);
    judgeFinished(f);
}

void speedChangeNeverMovesIt(PathTrial& t, FollowerTrial& f) {
    t.require(f.knowsRoute && changesSpeed(t.input) && !hasWaits(t.input));
    f.run({Finished});
    for (std::size_t i = 1; i < f.trace->size(); ++i) {
        if (!f.frame(i).step.speed) continue;
        f.lookAt(i, Sort::AnyPosition);
        t.expectPosition("the position, just after setSpeed,", f.frame(i - 1).position,
                         f.frame(i).position, t.exactly());
    }
    if (f.isClear) judgePace(f);
    judgePosition(f);
    judgeFinished(f);
}

void reportsEachWaypoint(PathTrial& t, FollowerTrial& f) {
    const std::vector<Joint>& joints = f.route.joints;
    // Floats must be able to tell the ends of a leg apart.
    const auto isTiny = [&](const Joint& a, const Joint& b) {
        return b.distance - a.distance <= 16 * ulp(f.route.length);
    };
    t.require(
        joints.size() > 1 && std::ranges::adjacent_find(joints, isTiny) == joints.end() &&
        t.input.pacing.pxPerSecond >= 0 &&
        std::ranges::none_of(t.input.steps, [](const Step& s) { return s.speed.value_or(0) < 0; }));
    f.useOwnRoute();
    t.require(f.isClear || f.knowsRoute);
    f.run({Reached});
    t.require(f.trace->back().travel < 200 * f.route.length || f.route.ends == Ends::Stop);
    judgeReached(f);
}

void facesItsWay(PathTrial& t, FollowerTrial& f) {
    const Real stride = t.input.pacing.pxPerSecond * secondsOf(t.input.steps.back().time);
    if (!f.knowsRoute && stride < f.route.length / 100) return facesAlongItsSteps(f);
    f.useOwnRoute();
    f.run({Facing});
    judgeFacing(f);
}

void holdsItsFacing(PathTrial& /*t*/, FollowerTrial& f) {
    f.useOwnRoute();
    f.run({Facing});
    judgeHold(f);
}

Reason lacksAKnownLap(const Subject& s) {
    const Traits& t = s.traits;
    const bool isLost = isShapeless(s) && t.walksClosingLeg;
    return unless(!isLost || t.ends.has(Ends::Stop) || t.ends.has(Ends::Bounce), &Traits::shape);
}

Reason lacksCorners(const Subject& s) {
    const Traits& t = s.traits;
    const bool turns = t.ends.has(Ends::Wrap) || t.ends.has(Ends::Bounce);
    return unless(t.maxSegments > 1 || turns, &Traits::maxSegments);
}

Reason lacksAStraightLap(const Subject& s) {
    const Traits& t = s.traits;
    const bool wraps = t.ends.has(Ends::Wrap) &&
                       (!t.walksClosingLeg || !s.takesWaypoints || t.shape == Shape::Polyline) &&
                       !(t.walksClosingLeg && isSteered(t));
    return unless(wraps || t.ends.has(Ends::Bounce), &Traits::ends);
}

}  // namespace

// Those that name a bug come first, since a cause is told in full where it is first met.
std::vector<Definition> followerLaws() {
    return {
        {.name = "follower/starts_at_the_start",
         .statement = "Before any update a follower is at the start of its route, and its first "
                      "move begins there.",
         .generate = startingCase,
         .body = startsAtTheStart,
         .ruledOut = lacksWaypoints},
        {.name = "follower/stays_on_its_route",
         .statement = "Each position of a follower is on its route, and it goes on in order.",
         .generate = routeCase,
         .body = staysOnItsRoute,
         .mustCover = {Coverage::Motion}},
        {.name = "follower/carries_the_rest",
         .statement =
             "A frame that passes a waypoint, a wrap or a bounce covers as much as any other.",
         .generate = cornerCrossingCase,
         .body = carriesTheRest,
         .mustCover = {Coverage::Corner},
         .ruledOut = either<either<lacksWaypoints, lacksCorners>, lacksAKnownLap>},
        {.name = "follower/wraps_or_bounces",
         .statement = "At the end a follower wraps or bounces, as it is told, and never says that "
                      "it has finished.",
         .generate = turningCase,
         .body = wrapsOrBounces,
         .mustCover = {Coverage::Motion},
         .ruledOut = lacks<&Traits::ends, Ends::Wrap, Ends::Bounce>},
        {.name = "follower/stops_at_the_end",
         .statement = "Under Stop, a follower rests exactly on the end, and says that it has "
                      "finished then and not before.",
         .generate = stoppingCase,
         .body = stopsAtTheEnd,
         .ruledOut = lacks<&Traits::ends, Ends::Stop>},
        {.name = "follower/is_speed_times_time",
         .statement =
             "A follower is speed × time along its path, at any frame rate, steady or not.",
         .generate = steadyCase,
         .body = isSpeedTimesTime,
         .mustCover = {Coverage::Motion, Coverage::LongLeg},
         .ruledOut = lacksAKnownLap},
        {.name = "follower/speed_change_never_moves_it",
         .statement = "A change of speed never moves a follower, which goes on from there at "
                      "the new one.",
         .generate = atTimesLong<changingCase, longChange>,
         .body = speedChangeNeverMovesIt,
         .needs = {SetSpeed},
         .mustCover = {Coverage::Motion},
         .ruledOut = lacksAKnownLap},
        {.name = "follower/stands_while_paused",
         .statement = "A paused follower stands still, even if given a speed, and then goes on as "
                      "it would have. A pause is no finish, and twice is as once.",
         .generate = pausingCase,
         .body = standsWhilePaused,
         .mustCover = {Coverage::Motion},
         .ruledOut = when<&Traits::pauses, false>},
        {.name = "follower/waits_at_waypoints",
         .statement = "On each arrival at a waypoint a follower stands for that waypoint's wait, "
                      "but not at the start. A wait is no finish, and setSpeed does not end it.",
         .generate = atTimesLong<waitingCase, longWait>,
         .body = waitsAtWaypoints,
         .ruledOut = either<when<&Traits::waits, false>, either<lacksWaypoints, lacksAKnownLap>>},
        {.name = "follower/faces_its_way",
         .statement = "A follower's facing is a unit vector along the way that it "
                      "moves, and is held at rest.",
         .generate = atTimesLong<facingCase, longCase>,
         .body = facesItsWay,
         .needs = {Facing},
         .mustCover = {Coverage::Motion}},
        {.name = "follower/holds_its_facing",
         .statement = "At speed 0, in a step of 0, paused, waiting or on the end, a follower keeps "
                      "the facing of its last move.",
         .generate = restingCase,
         .body = holdsItsFacing,
         .needs = {Facing},
         .mustCover = {Coverage::Motion}},
        {.name = "follower/reports_each_waypoint",
         .statement =
             "At speeds of 0 or more, a follower reports each waypoint once a visit, in order "
             "and on time. Those that it starts on are optional.",
         .generate = reportingCase,
         .body = reportsEachWaypoint,
         .needs = {Reached},
         .mustCover = {Coverage::Motion},
         .ruledOut = either<lacksWaypoints, lacksAKnownLap>},
        {.name = "follower/keeps_its_pace",
         .statement = "After hours of laps, a follower still moves at its speed.",
         .generate = marathonCase,
         .body = keepsItsPace,
         .mustCover = {Coverage::Motion, Coverage::LongRun},
         .ruledOut = lacksAStraightLap},
        {.name = "follower/passes_through_waypoints",
         .statement = "In frames of 1/200 of the length, a follower comes within a "
                      "frame of each waypoint, in order.",
         .generate = oneFrameCase,
         .body = nearsEachWaypoint,
         .ruledOut = either<lacksEvenness, lacksWaypoints>,
         .excuse = "the adapter's speeds and frame times allow no such frames"},
        {.name = "follower/moves_evenly",
         .statement = "Frames of 1/200 of the length each cover that much of a follower's own "
                      "curve, within the declared factor.",
         .generate = glideCase,
         .body = movesEvenly,
         .ruledOut = lacksEvenness,
         .excuse = "the adapter's speeds and frame times allow no such frames"},
        {.name = "follower/splitting_changes_nothing",
         .statement = "Shorter steps that add up to the same time end in the same place.",
         .generate = splittingCase,
         .body = splittingAnUpdateChangesNothing,
         .ruledOut =
             [](const Subject& s) {
                 return unless(s.traits.maxPeriod / 2 >= s.traits.minPeriod, &Traits::maxPeriod);
             }},
    };
}

}  // namespace arcwalk::properties::detail
