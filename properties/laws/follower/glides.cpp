// Laws that follow a curve of any shape in short frames, and so need no oracle for it.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "laws/follower/kind.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {
namespace {

Real strideOfAGlide(FollowerTrial& f) {
    const Case& c = f.t.input;
    const Real stride = c.pacing.pxPerSecond * secondsOf(c.steps.back().time);
    f.t.require(std::ranges::all_of(c.steps, &Step::isUpdate) && !hasWaits(c) &&
                stride > f.route.length / 400 && stride < f.route.length / 100);
    return stride;
}

// How far a step of its own may be off, if it rounds its position or shows an old one.
Real stepError(const FollowerTrial& f) {
    return (f.t.traits.exact ? 0 : 2 * f.t.traits.tolerance) + f.lag;
}

// Calls `look(chords, stride, frame, doubt)` for each three frames that are short enough to trace
// the path, with the frame after the first. `doubt` is the angle by which they turn.
template <class Look>
void glide(FollowerTrial& f, Capabilities watched, Look look) {
    PathTrial& t = f.t;
    const Step last = t.input.steps.back();
    const Real stride = strideOfAGlide(f);
    const Real noise = 8 * ulp(largestCoordinate(t.shape()));
    // A curve that waypoints only steer is shorter than they say, by any amount.
    t.require(!isSteered(t.traits) || f.route.ends != Ends::Wrap);
    t.require(last.times <= 200 && stride > 32 * noise &&
              std::ranges::all_of(t.shape().segments, [&](const CurveSegment3& s) {
                  return s.p0 == s.end() || chordOf(s) > 4 * stride;
              }));
    f.start(watched);
    for (const Step& step : std::span(t.input.steps).first(t.input.steps.size() - 1)) f.take(step);
    for (std::uint32_t i = 0; i < last.times && f.ideals.back().most < 0.6 * f.route.length; ++i) {
        f.take({last.time});
        if (i < 3) continue;
        const std::size_t end = f.lastFrame();
        const auto chord = [&](std::size_t back) {
            return Point(f.frame(end - back).position) - f.frame(end - back - 1).position;
        };
        Real doubt = noise / stride;
        const bool mayRest = isSteered(t.traits) || !isPaced(t.traits);
        if (mayRest && (isZero(chord(0)) || isZero(chord(1)) || isZero(chord(2)))) doubt = 1;
        for (std::size_t back = 1; back < 4; ++back)
            doubt += oracle::angle(chord(back), chord(back - 1));
        look(std::array{chord(2), chord(1), chord(0)}, stride, end - 2, doubt);
    }
}

struct Miss {
    std::size_t leg;
    Vec3 nearest;  // That it comes, after the waypoint before.
};

// The first waypoint that a follower misses. In a hurry it takes at once all the frames in which it
// cannot get there.
std::optional<Miss> firstMissed(FollowerTrial& f, Trace& trace, bool hurries) {
    PathTrial& t = f.t;
    const nanoseconds frame = t.input.steps[0].time;
    const Real stride = strideOfAGlide(f);
    const bool paced = isPaced(t.traits);
    // A spline is longer than its polyline, but not by this much.
    Real frames = (2 * lengthOf(t.input.curve) + f.route.length + f.lag) / stride +
                  (paced ? 0 : 30.0 * static_cast<Real>(t.shape().count() + 1) / secondsOf(frame));
    t.require(t.input.steps.size() == 1 && frames < 1e5 &&
              trace.hasTimeFor(secondsOf(frame) * frames));
    const Real longestStride = t.traits.maxUnevenness * stride;
    Vec3 now = trace.back().position;
    Real reach = longestStride;
    int stillFor = 0;
    for (std::size_t leg = 0; leg < t.shape().count(); ++leg) {
        const auto left = [&](Vec3 from) {
            return oracle::distance(from, t.shape().segments[leg].end()) - 3 * f.radius - f.lag;
        };
        for (Vec3 nearest = now; left(now) > reach + t.tolerance();) {
            const Real times =
                std::min(hurries ? std::floor(left(now) / longestStride) : 1, frames);
            if (times < 1) return Miss{leg, nearest};
            frames -= times;
            const Vec3 before =
                std::exchange(now, trace.take({frame, static_cast<std::uint32_t>(times)}).position);
            if (left(now) < left(nearest)) nearest = now;
            // A fold can bring it back to the same place once, but for long is the end of its way.
            stillFor = now == before ? stillFor + 1 : 0;
            if (paced && (stillFor - 1) * stride > stepError(f) &&
                oracle::distance(now, t.shape().segments.back().end()) <= t.tolerance())
                frames = 0;
            // That it goes too fast is another law's to report, but a wrap is no stride.
            if (!hurries && f.route.ends != Ends::Wrap)
                reach = std::max(longestStride, oracle::distance(before, now));
        }
    }
    return std::nullopt;
}

}  // namespace

