// What is true of a subject's path, which for one that takes waypoints is not what it is given.
#pragma once

#include <optional>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/subject.h>

namespace arcwalk::properties::detail {

struct TrueShape {
    Curve3 curve;
    bool known = true;     ///< If not, it is the polyline through the waypoints that are passed.
    bool rounded = false;  ///< Its handles were worked out, and rounded to floats.
};

/// For a finite curve that the subject takes. Nothing if it is not even known whether the path has
/// any length.
std::optional<TrueShape> trueShapeOf(const Subject& subject, const Case& input);

}  // namespace arcwalk::properties::detail
