#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <vector>

#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

inline bool hasFixedStep(const Traits& traits) { return traits.minPeriod == traits.maxPeriod; }
inline bool isPaced(const Traits& traits) { return traits.pace == Traits::Pace::Constant; }

inline bool changesSpeed(const Case& c) {
    return std::ranges::any_of(c.steps, [](const Step& s) { return s.speed.has_value(); });
}

inline Real highestSpeed(const Case& c) {
    Real highest = std::abs(c.pacing.pxPerSecond);
    for (const Step& step : c.steps)
        highest = std::max<Real>(highest, std::abs(step.speed.value_or(0)));
    return highest;
}

inline bool hasWaits(const Case& c) {
    return std::ranges::any_of(c.waits, [](nanoseconds wait) { return wait.count() > 0; });
}

/// Into how many updates that the subject takes one can be split, up to some number.
inline std::uint32_t partsOf(const Traits& traits, nanoseconds time, std::int64_t most) {
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(time / traits.minPeriod, 1, most));
}

/// What a follower had been told by some step, and what it showed after it.
struct Frame {
    Step step{};
    float speed = 0;
    bool paused = false;
    Real updates = 0;
    Real seconds = 0;  ///< Pauses aside.
    Real travel = 0;   ///< Speed × time so far, either way.

    Vec3 position{};
    Vec3 facing{};
    bool finished = false;
    std::vector<std::size_t> reached{};
};

/// A follower of the subject's, and its frames from before the first update.
class Trace {
public:
    /// It is made from all of a case but its steps. Only the `watched` members are asked. No update
    /// may go over a thousand times `length`, unless that is 0.
    Trace(Trial& t, const Case& c, Capabilities watched, Real length);
    Trace(PathTrial& t, const Case& c, Capabilities watched = {})
        : Trace(t, c, watched, t.truth().length()) {}
    Trace(const Trace&) = delete;
    ~Trace() { t_.destroy(follower_); }

    /// Adds one frame for a step. A position that is not finite ends the trial.
    const Frame& take(const Step& step);

    /// Whether maxTime leaves room for so many more seconds.
    bool hasTimeFor(Real seconds) const;

    const Frame& operator[](std::size_t index) const { return frames_[index]; }
    const Frame& back() const { return frames_.back(); }
    std::size_t size() const { return frames_.size(); }

private:
    const Frame& look(Frame frame);

    Trial& t_;
    Capabilities watched_;
    Real length_;
    std::vector<double> waits_;
    std::unique_ptr<AnyMover> follower_;
    std::vector<Frame> frames_;
};

}  // namespace arcwalk::properties::detail
