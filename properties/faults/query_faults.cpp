// Mistakes in splines, closest points, frames, reversing and slicing.
#include <algorithm>
#include <cmath>

#include <arcwalk/frames.h>

#include "mistaken_walker.h"

namespace arcwalk::faults {
namespace {

// The nearest of `count` + 1 evenly spaced distances from `from` to `to`.
float nearestSample(const Path& p, Vec3 target, float from, float to, int count) {
    const auto miss = [&](float s) { return size(p.table.atDistance(s) - target); };
    float best = from;
    for (int i = 1; i <= count; ++i) {
        const float s = lerp(from, to, static_cast<float>(i) / static_cast<float>(count));
        if (miss(s) < miss(best)) best = s;
    }
    return best;
}

// The inner joint that is exactly at a distance, or 0.
std::size_t jointAt(const Path& p, float s) {
    for (std::size_t i = 1; i < p.curve.count() && s > 0 && s < p.length; ++i) {
        if (p.table.jointDistance(i) == s) return i;
    }
    return 0;
}

// The world's up, made perpendicular to a facing.
Vec3 levelWith(Vec3 facing) {
    const Vec3 up = Vec3{0, 1, 0} - facing * facing.y;
    return up / size(up);
}

}  // namespace

// clang-format off
std::vector<Fault> queryFaults() {
    using Knots = std::vector<Vec3>;
    return {
        walkerFault("the closing edge is never sampled", "construction/passes_through_knots", {
            .spline = [](Knots knots, bool closed, float alpha) {
                Curve3 c = Curve3::throughPoints(knots, closed, alpha);
                if (closed) c.segments.pop_back();
                return c;
            }}),
        walkerFault("phantom end points repeat the ends", "construction/is_catmull_rom", {
            .spline = [](Knots knots, bool closed, float alpha) {
                Curve3 c = Curve3::throughPoints(knots, closed, alpha);
                if (closed) return c;
                c.segments.front().p1 = lerp(c.segments.front().p0, c.segments.front().p1, 0.5f);
                c.segments.back().p2 = lerp(c.segments.back().p3, c.segments.back().p2, 0.5f);
                return c;
            }}),
        walkerFault("the first phantom point wraps to the last knot", "construction/reverses_symmetrically", {
            .spline = [](Knots knots, bool closed, float alpha) {
                Curve3 c = Curve3::throughPoints(knots, closed, alpha);
                c.segments[0].p1 = Curve3::throughPoints(knots, true, alpha).segments[0].p1;
                return c;
            }}),
        walkerFault("closing only repeats the first knot", "construction/joins_smoothly", {
            .spline = [](Knots knots, bool closed, float alpha) {
                if (closed) knots.push_back(knots.front());
                return Curve3::throughPoints(knots, false, alpha);
            }}),
        walkerFault("alpha is applied to squared distances", "construction/is_catmull_rom", {
            .spline = [](Knots knots, bool closed, float alpha) {
                return Curve3::throughPoints(knots, closed, 2 * alpha);
            }}),
        walkerFault("a repeated knot falls back on uniform spacing", "construction/takes_repeated_knots", {
            .spline = [](Knots knots, bool closed, float alpha) {
                const bool repeats = std::ranges::adjacent_find(knots) != knots.end();
                return Curve3::throughPoints(knots, closed, repeats ? 0 : alpha);
            }}),

        walkerFault("closest projects on every interval but the last", "closest/nothing_is_nearer", {
            .closest = [](const Path& p, Vec3 target) {
                const float last = p.length * 0.9f;
                const float inner = p.curve.slice(0, last).arcTable().closestDistance(target);
                return nearestSample(p, target, inner, p.length, 1);
            }}),
        walkerFault("closest starts from a projection on the first segment, which may have no length", "closest/finds_the_paths_own_points", {
            .closest = [](const Path& p, Vec3 target) {
                if (p.curve.empty()) return 0.0f;
                const Curve3 first{{p.curve.segments[0]}};
                const float t = first.arcTable().closestDistance(target) / first.length();
                const Vec3 start = first.segments[0].p0;
                const float toBeat = size(lerp(start, first.segments[0].end(), t) - target);
                const float best = p.table.closestDistance(target);
                return size(p.table.atDistance(best) - target) <= toBeat ? best : first.arcTable().closestDistance(target);
            }}),
        walkerFault("closest refines only the best of 64 samples", "closest/nothing_is_nearer", {
            .closest = [](const Path& p, Vec3 target) {
                float s = nearestSample(p, target, 0, p.length, 64);
                for (int round = 0; round < 8; ++round) {
                    const float reach = std::ldexp(p.length, -6 - 3 * round);
                    s = nearestSample(p, target, std::max(s - reach, 0.0f), std::min(s + reach, p.length), 16);
                }
                return s;
            }}),
        walkerFault("closest looks from above", "closest/nothing_is_nearer", {
            .dimensions = 3,
            .closest = [](const Path& p, Vec3 q) { return p.table.closestDistance({q.x, q.y, 0}); }}),
        walkerFault("a window only clamps the closest of all", "closest/keeps_to_its_window", {
            .closestWithin = [](const Path& p, Vec3 q, float from, float to) {
                const float s = std::min(std::max({p.table.closestDistance(q), from, 0.0f}), std::max(to, 0.0f));
                return from <= to ? std::min(s, p.length) : p.table.closestDistanceWithin(q, from, to);
            }}),
        walkerFault("a window through the seam has its ends swapped", "closest/keeps_to_its_window", {
            .closestWithin = [](const Path& p, Vec3 q, float from, float to) {
                return p.table.closestDistanceWithin(q, std::min(from, to), std::max(from, to));
            }}),
        walkerFault("a window that starts on a joint skips the segment after it", "closest/keeps_to_its_window", {
            .closestWithin = [](const Path& p, Vec3 q, float from, float to) {
                const std::size_t next = jointAt(p, from) + 1;
                if (next > 1 && from < to) from = std::min(p.table.jointDistance(next), to);
                return p.table.closestDistanceWithin(q, from, to);
            }}),

        walkerFault("up wraps where the position clamps", "clamping/outside_follows_policy", {
            .dimensions = 3,
            .up = [](const Path& p, float s) {
                return Frames(p.table).upAtDistance(s > p.length ? std::fmod(s, p.length) : s);
            }}),
        walkerFault("up is the world's made level, even on a vertical path", "frames/up_is_perpendicular", {
            .dimensions = 3,
            .up = [](const Path& p, float s) { return levelWith(p.table.tangentAtDistance(s)); }}),
        walkerFault("up is blended between the ends, and not made level again", "frames/up_is_perpendicular", {
            .dimensions = 3,
            .up = [](const Path& p, float s) {
                const Frames frames(p.table);
                return lerp(frames.upAtDistance(0), frames.upAtDistance(p.length), p.length > 0 ? s / p.length : 0);
            }}),
        walkerFault("up is the world's made level, and so twists on a climb", "frames/up_never_twists", {
            .dimensions = 3,
            .up = [](const Path& p, float s) {
                const Vec3 facing = p.table.tangentAtDistance(s);
                return std::abs(facing.y) < 0.999f ? levelWith(facing) : Vec3{0, 0, 1};
            }}),
        walkerFault("a closed path's twist is left at its seam", "frames/up_never_twists", {
            .dimensions = 3,
            .up = [](const Path& p, float s) { return Frames(Curve3{p.curve.segments}.arcTable()).upAtDistance(s); }}),

        walkerFault("reversing leaves the handles in order", "reverse/retraces_the_path", {
            .reversed = [](const Path& p) {
                Curve3 c = p.curve.reversed();
                for (CurveSegment3& s : c.segments) {
                    if (s.degree == CurveDegree::Cubic) std::swap(s.p1, s.p2);
                }
                return c;
            }}),
        walkerFault("reversing leaves the segments in order", "reverse/retraces_the_path", {
            .reversed = [](const Path& p) {
                Curve3 c = p.curve.reversed();
                std::ranges::reverse(c.segments);
                return c;
            }}),
        walkerFault("reversing forgets that it is closed", "reverse/retraces_the_path", {
            .reversed = [](const Path& p) { return Curve3{p.curve.reversed().segments}; }}),
        walkerFault("reversing stops one segment early", "reverse/twice_is_the_same", {
            .reversed = [](const Path& p) {
                Curve3 c = p.curve.reversed();
                if (c.count() > 1) c.segments.pop_back();
                return c;
            }}),

        walkerFault("a slice is resampled", "slice/follows_the_path", {
            .slice = [](const Path& p, float from, float to) {
                const ArcLengthTable3 part = p.curve.slice(from, to).arcTable();
                std::vector<Vec3> points(33);
                for (int i = 0; i <= 32; ++i) points[i] = part.atDistance(part.length() * static_cast<float>(i) / 32);
                return Curve3::throughPoints(points);
            }}),
        walkerFault("a slice wraps its distances", "slice/follows_the_path", {
            .slice = [](const Path& p, float from, float to) {
                return p.curve.slice(from, to > p.length ? std::fmod(to, p.length) : to);
            }}),
        walkerFault("a slice from one joint to another takes a segment too many", "slice/follows_the_path", {
            .slice = [](const Path& p, float from, float to) {
                const bool isWhole = from < to && jointAt(p, from) > 0 && jointAt(p, to) > 0;
                return p.curve.slice(from, isWhole ? p.table.jointDistance(jointAt(p, to) + 1) : to);
            }}),
        walkerFault("a backward slice swaps its ends", "slice/backward_crosses_the_seam", {
            .slice = [](const Path& p, float from, float to) {
                return p.curve.slice(std::min(from, to), std::max(from, to));
            }}),
        walkerFault("a slice stops at the seam", "slice/backward_crosses_the_seam", {
            .slice = [](const Path& p, float from, float to) {
                return p.curve.slice(from, from > to && p.curve.closed ? p.length : to);
            }}),
    };
}
// clang-format on

}  // namespace arcwalk::faults
