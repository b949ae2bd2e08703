// The search of one law for all the different ways in which a subject breaks it. It knows no test
// framework.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "kinds/kind.h"
#include "search/finding.h"
#include "search/hangs.h"

namespace arcwalk::properties::detail {

struct Settings {
    static constexpr int defaultCases = 500;

    std::uint64_t seed = 1;
    int cases = defaultCases;
    std::chrono::milliseconds timeout{5000};  ///< Processor time for one case.
    std::optional<Case> onlyCase{};           ///< To check in place of a search.
    bool shrink = true;
    bool stopAtFirst = false;
    /// Failures are being recorded, or some are known. So a law that hangs may yet pass, and no
    /// case is left out for being likely to hang too.
    bool isThorough = false;
};

/// A failure, as it was met and as it was shrunk.
struct Counterexample {
    Finding first;
    Finding shrunk;
    bool wasWaitedOut = true;  ///< If a hang was not, it may have been mere slowness.
};

struct SearchResult {
    int cases = 0;  ///< Those that were checked, whether they held or not.
    Flags<Coverage> covered{};
    std::vector<Counterexample> counterexamples{};
    bool gaveUp = false;  ///< Too few cases met the law's preconditions.
};

/// A seed of the law's own: laws that share a generator should not share their cases too.
std::uint64_t seedFor(const Law& law, std::uint64_t seed);

/// Searches everyday input, then degenerate input, then all that the traits allow. A failure does
/// not end it. It fills in `result` as it goes, and throws on a fault of the harness.
void search(const Law& law, const Subject& subject, const Settings& settings, Executor& executor,
            Hangs& hangs, SearchResult& result);

/// Shrinks one failing case, for as long as it fails alike.
Finding shrunk(const Law& law, const Subject& subject, Executor& executor, const Finding& finding);

/// One law on one subject, to a result. `known` are the failures recorded for this law and subject,
/// and `hangs` those of other laws.
LawResult runLaw(const Law& law, const Subject& subject, const Settings& settings,
                 Executor& executor, std::span<const Finding> known = {}, Hangs* hangs = nullptr);

/// The mildest declaration under which the same search passes every law, as does each case that has
/// failed, if there is one.
std::optional<Declaration> declarationThatPasses(std::span<const LawResult> results,
                                                 const Subject& subject, Settings settings,
                                                 Executor& executor);

/// Goes down RapidCheck's tree of the simpler cases that the subject takes, each time to the first
/// that `stillFails`, until none does.
void shrink(const Subject& subject, const Case& input,
            const std::function<bool(const Case&)>& stillFails);

}  // namespace arcwalk::properties::detail
