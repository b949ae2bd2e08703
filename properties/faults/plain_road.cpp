#include "plain_road.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numbers>
#include <vector>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/oracle.h>

namespace arcwalk::faults {
namespace {

class PlainRoad final : public properties::detail::AnyPath {
    using Point = properties::oracle::Point;
    using Design = RoadPlan::Design;
    using Slip = RoadSlip;

public:
    PlainRoad(const RoadPlan& plan, const Curve3& legs)
        : PlainRoad(plan, baked(plan, legs), legs.closed) {}

    PlainRoad(const RoadPlan& plan, const std::vector<Point>& points, bool closed)
        : plan_(plan), closed_(closed), points_{points[0]} {
        for (const Point p : points) {
            if (size(p - points_.back()) < 1e-9) continue;
            distances_.push_back(distances_.back() + size(p - points_.back()));
            points_.push_back(p);
        }
        const double whole = distances_.back();
        for (double& s : distances_) {
            if (whole > 0) s += plan.unevenness * whole / pi * std::sin(pi * s / whole);
            if (plan.slip == Slip::TenthTooLong) s *= 1.1;
        }
    }

    float length() override { return static_cast<float>(distances_.back()); }

    Vec3 atDistance(float s) override {
        const Point p = pointAt(inside(s) * (plan_.slip == Slip::TenthTooSlow ? 0.9 : 1));
        const auto round = [&](double x) { return std::round(x / plan_.pixel) * plan_.pixel; };
        return narrow(plan_.pixel > 0 ? Point{round(p.x), round(p.y), 0} : p);
    }

    Vec3 tangentAtDistance(float given) override {
        if (points_.size() < 2) return {};
        const double s = plan_.slip == Slip::FacingAlwaysClamps ? given : inside(given);
        const std::size_t i = chordAt(s);
        Point way = points_[i] - points_[i - 1];
        if (plan_.design == Design::BlendedFacing) {
            const Point chord = pointAt(s + RoadPlan::radius) - pointAt(s - RoadPlan::radius);
            if (size(chord) > 1e-3) way = chord;
        }
        if (plan_.slip == Slip::BlendsHeadings && i > 1) {
            const Point last = points_[i - 1] - points_[i - 2];
            const double angle =
                std::lerp(std::atan2(last.y, last.x), std::atan2(way.y, way.x), shareAt(i, s));
            if (properties::oracle::angle(last, way) < 0.01)
                way = {std::cos(angle), std::sin(angle), 0};
        }
        return narrow(way * ((plan_.slip == Slip::FacesBackward ? -1 : 1) / size(way)));
    }

    float closestDistance(Vec3 target) override {
        return plan_.slip == Slip::ClosestIsNaN ? NAN : closestBetween(target, 0, length());
    }

    float closestDistanceWithin(Vec3 target, float from, float to) override {
        if (plan_.slip == Slip::WindowIsIgnored && from <= to)
            return std::clamp(closestDistance(target), clamped(from), clamped(to));
        if (from <= to) return closestBetween(target, clamped(from), clamped(to));
        return std::min(closestBetween(target, from, length()), closestBetween(target, 0, to),
                        [&](float a, float b) {
                            return size(pointAt(a) - target) < size(pointAt(b) - target);
                        });
    }

    std::unique_ptr<AnyPath> reversed() override {
        auto back = std::make_unique<PlainRoad>(
            plan_, std::vector(points_.rbegin(), points_.rend()), closed_);
        if (plan_.slip == Slip::ReverseKeepsItsTable) back->distances_ = distances_;
        return back;
    }

    std::unique_ptr<AnyPath> slice(float from, float to) override {
        std::vector<Point> part;
        const auto add = [&](double first, double last) {
            part.push_back(pointAt(first));
            for (std::size_t i = 0; i < points_.size() && plan_.slip != Slip::SliceIsAChord; ++i) {
                if (distances_[i] > first && distances_[i] < last) part.push_back(points_[i]);
            }
            part.push_back(pointAt(last));
        };
        add(from, from <= to ? to : closed_ ? distances_.back() : from);
        if (from > to && closed_) add(0, to);
        return std::make_unique<PlainRoad>(plan_, part, false);
    }

private:
    static constexpr double pi = std::numbers::pi;

    static double size(Point p) { return std::hypot(p.x, p.y); }
    static Vec3 narrow(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y), 0}; }

