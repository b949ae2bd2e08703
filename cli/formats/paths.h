// A network as its links, and as the connected paths that they make.
#pragma once

#include <vector>

#include <arcwalk/curve.h>
#include <arcwalk/rom/network.h>

namespace arcwalk::formats {

struct Link {
    const rom::CurvePoint* from = nullptr;
    const rom::CurvePoint* to = nullptr;
    bool forward = true;  ///< If not, only backward travel takes it, from `to` to `from`.
};

/// A point's links to others of the network, but for those that lead forward only from the far end.
std::vector<Link> linksOf(const rom::Network& network, const rom::CurvePoint& point);

/// Points that links join, in whichever direction.
struct Path {
    std::vector<const rom::CurvePoint*> points{};  ///< In the network's order.
    std::vector<Link> links{};
    /// A point that forward travel leaves and does not enter. Failing that, one that it leaves.
    const rom::CurvePoint* start = nullptr;
    bool loops = false;  ///< Forward travel can come back to a point.
    bool forks = false;  ///< Some point has several forward links.
};

/// Every point is in one path. They come in the order of their first points.
std::vector<Path> pathsOf(const rom::Network& network);

/// Along every link once, in the shape that its follower takes.
double lengthOf(const rom::Network& network, const Path& path);

bool isFinite(Vec3 position);

}  // namespace arcwalk::formats
