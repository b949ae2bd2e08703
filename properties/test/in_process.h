// Running laws in the test's own process.
#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "arcwalk_adapters.h"
#include "reports/report.h"
#include "search/search.h"

namespace arcwalk::properties {

using detail::LawResult;
using detail::Settings;
using detail::Status;

inline LawResult run(const Law& law, const Subject& subject, const Settings& settings = {}) {
    return detail::runLaw(law, subject, settings, *detail::inThisProcess(subject));
}

inline LawResult run(std::string_view law, const Subject& subject, const Settings& settings = {}) {
    return run(*findLaw(law), subject, settings);
}

/// Every law whose name starts so.
inline std::vector<LawResult> runAll(const Subject& subject, const Settings& settings = {},
                                     std::string_view prefix = "") {
    std::vector<LawResult> results;
    for (const Law& law : laws()) {
        if (appliesTo(law, subject) && law.name.starts_with(prefix))
            results.push_back(run(law, subject, settings));
    }
    return results;
}

inline ::testing::AssertionResult passes(const Subject& subject, const Settings& settings = {},
                                         std::string_view prefix = "") {
    const std::vector<LawResult> results = runAll(subject, settings, prefix);
    const bool sound = std::ranges::none_of(results, &LawResult::isFailure) &&
                       std::ranges::count(results, Status::Holds, &LawResult::status) > 0;
    ::testing::AssertionResult verdict(sound);
    for (const LawResult& result : results) {
        if (result.isFailure()) verdict << result.law->name << ' ';
    }
    return verdict << detail::summary(subject, results);
}

/// In full on the first seed and briefly on the rest, unless ARCWALK_CASES says how long.
inline ::testing::AssertionResult passesOnTwentySeeds(const Subject& subject) {
    const char* given = std::getenv("ARCWALK_CASES");
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const int usual = seed == 1 ? Settings::defaultCases : 50;
        auto verdict =
            passes(subject, {.seed = seed, .cases = given != nullptr ? std::stoi(given) : usual});
        if (!verdict) return verdict << "on seed " << seed;
    }
    return ::testing::AssertionSuccess();
}

/// The trait that the summary would name.
inline std::string declarationFor(const Subject& subject) {
    const Settings settings{.cases = 100};
    const std::vector<LawResult> results = runAll(subject, settings);
    if (std::ranges::none_of(results, &LawResult::isFailure)) return "it passes";
    const auto passing =
        declarationThatPasses(results, subject, settings, *detail::inThisProcess(subject));
    return passing ? passing->inCpp : "none";
}

inline Subject with(Subject subject, void (*edit)(Traits&)) {
    edit(subject.traits);
    return subject;
}

}  // namespace arcwalk::properties
