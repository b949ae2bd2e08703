// The search of one law for all the different ways in which a subject breaks it.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "running/examiner.h"
#include "running/finding.h"

namespace arcwalk::properties::detail {

struct Settings {
    static constexpr int defaultCases = 500;

    std::uint64_t seed = 1;
    int cases = defaultCases;
    std::chrono::milliseconds timeout{5000};  ///< Processor time for one case.
    std::optional<Case> onlyCase{};           ///< To check in place of a search.
    bool shrink = true;
    bool stopAtFirst = false;
};

/// A failure, as it was met and as it was shrunk.
struct Lead {
    Finding first;
    Finding shrunk;
    bool hasty = false;  ///< A hang that was not waited out, which may have been mere slowness.
};

struct SearchResult {
    int cases = 0;  ///< Those that were checked, whether they held or not.
    Flags<Hard> met{};
    std::vector<Lead> leads{};
    bool gaveUp = false;  ///< Too few cases met the law's preconditions.
};

/// A seed of the law's own: laws that share a generator should not share their cases too.
std::uint64_t seedFor(const Law& law, std::uint64_t seed);

/// Searches everyday input, then degenerate input, then all that the traits allow. A failure does
/// not end it. It fills in `result` as it goes, and throws on a fault of the harness.
void search(const Law& law, const Subject& subject, const Settings& settings, Examiner& examiner,
            SearchResult& result);

/// Shrinks one failing case, for as long as it fails alike.
Finding shrunk(const Law& law, const Subject& subject, Examiner& examiner, const Finding& finding);

/// Examines a case with as much patience as its size deserves. Throws on a fault of the harness.
Observation examine(Examiner& examiner, const Law& law, const Case& input,
                    std::chrono::milliseconds timeout);

}  // namespace arcwalk::properties::detail
