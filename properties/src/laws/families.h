// Each file here holds one family of laws: a function for each, then the table that states them.
#pragma once

#include <vector>

#include "laws/definition.h"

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
std::vector<Definition> ownCurveLaws();
std::vector<Definition> frameLaws();
std::vector<Definition> followerLaws();
std::vector<Definition> branchLaws();
std::vector<Definition> networkLaws();
std::vector<Definition> romlistLaws();

/// For Definition::ruledOut: the subject does not take a pacing, a mode, or so many segments.
template <PathPacing::Kind... AnyPacing>
const char* lacks(const Subject& subject) {
    return (subject.traits.pacings.has(AnyPacing) || ...) ? nullptr : "pacings";
}

template <PlaybackMode::Kind... AnyMode>
const char* lacksMode(const Subject& subject) {
    return (subject.traits.modes.has(AnyMode) || ...) ? nullptr : "modes";
}

template <std::size_t Count>
const char* lacksSegments(const Subject& subject) {
    return subject.traits.maxSegments >= Count ? nullptr : "maxSegments";
}

template <auto First, auto Second>
const char* either(const Subject& subject) {
    const char* trait = First(subject);
    return trait != nullptr ? trait : Second(subject);
}

}  // namespace arcwalk::properties::detail
