// The right answers, computed slowly and plainly. It shares no arithmetic with the library.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <arcwalk/curve.h>
#include <arcwalk/rom/branch.h>
#include <arcwalk/sample_walk.h>

namespace arcwalk::properties::oracle {

using Real = double;

/// A point or direction, with twice the digits of a subject's.
struct Point {
    Real x = 0;
    Real y = 0;
    Real z = 0;

    Point() = default;
    Point(Real atX, Real atY, Real atZ) : x(atX), y(atY), z(atZ) {}
    Point(Vec2 v) : x(v.x), y(v.y) {}
    Point(Vec3 v) : x(v.x), y(v.y), z(v.z) {}

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Point operator*(Point p, Real k) { return {p.x * k, p.y * k, p.z * k}; }
};

/// The distance between two points, and the angle in radians between two directions.
Real distance(Point a, Point b);
Real angle(Point a, Point b);

/// How much further a is than b from a target, to full precision however far off that is.
Real furtherBy(Point a, Point b, Point target);

/// A place where the direction may jump: a joint, an end, or a point where the derivative vanishes.
struct Break {
    Real distance = 0;
    Point incoming{};   ///< Zero at the start.
    Point outgoing{};   ///< Zero at the end.
    bool stop = false;  ///< The derivative vanishes here, or a segment of no length lies here.
};

/// A finite curve, measured by adaptive Gauss quadrature to about 1e-15 of its size.
class Path {
public:
    template <class V>
    explicit Path(const BasicCurve<V>& curve);

    Real length() const { return length_; }

    /// The point at arc length s, clamped. A joint belongs to the segment before it.
    Point at(Real s) const;

    /// The least angle between `facing` and a tangent within `within` of s. The search ends early
    /// at an angle of `enough`.
    Real facingError(Real s, Real within, Point facing, Real enough) const;

    /// The direction at s, on a path with some length. At a break it is the incoming one.
    Point tangent(Real s) const;

    /// The point of the path nearest to another, and the same between two distances.
    Point closest(Point target) const { return closestWithin(target, 0, length_); }
    Point closestWithin(Point target, Real from, Real to) const;

    /// A vector at right angles to the path at `from`, carried on to `to` with no twist.
    Point carried(Point up, Real from, Real to) const;

    /// In order of distance; none if the path has no length.
    const std::vector<Break>& breaks() const { return breaks_; }

private:
    using Controls = std::array<Point, 4>;

    // A stretch of a segment, with no break inside, that one Gauss rule measures.
    struct Stretch {
        Controls controls;
        Real from, to;    // Parameters.
        Real start, end;  // Distances.

        Real parameterAt(Real s) const;
    };

    void addSegment(const Controls& controls);
    void addStretches(const Controls& controls, Real from, Real to, Real estimate, int depth);
    void addBreak(Point incoming, Point outgoing, bool stop);

    Point first_{};
    Point last_{};
    Real length_ = 0;
    std::vector<Stretch> stretches_;
    std::vector<Break> breaks_;
};

/// The Catmull-Rom spline through the knots, with knot i at u = i. Needs two knots, and with
/// alpha above 0 no two neighbours alike.
Point splineAt(std::span<const Vec3> knots, bool closed, Real alpha, Real u);

/// An easing at t in [0, 1].
Real ease(Easing easing, Real t);

/// The whole number of ticks nearest to a duration.
std::uint64_t ticksFor(std::chrono::nanoseconds duration, const TimingProfile& profile);

/// Where a walk stands.
struct Walk {
    Real distance = 0;
    bool finished = false;
    /// Penner's Expo and Elastic jump by 0.1% at an end. Mending that moves a walk up to this far.
    Real leeway = 0;
};

/// sampleWalk on a path of the given length. Laps are counted in exact integer arithmetic.
Walk walk(float length, const PathPacing& pacing, arcwalk::detail::WholeTicks elapsed,
          const TimingProfile& profile, PlaybackMode mode);

/// The links that a follower may take, in slot order.
std::vector<rom::ObjectId> candidates(const rom::CurvePoint& point, const rom::Branch& branch);

}  // namespace arcwalk::properties::oracle
