#pragma once

#include <array>
#include <cstddef>

#include <arcwalk/curve_segment.h>

#include "geometry/point.h"
#include "geometry/roots.h"

namespace arcwalk::detail {

/// A segment of any degree, in double.
struct Bezier {
    std::array<Point, 4> controls{};  ///< Those past `degree` repeat the end.
    std::size_t degree = 3;
    Point linear{}, quadratic{}, cubic{};  ///< The coefficients of t, t² and t³.

    Bezier(const std::array<Point, 4>& points, std::size_t pointsAfterStart)
        : controls(points), degree(pointsAfterStart) {
        if (degree < 2) controls[2] = controls[1];
        if (degree < 3) controls[3] = controls[2];
        const Point first = controls[1] - controls[0];
        const Point second = controls[2] - controls[1];
        const Point third = controls[3] - controls[2];
        linear = first * static_cast<double>(degree);
        if (degree == 2) quadratic = second - first;
        if (degree == 3) {
            quadratic = (second - first) * 3;
            cubic = (third - second) - (second - first);
        }
    }

    template <AnyVec V>
    explicit Bezier(const BasicCurveSegment<V>& s)
        : Bezier({widen(s.p0), widen(s.p1), widen(s.p2), widen(s.p3)}, degreeOf(s.degree)) {}

    template <AnyVec V>
    BasicCurveSegment<V> segment() const {
        const auto point = [this](std::size_t i) {
            return i <= degree ? narrow<V>(controls[i]) : V{};
        };
        return {point(0), point(1), point(2), point(3), static_cast<CurveDegree>(degree)};
    }

    Point start() const { return controls.front(); }
    Point end() const { return controls.back(); }
    Point at(double t) const { return start() + (linear + (quadratic + cubic * t) * t) * t; }
    Point velocity(double t) const { return linear + (quadratic * 2 + cubic * (3 * t)) * t; }
    Point acceleration(double t) const { return quadratic * 2 + cubic * (6 * t); }

    /// The unit direction in which the segment reaches t, or leaves its start. Where the velocity
    /// vanishes that is a one-sided limit. Zero only if the segment is a point.
    Point heading(double t) const;

    /// The axis about which it turns at t, of length 1 / radius. At a cusp, that just beside it.
    Point curvature(double t) const;

    /// Whether it has no length at all.
    bool isPoint() const;

    /// Whether it runs exactly along its chord, and never back.
    bool isStraight() const;

    /// The length of the control polygon, which the curve's cannot exceed.
    double polygonLength() const;

    /// The parameters at which it nearly or wholly stops, as at a cusp, and then 1. The speed is
    /// smooth between them.
    Parameters<4> stops() const;

    /// The part between two parameters, of the same degree. 0 and 1 keep their points exactly.
    Bezier part(double from, double to) const;

private:
    static std::size_t degreeOf(CurveDegree degree) {
        if (degree == CurveDegree::Linear) return 1;
        return degree == CurveDegree::Quadratic ? 2 : 3;
    }
};

}  // namespace arcwalk::detail
