#pragma once

#include <arcwalk/properties/generators.h>

namespace arcwalk::properties::detail {

/// A tick count near 2^24, 2^32, 2^53, 2^63 or 2^64, or as large as the subject takes.
std::uint64_t hugeTicks(Entropy& entropy, const Traits& traits);

/// walkCase with one pacing.
template <PathPacing::Kind Pacing>
Case pacedCase(Entropy& entropy, const Subject& subject) {
    Subject narrowed{.dimensions = subject.dimensions, .traits = subject.traits};
    narrowed.traits.pacings = {Pacing};
    return walkCase(entropy, narrowed);
}

}  // namespace arcwalk::properties::detail
