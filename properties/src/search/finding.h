#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "trial/failure.h"

namespace arcwalk::properties::detail {

/// A failure, with the simplest case found to show it.
struct Finding {
    Case input{};
    Failure failure{};
    std::string output{};  ///< What the subject printed on that case.
    bool repeats = true;   ///< It fails again, alone in a new process.
    bool hasInput = true;  ///< If not, no single case could be blamed.
    bool known = false;
};

/// What came of a law.
enum class Status : std::uint8_t {
    Holds,
    Skipped,
    Known,     ///< Broken, but only in ways that were recorded.
    Outdated,  ///< A recorded failure is gone.
    Broken,
    Faulted,  ///< The harness or its set-up failed. That says nothing of the subject.
};

struct LawResult {
    const Law* law = nullptr;
    Status status = Status::Holds;
    std::string reason{};  ///< Why it was skipped, what the fault was, or what a short run missed.
    int cases = 0;
    std::vector<Finding> findings{};  ///< The gravest first.
    std::vector<Finding> fixed{};     ///< Those of the known failures that no longer fail.
    std::string output{};             ///< The end of what the subject printed, if nothing failed.

    bool isFailure() const { return status >= Status::Outdated; }
};

/// Whether two failures are the same check going wrong in the same way. What is visibly wrong in
/// one case will be only just wrong in another. A known failure is recorded with no diagnosis.
inline bool isAlike(const Failure& failure, const Failure& other) {
    return failure.check == other.check &&
           (failure.diagnosis.sort == 0 || failure.diagnosis.sort == other.diagnosis.sort) &&
           (failure.symptom == other.symptom ||
            (failure.symptom >= Symptom::Wrong && other.symptom > failure.symptom));
}

/// Whether input that has `other` has what sets off a failure that needs `edgeCases`. A failure on
/// everyday input accounts for none that needs something odd.
inline bool accountsFor(EdgeCases edgeCases, EdgeCases other) {
    return edgeCases.any() ? isWithin(edgeCases, other) : other.none();
}

/// Whether `other` tells nothing new beside `failure`.
inline bool covers(const Failure& failure, const Failure& other) {
    return isAlike(failure, other) && accountsFor(failure.focus.edgeCases, other.focus.edgeCases);
}

}  // namespace arcwalk::properties::detail
