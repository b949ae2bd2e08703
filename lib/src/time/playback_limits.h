#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <arcwalk/playback_mode.h>
#include <arcwalk/timing.h>

namespace arcwalk::detail {

/// The two ways a mode ends playback: by counting passes, or by the clock.
class PlaybackLimits {
public:
    PlaybackLimits(const TimingProfile& profile, PlaybackMode mode) {
        using Kind = PlaybackMode::Kind;
        endless_ = mode.kind == Kind::LoopIndefinitely;
        counted_ = mode.kind == Kind::Single || mode.kind == Kind::LoopNTimes;
        passes_ = mode.kind == Kind::Single ? 1 : mode.loopCount;
        timed_ = mode.kind == Kind::PlayForDuration;
        if (timed_) {
            cutoff_ = profile.ticksForDuration(mode.duration);
            lastShown_ = std::max<std::uint64_t>(cutoff_, 1) - 1;
        }
    }

    bool outOfPasses(std::uint64_t completed) const { return counted_ && completed >= passes_; }
    bool outOfTime(std::uint64_t elapsed) const { return timed_ && elapsed >= cutoff_; }

    /// The tick on show: the elapsed one, until the cutoff holds the last before it.
    std::uint64_t shownTick(std::uint64_t elapsed) const { return std::min(elapsed, lastShown_); }

    /// detail::playhead, for this mode.
    Playhead playhead(std::optional<std::uint64_t> passTicks, std::uint64_t elapsed) const {
        if (passTicks && *passTicks == 0) return {.finished = !endless_, .atEnd = true};
        const std::uint64_t tick = shownTick(elapsed);
        if (outOfPasses(passTicks ? tick / *passTicks : 0))
            return {.finished = true, .atEnd = true};
        return {.tick = passTicks ? tick % *passTicks : tick, .finished = outOfTime(elapsed)};
    }

private:
    bool endless_ = false;
    bool counted_ = false;
    bool timed_ = false;
    std::uint32_t passes_ = 0;
    std::uint64_t cutoff_ = 0;
    std::uint64_t lastShown_ = UINT64_MAX;
};

}  // namespace arcwalk::detail
