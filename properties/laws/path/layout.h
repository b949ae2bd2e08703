// The paths that minScale, minLeg, grid and routes allow.
#pragma once

#include <vector>

#include <arcwalk/properties/subject.h>

namespace arcwalk::properties::detail {

std::vector<Vec3> controlPointsOf(const Curve3& curve);

/// The smallest box around some points.
struct Bounds {
    explicit Bounds(const std::vector<Vec3>& points);
    explicit Bounds(const Curve3& curve);

    /// Its longest side, which is the size that minScale bounds.
    float size() const;
    Vec3 nearestTo(Vec3 point) const;

    Vec3 low{};
    Vec3 high{};
};

inline bool declaresLayout(const Traits& t) {
    return t.minLeg > 0 || t.grid > 0 || !t.routes.empty();
}

bool meetsMinScale(const Traits& traits, const Bounds& bounds);
bool meetsMinLeg(const Traits& traits, const CurveSegment3& segment);

/// Whether a curve is within minLeg, grid and routes.
bool meetsLayout(const Traits& traits, const Curve3& curve);

const char* problemWithLayout(const Subject& subject);

}  // namespace arcwalk::properties::detail
