// One law on one subject, to a result. It knows no test framework.
#pragma once

#include <span>

#include "search/search.h"

namespace arcwalk::properties::detail {

/// `known` are the failures recorded for this law and subject, and `hangs` those of its other laws.
LawResult runLaw(const Law& law, const Subject& subject, const Settings& settings,
                 Executor& executor, std::span<const Finding> known = {}, Hangs* hangs = nullptr);

}  // namespace arcwalk::properties::detail
