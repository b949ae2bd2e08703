#include "laws/follower/follower_trial.h"

#include <algorithm>
#include <cmath>

#include "cases/curves.h"

namespace arcwalk::properties::detail {

FollowerTrial::FollowerTrial(PathTrial& trial)
    : length(trial.truth().length()),
      ends(trial.input.ends),
      t_(trial),
      speed_(trial.input.pacing.pxPerSecond) {
    const Case& c = t_.input;
    t_.require(!c.steps.empty() && !c.curve.empty() && !hasGaps(c.curve));
    t_.at("after update ", 0);
    follower_ = t_.ask("the constructor", t_.subject.calls.mover, c.curve, speed_, ends);
}

Real FollowerTrial::travel(std::chrono::nanoseconds time) const {
    return std::abs(speed_) * (static_cast<Real>(time.count()) / 1e9);
}

void FollowerTrial::take(const Step& step) {
    if (step.speed) {
        if (*step.speed * Real{speed_} <= 0) pushed_ = 0;
        t_.ask("setSpeed", &AnyMover::setSpeed, follower_, speed_ = *step.speed);
        return;
    }
    // A sound follower may go through its laps one by one.
    t_.require(updates_ + step.times <= 1e6 && (length == 0 || travel(step.time) <= 1000 * length));
    t_.at("after update ", updates_ += step.times);
    t_.ask("update", &AnyMover::update, follower_, std::chrono::duration<double>(step.time).count(),
           step.times);

    const Real gone = travel(step.time) * step.times;
    if (gone == 0 || length == 0) return;
    const Real aim = phase_ + (speed_ < 0 ? -gone : gone);
    const Real lap = ends == Ends::Bounce ? 2 * length : length;
    const Real next =
        ends == Ends::Stop ? std::clamp<Real>(aim, 0, length) : aim - lap * std::floor(aim / lap);
    if (ends != Ends::Stop || (speed_ < 0 ? phase_ > 0 : phase_ < length)) {
        hasMoved_ = true;
        reversed_ = speed_ < 0;
        travelled_ += ends == Ends::Stop ? std::abs(next - phase_) : gone;
    }
    if (ends == Ends::Stop) pushed_ += std::abs(aim - next);
    phase_ = next;
}

void FollowerTrial::takeEachFrame(const std::function<void(std::chrono::nanoseconds)>& look) {
    for (const Step& step : t_.input.steps) {
        t_.require(step.times <= 1000);
        if (step.speed) take(step);
        for (std::uint32_t i = 0; i < step.times && !step.speed; ++i) {
            take({step.time});
            look(step.time);
        }
    }
}

Vec3 FollowerTrial::position() {
    const Vec3 at = t_.ask("position", &AnyMover::position, follower_);
    if (!isFinite(at)) t_.expectFinite("the position", at);
    return at;
}

Real FollowerTrial::distance() const { return phase_ <= length ? phase_ : 2 * length - phase_; }
bool FollowerTrial::isGoingBack() const { return reversed_ != (phase_ > length); }
bool FollowerTrial::hasSurelyEnded() const { return pushed_ > tolerance(); }

double FollowerTrial::drift() const {
    const double pace = t_.traits.paceTolerance;
    const Real rounding =
        (pace > 0 ? updates_ : 0) * ulp(std::max<Real>(2 * length, largestCoordinate(t_.shape())));
    return t_.tolerance() + ulp(length) + pace * travelled_ + rounding;
}

double FollowerTrial::tolerance() const {
    const Real laps = length > 0 ? std::floor((travelled_ + drift()) / length) : 0;
    if (laps == 0) return drift();
    // Slack is for curves, which are cut into chords.
    const auto isLine = [](const CurveSegment3& s) { return s.degree == CurveDegree::Linear; };
    const double slack = t_.traits.lengthSlack;
    const bool dropsSlack =
        std::isfinite(slack) && std::ranges::all_of(t_.shape().segments, isLine);
    return drift() + laps * (t_.lengthTolerance(length) - (dropsSlack ? slack : 0) + ulp(length));
}

bool FollowerTrial::isNearAnEnd(double within) const {
    return std::min(distance(), length - distance()) <= within;
}

void FollowerTrial::expectInPlace() {
    const Vec3 actual = position();
    const double allowed = tolerance();
    if (length > 0 && allowed > length / 2) return;
    if (distance() > allowed) t_.covered.set(Coverage::Motion);
    Point expected = t_.truth().at(distance());
    if (ends == Ends::Wrap && isNearAnEnd(allowed)) {  // The other side of the seam will do.
        const Point across = t_.truth().at(distance() < length / 2 ? length : 0);
        if (oracle::distance(across, actual) < oracle::distance(expected, actual))
            expected = across;
    }
    t_.expectPosition("the position", expected, actual, allowed);

    if (!t_.can(Capability::Finished) || length == 0) return;
    const bool mayBeAtTheStart = distance() <= allowed && t_.traits.negatives && speed_ <= 0;
    const bool mayBeAtTheEnd = length - distance() <= allowed && speed_ >= 0;
    if (hasSurelyEnded() || ends != Ends::Stop || !(mayBeAtTheStart || mayBeAtTheEnd))
        t_.expectEqual("finished", hasSurelyEnded(), finished());
}

}  // namespace arcwalk::properties::detail
