// The walker, and with it all of the core but mover.h and frames.h.
#pragma once

#include <chrono>
#include <cstdint>

#include <arcwalk/curve.h>
#include <arcwalk/engine_config.h>
#include <arcwalk/sample_walk.h>
#include <arcwalk/tween_player.h>

namespace arcwalk {

/// A cursor over sampleWalk: advance it each tick, then read position() and facing().
/// To re-path, assign a new table and restart(). No call allocates.
template <AnyVec V>
struct BasicPathWalker {
    /// The profile that new walkers start with. EngineConfig::setActive sets it too.
    static inline TimingProfile defaultTiming = TimingProfile::GameBoyColor;

    BasicArcLengthTable<V> table{};
    PathPacing pacing{};
    TimingProfile profile = defaultTiming;
    std::uint64_t elapsedTicks = 0;  ///< Stops at the largest count; it never wraps.
    bool playing = true;
    BasicWalkSample<V> sample{};  ///< What the last advance, stop, restart or seek resolved.
    PlaybackMode lastMode{};      ///< What the last advance was given.

    /// Adds the ticks, if playing, and resolves under `mode`. With 0 ticks it only resolves.
    void advance(PlaybackMode mode = PlaybackMode::loopIndefinitely(),
                 detail::WholeTicks deltaTicks = 1) noexcept;

    /// The fields of `sample`. On a path with no length the facing is the last real one, or zero
    /// if there has been none.
    V position() const noexcept { return sample.position; }
    V facing() const noexcept { return sample.facing; }
    float distance() const noexcept { return sample.distance; }
    bool finished() const noexcept { return sample.finished; }

    /// Resumes, and freezes, the clock.
    void play() noexcept { playing = true; }
    void pause() noexcept { playing = false; }

    /// Rewinds and pauses; rewinds and plays. Both resolve under the last mode.
    void stop() noexcept;
    void restart() noexcept;

    /// Jumps to a wall time, under the last mode, and stays playing or paused.
    void seek(std::chrono::nanoseconds at) noexcept;

private:
    void jumpTo(std::uint64_t tick) noexcept;
};

using PathWalker = BasicPathWalker<Vec2>;
using PathWalker3 = BasicPathWalker<Vec3>;

}  // namespace arcwalk
