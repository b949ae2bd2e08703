// The ARCWALK_... variables that steer a run.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <arcwalk/result.h>

#include "running/search.h"

namespace arcwalk::properties::detail {

struct Environment {
    Settings settings{};
    std::filesystem::path reportDir = "arcwalk-reports";
    bool isolate = true;
    std::string casePath{};                            ///< Where `settings.onlyCase` came from.
    std::optional<std::filesystem::path> knownFile{};  ///< In place of the one beside the adapter.
    bool record = false;
    bool isCommand = false;  ///< All this came from the command's options, and advice names those.
};

/// An error names the variable that has a bad value.
Result<Environment> readEnvironment();

}  // namespace arcwalk::properties::detail
