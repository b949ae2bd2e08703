#include "laws/follower/diagnoses.h"

#include <algorithm>
#include <array>
#include <utility>

namespace arcwalk::properties::detail {
namespace {

using enum Sort;

template <class... Sorts>
constexpr std::uint64_t anyOf(Sorts... sorts) {
    return (... | (std::uint64_t{1} << static_cast<unsigned>(sorts)));
}

constexpr std::uint64_t ofRoute =
    anyOf(LeavesTheFirstLeg, Overshoots, LeavesTheRoute, CutsCorners, OutOfOrder);
constexpr std::uint64_t ofEnd =
    anyOf(WrongEnd, RunsPastTheEnd, StopsShort, GivesUp, Stuck, StaysOnAnEnd);
constexpr std::uint64_t ofSpeed = anyOf(WrongSpeed, SpeedByLeg);
constexpr std::uint64_t ofPosition = (anyOf(WrongFacing) - 2) | anyOf(AnyPosition);

struct DiagnosisRow {
    Sort sort;
    std::uint64_t partOf = 0;
    const char* id = "";
    // If it is empty, this and the mend are those of the first with the id.
    const char* reason = "";
    const char* mend = "";
};

// A follower that takes a waypoint as reached from nearby cuts corners, stops short and reports
// early, so those are all part of a failure of the route.
// clang-format off
constexpr auto diagnosisTable = std::to_array<DiagnosisRow>({
    {SpeedPerFrame, 0, "speed-per-frame",
     "The step is the speed, or a fixed share of it, whatever time has passed.",
     "Multiply the speed by the frame's time."},
    {SpeedFarOff, 0, "wrong-speed"},
    {WrongStart, 0, "wrong-start",
     "Its position or its first target is not set from the route.",
     "Put it on the first waypoint when it is made, and aim it at the second."},
    {WrongSpeed, 0, "wrong-speed",
     "The speed or the time is in other units, or the direction is not of length 1.",
     "Move by speed × seconds along a unit direction."},
    {SpeedByLeg, 0, "wrong-speed",
     "Each leg is given the same time, whatever its length.",
     "Count distance, not a share of each leg."},
    {LeavesTheFirstLeg, anyOf(WrongStart), "leaves-the-route",
     "It heads for the wrong waypoint or at the wrong angle, or moves along each axis by itself.",
     "Move along the straight line from where it is to the next waypoint."},
    {Overshoots, 0, "overshoots",
     "It takes a whole step toward the waypoint, and only then asks whether it is near.",
     "If the step is longer than the gap, go to the waypoint and spend the rest on the next leg."},
    {LeavesTheRoute, anyOf(WrongStart, Overshoots), "leaves-the-route"},
    {CutsCorners, anyOf(Overshoots), "leaves-the-route",
     "It takes a waypoint as reached when it is only near, or smooths the route.",
     "Go all the way to each waypoint before turning."},
    {WrongEnd, anyOf(Overshoots), "wrong-end",
     "The index or the distance is clamped, wrapped or reversed in the wrong way at the end.",
     "Clamp for Stop, subtract the length for Wrap, and reflect for Bounce."},
    {RunsPastTheEnd, ofRoute, "wrong-end",
     "Nothing limits its distance to the length of the route, or it moves once it has arrived.",
     "Clamp for Stop, subtract the length for Wrap, and reflect for Bounce."},
    {BarredWay, anyOf(Overshoots, WrongEnd, RunsPastTheEnd)},
    {StopsShort, ofRoute, "never-arrives",
     "It stops when it is near the end, or when a whole step no longer fits.",
     "Take a last, shorter step onto the end."},
    {GivesUp, ofRoute | anyOf(StopsShort), "finishes-early",
     "Its count of waypoints is off by one, or it only asks whether it is near the last.",
     "Finish when it has walked the last leg."},
    {Stuck, ofRoute | anyOf(GivesUp, BarredWay), "never-arrives",
     "It never takes up the next waypoint: a test for arrival fails, or a count is off by one.",
     "Move on when the step is at least the gap, even a gap of 0, until the last waypoint."},
    {StaysOnAnEnd, anyOf(Overshoots, Stuck), "wrong-end"},
    {OutOfOrder, ofRoute | ofEnd | anyOf(WrongStart)},
    {TurnsBack, anyOf(Overshoots, WrongEnd, BarredWay, OutOfOrder)},
    {WrongChoice, anyOf(Overshoots, BarredWay, TurnsBack)},
    {SlowsWithTime, ofRoute | ofEnd, "slows-with-time",
     "A clock or a distance grows for ever in a float, or reaches a limit.",
     "Wrap it on each lap, or keep it in a double."},
    {UnevenPace, ofSpeed | ofEnd | anyOf(SlowsWithTime)},
    {DropsTheRest, anyOf(UnevenPace), "drops-the-rest",
     "On arriving it stops for the frame, and forgets what was left of the step.",
     "Subtract the gap from the step, and loop until none is left."},
    {DropsAtAnEnd, anyOf(Overshoots, UnevenPace), "drops-the-rest"},
    {WrongWait, ofEnd, "wrong-wait",
     "The wait is that of another waypoint, is counted in other units, or is ended by setSpeed.",
     "On arriving at waypoint i, count waits[i] down by each frame's seconds."},
    {UnevenCarry, ofRoute | ofSpeed | anyOf(Stuck, UnevenPace, DropsTheRest, DropsAtAnEnd, WrongWait)},
    {IgnoresSetSpeed, 0, "ignores-set-speed",
     "A velocity or a duration was worked out once, from the old speed.",
     "Read the speed in each update."},
    {BadSpeedChange, ofRoute | ofEnd | ofSpeed | anyOf(UnevenPace, IgnoresSetSpeed)},
    {JumpsOnResume, 0, "jumps-on-resume",
     "Its clock runs on while it is paused, or resuming starts it afresh.",
     "Return from update at once while it is paused, and have resume only clear the flag."},
    {BadPause, anyOf(JumpsOnResume)},
    {WrongFacing, 0, "wrong-facing",
     "It is taken from the wrong leg, or the wrong way round, or is not normalised.",
     "Face along the unit direction in which it moves."},
    {FacingOnAWaypoint, 0, "wrong-facing",
     "It is worked out from the gap to that waypoint, which is zero there.",
     "Store the facing, and change it only when it moves."},
    {FacingNotHeld, anyOf(FacingOnAWaypoint), "facing-not-held",
     "It is worked out from a velocity or a gap of zero, or from a leg that is not there.",
     "Store the facing, and change it only when it moves."},
    {FinishesEarly, ofRoute | ofEnd | anyOf(BarredWay), "finishes-early",
     "The flag is set on the last leg, or near its end, or after a lap, or whenever it stands.",
     "Set it when it rests on the last waypoint, and only under Stop."},
    {FinishesLate, ofRoute | ofEnd | anyOf(BarredWay), "finishes-late",
     "The flag is set before the move, or by a test that resting on the end does not meet.",
     "Set it in the update that reaches the end."},
    {WrongEvents, ofEnd, "wrong-events",
     "It reports its new target, or a waypoint again as it turns or stands there.",
     "Report a waypoint's own index, once, in the loop that arrives at it."},
    {EarlyEvents, ofRoute | ofEnd | anyOf(FinishesEarly), "wrong-events",
     "It reports a waypoint when it takes it up, or when it is only near.",
     "Report a waypoint's own index, once, in the loop that arrives at it."},
    {MissedEvents, ofRoute | ofEnd, "wrong-events",
     "It reports only a change of leg, or only some frames later.",
     "Report a waypoint's own index, once, in the loop that arrives at it."},
    {AnyPosition, ofPosition},
    {AnyFacing, ofPosition | anyOf(WrongFacing, FacingNotHeld, FacingOnAWaypoint)},
    {AnyEvents, ofPosition | anyOf(FinishesEarly, FinishesLate, WrongEvents, EarlyEvents, MissedEvents)},
});
// clang-format on
static_assert(diagnosisTable.size() == static_cast<std::size_t>(AnyEvents));

}  // namespace

Diagnosis diagnose(Sort sort, std::string headline) {
    const DiagnosisRow& row = *std::ranges::find(diagnosisTable, sort, &DiagnosisRow::sort);
    const auto hasTheWords = [&](const DiagnosisRow& other) {
        return std::string_view(other.id) == row.id && (*other.reason != 0 || *other.id == 0);
    };
    const DiagnosisRow& words =
        *row.reason != 0 ? row : *std::ranges::find_if(diagnosisTable, hasTheWords);
    return {static_cast<unsigned>(sort),
            row.partOf | anyOf(sort, SpeedPerFrame, SpeedFarOff),
            row.id,
            std::move(headline),
            words.reason,
            words.mend};
}

std::vector<std::string> diagnosisIds() {
    std::vector<std::string> ids;
    for (const DiagnosisRow& row : diagnosisTable) {
        if (*row.id != 0 && std::ranges::count(ids, row.id) == 0) ids.emplace_back(row.id);
    }
    return ids;
}

}  // namespace arcwalk::properties::detail