void movesEvenly(PathTrial& t, FollowerTrial& f) {
    const double factor = t.traits.maxUnevenness;
    glide(
        f, {}, [&](const std::array<Point, 3>& chords, Real stride, std::size_t index, Real doubt) {
            Real longer = 0;
            for (const Point chord : chords) longer = std::max(longer, oracle::size(chord));
            const Real slack = stepError(f) + (isSteered(t.traits) ? 0 : 2 * f.radius);
            // Round a corner a chord is short in its own right, and a zigzag shortens two.
            const bool mayBeShort = doubt > 0.3 || !isPaced(t.traits);
            const Real nearest =
                std::clamp(longer, mayBeShort ? 0 : 0.96 * stride / factor, 1.04 * factor * stride);
            f.lookAt(index, Sort::AnyPosition);
            t.expectDistance("the distance that a frame covers", nearest, longer, slack);
        });
}

void nearsEachWaypoint(PathTrial& t, FollowerTrial& f) {
    f.start();
    std::optional<Miss> missed = firstMissed(f, *f.trace, true);
    t.noteChecked();
    if (!missed) return;
    f.trace.emplace(t, t.input);
    f.ideals.clear();
    missed = firstMissed(f, *f.trace, false);
    if (!missed) return;

    const Point waypoint = t.shape().segments[missed->leg].end();
    const Real gap = oracle::distance(waypoint, missed->nearest);
    std::size_t nearest = 0;
    while (f.frame(nearest).position != missed->nearest) ++nearest;
    const bool goesRound =
        clearLegOf(t.shape(), false) > 16 * f.play && f.route.ends == Ends::Stop &&
        missed->leg + 1 < t.shape().count() && gap > 2 * f.width() &&
        f.isAtAnEnd(f.trace->back().position, f.width()) &&
        oracle::distance(f.trace->back().position, f.frame(0).position) > f.width() &&
        gap < clearLegOf(t.shape(), false) / 2;
    f.lookAt(nearest, goesRound ? Sort::CutsCorners : Sort::AnyPosition,
             goesRound ? "It cuts a corner, and misses the waypoint there by " + briefly(gap) + '.'
                       : "");
    t.expectPosition("the nearest that it comes to its next waypoint", waypoint, missed->nearest,
                     t.tolerance() + f.radius);
}

void facesAlongItsSteps(FollowerTrial& f) {
    PathTrial& t = f.t;
    t.require(!std::isfinite(t.traits.turnRate) && f.lag == 0);
    glide(f, {Capability::Facing},
          [&](const std::array<Point, 3>& chords, Real /*stride*/, std::size_t index, Real doubt) {
              const Frame& between = f.frame(index);
              const Point chord = chords[0] + chords[1];
              f.lookAt(index, Sort::AnyFacing);
              if (between.facing != Vec3{}) t.expectUnit(between.facing);
              const Real size = oracle::size(chord);
              if (doubt > 0.3 || size <= stepError(f)) return;
              t.expectFacing("the facing", between.position, oracle::unit(chord), between.facing,
                             t.traits.facingTolerance + doubt + std::asin(stepError(f) / size));
          });
}

}  // namespace arcwalk::properties::detail
