// A follower of waypoints as a game would write it, with none of our geometry. With no slip it is a
// control, which must pass; each slip makes it a faulty subject.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include <arcwalk/properties/traits.h>
#include <arcwalk/vec.h>

namespace arcwalk::faults {

enum class Slip {
    None,
    SpeedPerFrame,
    WholeMilliseconds,
    SameTimeForEachLeg,
    RestDroppedAtWaypoint,
    RestDroppedAtWrap,
    RestDroppedAtBounce,
    OneWaypointAFrame,
    OneWrapAFrame,
    TestsTheWholeStep,
    StopsAStepShort,
    Overshoots,
    SpeedTimesElapsed,
    FloatClock,
    ReportsTwiceAtBounce,
    ReportsAChangeOfLeg,
    ArrivalRadius,
    FacesTheWayOfTheLeg,
    FacesItsVelocity,
    FacesAlongAnyLeg,
    FacingIsNotNormalised,
    FacesAwayFromTheWaypoint,
    CutsCorners,
};

template <class Number, Slip Slipped = Slip::None>
class PlainFollower {
public:
    using Point = Vec2;

    static properties::Traits traits() {
        properties::Traits traits = properties::everyday();
        traits.shape = properties::Shape::Polyline;
        return traits;
    }

    PlainFollower(std::span<const Vec2> waypoints, float speed, Ends ends)
        : points_(waypoints.begin(), waypoints.end()), speed_(speed), ends_(ends) {
        for (std::size_t i = 1; Slipped == Slip::CutsCorners && i + 1 < points_.size(); ++i)
            points_[i] = (waypoints[i - 1] + waypoints[i] * 2 + waypoints[i + 1]) / 4;
        for (std::size_t i = 1; i < points_.size(); ++i) length_ += between(i - 1, i);
    }

    void update(double seconds) {
        reached_.clear();
        const std::size_t legBefore = to_;
        const Number step = stepFor(seconds);
        if (length_ > 0 && !finished_) walk(step);
        if (Slipped == Slip::ReportsAChangeOfLeg && to_ == legBefore && !finished_)
            reached_.clear();
        if (Slipped == Slip::Overshoots && ends_ == Ends::Stop && finished_)
            along_ += along_ > leg() ? -step : step;  // It heads for the end from either side.
        if (leg() > 0 || Slipped == Slip::FacesAlongAnyLeg) face(step);
    }

    Vec2 position() const {
        const Number t = leg() > 0 ? along_ / leg() : 0;
        const Vec2 a = points_[from_];
        const Vec2 b = points_[to_];
        return {static_cast<float>(a.x + (Number{b.x} - a.x) * t),
                static_cast<float>(a.y + (Number{b.y} - a.y) * t)};
    }

    Vec2 facing() const { return facing_; }
    bool finished() const { return finished_; }
    void setSpeed(float speed) { speed_ = speed; }
    std::vector<std::size_t> reached() const { return reached_; }

private:
    Number between(std::size_t a, std::size_t b) const {
        return std::hypot(Number{points_[a].x} - points_[b].x, Number{points_[a].y} - points_[b].y);
    }
    Number leg() const { return between(from_, to_); }

    Number stepFor(double seconds) {
        if (Slipped == Slip::SpeedPerFrame) seconds = seconds > 0 ? 1 / 60.0 : 0;
        if (Slipped == Slip::WholeMilliseconds) seconds = std::floor(seconds * 1000) / 1000;
        if (Slipped == Slip::FloatClock) {
            const float before = clock_;
            clock_ += static_cast<float>(seconds);
            seconds = clock_ - before;
        }
        if (Slipped == Slip::SpeedTimesElapsed) {
            const double before = gone_;
            gone_ = speed_ * (elapsed_ += seconds);
            return static_cast<Number>(gone_ - before);
        }
        const Number step = speed_ * static_cast<Number>(seconds);
        if (Slipped == Slip::SameTimeForEachLeg && leg() > 0)
            return step * leg() * static_cast<Number>(points_.size() - 1) / length_;
        return step;
    }

    void walk(Number step) {
        const bool onTheLastLeg = ends_ == Ends::Stop && to_ + 1 == points_.size();
        finished_ = Slipped == Slip::StopsAStepShort && onTheLastLeg && along_ + step > leg();
        if (finished_) return;
        along_ += step;
        const Number radius = Slipped == Slip::ArrivalRadius ? std::min<Number>(4, length_ / 8) : 0;
        for (int wraps = 0;
             (Slipped == Slip::TestsTheWholeStep ? std::min(step, along_) : along_) + radius >=
             leg();) {
            if (Slipped == Slip::OneWrapAFrame && wraps == 1 && to_ + 1 == points_.size()) return;
            along_ -= leg();
            if (leg() > 0) face(step);
            // On the way back from an end, the waypoints at that place have been reported.
            if (!(justTurned_ && leg() == 0)) reached_.push_back(to_);
            justTurned_ = justTurned_ && leg() == 0;
            if (Slipped == Slip::RestDroppedAtWaypoint) along_ = 0;
            if (to_ != (to_ > from_ ? points_.size() - 1 : 0)) {
                const std::size_t next = 2 * to_ - from_;
                from_ = to_;
                to_ = next;
            } else if (!turn(wraps)) {
                return;
            }
            if (Slipped == Slip::OneWaypointAFrame) return;
        }
    }

    // At an end. False if it goes no further.
    bool turn(int& wraps) {
        if (ends_ == Ends::Stop) {
            along_ = leg();
            finished_ = true;
        } else if (ends_ == Ends::Wrap) {
            from_ = 0;
            to_ = 1;
            reached_.push_back(0);
            ++wraps;
            if (Slipped == Slip::RestDroppedAtWrap) along_ = 0;
        } else {
            std::swap(from_, to_);
            justTurned_ = true;
            if (Slipped == Slip::ReportsTwiceAtBounce) reached_.push_back(from_);
            if (Slipped == Slip::RestDroppedAtBounce) along_ = 0;
        }
        return !finished_;
    }

    void face(Number step) {
        const bool backward = Slipped == Slip::FacesTheWayOfTheLeg && to_ < from_;
        const Vec2 way =
            (points_[to_] - points_[from_]) / static_cast<float>(backward ? -leg() : leg());
        const Vec2 held = facing_;
        const Vec2 moved = way * static_cast<float>(step);
        facing_ = Slipped == Slip::FacesItsVelocity ? moved / std::hypot(moved.x, moved.y) : way;
        if (Slipped == Slip::FacingIsNotNormalised)
            facing_ = step > 0 ? points_[to_] - points_[from_] : held;
        if (Slipped == Slip::FacesAwayFromTheWaypoint && from_ > 0) {  // Once it has passed one.
            const Number angle = std::atan2(along_ * way.y, along_ * way.x);
            facing_ = {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
        }
    }

    std::vector<Vec2> points_;
    Number speed_;
    Ends ends_;
    Number length_ = 0;
    std::size_t from_ = 0;
    std::size_t to_ = 1;
    Number along_ = 0;
    bool finished_ = false;
    bool justTurned_ = false;
    Vec2 facing_;
    std::vector<std::size_t> reached_;

    float clock_ = 0;  // These three only for slips.
    double elapsed_ = 0;
    double gone_ = 0;
};

}  // namespace arcwalk::faults
