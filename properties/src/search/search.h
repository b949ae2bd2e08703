// The search of one law for all the different ways in which a subject breaks it. It knows no test
// framework.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "kinds/kind.h"
#include "known/excuses.h"
#include "search/finding.h"

namespace arcwalk::properties::detail {

struct SavedCase {
    std::filesystem::path file;
    Case input;
};

struct Settings {
    static constexpr int defaultCases = 500;

    std::uint64_t seed = 1;
    int cases = defaultCases;
    std::chrono::milliseconds timeout{5000};  ///< Processor time for one case.
    std::optional<Case> onlyCase{};           ///< To check in place of a search, known or not.
    std::vector<SavedCase> corpus{};  ///< To check in place of one, against the known failures.
    std::optional<Case> lead{};       ///< A fuzzer's: the one case that the search is to draw.
    bool shrink = true;
    bool stopAtFirst = false;
    std::vector<Case> samples{};  ///< The user's own: a search checks each, and then mutates them.
    Manner manner{};
};

/// A failure, as it was met and as it was shrunk.
struct Counterexample {
    Finding first;
    Finding shrunk;
    bool wasWaitedOut = true;  ///< If a hang was not, it may have been mere slowness.
};

struct SearchResult {
    int cases = 0;  ///< Those that were checked, whether they held or not.
    int excused = 0;
    std::optional<Finding> firstExcused{};
    int unchecked = 0;
    int discarded = 0;    ///< By a user's RC_PRE,
    int unsuited = 0;     ///< and for not meeting the law's own preconditions.
    bool isWhole = true;  ///< No case was left out, or cut short.
    Flags<Coverage> covered{};
    std::vector<Counterexample> counterexamples{};
    bool gaveUp = false;  ///< Too few cases met the law's preconditions.
};

/// Recording adds a long search to the one that was asked for, of so many rounds of 500 cases.
inline int roundsFor(const Settings& settings) {
    return static_cast<int>((3LL * settings.cases - 1) / Settings::defaultCases + 1);
}

/// A seed of the law's own: laws that share a generator should not share their cases too.
std::uint64_t seedFor(const Law& law, std::uint64_t seed);

/// Searches everyday input, then degenerate input, then all that the traits allow. A failure does
/// not end it. It fills in `result` as it goes, and throws on a fault of the harness.
void search(const Checker& checker, const Settings& settings, Excuses& excuses,
            SearchResult& result);

/// Shrinks one failing case, for as long as it fails alike.
Finding shrunk(const Law& law, const Subject& subject, Executor& executor, const Finding& finding);

/// One law on one subject, to a result. `hangs` are those that other laws have met.
LawResult runLaw(const Law& law, const Subject& subject, const Settings& settings,
                 Executor& executor, const Known& known = {}, Hangs* hangs = nullptr);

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
