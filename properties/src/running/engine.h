// The search for a failing case, and the one loop that shrinks it. RapidCheck does both.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <arcwalk/properties/generators.h>

namespace arcwalk::properties::detail {

enum class Judgement : std::uint8_t { Passes, Fails, Discarded };

/// A series of cases, which can be taken up again at the one that failed.
struct Hunt {
    const Subject& subject;
    std::uint64_t seed = 0;
    int cases = 1;
    std::function<Case(Entropy&)> draw{};
    std::function<Judgement(const Case&)> judge{};
    std::function<bool(const Case&)> stillFails{};  ///< Is asked of each simpler case.

    int passed = 0;
    int discarded = 0;

    enum class End : std::uint8_t { AllPassed, Failed, GaveUp };

    /// Goes on until enough cases pass, or one fails and has been shrunk. What any of the three
    /// functions throws comes out here.
    End resume();
};

}  // namespace arcwalk::properties::detail
