// The ARCWALK_... variables that steer a run.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <arcwalk/result.h>

#include "search/search.h"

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

/// A saved case. An error names the file.
Result<Case> readCase(const std::filesystem::path& path);

/// An error names the variable that has a bad value.
Result<Environment> readEnvironment();

/// The message for a file that has just failed to open, or to be read.
std::string cannotRead(const std::filesystem::path& path);

}  // namespace arcwalk::properties::detail
