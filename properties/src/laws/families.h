// Each file here holds one family of laws: a function for each, then the table that states them.
#pragma once

#include <vector>

#include "definition.h"

namespace arcwalk::properties::detail {

std::vector<Definition> clampingLaws();
std::vector<Definition> facingLaws();
std::vector<Definition> arcLengthLaws();
std::vector<Definition> degenerateLaws();
std::vector<Definition> boundedLaws();
std::vector<Definition> playbackLaws();
std::vector<Definition> stepLaws();
std::vector<Definition> longRunLaws();
std::vector<Definition> cursorLaws();
std::vector<Definition> constructionLaws();
std::vector<Definition> closestLaws();
std::vector<Definition> editLaws();
std::vector<Definition> batchLaws();
std::vector<Definition> branchLaws();
std::vector<Definition> networkLaws();
std::vector<Definition> romlistLaws();

/// For Definition::ruledOut: the subject does not take a pacing, or a mode.
template <PathPacing::Kind Pacing>
const char* lacks(const Traits& traits) {
    return traits.pacings.has(Pacing) ? nullptr : "pacings";
}

template <PlaybackMode::Kind Mode>
const char* lacksMode(const Traits& traits) {
    return traits.modes.has(Mode) ? nullptr : "modes";
}

}  // namespace arcwalk::properties::detail
