// Laws that trace a follower in short frames.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {
namespace {

// Calls `look(chords, stride, sample, doubt)` for each three frames that are short enough to trace
// the path, with the sample after the first. `doubt` is the angle by which they turn.
template <class Look>
void glide(PathTrial& t, Look look) {
    FollowerTrial follower(t);
    const Step last = t.input.steps.back();
    const Real stride = follower.travel(last.time);
    t.require(!changesSpeed(t.input) && follower.speed() > 0 && last.times <= 200 &&
              stride > follower.length / 400 && stride < follower.length / 100);
    const Real noise = 8 * ulp(largestCoordinate(t.shape()));
    t.require(stride > 32 * noise &&
              std::ranges::all_of(t.shape().segments, [&](const CurveSegment3& s) {
                  return s.p0 == s.end() || oracle::distance(s.p0, s.end()) > 4 * stride;
              }));
    for (const Step& step : std::span(t.input.steps).first(t.input.steps.size() - 1))
        follower.take(step);
    std::vector<PathSample3> trace{{follower.position()}};
    for (std::uint32_t i = 0; i < last.times && follower.travelled() < 0.6 * follower.length; ++i) {
        follower.take({last.time});
        trace.push_back({follower.position(), follower.facing()});
        if (trace.size() < 5) continue;
        const auto chord = [&](std::size_t back) {
            return Point(trace.end()[-1 - back].position) - trace.end()[-2 - back].position;
        };
        Real doubt = noise / stride;
        for (std::size_t back = 1; back < 4; ++back)
            doubt += oracle::angle(chord(back), chord(back - 1));
        look(std::array{chord(2), chord(1), chord(0)}, stride, trace.end()[-3], doubt);
    }
}

// The first waypoint that a follower misses, and the nearest that it comes after the one before.
// In a hurry it takes at once all the frames in which it cannot get there.
std::optional<std::pair<Vec3, Vec3>> firstMissed(PathTrial& t, bool hurries) {
    FollowerTrial follower(t);
    const std::chrono::nanoseconds frame = t.input.steps[0].time;
    const Real stride = follower.travel(frame);
    t.require(t.input.steps.size() == 1 && follower.speed() > 0 && stride > follower.length / 400 &&
              stride < follower.length / 100);
    // A spline is longer than its polyline, but not by this much.
    Real frames = (2 * oracle::Path(t.input.curve).length() + follower.length) / stride;
    t.require(frame * frames <= t.traits.maxTime);
    const Real longestStride = t.traits.maxUnevenness * stride;
    Vec3 now = follower.position();
    Real reach = longestStride;
    int stillFor = 0;
    for (const CurveSegment3& leg : t.shape().segments) {
        const auto left = [&](Vec3 from) { return oracle::distance(from, leg.end()); };
        for (Vec3 nearest = now; left(now) > reach + t.tolerance();) {
            const Real times =
                std::min(hurries ? std::floor(left(now) / longestStride) : 1, frames);
            if (times < 1) return std::pair(leg.end(), nearest);
            frames -= times;
            follower.take({frame, static_cast<std::uint32_t>(times)});
            const Vec3 before = std::exchange(now, follower.position());
            if (left(now) < left(nearest)) nearest = now;
            // A fold can bring it back to the same place once, but twice is the end of its way.
            stillFor = now == before ? stillFor + 1 : 0;
            if (stillFor > 1 &&
                oracle::distance(now, t.shape().segments.back().end()) <= t.tolerance())
                frames = 0;
            // That it goes too fast is another law's to report, but a wrap is no stride.
            if (!hurries && follower.ends != Ends::Wrap)
                reach = std::max(longestStride, oracle::distance(before, now));
        }
    }
    return std::nullopt;
}

}  // namespace

void movesEvenly(PathTrial& t) {
    const double factor = t.traits.maxUnevenness;
    glide(t, [&](const std::array<Point, 3>& chords, Real stride, const PathSample3& /*between*/,
                 Real doubt) {
        Real longer = 0;
        for (const Point chord : chords) longer = std::max(longer, oracle::distance(chord, {}));
        // Round a corner a chord is short in its own right, and a zigzag shortens two.
        t.expect(
            longer <= 1.04 * factor * stride && (longer >= 0.96 * stride / factor || doubt > 0.3),
            "the distance that a frame covers",
            describe(stride) + " within a factor of " + describe(factor), longer);
    });
}

void nearsEachWaypoint(PathTrial& t) {
    t.require(!t.input.steps.empty());
    std::optional<std::pair<Vec3, Vec3>> missed = firstMissed(t, true);
    if (missed) missed = firstMissed(t, false);
    const auto [waypoint, nearest] = missed.value_or(std::pair<Vec3, Vec3>{});
    t.expectPosition("the nearest that it comes to its next waypoint", waypoint, nearest,
                     t.tolerance());
}

void facesAlongItsSteps(PathTrial& t) {
    glide(t, [&](const std::array<Point, 3>& chords, Real /*stride*/, const PathSample3& between,
                 Real doubt) {
        const Point chord = chords[0] + chords[1];
        if (between.facing != Vec3{}) t.expectUnit(between.facing);
        if (doubt > 0.3 || oracle::distance(chord, {}) == 0) return;
        t.expectFacing("the facing", between.position, chord * (1 / oracle::distance(chord, {})),
                       between.facing, t.traits.facingTolerance + doubt);
    });
}

}  // namespace arcwalk::properties::detail
