#pragma once

#include <string>

#include "laws/flaw.h"

namespace arcwalk::properties::detail {

/// A flaw, with the simplest case found to show it.
struct Finding {
    Case input{};
    Flaw flaw{};
    std::string output{};  ///< What the subject printed on that case.
    bool repeats = true;   ///< It fails again, alone in a new process.
    bool hasInput = true;  ///< If not, no single case could be blamed.
    bool known = false;
};

/// Whether two flaws are the same check going wrong in the same way. What is visibly wrong in one
/// case will be only just wrong in another.
inline bool isAlike(const Flaw& flaw, const Flaw& other) {
    return flaw.check == other.check &&
           (flaw.symptom == other.symptom ||
            (flaw.symptom >= Symptom::Wrong && other.symptom > flaw.symptom));
}

/// Whether input that has `other` has what sets off a failure that needs `oddities`. A failure on
/// everyday input accounts for none that needs something odd.
inline bool accountsFor(Oddities oddities, Oddities other) {
    return oddities.any() ? isWithin(oddities, other) : other.none();
}

/// Whether `other` tells nothing new beside `flaw`.
inline bool covers(const Flaw& flaw, const Flaw& other) {
    return isAlike(flaw, other) && accountsFor(flaw.focus.oddities, other.focus.oddities);
}

}  // namespace arcwalk::properties::detail
