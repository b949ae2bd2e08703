// The input that traits allow.
#pragma once

#include <cstdint>

#include <arcwalk/properties/subject.h>

namespace arcwalk::properties::detail {

using std::chrono::nanoseconds;

/// The ranges beyond which input is extreme: a little wider than everyday()'s.
const Traits& ordinary();

/// The traits, with each range cut down to its ordinary part.
Traits narrowed(Traits traits);

/// The largest tick count that both maxTicks and maxTime allow.
std::uint64_t mostTicks(const Traits& traits, const TimingProfile& profile);

/// Whether some walk may go beyond 2^32 ticks, which rules out stepping through them one by one.
bool takesHugeTicks(const Traits& traits);

/// Whether a speed is 0, or of a size that the traits allow.
bool isInRange(const Traits& traits, float speed);

/// The subject without its calls, for a generator to narrow.
Subject outlineOf(const Subject& subject);

/// The fewest knots or waypoints that the subject takes.
std::size_t fewestWaypoints(const Traits& traits, bool closed);

/// minScale and maxCoordinate as sizes that a curve can have, were they declared as 0 and infinity.
double smallestScale(const Traits& traits);
double largestScale(const Traits& traits);

}  // namespace arcwalk::properties::detail
