// A path's own samples, which stand for its curve where the true one is not known.
#pragma once

#include <vector>

#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

struct OwnCurve {
    /// From one distance for some way, through the seam if the path is closed.
    OwnCurve(PathTrial& t, Real from, Real extent);

    Point nearestTo(Point target) const;

    /// That another path of the subject's is this curve, or this curve in reverse.
    void expectRetraced(PathTrial& t, AnyPath& other, const char* lengthCheck,
                        const char* positionCheck, bool backward = false) const;

    Real claimed;  ///< Its length, by the subject's distances.
    std::vector<Point> points;
    std::vector<Real> arcs;  ///< Along the chords, up to each point.
    Real step = 0;           ///< The furthest that it goes from one point to the next.
    Real doubt = 0;          ///< How far an arc may be from the curve's.
};

}  // namespace arcwalk::properties::detail
