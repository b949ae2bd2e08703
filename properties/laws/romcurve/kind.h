// A branch picker: it picks or follows the links of a network of RomCurve points.
#pragma once

#include "kinds/kind.h"

namespace arcwalk::properties::detail {

KindInfo romCurveKind();

/// The network, the way through it with its ticks, and the search of it.
extern const Fields romCurveFields;

std::vector<Definition> branchLaws();
std::vector<Definition> networkLaws();

inline Reason lacksRandomBranches(const Subject& s) {
    return unless(s.traits.randomBranches, &Traits::randomBranches);
}

}  // namespace arcwalk::properties::detail
