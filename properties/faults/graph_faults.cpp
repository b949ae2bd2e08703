// Slips in a plain follower of a graph, which declares everyday() and its rules for choosing.
#include "fault.h"
#include "plain_car.h"

namespace arcwalk::faults {
namespace {

Fault car(CarSlip slip, const char* name, std::string_view caughtBy, std::string_view diagnosis,
          Choice choice = Choice::Evenly, TurnsBack turnsBack = TurnsBack::AtDeadEnds) {
    return {.subject = carSubject(name, {choice, turnsBack, slip}),
            .caughtBy = caughtBy,
            .diagnosis = diagnosis};
}

Fault twoWay(Fault fault) {
    fault.subject.traits.oneWays = false;
    fault.subject.traits.maxWays = 3;
    return fault;
}

}  // namespace

// clang-format off
std::vector<Fault> graphFaults() {
    using enum CarSlip;
    return {
        car(IgnoresOneWays, "a switch ignores a one-way sign", "graph/keeps_to_open_ways", "takes-a-barred-way"),
        car(IgnoresGates, "setOpen does nothing", "graph/keeps_to_open_ways", "takes-a-barred-way"),
        car(GatesHoldFromTheSecondPass, "a thrown switch holds only from the second pass", "graph/keeps_to_open_ways", "takes-a-barred-way", Choice::First),
        car(GatesAreAFrameOld, "a thrown switch holds only from the second frame", "graph/keeps_to_open_ways", "takes-a-barred-way", Choice::First),
        car(RulesOutItsOwnWay, "two opposed lanes lead into each other", "graph/turns_back_as_declared", "turns-back", Choice::First),
        car(TurnsAtDeadEnds, "turns back at a dead end, where it should rest", "graph/turns_back_as_declared", "turns-back", Choice::Evenly, TurnsBack::Never),
        car(StopsAtAFork, "stops at a fork", "graph/goes_on_or_rests", "never-arrives"),
        car(NeverTurns, "rests at a dead end, where it should turn back", "graph/goes_on_or_rests", "never-arrives"),
        car(StopsWhenItsWayCloses, "stops when the way that it is on closes", "graph/goes_on_or_rests", "never-arrives"),
        car(RunsOffADeadEnd, "runs off a dead end", "graph/goes_on_or_rests", "wrong-end"),
        car(RestartsAtADeadEnd, "jumps to the start from a dead end", "graph/goes_on_or_rests", "wrong-end"),
        car(NeverFinishes, "rests at a dead end, and has not finished", "graph/goes_on_or_rests", "finishes-late"),
        car(IsNaNAtADeadEnd, "is NaN at a dead end", "graph/goes_on_or_rests", ""),
        car(KeepsAHundredWays, "keeps 100 ways", "follower/stops_at_the_end", "fails-when-long"),
        car(ReportsInAByte, "reports a node in a byte", "follower/reports_each_waypoint", "fails-when-long"),
        car(KeepsSixtyFourGates, "its gates are the bits of one word", "follower/stops_at_the_end", "fails-when-long"),
        car(TurnsForAHundredWays, "has headings for 100 ways", "follower/faces_its_way", "fails-when-long"),
        car(TakesTheSecond, "its first candidate is at index 1", "graph/chooses_the_first", "wrong-choice", Choice::First),
        car(NeverDrawsTheFirst, "the first way is never drawn", "graph/chooses_by_shares", "wrong-choice"),
        car(NeverDrawsTheLast, "the last way is never drawn", "graph/chooses_by_shares", "wrong-choice"),
        car(RoundsItsDraw, "its draw is rounded, so the outer ways get half shares", "graph/chooses_by_shares", "wrong-choice"),
        car(DrawsFromZeroToOne, "weights are not normalised", "graph/chooses_by_shares", "wrong-choice", Choice::Weighted),
        car(TakesTheNextWeight, "each way has the weight of the one before", "graph/chooses_by_shares", "wrong-choice", Choice::Weighted),
        car(StartsOnTheFirst, "always sets out on the first way", "graph/chooses_by_shares", "wrong-choice"),
        car(ChoosesOnce, "picks its road once, and takes it on every lap", "graph/chooses_afresh", "wrong-choice"),
        car(SeedsForEachDraw, "seeds its generator for each draw", "graph/chooses_afresh", "wrong-choice", Choice::Weighted, TurnsBack::Freely),
        twoWay(car(SkipsTheWayBack, "if it draws the way back, it takes the next", "graph/chooses_afresh", "wrong-choice")),
        car(TakesTurns, "takes each way in turn", "graph/chooses_afresh", "wrong-choice"),
        car(TakesTheWayAfter, "its index into the ways is off by one", "graph/keeps_to_open_ways", "leaves-the-route"),
        car(DropsTheRest, "the rest of a step is dropped at a junction", "follower/carries_the_rest", "drops-the-rest"),
        car(DropsTheRestAtForks, "the rest of a step is dropped at a fork", "follower/carries_the_rest", "drops-the-rest"),
        car(OneNodeAFrame, "one node a frame at most", "follower/splitting_changes_nothing", ""),
        car(TooFast, "a car goes two fifths too fast", "follower/is_speed_times_time", "wrong-speed"),
        car(SpeedPerFrame, "a car's speed is per frame", "follower/is_speed_times_time", "speed-per-frame"),
        car(ClockStopsAtAMinute, "a car's clock stops after a minute", "follower/keeps_its_pace", "slows-with-time"),
        car(ReportsWays, "reports ways for nodes", "follower/reports_each_waypoint", "wrong-events"),
        car(FacesTheLowerNode, "faces backward on the way back", "follower/faces_its_way", "wrong-facing"),
    };
}
// clang-format on

}  // namespace arcwalk::faults
