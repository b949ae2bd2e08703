// The steps that a route and a walk have in common.
#pragma once

#include <optional>

#include <arcwalk/rom/route.h>

namespace arcwalk::rom::detail {

/// Why a path index cannot be followed, if it cannot.
std::optional<Error> checkPathIndex(int pathIndex);

/// The itinerary's first point, or why it cannot be followed.
Result<const CurvePoint*> findStart(const Network& network, const Itinerary& itinerary);

/// The link chosen out of a point.
struct Step {
    ObjectId link = noLink;
    const CurvePoint* to = nullptr;  ///< Not null unless there is a stop.
    std::optional<StopReason> stop{};
};

/// The itinerary must have passed findStart. `previous` is noLink at the start.
Step nextStep(const Network& network, const Itinerary& itinerary, const CurvePoint& point,
              ObjectId previous, Random& random);

}  // namespace arcwalk::rom::detail
