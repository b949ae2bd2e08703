// Following links from a start point.
#pragma once

#include <cstdint>
#include <vector>

#include <arcwalk/curve.h>
#include <arcwalk/result.h>
#include <arcwalk/rom/branch.h>
#include <arcwalk/rom/network.h>
#include <arcwalk/rom/shape.h>

namespace arcwalk::rom {

/// Where a follower starts, and how it picks its way.
struct Itinerary {
    ObjectId start = 0;
    Direction direction = Direction::Forward;
    int pathIndex = 0;       ///< Which candidate to take at each point, as in Branch.
    std::uint64_t seed = 0;  ///< Decides the choices under randomPath.
    /// Never turn straight back. Without it, a link marked forward at both ends is a loop, as it is
    /// for the game's own spline follower.
    bool leaveOutPrevious = true;
    LinkShape shape = LinkShape::ByType;

    bool operator==(const Itinerary&) const noexcept = default;
};

/// Why a route or a walk goes no further.
enum class StopReason : std::uint8_t {
    EndOfPath,        ///< The last point has no candidate.
    DanglingLink,     ///< The chosen link leads to no point of the network.
    NonFiniteLink,    ///< Its far end is not finite; or, for a walk, its length is beyond float.
    Loop,             ///< Routes only: the chosen link is on the route already.
    ZeroLengthCycle,  ///< Walks only: the chosen link was taken already, with no movement since.
};

/// The way that an itinerary leads.
struct Route {
    std::vector<ObjectId> points{};  ///< In order of travel, from the start.
    /// A segment a link, or one of no length if there is no link. Closed if it loops to its start.
    Curve3 curve{};
    StopReason stop = StopReason::EndOfPath;

    bool operator==(const Route&) const = default;
};

/// Follows links until the path ends or would repeat one. It is an error if the start is not in the
/// network or not finite, or if the path index is below randomPath.
Result<Route> route(const Network& network, const Itinerary& itinerary);

}  // namespace arcwalk::rom
