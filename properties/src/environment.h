// The ARCWALK_... variables that steer a run.
#pragma once

#include <filesystem>
#include <optional>

#include <arcwalk/result.h>

#include "runner.h"

namespace arcwalk::properties::detail {

struct Environment {
    Settings settings{};
    std::filesystem::path reportDir = "arcwalk-reports";
    std::optional<Case> savedCase{};  ///< To check in place of generated ones.
};

/// An error names the variable that has a bad value.
Result<Environment> readEnvironment();

}  // namespace arcwalk::properties::detail
