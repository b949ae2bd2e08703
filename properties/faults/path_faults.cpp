// Mistakes in measuring a path and in looking it up.
#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "cases/curves.h"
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

// The textbook closed form, which divides by the size of the second derivative.
float quadraticLength(const CurveSegment3& s) {
    const Vec3 bend = s.p0 - s.p1 * 2 + s.p2;
    const Vec3 start = (s.p1 - s.p0) * 2;
    const double a = 4.0 * size(bend) * size(bend);
    const double b = 4.0 * (double{bend.x} * start.x + double{bend.y} * start.y);
    const double c = double{size(start)} * size(start);
    const double end = 2 * std::sqrt(a + b + c);
    const double root = std::sqrt(a);
    const double first = 2 * std::sqrt(c);
    const double logarithm = std::log((2 * root + b / root + end) / (b / root + first));
    return static_cast<float>(
        (2 * a * root * end + root * b * (end - first) + (4 * c * a - b * b) * logarithm) /
        (8 * a * root));
}

// The length of every segment together, each by `measure`.
template <class Sum>
float summed(const Path& p, float (*measure)(const CurveSegment3&)) {
    Sum length = 0;
    for (const CurveSegment3& segment : p.curve.segments) length += measure(segment);
    return p.table.error() ? 0 : static_cast<float>(length);
}

