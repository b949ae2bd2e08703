// Running a subject in a child process, so that its crash or hang is a failure like any other.
#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "report.h"

namespace arcwalk::properties::detail {

/// How many cases held, and which hard classes they met.
struct Tally {
    int cases = 0;
    std::array<int, static_cast<std::size_t>(Hard::Seam) + 1> met{};
};

/// What came of checking some cases.
struct Outcome {
    Tally tally{};
    std::optional<Failure> failure{};  ///< The last one.
    bool died = false;                 ///< It is a crash or a hang, on the case then in hand.
};

using Checker = std::function<Verdict(const Case&)>;

struct Isolation {
    bool enabled = true;
    std::chrono::milliseconds timeout{
        5000};           ///< Processor time for one case; ten times that asleep.
    bool quiet = false;  ///< Drops what the child prints.
};

/// Runs `work`, which checks cases through the function that it is given, and keeps the score.
Outcome supervise(const Law& law, const Subject& subject, const Isolation& isolation,
                  const std::function<void(const Checker&)>& work);

}  // namespace arcwalk::properties::detail
