// What the laws ask of the oracle beyond its public header.
#pragma once

#include "oracle/in_double.h"

namespace ARCWALK_DETAIL_ORACLE {

/// A vector, under the least rotation that takes one unit vector to another.
Point turned(Point vector, Point from, Point to);

struct LooseWalk {
    Real distance = 0;
    bool finished = false;
    /// Penner's Expo and Elastic jump by 0.1% at an end. Mending that moves a walk up to this far.
    Real leeway = 0;
};

/// As walk, with the leeway.
LooseWalk looseWalk(float length, const PathPacing& pacing, std::uint64_t ticks,
                    const TimingProfile& profile, PlaybackMode mode);

}  // namespace ARCWALK_DETAIL_ORACLE
