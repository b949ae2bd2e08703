// One law on one subject, through RapidCheck.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "isolation.h"

namespace arcwalk::properties::detail {

struct Settings {
    static constexpr int defaultCases = 500;

    std::uint64_t seed = 1;
    int cases = defaultCases;
    bool shrink = true;
    Isolation isolation{};
};

/// Generates cases until enough hold or one breaks the law, and shrinks that one.
Outcome run(const Law& law, const Subject& subject, const Settings& settings);

/// Checks one case.
Outcome runOne(const Law& law, const Subject& subject, const Isolation& isolation,
               const Case& input);

/// The name of a hard class that the law needs, the subject allows, and the cases never met.
std::optional<std::string> starvedClass(const Law& law, const Subject& subject, const Tally& tally);

}  // namespace arcwalk::properties::detail
