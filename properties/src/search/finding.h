#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "known/entry.h"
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
    bool isRare = false;  ///< It was not recorded, but is taken for a side effect of what was.
    std::string file{};   ///< If its case is of a corpus.
};

/// What came of a law.
enum class Status : std::uint8_t {
    Holds,
    Skipped,
    Known,     ///< Broken, but only in ways that were recorded.
    Outdated,  ///< A recorded failure is gone or has changed, or the traits have.
    Broken,
    Faulted,  ///< The harness or its set-up failed. That says nothing of the subject.
};

struct LawResult {
    const Law* law = nullptr;
    Status status = Status::Holds;
    std::string reason{};  ///< Why it was skipped, what the fault was, or what a short run missed.
    int cases = 0;
    std::vector<Finding> findings{};      ///< The gravest first.
    std::vector<std::string> outdated{};  ///< Each way in which the file no longer tells the truth.
    std::vector<Entry> entries{};         ///< What is to be recorded, if that was asked for.
    int excused = 0;                      ///< Of the cases, those that failed in known ways.
    int unchecked = 0;  ///< Further cases, left out for being likely to crash or hang.
    int discarded = 0;  ///< Further cases, which a user's RC_PRE turned away.
    std::vector<std::size_t> replayed{};  ///< Which of the saved cases it could check.
    std::string output{};     ///< The end of what the subject printed, if nothing failed.
    std::string badEnding{};  ///< As the executor has it.
    double seconds = 0;

    bool isFailure() const { return status >= Status::Outdated; }
};

inline std::ptrdiff_t countOf(Status status, std::span<const LawResult> results) {
    return std::ranges::count(results, status, &LawResult::status);
}

/// Whether two failures are the same check going wrong in the same way.
inline bool isAlike(const Failure& failure, const Failure& other) {
    return failure.check == other.check && failure.diagnosis.sort == other.diagnosis.sort &&
           covers(failure.symptom, other.symptom);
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
