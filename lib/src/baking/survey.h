#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include <arcwalk/curve_segment.h>

#include "geometry/bezier.h"

namespace arcwalk::detail {

/// What one quick pass over a curve's control points tells.
struct Survey {
    double largestCoordinate = 0;
    double shortest = 0;     ///< The length is at least this,
    double longest = 0;      ///< and at most this, which is not finite if a point is not.
    std::size_t curves = 0;  ///< How many segments are not lines.
    Point startHeading{};
    Point endHeading{};

    template <AnyVec V>
    explicit Survey(const std::vector<BasicCurveSegment<V>>& segments) {
        for (const auto& segment : segments) {
            const Bezier bezier(segment);
            for (const Point p : bezier.controls) {
                largestCoordinate =
                    std::max({largestCoordinate, std::abs(p.x), std::abs(p.y), std::abs(p.z)});
            }
            const Point third = bezier.at(1.0 / 3);
            const Point twoThirds = bezier.at(2.0 / 3);
            shortest += norm(third - bezier.start()) + norm(twoThirds - third) +
                        norm(bezier.end() - twoThirds);
            longest += bezier.polygonLength();
            curves += bezier.degree > 1 ? 1 : 0;
        }
        // A segment of no length has no heading.
        for (auto s = segments.begin(); s != segments.end() && startHeading == Point{}; ++s)
            startHeading = Bezier(*s).heading(0);
        for (auto s = segments.rbegin(); s != segments.rend() && endHeading == Point{}; ++s)
            endHeading = Bezier(*s).heading(1);
    }
};

}  // namespace arcwalk::detail
