#pragma once

#include <chrono>
#include <cstdint>

#include <arcwalk/detail/lap.h>
#include <arcwalk/playback_mode.h>
#include <arcwalk/timing.h>
#include <arcwalk/tween.h>

namespace arcwalk {

namespace detail {
inline TimingProfile tweenTiming = TimingProfile::GameBoyColor;
}

/// A cursor over sampleTween. Its controls are PathWalker's, with the same meanings.
template <class T>
struct TweenPlayer {
    /// The profile that new players start with: one setting, shared by every T.
    static inline TimingProfile& defaultTiming = detail::tweenTiming;

    const Tween<T>* tween = nullptr;  ///< Yours; it must outlive the player. Null gives T{}.
    TimingProfile profile = defaultTiming;
    std::uint64_t elapsedTicks = 0;
    bool playing = true;
    TweenSample<T> sample{};  ///< What the last advance, stop, restart or seek resolved.
    PlaybackMode lastMode{};  ///< What the last advance was given.

    void advance(PlaybackMode mode = PlaybackMode::loopIndefinitely(),
                 detail::WholeTicks deltaTicks = 1) {
        lastMode = mode;
        jumpTo(detail::saturatingSum(elapsedTicks, playing ? deltaTicks.count : 0));
    }

    const T& value() const noexcept { return sample.value; }
    bool finished() const noexcept { return sample.finished; }

    void play() noexcept { playing = true; }
    void pause() noexcept { playing = false; }
    void stop() {
        pause();
        jumpTo(0);
    }
    void restart() {
        play();
        jumpTo(0);
    }
    void seek(std::chrono::nanoseconds at) { jumpTo(profile.ticksForDuration(at)); }

private:
    void jumpTo(std::uint64_t tick) {
        elapsedTicks = tick;
        sample = tween != nullptr
                     ? sampleTween(*tween, tick, profile, lastMode)
                     : TweenSample<T>{T{}, lastMode.kind != PlaybackMode::Kind::LoopIndefinitely};
    }
};

}  // namespace arcwalk
