#pragma once

#include <span>
#include <string>

#include "running/run_law.h"

namespace arcwalk::properties::detail {

/// A subject's results on one screen: the counts, and then an entry for each cause.
std::string summary(const Subject& subject, std::span<const LawResult> results);

}  // namespace arcwalk::properties::detail
