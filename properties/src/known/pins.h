// Replaying a pin, and comparing it with what was recorded.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "known/entry.h"
#include "search/checker.h"

namespace arcwalk::properties::detail {

struct Replay {
    std::vector<Failure> failures;  ///< Those under the law that the key covers; with none, all.
    std::vector<Answer> answers;
};

Replay replayed(const Checker& checker, const std::optional<Key>& key, const Case& input);

/// What the subject answers about its kind's long case. Nothing if it has none, or fails on it.
std::vector<Answer> answersOnLongInput(const Checker& checker);

/// As in "positions: 3,0 is now 4.2,0". Nothing if all that was answered is within its tolerance.
std::optional<std::string> changeIn(const std::vector<Answer>& before,
                                    const std::vector<Answer>& now);

/// How a pin is no longer as recorded, given its replay. It is mended only if every law holds.
std::optional<std::string> whyOutdated(const Checker& checker, const Entry& entry, const Pin& pin,
                                       const Replay& replay);

}  // namespace arcwalk::properties::detail
