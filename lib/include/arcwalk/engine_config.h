#pragma once

#include <arcwalk/timing.h>

namespace arcwalk {

/// The process-wide defaults.
struct EngineConfig {
    TimingProfile timing{};

    /// Sets `defaultTiming` for every kind of walker and tween player. Those already made keep
    /// their profile. Call it at start-up: it is not synchronised.
    static void setActive(const EngineConfig& config) noexcept;
};

}  // namespace arcwalk
