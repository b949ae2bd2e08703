// Mistakes in the cursor.
#include <algorithm>

#include "mistaken_walker.h"

namespace arcwalk::faults {

// clang-format off
std::vector<Fault> cursorFaults() {
    using Ticks = std::uint64_t;
    using std::chrono::nanoseconds;
    return {
        walkerFault("a step ends at the next joint, and the rest is dropped", "step/splitting_changes_nothing", {
            .advance = [](Cursor& c, PlaybackMode mode, Ticks ticks) {
                for (std::size_t i = 1; c.walk.isMoving() && i < c.walk.path->curve.count(); ++i) {
                    const double away = std::ceil((c.walk.path->table.jointDistance(i) - c.sample.distance) / c.walk.perTick());
                    if (away > 0 && away < static_cast<double>(ticks)) ticks = static_cast<Ticks>(away);
                }
                c.advance(mode, ticks);
            }}),
        walkerFault("a long step counts as one lap", "step/splitting_changes_nothing", {
            .advance = [](Cursor& c, PlaybackMode mode, Ticks ticks) {
                const Ticks lap = c.walk.profile.ticksForDuration(c.walk.pacing.duration);
                c.advance(mode, lap > 0 && ticks > lap ? lap + ticks % lap : ticks);
            }}),
        walkerFault("a step is at least one tick", "step/zero_changes_nothing", {
            .advance = [](Cursor& c, PlaybackMode mode, Ticks ticks) {
                c.advance(mode, std::max<Ticks>(ticks, 1));
            }}),
        walkerFault("seek forgets the mode", "step/seek_equals_advance", {
            .seek = [](Cursor& c, nanoseconds at) {
                c.walk.mode = {};
                c.jumpTo(c.walk.profile.ticksForDuration(at));
            }}),
        walkerFault("the clock wraps to the start", "long_run/clock_saturates", {
            .advance = [](Cursor& c, PlaybackMode mode, Ticks ticks) {
                c.walk.mode = mode;
                c.jumpTo(c.walk.ticks + (c.playing ? ticks : 0));
            }}),

        walkerFault("moves while paused", "cursor/pause_freezes", {
            .advance = [](Cursor& c, PlaybackMode mode, Ticks ticks) {
                c.playing = true;
                c.advance(mode, ticks);
            }}),
        walkerFault("saves up ticks while paused", "cursor/pause_freezes", {
            .advance = [](Cursor& c, PlaybackMode mode, Ticks ticks) {
                if (!c.playing) c.walk.ticks = detail::saturatingSum(c.walk.ticks, ticks);
                if (c.playing) c.advance(mode, ticks);
            }}),
        walkerFault("stop does not pause", "cursor/matches_the_model", {
            .stop = [](Cursor& c) { c.jumpTo(0); }}),
        walkerFault("restart stays paused", "cursor/matches_the_model", {
            .restart = [](Cursor& c) { c.jumpTo(0); }}),
        walkerFault("seek resumes play", "cursor/matches_the_model", {
            .seek = [](Cursor& c, nanoseconds at) {
                c.playing = true;
                c.jumpTo(c.walk.profile.ticksForDuration(at));
            }}),
        walkerFault("the length is stale after re-pathing", "cursor/matches_the_model", {
            .repath = [](Cursor& c, Path& path) {
                // Pacing by the old length is pacing the new path at another speed.
                if (path.length > 0) c.walk.pacing.pxPerSecond *= path.length / c.walk.path->length;
                c.walk.path = &path;
            }}),
        walkerFault("the clock is kept behind a pointer, which copies share", "cursor/matches_the_model", {
            .advance = [](Cursor& c, PlaybackMode mode, Ticks ticks) {
                c.walk.ticks = *c.sharedClock;
                c.advance(mode, ticks);
            }}),
        walkerFault("facing is the way it last moved", "cursor/matches_the_model", {
            .heading = [](const WalkSample3& before, const WalkSample3& now) {
                const Vec3 moved = now.position - before.position;
                if (before.facing == Vec3{}) return now.facing;
                return moved == Vec3{} ? before.facing : moved / size(moved);
            }}),
        walkerFault("a heading is held though there is a new one", "cursor/matches_the_model", {
            .heading = [](const WalkSample3& before, const WalkSample3& now) {
                const bool still = before.facing != Vec3{} && before.distance == now.distance;
                return still || now.facing == Vec3{} ? before.facing : now.facing;
            }}),

        walkerFault("the held heading is lost on re-pathing", "facing/is_held_where_there_is_none", {
            .repath = [](Cursor& c, Path& path) {
                c.sample = {};
                c.walk.path = &path;
            }}),
        walkerFault("the held heading is lost on stopping", "facing/is_held_where_there_is_none", {
            .stop = [](Cursor& c) {
                c.sample = {};
                c.playing = false;
                c.jumpTo(0);
            }}),
        walkerFault("no heading is held in mid-path", "facing/is_held_where_there_is_none", {
            .zeroFacingAtStops = true,
            .heading = [](const WalkSample3& /*before*/, const WalkSample3& now) { return now.facing; }}),
        walkerFault("a heading is held in mid-path for one step only", "facing/is_held_where_there_is_none", {
            .zeroFacingAtStops = true,
            .heading = [](const WalkSample3& before, const WalkSample3& now) {
                return now.facing == Vec3{} && before.distance != now.distance ? before.facing : now.facing;
            }}),
        walkerFault("faces along x before any heading", "facing/is_zero_before_any", {
            .heading = [](const WalkSample3& before, const WalkSample3& now) {
                if (now.facing != Vec3{}) return now.facing;
                return before.facing != Vec3{} ? before.facing : Vec3{1, 0, 0};
            }}),
    };
}
// clang-format on

}  // namespace arcwalk::faults
