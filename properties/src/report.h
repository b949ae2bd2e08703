#pragma once

#include <string>

#include <arcwalk/properties/law.h>

namespace arcwalk::properties::detail {

struct Failure {
    Case input;
    Verdict verdict;
};

/// A failure as a bug report. `replayHelp`, if any, goes before the regression test.
std::string report(const Law& law, const Subject& subject, const Failure& failure,
                   const std::string& replayHelp = "");

/// The text with each run of characters that no identifier may hold as one underscore.
std::string identifier(std::string_view text);

}  // namespace arcwalk::properties::detail
