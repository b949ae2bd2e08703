// Arithmetic on the positions of curve points.
#pragma once

#include <cmath>

#include <arcwalk/vec.h>

namespace arcwalk::rom {

static inline bool isFinite(Vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// (b - a) · (d - c), in double, where no floats can overflow it.
static inline double dotOfSpans(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return (double{b.x} - a.x) * (double{d.x} - c.x) + (double{b.y} - a.y) * (double{d.y} - c.y) +
           (double{b.z} - a.z) * (double{d.z} - c.z);
}

static inline double squaredDistance(Vec3 a, Vec3 b) { return dotOfSpans(a, b, a, b); }

}  // namespace arcwalk::rom
