// A uniform Catmull-Rom spline with a table of chords, as a game would write it. With no slip it is
// a control, which must pass; each slip makes it a faulty subject.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include <arcwalk/properties/traits.h>
#include <arcwalk/vec.h>

namespace arcwalk::faults {

enum class SplineSlip {
    None,
    EvenInTheParameter,
    OneTableForThePath,
    NoClosingSegment,
    WeightsOfABSpline,
    ParameterStopsASixteenthShort,
    FacesTheNextWaypoint,
    FacesAPointAhead,
    DividesByOneStepTooFew,
    KeepsAHundredWaypoints,
};

template <properties::Shape Declared, SplineSlip Slipped = SplineSlip::None>
class PlainSpline {
public:
    using Point = Vec2;

    static properties::Traits traits() {
        properties::Traits traits = properties::everyday();
        traits.zeroFacingAtStops = true;
        traits.openEnds = properties::OpenEnds::Repeated;
        traits.shape = Declared;
        return traits;
    }

    PlainSpline(std::span<const Vec2> waypoints, bool closed)
        : points_(waypoints.begin(),
                  Slipped == SplineSlip::KeepsAHundredWaypoints && waypoints.size() > 100
                      ? waypoints.begin() + 100
                      : waypoints.end()),
          closed_(closed),
          segments_(static_cast<int>(points_.size()) -
                    (closed && Slipped != SplineSlip::NoClosingSegment ? 0 : 1)) {
        const int chords = Slipped == SplineSlip::OneTableForThePath
                               ? 200
                               : (Slipped == SplineSlip::EvenInTheParameter ? 1 : 256) * segments_;
        Wide before = at(0, false);
        for (int i = 1; i <= chords; ++i) {
            const Wide now = at(1.0 * segments_ * i / chords, false);
            lengths_.push_back(lengths_.back() + std::hypot(now.x - before.x, now.y - before.y));
            before = now;
        }
    }

    float length() const { return static_cast<float>(lengths_.back()); }
    Vec2 atDistance(float s) const {
        const double u = parameterAt(s);
        if (Slipped != SplineSlip::DividesByOneStepTooFew || u == segments_)
            return narrow(at(u, false), 1);
        const double step = (u - std::floor(u)) * 50;
        return narrow(at(static_cast<int>(u), step / 49, false), 1);
    }

    Vec2 tangentAtDistance(float s) const {
        const double u = parameterAt(s);
        const Wide here = at(u, false);
        // One segment is a straight line, which needs no look ahead.
        if (Slipped == SplineSlip::FacesAPointAhead && segments_ > 1) {
            const Wide ahead = at(std::min<double>(u + 1e-5, segments_), false);
            const double angle = std::atan2(ahead.y - here.y, ahead.x - here.x);
            return narrow({std::cos(angle), std::sin(angle)}, 1);
        }
        const Vec2 next = knot(std::min(static_cast<int>(u), segments_ - 1) + 1);
        const Wide way = Slipped == SplineSlip::FacesTheNextWaypoint
                             ? Wide{next.x - here.x, next.y - here.y}
                             : at(u, true);
        const double size = std::hypot(way.x, way.y);
        return size > 1e-9 ? narrow(way, size) : Vec2{};
    }

private:
    struct Wide {
        double x, y;
    };

    static Vec2 narrow(Wide p, double by) {
        return {static_cast<float>(p.x / by), static_cast<float>(p.y / by)};
    }

    Vec2 knot(int i) const {
        const auto count = static_cast<int>(points_.size());
        return points_[closed_ ? (i + count) % count : std::clamp(i, 0, count - 1)];
    }

    // The point or the derivative, with knot i at u = i.
    Wide at(double u, bool derivative) const {
        const int i = std::min(static_cast<int>(u), segments_ - 1);
        const bool isShort = Slipped == SplineSlip::ParameterStopsASixteenthShort && u < segments_;
        return at(i, isShort ? (u - i) * 15 / 16 : u - i, derivative);
    }

    Wide at(int i, double t, bool derivative) const {
        const auto axis = [&](float Vec2::*of) {
            const double a = knot(i - 1).*of;
            const double b = knot(i).*of;
            const double c = knot(i + 1).*of;
            const double d = knot(i + 2).*of;
            if (Slipped == SplineSlip::WeightsOfABSpline && !derivative)
                return (a + 4 * b + c +
                        t * (3 * (c - a) + t * (3 * (a - 2 * b + c) + t * (3 * (b - c) + d - a)))) /
                       6;
            const double square = 2 * (a - b) + 4 * (c - b) - (d - b);
            const double cube = 3 * (b - c) + d - a;
            return derivative ? c - a + t * (2 * square + 3 * t * cube)
                              : b + t * (c - a + t * (square + t * cube)) / 2;
        };
        return {axis(&Vec2::x), axis(&Vec2::y)};
    }

    double parameterAt(float s) const {
        if (s <= 0 || s >= length()) return s <= 0 ? 0 : segments_;
        const auto end = std::ranges::lower_bound(lengths_, s);
        const double chord =
            static_cast<double>(end - lengths_.begin()) - (*end - s) / (*end - end[-1]);
        return chord * segments_ / static_cast<double>(lengths_.size() - 1);
    }

    std::vector<Vec2> points_;
    bool closed_;
    int segments_;
    std::vector<double> lengths_{0};
};

}  // namespace arcwalk::faults
