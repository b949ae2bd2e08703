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
    StartsOnTheSecondWaypoint,
    TooFast,
    SpeedIsPerMillisecond,
    DeafToSetSpeed,
    ClockStopsAtAMinute,
    StopsOneWaypointEarly,
    BouncesForWrap,
    StopsForBounce,
    NeverClamps,
    FacesSideways,
    FacesEastAtRest,
    FacesTheFirstLegOnTheEnd,
    FinishesOnTheLastLeg,
    FinishesAFrameLate,
    FinishedUntilUpdated,
    ReportsItsNewTarget,
    KeepsAHundredWaypoints,
    ReportsInAByte,
    TurnsForAHundredLegs,
    RetimesAHundredLegs,
    // A follower with one of these has the trait pauses,
    ClockRunsWhilePaused,
    PauseToggles,
    SetSpeedResumes,
    ResumesAtTheOldSpeed,
    KeepsItsReportWhilePaused,
    FinishedWhilePaused,
    // with this that trait and waits,
    WaitRunsWhilePaused,
    // and with the rest, waits alone.
    WaitsForTheNextWaypoint,
    WaitsAtTheStart,
    KeepsAHundredWaits,
    ReportsWhileWaiting,
    FinishedWhileWaiting,
    SetSpeedEndsAWait,
    SkipsAWaitThatIsOver,
};

/// A follower that is made while this is set has that slip too.
inline Slip addedSlip = Slip::None;

template <class Number, Slip Slipped = Slip::None>
class PlainFollower {
public:
    using Point = Vec2;

    static properties::Traits traits() {
        properties::Traits traits = properties::everyday();
        traits.shape = properties::Shape::Polyline;
        traits.pauses =
            Slipped >= Slip::ClockRunsWhilePaused && Slipped <= Slip::WaitRunsWhilePaused;
        traits.waits = Slipped >= Slip::WaitRunsWhilePaused;
        return traits;
    }

    PlainFollower(std::span<const Vec2> waypoints, float speed, Ends ends)
        : points_(waypoints.begin(), waypoints.end()), speed_(speed), ends_(ends) {
        for (std::size_t i = 1; has(Slip::CutsCorners) && i + 1 < points_.size(); ++i)
            points_[i] = (waypoints[i - 1] + waypoints[i] * 2 + waypoints[i + 1]) / 4;
        if (has(Slip::StartsOnTheSecondWaypoint)) points_[0] = points_[1];
        if (has(Slip::StopsOneWaypointEarly) && points_.size() > 2) points_.pop_back();
        if (has(Slip::KeepsAHundredWaypoints) && points_.size() > 100) points_.resize(100);
        if (has(Slip::BouncesForWrap) && ends == Ends::Wrap) ends_ = Ends::Bounce;
        if (has(Slip::StopsForBounce) && ends == Ends::Bounce) ends_ = Ends::Stop;
        for (std::size_t i = 1; i < points_.size(); ++i) length_ += between(i - 1, i);
    }

    void update(double seconds) {
        if (paused_ && has(Slip::KeepsItsReportWhilePaused)) return;
        if (wait_ <= seconds || !has(Slip::ReportsWhileWaiting)) reached_.clear();
        if (paused_ && has(Slip::WaitRunsWhilePaused)) wait_ = std::max(wait_ - seconds, 0.0);
        wasFinished_ = finished_;
        isUpdated_ = true;
        if (has(Slip::ClockRunsWhilePaused)) seconds += std::exchange(missed_, 0);
        if (paused_) return void(missed_ = seconds);
        const std::size_t legBefore = to_;
        const double stood = std::min(wait_, seconds);
        wait_ -= stood;
        const Number step = stepFor(seconds - stood);
        if (has(Slip::NeverClamps) && finished_) along_ += step;
        if (length_ > 0 && !finished_ && wait_ == 0) walk(step);
        if (has(Slip::ReportsAChangeOfLeg) && to_ == legBefore && !finished_) reached_.clear();
        if (has(Slip::Overshoots) && ends_ == Ends::Stop && finished_)
            along_ += along_ > leg() ? -step : step;  // It heads for the end from either side.
        if (leg() > 0 || has(Slip::FacesAlongAnyLeg)) face(step);
    }

