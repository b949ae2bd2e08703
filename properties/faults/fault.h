// Faulty subjects: the proof that the laws bite.
#pragma once

#include <string_view>
#include <vector>

#include <arcwalk/properties/subject.h>

#include "runner.h"

namespace arcwalk::faults {

/// A sound subject with one plausible mistake, which its name describes.
struct Fault {
    properties::Subject subject;
    std::string_view caughtBy;  ///< A law that must catch it on every seed. Others may too.
    bool fatal = false;         ///< It crashes or hangs.

    /// How to run a law on it: with little patience for a hang that is expected.
    properties::detail::Settings settings(std::uint64_t seed, bool shrink) const;
};

std::vector<Fault> pathFaults();
std::vector<Fault> queryFaults();
std::vector<Fault> walkFaults();
std::vector<Fault> cursorFaults();
std::vector<Fault> branchFaults();
std::vector<Fault> romlistFaults();

/// All of the above.
const std::vector<Fault>& allFaults();

/// The same fault, marked as one that crashes or hangs.
inline Fault fatal(Fault fault) {
    fault.fatal = true;
    return fault;
}

}  // namespace arcwalk::faults
