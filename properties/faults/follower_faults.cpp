// Slips in plain followers, which declare only everyday().
#include <arcwalk/properties.h>

#include "fault.h"
#include "plain_follower.h"

namespace arcwalk::faults {
namespace {

using properties::Shape;

template <class Adapter>
Fault faulty(const char* name, std::string_view caughtBy, std::string_view diagnosis) {
    return {.subject = properties::followerSubject<Adapter>(name),
            .caughtBy = caughtBy,
            .diagnosis = diagnosis};
}

template <Slip Slipped>
Fault follower(const char* name, std::string_view caughtBy, std::string_view diagnosis = "") {
    Fault fault = faulty<PlainFollower<double, Slipped>>(name, caughtBy, diagnosis);
    fault.addTo = [](properties::Subject subject) {
        subject.calls.mover = [make = subject.calls.mover](const auto&... given) {
            addedSlip = Slipped;
            auto made = make(given...);
            addedSlip = Slip::None;
            return made;
        };
        return subject;
    };
    return fault;
}

// The commonest follower of all: it steers at its waypoint, and takes the next when it is near.
template <int Near>
struct Steering {
    using Point = Vec2;
    static properties::Traits traits() {
        properties::Traits traits = PlainFollower<float>::traits();
        traits.ends = {Ends::Stop};
        return traits;
    }

    std::span<const Vec2> waypoints;
    float speed;
    Vec2 at = waypoints[0];
    Vec2 way{1, 0};
    std::size_t next = 1;

    Steering(std::span<const Vec2> route, float pace, Ends /*ends*/)
        : waypoints(route), speed(pace) {}