// Unit length by the well-known guess at 1 / sqrt(x), and one step of Newton's method.
Vec3 roughlyUnit(Vec3 v) {
    const float square = v.x * v.x + v.y * v.y + v.z * v.z;
    const auto guess =
        std::bit_cast<float>(0x5F37'59DFU - std::bit_cast<std::uint32_t>(square) / 2);
    return v * (guess * (1.5f - square / 2 * guess * guess));
}

Vec3 unitOrZero(Vec3 v) { return v == Vec3{} ? v : v / size(v); }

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
        walkerFault("a line is followed by a + (b - a) t", "clamping/ends_are_exact", {
            .position = [](const Path& p, float s) {
                if (p.length == 0 || p.curve.segments.back().degree != CurveDegree::Linear) return p.table.atDistance(s);
                const CurveSegment3& last = p.curve.segments.back();
                const float t = 1 - (p.length - std::min(s, p.length)) / lengthOf(last);
                return t > 0 ? last.p0 + (last.p1 - last.p0) * t : p.table.atDistance(s);
            }}),
        walkerFault("extrapolates past the end", "clamping/outside_follows_policy", {
            .position = [](const Path& p, float s) {
                const float beyond = s > p.length ? s - p.length : 0;
                return p.table.atDistance(s) + p.table.tangentAtDistance(s) * beyond;
            }}),
        walkerFault("negative distance is mirrored", "clamping/outside_follows_policy", {
            .position = [](const Path& p, float s) { return p.table.atDistance(std::abs(s)); }}),
        walkerFault("there is no facing past the end", "clamping/outside_follows_policy", {
            .facing = [](const Path& p, float s) { return s > p.length ? Vec3{} : p.table.tangentAtDistance(s); }}),

        walkerFault("facing is an angle to a point ahead, even at the end", "facing/follows_tangent", {
            .facing = [](const Path& p, float s) {
                const Vec3 ahead = p.table.tangentAtDistance(s) * std::min(p.length - s, 0.01f);
                const float angle = std::atan2(ahead.y + 0.0f, ahead.x + 0.0f);
                return Vec3{std::cos(angle), std::sin(angle), 0};
            }}),
        walkerFault("facing looks ahead", "facing/follows_tangent", {
            .facing = [](const Path& p, float s) {
                return p.table.tangentAtDistance(s + p.length / 1000);
            }}),
        walkerFault("facing is normalised roughly", "facing/is_unit", {
            .facing = [](const Path& p, float s) { return roughlyUnit(p.table.tangentAtDistance(s) * 3); }}),
        walkerFault("facing is the derivative, even where a handle is on its anchor", "facing/is_unit", {
            .facing = [](const Path& p, float s) {
                const auto first = std::ranges::find_if_not(p.curve.segments, isPoint);
                return s <= 0 && p.length > 0 ? unitOrZero(velocityOf(*first, 0)) : p.table.tangentAtDistance(s);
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
        walkerFault("the speed is summed at both ends of each step", "arc_length/lies_between_chord_and_polygon", {
            .length = [](const Path& p) {
                return summed<double>(p, [](const CurveSegment3& s) {
                    float length = 0;
                    for (int i = 0; i <= 100; ++i) length += size(velocityOf(s, static_cast<float>(i) / 100)) / 100;
                    return length;
                });
            }}),
        walkerFault("a cubic with each handle on the other anchor is taken for a point", "arc_length/length_is_true", {
            .curve = [](Curve3 c) {  // Its test for four equal points is one comparison short.
                for (CurveSegment3& s : c.segments) {
                    if (s.degree == CurveDegree::Cubic && s.p0 == s.p2 && s.p1 == s.p3) s = segmentOf({s.p0, s.p0});
                }
                return c;
            }}),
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
            .length = [](const Path& p) { return summed<float>(p, lengthOf); }}),
        walkerFault("length is summed in float in 16 steps a segment, and may be 0.1% off", "arc_length/holds_on_long_paths", {
            .declare = [](properties::Traits& traits) { traits.lengthTolerance = traits.relativeTolerance = 1e-3; },
            .length = [](const Path& p) {
                float length = 0;
                for (const CurveSegment3& segment : p.curve.segments) {
                    const bool isLine = segment.degree == CurveDegree::Linear;
                    const float step = (isLine ? size(segment.p1 - segment.p0) : lengthOf(segment)) / 16;
                    for (int i = 0; i < 16; ++i) length += step;
                }
                return length;
            }}),

        walkerFault("a quadratic's length is by the closed form, even if it is straight", "degenerate/path_stays_finite", {
            .length = [](const Path& p) {
                return summed<double>(p, [](const CurveSegment3& s) {
                    return s.degree == CurveDegree::Quadratic ? quadraticLength(s) : lengthOf(s);
                });
            }}),
        walkerFault("segments of no length are dropped, which leaves a point with no last one", "degenerate/point_has_no_length", {
            .position = [](const Path& p, float s) {
                if (s < p.length) return p.table.atDistance(s);
                std::vector<CurveSegment3> kept = p.curve.segments;
                std::erase_if(kept, isPoint);
                return p.curve.empty() ? Vec3{} : kept.at(kept.size() - 1).end();
            }}),
        fatal(walkerFault("the start is read from a first segment, where nothing may throw", "degenerate/point_has_no_length", {
            .position = [](const Path& p, float s) noexcept {
                return s <= 0 ? p.curve.segments.at(0).p0 : p.table.atDistance(s);
            }})),
        walkerFault("rounding gives a point some length", "degenerate/point_has_no_length", {
            .length = [](const Path& p) {
                if (p.length > 0 || p.curve.empty()) return p.length;
                const Vec3 a = p.curve.segments[0].p0;
                return size(a * (1 - 0.1875f) + a * 0.1875f - a);
            }}),
        walkerFault("the first facing is the first segment's, even if that has no length", "degenerate/zero_segments_change_nothing", {
            .facing = [](const Path& p, float s) {
                return s <= 0 && !p.curve.empty() ? Curve3{{p.curve.segments[0]}}.tangentAtDistance(0) : p.table.tangentAtDistance(s);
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
        walkerFault("a batch does its first lookup before it looks at its count", "batch/stays_in_bounds", {
            .batchCount = [](std::size_t count, std::size_t room) { return std::max<std::size_t>(std::min(count, room), 1); }}),
        walkerFault("a batch, with no tangentAtDistance beside it, counts to what is left over", "batch/lookup_equals_scalar", {
            .hasTangent = false,
            .batchCount = [](std::size_t count, std::size_t room) { return room - std::min(count, room); }}),
    };
}
// clang-format on

}  // namespace arcwalk::faults
