#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <arcwalk/arc_length_table.h>
#include <arcwalk/curve_segment.h>
#include <arcwalk/vec.h>

namespace arcwalk {

/// A path of Bézier segments: plain data, with no clock. Bake it with arcTable() to move along it.
template <AnyVec V>
struct BasicCurve {
    std::vector<BasicCurveSegment<V>> segments{};  ///< In order of travel. They need not join.
    bool closed = false;  ///< Says that the end meets the start. It adds no segment.

    /// Curves of one segment.
    static BasicCurve line(V a, V b) { return {{{a, b, {}, {}, CurveDegree::Linear}}}; }
    static BasicCurve quadratic(V a, V control, V b);
    static BasicCurve cubic(V a, V control0, V control1, V b);
    static BasicCurve hermite(V a, V tangentA, V b, V tangentB);

    /// An arc of a circle, in radians from +x toward +y, and in 3D at the centre's z. It has as
    /// many cubics as keep it within 0.001 or four float ulps. Quarter turns are taken to be exact,
    /// and whole turns are closed. An arc of over 1,000 turns bakes to an error.
    static BasicCurve arc(V centre, float radius, float from, float sweep);

    /// A straight segment between each two points, and back to the first if closed. One point
    /// gives a segment of no length on it, and none an empty curve.
    static BasicCurve polyline(std::span<const V> points, bool closed = false);
    static BasicCurve polyline(std::initializer_list<V> points, bool closed = false) {
        return polyline(std::span(points.begin(), points.size()), closed);
    }

    /// A Catmull-Rom spline with a segment wherever polyline has one. An open end mirrors its
    /// neighbour.
    /// `alpha`, clamped to [0, 1], spaces the knots: 0 is uniform, 0.5 centripetal (no loop or cusp
    /// within a segment), 1 chordal. Above 0, repeating a point only adds a zero-length segment.
    static BasicCurve throughPoints(std::span<const V> points, bool closed = false,
                                    float alpha = 0.0f);
    static BasicCurve throughPoints(std::initializer_list<V> points, bool closed = false,
                                    float alpha = 0.0f) {
        return throughPoints(std::span(points.begin(), points.size()), closed, alpha);
    }
    /// Alpha comes third: given second, it would quietly mean "closed".
    static BasicCurve throughPoints(std::span<const V>, std::floating_point auto) = delete;
    static BasicCurve throughPoints(std::initializer_list<V>, std::floating_point auto) = delete;

    /// Each appends a segment from the last end, or from the origin if there is none.
    BasicCurve& lineTo(V to) &;
    BasicCurve& quadraticTo(V control, V to) &;
    BasicCurve& cubicTo(V control0, V control1, V to) &;
    BasicCurve lineTo(V to) && { return std::move(lineTo(to)); }
    BasicCurve quadraticTo(V control, V to) && { return std::move(quadraticTo(control, to)); }
    BasicCurve cubicTo(V control0, V control1, V to) && {
        return std::move(cubicTo(control0, control1, to));
    }

    /// Adds another's segments, with no line to join them, and clears `closed`.
    BasicCurve& append(const BasicCurve& other) &;
    BasicCurve append(const BasicCurve& other) && { return std::move(append(other)); }

    /// Sets `closed`, and adds a line back to the start unless the end is there but for rounding.
    BasicCurve& close() &;
    BasicCurve close() && { return std::move(close()); }

    /// The number of segments, and whether there are none.
    std::size_t count() const noexcept { return segments.size(); }
    bool empty() const noexcept { return segments.empty(); }

    /// The point at parameter t, clamped to [0, 1]. Each segment has an equal share of t, and a
    /// joint belongs to the later one. Even steps in t are not even steps in distance.
    V at(float t) const noexcept;

    /// The unit direction at parameter t; zero only if the whole curve has no length.
    V tangent(float t) const noexcept;

    /// Bakes the curve, so that positions are within `tolerance` of the true ones. The tolerance
    /// tightens to 1e-4 of the length, but is never under 4 float ulps of the largest coordinate,
    /// or under 4e-37.
    BasicArcLengthTable<V> arcTable(float tolerance = 0.001f) const;

    /// As the table's calls of the same names. Each bakes a table: keep one to ask often.
    float length() const { return arcTable().length(); }
    V atDistance(float s) const { return arcTable().atDistance(s); }
    V tangentAtDistance(float s) const { return arcTable().tangentAtDistance(s); }

    /// The same shape, travelled the other way.
    [[nodiscard]] BasicCurve reversed() const;

    /// The open curve between two clamped distances, made of true parts of the segments. Equal
    /// distances give one point. `from > to` runs through the seam of a closed curve, and gives an
    /// empty curve on an open one, as does a curve that cannot be baked.
    [[nodiscard]] BasicCurve slice(float from, float to) const;

    /// A copy with f applied to each control point, which is exact for a move, a turn or any
    /// scaling. f returns a Vec2 or a Vec3, so it may also lift a curve into 3D or flatten one.
    template <std::invocable<V> F>
    [[nodiscard]] auto transformed(F&& f) const {
        BasicCurve<std::decay_t<std::invoke_result_t<F, V>>> copy{.closed = closed};
        copy.segments.reserve(count());
        for (const auto& [p0, p1, p2, p3, degree] : segments) {
            copy.segments.push_back({f(p0), f(p1), {}, {}, degree});
            if (degree > CurveDegree::Linear) copy.segments.back().p2 = f(p2);
            if (degree > CurveDegree::Quadratic) copy.segments.back().p3 = f(p3);
        }
        return copy;
    }

    bool operator==(const BasicCurve&) const = default;
};

using Curve = BasicCurve<Vec2>;
using Curve3 = BasicCurve<Vec3>;

}  // namespace arcwalk
