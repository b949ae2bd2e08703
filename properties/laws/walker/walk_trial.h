#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

/// A trial's walk: its path under its pacing and profile.
class WalkTrial {
public:
    explicit WalkTrial(PathTrial& trial);

    /// The subject's own length, which is what its distances must agree with.
    const float length;
    const PathPacing pacing;
    const std::uint64_t lastTick;  ///< The last that the traits allow.

    /// Tick counts worth a look, rising: the case's, and those on and around the ends of laps, of
    /// playback and of a tween's segments.
    std::vector<std::uint64_t> ticks();

    /// What the subject says, by default under the case's mode, and what the oracle says.
    WalkSample3 sample(std::uint64_t tick) { return sample(tick, t_.input.mode); }
    WalkSample3 sample(std::uint64_t tick, PlaybackMode mode);
    oracle::Walk truth(std::uint64_t tick, PlaybackMode mode) const;

    /// A cursor that has resolved once, at tick 0.
    std::unique_ptr<AnyCursor> cursor();

    /// At a speed, the distance gone by a tick, laps included. Otherwise 0.
    Real travel(std::uint64_t tick) const;

    /// How far a distance may be off at a tick: the tolerance, an ulp for having been a float, and
    /// the drift that the subject declares.
    double tolerance(std::uint64_t tick) const;

    /// Whether the subject may be on either side of a lap's end at this tick, on a path this long,
    /// or has gone beyond its maxTravel.
    bool isAmbiguous(std::uint64_t tick, PlaybackMode mode, float onLength) const;

    /// That the subject agrees with the oracle.
    void expectTrue(std::uint64_t tick, PlaybackMode mode);

    /// That two of the subject's samples of a path agree, in facing too if `expected` has one.
    void expectSame(const WalkSample3& expected, const WalkSample3& actual, std::uint64_t tick,
                    AnyPath& path);

    /// That a sample has not changed at all.
    void expectUnchanged(const WalkSample3& expected, const WalkSample3& actual);

private:
    PathTrial& t_;
};

/// A cursor after one command, beside a simple model of it.
struct ScriptStep {
    WalkSample3 resolved;  ///< What the subject resolves for the model's path, clock and mode.
    Vec3 lastHeading;      ///< The last facing that was not zero, before this command.
    WalkSample3 actual;
    std::uint64_t ticks;  ///< Those over which the two may have drifted apart.
    AnyPath& path;
};

/// Plays the case's script on a cursor, calling `look` first and then after each command.
void playScript(PathTrial& trial, WalkTrial& walk,
                const std::function<void(const ScriptStep&)>& look);

}  // namespace arcwalk::properties::detail
