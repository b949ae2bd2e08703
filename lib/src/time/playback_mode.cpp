#include <arcwalk/playback_mode.h>

#include "time/playback_limits.h"

namespace arcwalk::detail {

Playhead playhead(std::optional<std::uint64_t> passTicks, std::uint64_t elapsedTicks,
                  const TimingProfile& profile, PlaybackMode mode) noexcept {
    return PlaybackLimits(profile, mode).playhead(passTicks, elapsedTicks);
}

}  // namespace arcwalk::detail
