// One law's cases, checked on one subject.
#pragma once

#include <optional>

#include "cases/cases.h"
#include "search/hangs.h"

namespace arcwalk::properties::detail {

struct Checker {
    const Law& law;
    const Subject& subject;
    Executor& executor;
    Hangs& hangs;
    Manner manner{};
    /// Each case ends the subject's process, and the way that it ends is held against that case.
    bool isAlone = false;

    Checker alone() const { return {law, subject, executor, hangs, manner, true}; }
    Checker probing() const { return {law, subject, executor, hangs, {.probes = true}}; }

    Observation run(const Case& input, Hangs::Purpose purpose) const {
        if (isAlone) executor.takeOutput();
        Manner suited = manner;
        if (purpose == Hangs::Purpose::Confirm) suited.tries = Manner::triesToReplay;
        if (purpose == Hangs::Purpose::Shrink) suited.tries = Manner::triesToShrink;
        Observation seen = hangs.run(executor, law, input, purpose, suited);
        if (std::optional<Failure> badExit = isAlone ? executor.finish() : std::nullopt) {
            badExit->focus.edgeCases = edgeCasesOf(subject, input);
            seen.addFirst(*badExit);
        }
        return seen;
    }
};

}  // namespace arcwalk::properties::detail
