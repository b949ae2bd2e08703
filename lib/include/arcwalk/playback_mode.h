#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include <arcwalk/timing.h>

namespace arcwalk {

/// How often a walk or a tween plays.
struct PlaybackMode {
    enum class Kind : std::uint8_t { Single, LoopNTimes, LoopIndefinitely, PlayForDuration };

    Kind kind = Kind::LoopIndefinitely;
    std::uint32_t loopCount = 0;          ///< LoopNTimes: the number of passes.
    std::chrono::nanoseconds duration{};  ///< PlayForDuration: the wall time.

    /// One pass, then holds the end, finished.
    static constexpr PlaybackMode single() noexcept { return {.kind = Kind::Single}; }

    /// n passes, then holds the end, finished.
    static constexpr PlaybackMode loopNTimes(std::uint32_t n) noexcept {
        return {.kind = Kind::LoopNTimes, .loopCount = n};
    }

    /// Wraps after each pass, and never finishes.
    static constexpr PlaybackMode loopIndefinitely() noexcept { return {}; }

    /// Loops for d, then holds what the last tick before the cutoff showed, finished.
    static constexpr PlaybackMode playForDuration(std::chrono::nanoseconds d) noexcept {
        return {.kind = Kind::PlayForDuration, .duration = d};
    }

    bool operator==(const PlaybackMode&) const noexcept = default;
};

namespace detail {

/// Where playback stands within one pass.
struct Playhead {
    std::uint64_t tick = 0;
    bool finished = false;
    bool atEnd = false;  ///< It rests on the end of the pass, and `tick` means nothing.
};

/// Applies a mode to passes of `passTicks` each; nothing stands for a pass longer than any clock.
Playhead playhead(std::optional<std::uint64_t> passTicks, std::uint64_t elapsedTicks,
                  const TimingProfile& profile, PlaybackMode mode) noexcept;

}  // namespace detail
}  // namespace arcwalk
