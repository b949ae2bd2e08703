// The file in which a team keeps the failures that it has not yet mended.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "search/finding.h"

namespace arcwalk::properties::detail {

/// The failures recorded for a subject and a law; none if there is no such file. Both calls throw
/// std::runtime_error, naming the line, if the file makes no sense.
std::vector<Finding> knownFailures(const std::filesystem::path& file, std::string_view subject,
                                   const Law& law);

/// Adds a result's new failures to the file, and takes out those that are fixed. Programs may do so
/// at the same time.
void recordFailures(const std::filesystem::path& file, std::string_view subject,
                    const LawResult& result);

}  // namespace arcwalk::properties::detail
