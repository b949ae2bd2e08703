// Fixed arrays in a walker, one in each of its calls. Only long input shows them.
#include <algorithm>

#include <arcwalk/frames.h>

#include "mistaken_walker.h"

namespace arcwalk::faults {
namespace {

// A distance, held to the first hundred segments.
float capped(const Path& p, float s) {
    return p.curve.count() > 100 ? std::min(s, p.table.jointDistance(100)) : s;
}

template <class T>
std::vector<T> firstHundred(std::vector<T> all) {
    all.resize(std::min<std::size_t>(all.size(), 100));
    return all;
}

Curve3 capped(Curve3 curve) { return {firstHundred(std::move(curve.segments)), curve.closed}; }

}  // namespace

// clang-format off
std::vector<Fault> longFaults() {
    return {
        walkerFault("has facings for 100 segments", "facing/follows_tangent", {
            .facing = [](const Path& p, float s) { return p.table.tangentAtDistance(capped(p, s)); }}),
        walkerFault("has ups for 100 segments", "frames/up_never_twists", {
            .dimensions = 3,
            .up = [](const Path& p, float s) { return Frames(p.table).upAtDistance(capped(p, s)); }}),
        walkerFault("closest searches 100 segments", "closest/finds_the_paths_own_points", {
            .closest = [](const Path& p, Vec3 q) { return capped(p, p.table.closestDistance(q)); }}),
        walkerFault("a window searches 100 segments", "closest/keeps_to_its_window", {
            .closestWithin = [](const Path& p, Vec3 q, float from, float to) {
                return capped(p, p.table.closestDistanceWithin(q, from, to));
            }}),
        walkerFault("reverses 100 segments", "reverse/retraces_the_path", {
            .reversed = [](const Path& p) { return capped(p.curve).reversed(); }}),
        walkerFault("a slice holds 100 segments", "slice/follows_the_path", {
            .slice = [](const Path& p, float from, float to) { return capped(p.curve.slice(from, to)); }}),
        walkerFault("a spline has 100 knots", "construction/passes_through_knots", {
            .spline = [](std::vector<Vec3> knots, bool closed, float alpha) {
                return Curve3::throughPoints(firstHundred(std::move(knots)), closed, alpha);
            }}),
        walkerFault("a batch searches 100 segments", "batch/lookup_equals_scalar", {
            .batchDistance = capped}),
        walkerFault("a batch does 1,024 lookups", "batch/lookup_equals_scalar", {
            .batchCount = [](std::size_t distances, std::size_t room) { return std::min({distances, room, std::size_t{1024}}); }}),
        walkerFault("a batch does 1,024 walks at a time, each time from the first", "batch/walk_equals_scalar", {
            .afterBatchWalk = [](std::span<WalkSample3> out) {
                if (out.size() > 1024) std::copy(out.begin(), out.end() - 1024, out.begin() + 1024);
            }}),
        walkerFault("a walk searches 100 segments", "facing/shares_one_distance", {
            .afterWalk = [](const Walk& w, WalkSample3& sample) {
                sample.position = w.path->table.atDistance(capped(*w.path, sample.distance));
            }}),
        walkerFault("a tween has 100 segments", "playback/tween_is_true", {
            .walk = [](Walk w) {
                return w.withTween([](Tween<float>& tween) { tween.segments = firstHundred(tween.segments); });
            }}),
        walkerFault("a cursor searches 100 segments", "cursor/matches_the_model", {
            .advance = [](Cursor& c, PlaybackMode mode, std::uint64_t ticks) {
                c.advance(mode, ticks);
                c.sample.position = c.walk.path->table.atDistance(capped(*c.walk.path, c.sample.distance));
            }}),
    };
}
// clang-format on

}  // namespace arcwalk::faults
