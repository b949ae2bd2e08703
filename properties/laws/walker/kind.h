// A walker: a path that also gives the point at a tick, under a pacing and a playback mode.
#pragma once

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {

KindInfo walkerKind();

/// A path's, and the pacing, the playback mode, the ticks and the script.
extern const Fields walkerFields;
bool admits(const Subject& subject, const Command& command, const TimingProfile& profile);

/// The part of those that any subject with ticks has: their period, their counts and a speed.
bool admitsClock(const Subject& subject, const Case& c);
EdgeCases classifyTiming(const Case& c);
void shrinkTiming(Edits& e);
const char* problemWithTicks(const Subject& subject);

std::vector<Definition> sampleLaws();
std::vector<Definition> playbackLaws();
std::vector<Definition> stepLaws();
std::vector<Definition> longRunLaws();
std::vector<Definition> cursorLaws();

template <PathPacing::Kind... AnyPacing>
Reason lacks(const Subject& s) {
    return unless((s.traits.pacings.has(AnyPacing) || ...), &Traits::pacings);
}

template <PlaybackMode::Kind... AnyMode>
Reason lacksMode(const Subject& s) {
    return unless((s.traits.modes.has(AnyMode) || ...), &Traits::modes);
}

}  // namespace arcwalk::properties::detail
