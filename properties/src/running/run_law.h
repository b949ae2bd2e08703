// One law on one subject, to a result. It knows no test framework.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "running/search.h"

namespace arcwalk::properties::detail {

struct LawResult {
    enum class Status : std::uint8_t {
        Holds,
        Skipped,
        Known,     ///< Broken, but only in ways that were recorded.
        Outdated,  ///< A recorded failure is gone.
        Broken,
        Faulted,  ///< The harness or its set-up failed. That says nothing of the subject.
    };

    const Law* law = nullptr;
    Status status = Status::Holds;
    std::string reason{};  ///< Why it was skipped, or what the fault was.
    int cases = 0;
    std::vector<Finding> findings{};  ///< The gravest first.
    std::vector<Finding> fixed{};     ///< Those of the known failures that no longer fail.
    std::string output{};             ///< The end of what the subject printed, if nothing failed.

    bool isFailure() const { return status >= Status::Outdated; }
};

/// `known` are the failures recorded for this law and subject.
LawResult runLaw(const Law& law, const Subject& subject, const Settings& settings,
                 Examiner& examiner, std::span<const Finding> known = {});

}  // namespace arcwalk::properties::detail
