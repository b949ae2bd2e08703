#pragma once

#include <vector>

#include <arcwalk/properties/generators.h>

#include "cases/ranges.h"

namespace arcwalk::properties::detail {

/// One of the kinds in a set, which are numbered from 0 to `last`.
template <class Kind>
Kind oneOf(Entropy& entropy, Flags<Kind> kinds, Kind last) {
    std::vector<Kind> allowed;
    for (int i = 0; i <= static_cast<int>(last); ++i) {
        if (kinds.has(static_cast<Kind>(i))) allowed.push_back(static_cast<Kind>(i));
    }
    return allowed.empty() ? last : allowed[entropy.upTo(allowed.size() - 1)];
}

/// A tick period that the subject takes: a second, a frame time, or anything.
TimingProfile anyProfile(Entropy& entropy, const Traits& traits);

/// The nearest speed that the subject takes.
float nearestSpeed(const Traits& traits, double speed);

/// A tick count near 2^24, 2^32, 2^53, 2^63 or 2^64, or else near the most that is allowed.
std::uint64_t hugeTicks(Entropy& entropy, std::uint64_t most);

/// walkCase with one pacing.
template <PathPacing::Kind Pacing>
Case pacedCase(Entropy& entropy, const Subject& subject) {
    Subject narrowed = outlineOf(subject);
    narrowed.traits.pacings = {Pacing};
    return walkCase(entropy, narrowed);
}

}  // namespace arcwalk::properties::detail
