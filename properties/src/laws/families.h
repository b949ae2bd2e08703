// Each file here holds one family of laws: a function for each, then the table that states them.
#pragma once

#include <vector>

#include <arcwalk/properties/law.h>

namespace arcwalk::properties::detail {

std::vector<Law> clampingLaws();
std::vector<Law> facingLaws();
std::vector<Law> arcLengthLaws();
std::vector<Law> degenerateLaws();
std::vector<Law> boundedLaws();
std::vector<Law> playbackLaws();
std::vector<Law> stepLaws();
std::vector<Law> longRunLaws();
std::vector<Law> cursorLaws();
std::vector<Law> constructionLaws();
std::vector<Law> closestLaws();
std::vector<Law> editLaws();
std::vector<Law> batchLaws();
std::vector<Law> branchLaws();
std::vector<Law> networkLaws();
std::vector<Law> romlistLaws();

/// For Law::ruledOut: the subject does not take a pacing, or a mode.
template <PathPacing::Kind Pacing>
const char* lacks(const Traits& traits) {
    return traits.pacings.has(Pacing) ? nullptr : "pacings";
}

template <PlaybackMode::Kind Mode>
const char* lacksMode(const Traits& traits) {
    return traits.modes.has(Mode) ? nullptr : "modes";
}

}  // namespace arcwalk::properties::detail
