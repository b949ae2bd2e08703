// A run's results as files. Whatever a subject has said stays text in each.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "search/search.h"

namespace arcwalk::properties::detail {

struct Outcome {
    const Subject& subject;
    const std::string& version;
    const Settings& settings;
    std::span<const LawResult> results;
    std::string onPurpose{};
    std::span<const std::string> fields{};  ///< Those that a romlist reader gave.
};

/// "holds", "broken" and so on.
std::string_view statusWord(Status status);

std::string jsonReport(const Outcome& outcome);
std::string junitReport(const Outcome& outcome);
std::string htmlReport(const Outcome& outcome);

}  // namespace arcwalk::properties::detail