    float gap() const { return std::hypot(waypoints[next].x - at.x, waypoints[next].y - at.y); }
    void update(double seconds) {
        while (!finished() && gap() < Near) ++next;
        if (finished()) return;
        way = (waypoints[next] - at) / gap();
        at += way * (speed * static_cast<float>(seconds));
    }
    Vec2 position() const { return at; }
    Vec2 facing() const { return way; }
    bool finished() const { return next == waypoints.size(); }
    void setSpeed(float pace) { speed = pace; }
};

Fault undeclared(Fault fault) {
    fault.subject.traits.shape = Shape::Unspecified;
    return fault;
}

Fault onlyStops(Fault fault) {
    fault.subject.traits.ends = {Ends::Stop};
    return fault;
}

Fault onlyWraps(Fault fault) {
    fault.subject.traits.ends = {Ends::Wrap};
    return fault;
}

}  // namespace

// clang-format off
std::vector<Fault> followerFaults() {
    return {
        follower<Slip::SpeedPerFrame>("speed is per frame, not per second", "follower/is_speed_times_time", "speed-per-frame"),
        follower<Slip::WholeMilliseconds>("time is cut to milliseconds", "follower/is_speed_times_time"),
        undeclared(follower<Slip::SameTimeForEachLeg>("each leg takes the same time", "follower/moves_evenly")),
        follower<Slip::RestDroppedAtWaypoint>("the rest of a step is dropped at a waypoint", "follower/carries_the_rest", "drops-the-rest"),
        follower<Slip::RestDroppedAtWrap>("the rest of a step is dropped at a wrap", "follower/splitting_changes_nothing", "drops-the-rest"),
        follower<Slip::RestDroppedAtBounce>("the rest of a step is dropped at a bounce", "follower/splitting_changes_nothing", "drops-the-rest"),
        follower<Slip::OneWaypointAFrame>("one waypoint a frame at most", "follower/splitting_changes_nothing"),
        follower<Slip::OneWrapAFrame>("one wrap a frame at most", "follower/splitting_changes_nothing"),
        follower<Slip::TestsTheWholeStep>("the loop tests the whole step, not what is left", "follower/splitting_changes_nothing", "overshoots"),
        follower<Slip::StopsAStepShort>("stops a step short", "follower/stops_at_the_end", "never-arrives"),
        follower<Slip::Overshoots>("overshoots the end and jitters", "follower/stops_at_the_end", "overshoots"),
        follower<Slip::SpeedTimesElapsed>("distance is speed times elapsed time", "follower/speed_change_never_moves_it"),
        follower<Slip::ReportsTwiceAtBounce>("an end is reported twice at a bounce", "follower/reports_each_waypoint", "wrong-events"),
        follower<Slip::ReportsAChangeOfLeg>("nothing is reported on a step of a whole lap", "follower/reports_each_waypoint", "wrong-events"),
        follower<Slip::ArrivalRadius>("a waypoint is reported within a radius", "follower/reports_each_waypoint", "leaves-the-route"),
        follower<Slip::FacesTheWayOfTheLeg>("faces backward on the return leg", "follower/faces_its_way", "wrong-facing"),
        follower<Slip::FacesItsVelocity>("facing is the velocity, even when stopped", "follower/faces_its_way", "facing-not-held"),
        follower<Slip::FacesAlongAnyLeg>("faces along a leg of no length", "follower/faces_its_way", "facing-not-held"),
        onlyStops(undeclared(follower<Slip::FacingIsNotNormalised>("facing is the whole leg, not normalised", "follower/faces_its_way", "wrong-facing"))),
        onlyStops(follower<Slip::FacesAwayFromTheWaypoint>("facing is the angle from the last waypoint, even on it", "follower/faces_its_way", "wrong-facing")),
        undeclared(follower<Slip::CutsCorners>("smoothing moves the waypoints", "follower/passes_through_waypoints", "leaves-the-route")),
        follower<Slip::FloatClock>("a follower's clock is a float", "follower/keeps_its_pace", "slows-with-time"),
        follower<Slip::StartsOnTheSecondWaypoint>("starts on the second waypoint", "follower/starts_at_the_start", "wrong-start"),
        follower<Slip::SameTimeForEachLeg>("each straight leg takes the same time", "follower/is_speed_times_time", "wrong-speed"),
        follower<Slip::TooFast>("goes two fifths too fast", "follower/is_speed_times_time", "wrong-speed"),
        onlyStops(follower<Slip::SpeedIsPerMillisecond>("speed is per millisecond", "follower/is_speed_times_time", "wrong-speed")),
        follower<Slip::DeafToSetSpeed>("setSpeed does nothing", "follower/speed_change_never_moves_it", "ignores-set-speed"),
        follower<Slip::ClockStopsAtAMinute>("its clock stops after a minute", "follower/keeps_its_pace", "slows-with-time"),
        onlyStops(follower<Slip::StopsOneWaypointEarly>("its count of waypoints is one short", "follower/stops_at_the_end", "finishes-early")),
        follower<Slip::BouncesForWrap>("bounces where it should wrap", "follower/wraps_or_bounces", "wrong-end"),
        follower<Slip::StopsForBounce>("stops where it should bounce", "follower/wraps_or_bounces", "wrong-end"),
        follower<Slip::NeverClamps>("a follower's distance is never clamped", "follower/stops_at_the_end", "wrong-end"),
        follower<Slip::FacesSideways>("faces a quarter turn off", "follower/faces_its_way", "wrong-facing"),
        follower<Slip::FacesEastAtRest>("faces east at rest", "follower/holds_its_facing", "facing-not-held"),
        onlyStops(undeclared(follower<Slip::FacesTheFirstLegOnTheEnd>("snaps to its first heading on the end", "follower/holds_its_facing", "facing-not-held"))),
        follower<Slip::FinishesOnTheLastLeg>("is finished once it is on the last leg", "follower/stops_at_the_end", "finishes-early"),
        follower<Slip::FinishesAFrameLate>("is finished a frame after it arrives", "follower/stops_at_the_end", "finishes-late"),
        follower<Slip::FinishedUntilUpdated>("is finished until its first update", "follower/stops_at_the_end", "finishes-early"),
        follower<Slip::ReportsItsNewTarget>("reports its new target", "follower/reports_each_waypoint", "wrong-events"),
        follower<Slip::ClockRunsWhilePaused>("its clock runs while it is paused", "follower/stands_while_paused", "jumps-on-resume"),
        follower<Slip::PauseToggles>("a second pause resumes it", "follower/stands_while_paused"),
        follower<Slip::SetSpeedResumes>("a pause is a speed of 0, which setSpeed ends", "follower/stands_while_paused"),
        follower<Slip::ResumesAtTheOldSpeed>("resuming puts back the speed that it had", "follower/stands_while_paused", "jumps-on-resume"),
        follower<Slip::WaitRunsWhilePaused>("a wait runs out while it is paused", "follower/stands_while_paused", "jumps-on-resume"),
        follower<Slip::FinishedWhilePaused>("is finished while it is paused", "follower/stands_while_paused", "finishes-early"),
        follower<Slip::KeepsItsReportWhilePaused>("a paused update leaves its last report", "follower/reports_each_waypoint", "wrong-events"),
        follower<Slip::ReportsWhileWaiting>("reports a waypoint all through its wait", "follower/reports_each_waypoint", "wrong-events"),
        follower<Slip::FinishedWhileWaiting>("is finished while it waits", "follower/waits_at_waypoints", "finishes-early"),
        follower<Slip::SetSpeedEndsAWait>("a wait is a speed of 0, which setSpeed ends", "follower/waits_at_waypoints", "wrong-wait"),
        follower<Slip::SkipsAWaitThatIsOver>("skips a wait that is shorter than the rest of its step", "follower/splitting_changes_nothing"),
        follower<Slip::WaitsForTheNextWaypoint>("takes the next waypoint's wait", "follower/waits_at_waypoints", "wrong-wait"),
        follower<Slip::WaitsAtTheStart>("waits at the start", "follower/waits_at_waypoints", "wrong-wait"),
        onlyStops(follower<Slip::KeepsAHundredWaypoints>("keeps 100 waypoints", "follower/stops_at_the_end", "fails-when-long")),
        onlyWraps(undeclared(follower<Slip::KeepsAHundredWaypoints>("keeps 100 waypoints of a loop", "follower/passes_through_waypoints", "fails-when-long"))),
        follower<Slip::ReportsInAByte>("reports a waypoint in a byte", "follower/reports_each_waypoint", "fails-when-long"),
        follower<Slip::TurnsForAHundredLegs>("has headings for 100 legs", "follower/faces_its_way", "fails-when-long"),
        follower<Slip::KeepsAHundredWaits>("keeps 100 waits", "follower/waits_at_waypoints", "fails-when-long"),
        follower<Slip::RetimesAHundredLegs>("a new speed holds on 100 legs", "follower/speed_change_never_moves_it", "fails-when-long"),
        faulty<Steering<1>>("steers, and turns within 1", "follower/stays_on_its_route", "overshoots"),
        faulty<Steering<5>>("steers, and turns within 5", "follower/stays_on_its_route", "overshoots"),
        undeclared(faulty<Steering<2>>("steers, and declares no shape", "follower/stays_on_its_route", "overshoots")),
    };
}
// clang-format on

}  // namespace arcwalk::faults
