#include <arcwalk/playback_mode.h>

#include "time/playback_limits.h"

namespace arcwalk::detail {

Playhead playhead(std::optional<std::uint64_t> passTicks, std::uint64_t elapsedTicks,
                  const TimingProfile& profile, PlaybackMode mode) noexcept {
    if (passTicks == 0U) {
        return {.finished = mode.kind != PlaybackMode::Kind::LoopIndefinitely, .atEnd = true};
    }
    const PlaybackLimits limits(profile, mode);
    const std::uint64_t tick = limits.shownTick(elapsedTicks);
    if (limits.outOfPasses(passTicks ? tick / *passTicks : 0)) {
        return {.finished = true, .atEnd = true};
    }
    return {.tick = passTicks ? tick % *passTicks : tick,
            .finished = limits.outOfTime(elapsedTicks)};
}

}  // namespace arcwalk::detail
