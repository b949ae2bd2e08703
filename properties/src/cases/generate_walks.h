#pragma once

#include <arcwalk/properties/generators.h>

namespace arcwalk::properties::detail {

/// A tick period that the subject takes: a second, a frame time, or anything.
TimingProfile anyProfile(Entropy& entropy, const Traits& traits);

/// The nearest speed that the subject takes.
float nearestSpeed(const Traits& traits, double speed);

/// A tick count near 2^24, 2^32, 2^53, 2^63 or 2^64, or else near the most that is allowed.
std::uint64_t hugeTicks(Entropy& entropy, std::uint64_t most);

/// walkCase with one pacing.
template <PathPacing::Kind Pacing>
Case pacedCase(Entropy& entropy, const Subject& subject) {
    Subject narrowed{.dimensions = subject.dimensions, .traits = subject.traits};
    narrowed.traits.pacings = {Pacing};
    return walkCase(entropy, narrowed);
}

}  // namespace arcwalk::properties::detail
