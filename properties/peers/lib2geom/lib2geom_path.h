// lib2geom's arc_length_parametrization as a subject.
#pragma once

#include <algorithm>
#include <utility>

#include <2geom/nearest-time.h>
#include <2geom/path.h>
#include <2geom/sbasis-geometric.h>

#include <arcwalk/curve.h>

#include "unrounded.h"

namespace arcwalk::peers {

inline Geom::Point widen(Vec2 p) { return {p.x, p.y}; }
inline Vec2 narrow(Geom::Point p) { return {static_cast<float>(p.x()), static_cast<float>(p.y())}; }

inline Geom::Path draw(const Curve& curve) {
    Geom::Path path(widen(curve.segments.front().p0));
    for (const auto& [p0, p1, p2, p3, degree] : curve.segments) {
        if (degree == CurveDegree::Linear) path.appendNew<Geom::LineSegment>(widen(p1));
        if (degree == CurveDegree::Quadratic)
            path.appendNew<Geom::QuadraticBezier>(widen(p1), widen(p2));
        if (degree == CurveDegree::Cubic)
            path.appendNew<Geom::CubicBezier>(widen(p1), widen(p2), widen(p3));
    }
    return path;
}

class Lib2geomPath {
public:
    explicit Lib2geomPath(const Curve& curve)
        : Lib2geomPath(Geom::arc_length_parametrization(draw(curve).toPwSb())) {}

    float length() const { return static_cast<float>(length_); }
    Vec2 atDistance(float s) const { return narrow(position_.valueAt(timeAt(s))); }
    Vec2 tangentAtDistance(float s) const { return unit(velocity_.valueAt(timeAt(s))); }

    float closestDistance(Vec2 point) const {
        return static_cast<float>(Geom::nearest_time(widen(point), position_) - start());
    }

    Lib2geomPath reversed() const {
        return length_ == 0 ? *this : Lib2geomPath(Geom::reverse(position_));
    }

    Lib2geomPath slice(float from, float to) const {
        const auto time = [&](float s) { return timeAt(std::clamp(s, 0.0f, length())); };
        return Lib2geomPath(Geom::portion(position_, time(from), time(to)),
                            narrow(position_(time(from))));
    }

    PathSample lookup(float s) const {
        const unsigned piece = position_.segN(timeAt(s));
        const double t = position_.segT(timeAt(s), static_cast<int>(piece));
        return {narrow(position_[piece].valueAt(t)), unit(velocity_[piece].valueAt(t))};
    }

private:
    using Function = Geom::Piecewise<Geom::D2<Geom::SBasis>>;

    // A slice of no length comes back with no pieces, which must not be sampled: it stays at
    // `rest`.
    explicit Lib2geomPath(Function position, Vec2 rest = {})
        : length_(position.empty() ? 0 : position.domain().extent()),
          position_(position.empty() ? Function(widen(rest)) : std::move(position)),
          velocity_(Geom::derivative(position_)) {}

    static Vec2 unit(Geom::Point v) { return narrow(Geom::unit_vector(v)); }

    double start() const { return position_.cuts.front(); }
    double timeAt(float s) const { return start() + unrounded(s, length_); }

    double length_;
    Function position_;
    Function velocity_;
};

}  // namespace arcwalk::peers
