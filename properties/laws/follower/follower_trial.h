#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <vector>

#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

inline bool changesSpeed(const Case& c) {
    return std::ranges::any_of(c.steps, [](const Step& s) { return s.speed.has_value(); });
}

/// The subject's follower on a trial's path, beside a model of where it should be.
class FollowerTrial {
public:
    explicit FollowerTrial(PathTrial& trial);
    FollowerTrial(const FollowerTrial&) = delete;
    ~FollowerTrial() { t_.destroy(follower_); }

    const Real length;
    const Ends ends;

    /// Moves the subject and the model.
    void take(const Step& step);

    /// Takes the case's steps one update at a time, calling `look` after each with its time.
    void takeEachFrame(const std::function<void(std::chrono::nanoseconds)>& look);

    /// What the subject says. A position that is not finite ends the trial.
    Vec3 position();
    Vec3 facing() { return t_.ask("facing", &AnyMover::facing, follower_); }
    bool finished() { return t_.ask("finished", &AnyMover::finished, follower_); }
    std::vector<std::size_t> reached() { return t_.ask("reached", &AnyMover::reached, follower_); }

    /// What the model says.
    Real distance() const;
    float speed() const { return speed_; }
    Real travel(std::chrono::nanoseconds time) const;  ///< At the present speed, either way.
    Real travelled() const { return travelled_; }
    bool hasMoved() const { return hasMoved_; }
    bool isGoingBack() const;     ///< It last moved toward the start.
    bool hasSurelyEnded() const;  ///< It has been pushing at an end for longer than any error.

    /// How far along the path the subject may be off: from a second run of its own, and from the
    /// model, where each lap adds the error of its length.
    double drift() const;
    double tolerance() const;

    bool isNearAnEnd(double within) const;

    /// That the subject is where the model is, and finished only if that is.
    void expectInPlace();

private:
    PathTrial& t_;
    std::unique_ptr<AnyMover> follower_;
    float speed_;
    Real phase_ = 0;  // Along a lap, which for a bounce is there and back.
    Real travelled_ = 0;
    Real pushed_ = 0;  // How far it would have gone beyond the end that it rests on.
    Real updates_ = 0;
    bool hasMoved_ = false;
    bool reversed_ = false;  // It last moved at a speed below 0.
};

/// The waypoints at one place, which are reached together and in any order.
struct Visit {
    Real travel = 0;
    std::set<std::size_t> waypoints{};
};

/// The waypoints that a follower reaches, as it goes forward lap after lap.
class Visits {
public:
    explicit Visits(PathTrial& trial);

    /// Those that the follower starts on.
    const std::set<std::size_t>& atTheStart() const { return start_; }

    /// Nothing once a path that stops has no more.
    std::optional<Visit> next();

private:
    std::set<std::size_t> start_;
    std::vector<Visit> lap_;
    bool repeats_;
    std::size_t made_ = 0;
};

}  // namespace arcwalk::properties::detail
