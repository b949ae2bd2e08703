// Mistakes in measuring a path and in looking it up.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "curves.h"
#include "mistaken_walker.h"

namespace arcwalk::faults {
namespace {

using properties::detail::mapped;
using properties::detail::pointsOf;
using properties::detail::segmentOf;

bool isPoint(const CurveSegment3& s) {
    return std::ranges::count(pointsOf(s), s.p0) == static_cast<int>(s.degree) + 1;
}

bool isFlat(const CurveSegment3& s) {
    const Vec3 leg = s.p1 - s.p0;
    return std::ranges::all_of(
               pointsOf(s), [&](Vec3 p) { return (p - s.p0).x * leg.y == (p - s.p0).y * leg.x; }) &&
           leg != Vec3{};
}

Curve3 chords(Curve3 curve, int count) {
    for (const CurveSegment3& segment : std::exchange(curve.segments, {})) {
        const Curve3 alone{{segment}};
        const auto at = [&](int i) {
            return alone.at(static_cast<float>(i) / static_cast<float>(count));
        };
        for (int i = 0; i < count; ++i) curve.segments.push_back(segmentOf({at(i), at(i + 1)}));
    }
    return curve;
}

// Length by halving until `isDone(polygon, chord)`, or to a depth that is as good as for ever.
float subdivide(Vec3 a, Vec3 b, Vec3 c, Vec3 d, bool (*isDone)(float, float), int depth = 0) {
    const float polygon = size(b - a) + size(c - b) + size(d - c);
    if (depth == 48 || isDone(polygon, size(d - a))) return polygon;
    const Vec3 left = (a + b * 2 + c) / 4;
    const Vec3 right = (b + c * 2 + d) / 4;
    return subdivide(a, (a + b) / 2, left, (left + right) / 2, isDone, depth + 1) +
           subdivide((left + right) / 2, right, (c + d) / 2, d, isDone, depth + 1);
}

// The true length, but only once the cubics have been subdivided.
float lengthAfterSubdividing(const Path& p, bool (*isDone)(float, float)) {
    for (const CurveSegment3& s : p.curve.segments) {
        if (p.table.error() || s.degree != CurveDegree::Cubic) continue;
        if (subdivide(s.p0, s.p1, s.p2, s.p3, isDone) < 0) return 0;
    }
    return p.length;
}

}  // namespace

// clang-format off
std::vector<Fault> pathFaults() {
    return {
        walkerFault("end falls one float short", "clamping/ends_are_exact", {
            .position = [](const Path& p, float s) {
                return p.table.atDistance(std::min(s, std::nextafter(p.length, 0.0f)));
            }}),
        walkerFault("extrapolates past the end", "clamping/outside_follows_policy", {
            .position = [](const Path& p, float s) {
                const float beyond = s > p.length ? s - p.length : 0;
                return p.table.atDistance(s) + p.table.tangentAtDistance(s) * beyond;
            }}),
        walkerFault("negative distance is mirrored", "clamping/outside_follows_policy", {
            .position = [](const Path& p, float s) { return p.table.atDistance(std::abs(s)); }}),

        walkerFault("facing snaps to an axis at the end", "facing/follows_tangent", {
            .facing = [](const Path& p, float s) {
                return s > 0 && s >= p.length ? Vec3{1, 0, 0} : p.table.tangentAtDistance(s);
            }}),
        walkerFault("facing looks ahead", "facing/follows_tangent", {
            .facing = [](const Path& p, float s) {
                return p.table.tangentAtDistance(s + p.length / 1000);
            }}),
        walkerFault("facing is normalised roughly", "facing/is_unit", {
            .facing = [](const Path& p, float s) { return p.table.tangentAtDistance(s) * 0.9983f; }}),
        walkerFault("no facing where a handle is on its anchor", "facing/is_unit", {
            .facing = [](const Path& p, float s) {
                const bool stuck = s <= 0 && p.length > 0 &&
                                   p.curve.segments[0].p0 == p.curve.segments[0].p1;
                return stuck ? Vec3{} : p.table.tangentAtDistance(s);
            }}),
        walkerFault("a corner belongs to the next segment", "facing/corner_follows_policy", {
            .facing = [](const Path& p, float s) {
                return p.table.tangentAtDistance(std::nextafter(s, INFINITY));
            }}),

        walkerFault("steps are even in t", "arc_length/point_is_true", {
            .position = [](const Path& p, float s) {
                float left = s;
                for (const CurveSegment3& segment : p.curve.segments) {
                    const float length = lengthOf(segment);
                    if (left > 0 && left < length) return Curve3{{segment}}.at(left / length);
                    left -= length;
                }
                return p.table.atDistance(s);
            }}),
        walkerFault("sixteen chords a segment", "arc_length/length_is_true", {
            .curve = [](Curve3 c) { return chords(std::move(c), 16); }}),
        walkerFault("chords make the speed uneven on a straight cubic", "arc_length/point_is_true", {
            .position = [](const Path& p, float s) {
                if (p.curve.count() != 1 || !(s > 0 && s < p.length)) return p.table.atDistance(s);
                float t = 0;
                for (const CurveSegment3& chord : chords(p.curve, 16).segments) {
                    const float length = size(chord.p1 - chord.p0);
                    if (s < length) return p.curve.at(t + s / length / 16);
                    s -= length;
                    t += 1.0f / 16;
                }
                return p.curve.at(1);
            }}),
        walkerFault("folds are cut short", "arc_length/length_is_true", {
            .curve = [](Curve3 c) {
                for (CurveSegment3& s : c.segments) s = isFlat(s) ? segmentOf({s.p0, s.end()}) : s;
                return c;
            }}),
        walkerFault("length is 0.1% too long", "arc_length/lies_between_chord_and_polygon", {
            .length = [](const Path& p) { return p.length * 1.001f; }}),
        walkerFault("length leaves out z", "arc_length/length_is_true", {
            .dimensions = 3,
            .length = [](const Path& p) {
                return mapped(p.curve, [](Vec3 v) { return Vec3{v.x, v.y, 0}; }).length();
            }}),
        walkerFault("gaps count as length", "arc_length/is_additive", {
            .length = [](const Path& p) {
                float length = p.length;
                for (std::size_t i = 1; i < p.curve.count(); ++i) {
                    length += size(p.curve.segments[i].p0 - p.curve.segments[i - 1].end());
                }
                return length;
            }}),
        walkerFault("the pen starts at the origin", "arc_length/survives_rigid_motion", {
            .curve = [](Curve3 c) {
                if (!c.empty()) c.segments[0].p0 = {};
                return c;
            }}),
        walkerFault("the last segment is left out of the length", "arc_length/survives_reversal", {
            .length = [](const Path& p) {
                return p.curve.count() > 1 ? p.length - lengthOf(p.curve.segments.back()) : p.length;
            }}),
        walkerFault("a fixed epsilon drops short segments", "arc_length/scales", {
            .curve = [](Curve3 c) {
                for (CurveSegment3& s : c.segments) s = lengthOf(s) < 0.01f ? segmentOf({s.p0, s.p0}) : s;
                return c;
            }}),
        walkerFault("length is summed in float", "arc_length/holds_on_long_paths", {
            .length = [](const Path& p) {
                float length = 0;
                for (const CurveSegment3& segment : p.curve.segments) length += lengthOf(segment);
                return p.length > 0 ? length : 0;
            }}),

        walkerFault("a straight quadratic has NaN length", "degenerate/path_stays_finite", {
            .length = [](const Path& p) {
                const auto isEven = [](const CurveSegment3& s) {
                    return s.degree == CurveDegree::Quadratic && s.p1 - s.p0 == s.p2 - s.p1;
                };
                return std::ranges::any_of(p.curve.segments, isEven) ? NAN : p.length;
            }}),
        walkerFault("a one-point path indexes out of bounds", "degenerate/point_has_no_length", {
            .position = [](const Path& p, float s) {
                const std::vector<ArcLengthTable3> pieces(p.length > 0 ? 1 : 0, p.table);
                return pieces.at(0).atDistance(s);
            }}),
        fatal(walkerFault("an empty path aborts", "degenerate/point_has_no_length", {
            .length = [](const Path& p) {
                if (p.curve.empty()) std::abort();
                return p.length;
            }})),
        walkerFault("rounding gives a point some length", "degenerate/point_has_no_length", {
            .length = [](const Path& p) {
                if (p.length > 0 || p.curve.empty()) return p.length;
                const Vec3 a = p.curve.segments[0].p0;
                return size(a * (1 - 0.1875f) + a * 0.1875f - a);
            }}),
        walkerFault("a leading zero-length segment has no facing", "degenerate/zero_segments_change_nothing", {
            .facing = [](const Path& p, float s) {
                const bool onPoint = s <= 0 && !p.curve.empty() && isPoint(p.curve.segments[0]);
                return onPoint ? Vec3{} : p.table.tangentAtDistance(s);
            }}),
        walkerFault("a NaN distance clamps to the end", "degenerate/non_finite_is_harmless", {
            .position = [](const Path& p, float s) { return p.table.atDistance(std::min(p.length, s)); }}),

        fatal(walkerFault("a point-sized cubic subdivides to full depth", "bounded/returns_at_any_scale", {
            .length = [](const Path& p) {
                return lengthAfterSubdividing(p, [](float polygon, float chord) {
                    return chord / polygon >= 0;  // Any flatness test that 0 / 0 fails.
                });
            }})),
        fatal(walkerFault("a fixed tolerance never converges on a huge curve", "bounded/returns_at_any_scale", {
            .length = [](const Path& p) {
                return lengthAfterSubdividing(p, [](float polygon, float chord) {
                    return polygon < 1 || std::abs(polygon - chord) + polygon * 1e-7f < 0.001f;
                });
            }})),

        walkerFault("a batch rounds differently", "batch/lookup_equals_scalar", {
            .batchDistance = [](const Path& p, float s) { return s * (1 / p.length) * p.length; }}),
        walkerFault("a batch skips its tail", "batch/lookup_equals_scalar", {
            .batchCount = [](std::size_t count, std::size_t room) { return std::min(count, room) / 8 * 8; }}),
        walkerFault("a batch trusts its input's length", "batch/stays_in_bounds", {
            .batchCount = [](std::size_t count, std::size_t /*room*/) { return count; }}),
    };
}
// clang-format on

}  // namespace arcwalk::faults
