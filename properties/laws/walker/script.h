#pragma once

#include <functional>

#include "laws/walker/walk_trial.h"

namespace arcwalk::properties::detail {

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
