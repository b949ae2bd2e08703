// The oracle's arithmetic on directions, which the laws of frames share.
#pragma once

#include <cmath>

#include <arcwalk/properties/oracle.h>

namespace arcwalk::properties::oracle {

inline Real dot(Point a, Point b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Real size(Point p) { return std::sqrt(dot(p, p)); }
inline Point unit(Point p) { return p * (1 / size(p)); }

/// A vector, under the least rotation that takes one unit vector to another.
Point turned(Point vector, Point from, Point to);

}  // namespace arcwalk::properties::oracle
