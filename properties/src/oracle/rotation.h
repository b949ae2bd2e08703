#pragma once

#include <arcwalk/properties/oracle.h>

namespace arcwalk::properties::oracle {

/// A vector, under the least rotation that takes one unit vector to another.
Point turned(Point vector, Point from, Point to);

}  // namespace arcwalk::properties::oracle
