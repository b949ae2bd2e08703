#pragma once

#include <span>
#include <string>

#include "search/run_law.h"

namespace arcwalk::properties::detail {

/// As in "Mine, 20 laws and 9000 cases: 2 broken, 18 held", on a line.
std::string countsLine(const Subject& subject, std::span<const LawResult> results);

/// As in "A wrong facing".
std::string headline(const Failure& failure);

/// A subject's results on one screen: the counts, and then an entry for each cause.
std::string summary(const Subject& subject, std::span<const LawResult> results);

}  // namespace arcwalk::properties::detail