    Vec2 position() const {
        const Number t = leg() > 0 ? along_ / leg() : 0;
        const Vec2 a = points_[from_];
        const Vec2 b = points_[to_];
        return {static_cast<float>(a.x + (Number{b.x} - a.x) * t),
                static_cast<float>(a.y + (Number{b.y} - a.y) * t)};
    }

    Vec2 facing() const { return facing_; }
    bool finished() const {
        if (has(Slip::FinishesOnTheLastLeg))
            return ends_ == Ends::Stop && to_ + 1 == points_.size();
        if (has(Slip::FinishedUntilUpdated) && !isUpdated_) return true;
        if (has(Slip::FinishedWhilePaused) && paused_) return true;
        if (has(Slip::FinishedWhileWaiting) && wait_ > 0) return true;
        return has(Slip::FinishesAFrameLate) ? wasFinished_ : finished_;
    }
    void setSpeed(float speed) {
        const bool isBeyond = has(Slip::RetimesAHundredLegs) && to_ > 100;
        const bool isLost = has(Slip::ResumesAtTheOldSpeed) && paused_;
        if (!has(Slip::DeafToSetSpeed) && !isBeyond && !isLost) speed_ = speed;
        if (has(Slip::SetSpeedResumes)) paused_ = false;
        if (has(Slip::SetSpeedEndsAWait)) wait_ = 0;
    }
    std::vector<std::size_t> reached() const { return reached_; }
    void pause() { paused_ = !has(Slip::PauseToggles) || !paused_; }
    void resume() { paused_ = false; }
    void setWaits(std::span<const double> seconds) {
        waits_ = seconds;
        if (has(Slip::WaitsAtTheStart)) wait_ = seconds[0];
    }
    bool isWaiting() const { return wait_ > 0; }

private:
    bool has(Slip slip) const { return slip == Slipped || slip == added_; }

    Number between(std::size_t a, std::size_t b) const {
        return std::hypot(Number{points_[a].x} - points_[b].x, Number{points_[a].y} - points_[b].y);
    }
    Number leg() const { return between(from_, to_); }

    Number stepFor(double seconds) {
        if (has(Slip::SpeedPerFrame)) seconds = seconds > 0 ? 1 / 60.0 : 0;
        if (has(Slip::WholeMilliseconds)) seconds = std::floor(seconds * 1000) / 1000;
        if (has(Slip::TooFast)) seconds *= 1.4;
        if (has(Slip::SpeedIsPerMillisecond)) seconds *= 1000;
        elapsed_ += seconds;
        if (has(Slip::ClockStopsAtAMinute) && elapsed_ > 60) seconds = 0;
        if (has(Slip::FloatClock)) {
            const float before = clock_;
            clock_ += static_cast<float>(seconds);
            seconds = clock_ - before;
        }
        if (has(Slip::SpeedTimesElapsed)) {
            const double before = gone_;
            gone_ = speed_ * elapsed_;
            return static_cast<Number>(gone_ - before);
        }
        const Number step = speed_ * static_cast<Number>(seconds);
        if (has(Slip::SameTimeForEachLeg) && leg() > 0)
            return step * leg() * static_cast<Number>(points_.size() - 1) / length_;
        return step;
    }

