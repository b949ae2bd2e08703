// Whether random choices come in their shares, within what luck explains. docs/laws.md has the
// arithmetic.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "trial/trial.h"

namespace arcwalk::properties::detail {

/// One outcome of some draws.
struct Share {
    std::string name;
    double chance = 0;
    std::size_t times = 0;
};

/// By Chernoff's bound, fair draws put an outcome as far off as the worst of these with a chance of
/// at most 2 exp(-surprise).
double surpriseOf(const std::vector<Share>& shares);

/// Whether they are beyond luck, in a case that puts at most `tests` outcomes to this test. A fair
/// subject is then taken for unfair in under one case of two billion.
bool isUnfair(const std::vector<Share>& shares, std::size_t tests);

/// That they are not. A failure gives the shares expected and seen.
void expectShares(Trial& t, const char* what, const std::vector<Share>& shares, std::size_t tests);

}  // namespace arcwalk::properties::detail