    static std::vector<Point> baked(const RoadPlan& plan, const Curve3& legs) {
        const std::vector<Vec3> knots = properties::detail::waypointsOf(legs);
        const auto count = static_cast<int>(knots.size());
        const bool closed = legs.closed && plan.slip != Slip::NoClosingLeg;
        const auto knot = [&](int i) -> Point {
            return knots[legs.closed ? (i + count) % count : std::clamp(i, 0, count - 1)];
        };
        const auto cut = [&](int i, int toward) {
            const Point leg = knot(toward) - knot(i);
            const double depth = RoadPlan::radius * (plan.slip == Slip::CutsTooDeep ? 4 : 1);
            const bool isEnd = !closed && (i == 0 || i == count - 1);
            return isEnd || size(leg) == 0 ? knot(i)
                                           : knot(i) + leg * std::min(depth / size(leg), 0.5);
        };
        std::vector<Point> points;
        const bool isSpline = plan.design >= Design::CatmullRom;
        const int steps = isSpline ? 256 : plan.design == Design::Rounded ? 16 : 1;
        for (int i = 0; i < count - (closed || !isSpline ? 0 : 1); ++i) {
            const auto [a, b, c, d] = std::array{knot(i - 1), knot(i), knot(i + 1), knot(i + 2)};
            for (int step = 0; step <= steps; ++step) {
                const double t = 1.0 * step / steps;
                const Point cube = ((b - c) * 3 + d - a) * t;
                if (plan.design == Design::BSpline) {
                    points.push_back(
                        b + (a - b + c - b + ((c - a) * 3 + ((a - b + c - b) * 3 + cube) * t) * t) *
                                (1 / 6.0));
                } else if (plan.design == Design::CatmullRom) {
                    points.push_back(
                        b + (c - a + ((a - b) * 2 + (c - b) * 4 - (d - b) + cube) * t) * (t / 2));
                } else if (plan.design == Design::Rounded) {
                    points.push_back(b + (cut(i, i - 1) - b) * ((1 - t) * (1 - t)) +
                                     (cut(i, i + 1) - b) * (t * t));
                } else {
                    points.push_back(b);
                }
            }
        }
        if (closed) points.push_back(points.front());
        if (plan.slip == Slip::RunsPastTheEnd && !closed)
            points.push_back(knot(count - 1) + (knot(count - 1) - knot(count - 2)) * 0.25);
        if (plan.slip == Slip::StopsHalfWay) points.resize(points.size() / 2 + 1);
        return points;
    }

    float clamped(float s) { return std::clamp(s, 0.0f, length()); }

    double inside(float s) {
        const bool wraps = plan_.slip == Slip::AlwaysWraps || (plan_.wrapsIfClosed && closed_);
        const double whole = distances_.back();
        return wraps && whole > 0 && s != clamped(s) ? s - whole * std::floor(s / whole)
                                                     : clamped(s);
    }

    // The point that ends the chord at a distance, and how far along that chord it is.
    std::size_t chordAt(double s) const {
        return std::lower_bound(distances_.begin() + 1, distances_.end() - 1, s) -
               distances_.begin();
    }
    double shareAt(std::size_t i, double s) const {
        return std::clamp((s - distances_[i - 1]) / (distances_[i] - distances_[i - 1]), 0.0, 1.0);
    }

    Point pointAt(double s) const {
        if (points_.size() < 2) return points_[0];
        const std::size_t i = chordAt(s);
        return points_[i - 1] + (points_[i] - points_[i - 1]) * shareAt(i, s);
    }

    float closestBetween(Point target, double from, double to) const {
        double best = from;
        double least = size(pointAt(from) - target);
        for (std::size_t i = 1; i < points_.size(); ++i) {
            if (distances_[i] < from || distances_[i - 1] > to) continue;
            const Point chord = points_[i] - points_[i - 1];
            const Point offset = target - points_[i - 1];
            double share = (offset.x * chord.x + offset.y * chord.y) / size(chord) / size(chord);
            if (plan_.slip == Slip::ClosestIsAWaypoint) share = std::round(share);
            share = std::clamp(share, shareAt(i, from), shareAt(i, to));
            if (size(chord * share - offset) >= least) continue;
            least = size(chord * share - offset);
            best = std::lerp(distances_[i - 1], distances_[i], share);
        }
        return static_cast<float>(best);
    }

    RoadPlan plan_;
    bool closed_;
    std::vector<Point> points_;
    std::vector<double> distances_{0};
};

}  // namespace

properties::Subject roadSubject(const char* name, const RoadPlan& plan) {
    using enum properties::Capability;
    using Design = RoadPlan::Design;
    properties::Subject subject{.name = name,
                                .kind = properties::Kind::Path,
                                .dimensions = 2,
                                .traits = properties::everyday(),
                                .capabilities = {Facing, Closest, ClosestWithin, Reverse, Slice},
                                .takesWaypoints = true};
    if (plan.design == Design::Rounded || plan.design == Design::BlendedFacing) {
        subject.traits.shape = properties::Shape::Polyline;
        subject.traits.cornerRadius = RoadPlan::radius;
    }
    if (plan.design == Design::BSpline) subject.traits.cornerRadius = INFINITY;
    if (plan.wrapsIfClosed) subject.traits.outside = properties::Outside::WrapIfClosed;
    subject.calls.path = [plan](const Curve3& legs) {
        return std::make_unique<PlainRoad>(plan, legs);
    };
    return subject;
}

}  // namespace arcwalk::faults