    void walk(Number step) {
        const bool onTheLastLeg = ends_ == Ends::Stop && to_ + 1 == points_.size();
        finished_ = has(Slip::StopsAStepShort) && onTheLastLeg && along_ + step > leg();
        if (finished_) return;
        along_ += step;
        const Number radius = has(Slip::ArrivalRadius) ? std::min<Number>(4, length_ / 8) : 0;
        for (int wraps = 0;
             (has(Slip::TestsTheWholeStep) ? std::min(step, along_) : along_) + radius >= leg();) {
            if (has(Slip::OneWrapAFrame) && wraps == 1 && to_ + 1 == points_.size()) return;
            along_ -= leg();
            if (leg() > 0) face(step);
            // On the way back from an end, the waypoints at that place have been reported.
            const bool namesTheNext =
                has(Slip::ReportsItsNewTarget) && to_ > from_ && to_ + 1 < points_.size();
            if (!(justTurned_ && leg() == 0)) reached_.push_back(namesTheNext ? to_ + 1 : to_);
            if (has(Slip::ReportsInAByte) && !reached_.empty()) reached_.back() %= 256;
            if (!waits_.empty()) wait(has(Slip::WaitsForTheNextWaypoint) ? to_ + 1 : to_);
            justTurned_ = justTurned_ && leg() == 0;
            if (has(Slip::RestDroppedAtWaypoint)) along_ = 0;
            if (to_ != (to_ > from_ ? points_.size() - 1 : 0)) {
                const std::size_t next = 2 * to_ - from_;
                from_ = to_;
                to_ = next;
            } else if (!turn(wraps)) {
                return;
            }
            if (has(Slip::OneWaypointAFrame) || wait_ > 0) return;
        }
    }

    // The rest of the step goes toward the wait.
    void wait(std::size_t waypoint) {
        const double left = speed_ > 0 ? along_ / speed_ : 0;
        const double wanted = waits_[waypoint % waits_.size()];
        if (wanted == 0 || (has(Slip::KeepsAHundredWaits) && waypoint >= 100)) return;
        if (has(Slip::SkipsAWaitThatIsOver) && wanted < left) return;
        wait_ = std::max(wanted - left, 0.0);
        along_ = static_cast<Number>(std::max(left - wanted, 0.0) * speed_);
    }

    // At an end. False if it goes no further.
    bool turn(int& wraps) {
        if (ends_ == Ends::Stop) {
            along_ = leg() + (has(Slip::NeverClamps) ? along_ : 0);
            finished_ = true;
        } else if (ends_ == Ends::Wrap) {
            from_ = 0;
            to_ = 1;
            reached_.push_back(0);
            ++wraps;
            if (has(Slip::RestDroppedAtWrap)) along_ = 0;
        } else {
            std::swap(from_, to_);
            justTurned_ = true;
            if (has(Slip::ReportsTwiceAtBounce)) reached_.push_back(from_);
            if (has(Slip::RestDroppedAtBounce)) along_ = 0;
        }
        return !finished_;
    }

    void face(Number step) {
        if (has(Slip::TurnsForAHundredLegs) && to_ > 100) return;
        const bool backward = has(Slip::FacesTheWayOfTheLeg) && to_ < from_;
        const Vec2 way =
            (points_[to_] - points_[from_]) / static_cast<float>(backward ? -leg() : leg());
        const Vec2 held = facing_;
        const Vec2 moved = way * static_cast<float>(step);
        facing_ = has(Slip::FacesItsVelocity) ? moved / std::hypot(moved.x, moved.y) : way;
        if (has(Slip::FacesSideways)) facing_ = {-way.y, way.x};
        if (has(Slip::FacesEastAtRest) && step == 0) facing_ = {1, 0};
        if (has(Slip::FacesTheFirstLegOnTheEnd) && finished_ && between(0, 1) > 0)
            facing_ = (points_[1] - points_[0]) / static_cast<float>(between(0, 1));
        if (has(Slip::FacingIsNotNormalised))
            facing_ = step > 0 ? points_[to_] - points_[from_] : held;
        if (has(Slip::FacesAwayFromTheWaypoint) && from_ > 0) {  // Once it has passed one.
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
    bool paused_ = false;
    std::span<const double> waits_;
    double wait_ = 0;

    Slip added_ = addedSlip;  // The rest only for slips.
    float clock_ = 0;
    bool wasFinished_ = false;
    bool isUpdated_ = false;
    double missed_ = 0;
    double elapsed_ = 0;
    double gone_ = 0;
};

}  // namespace arcwalk::faults
