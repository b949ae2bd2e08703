#pragma once

#include <compare>
#include <cstddef>
#include <vector>

#include <arcwalk/curve_segment.h>

#include "geometry/bezier.h"

namespace arcwalk::detail {

/// A place on a curve. They compare in the order of travel.
struct Spot {
    std::size_t segment = 0;
    double t = 0;

    auto operator<=>(const Spot&) const = default;
};

/// A path's segments under a tree of bounding boxes, for finding the point nearest to another.
template <AnyVec V>
class SegmentTree {
public:
    SegmentTree() = default;

    /// `starts` holds the distance at which each segment begins.
    SegmentTree(std::vector<BasicCurveSegment<V>> segments, std::vector<double> starts);

    /// A segment. One that is straight has become a line, so that its t goes with distance.
    Bezier operator[](std::size_t segment) const { return Bezier(segments_[segment]); }
    bool isStraight(std::size_t segment) const {
        return segments_[segment].degree == CurveDegree::Linear;
    }

    /// The spot from `first` to `last` that is nearest to `target`.
    Spot closest(Point target, Spot first, Spot last) const;

    /// Whether a is nearer to the target than b is, by more than rounding.
    bool isNearer(Spot a, Spot b, Point target) const;

    /// The arc length up to a spot. It is exact, and slow unless the segment is straight.
    double distanceTo(Spot spot) const;

private:
    struct Box {
        V low;
        V high;
    };
    class Search;

    static constexpr std::size_t leafSize = 8;

    static Box boxOf(const BasicCurveSegment<V>& s);

    std::vector<BasicCurveSegment<V>> segments_;  // Points past a segment's degree repeat its end.
    std::vector<double> starts_;
    std::vector<Box> boxes_;  // Node n has children 2n and 2n + 1; the second half are leaves.
    double tie_ = 0;          // Distances that differ by less are equal but for rounding.
};

}  // namespace arcwalk::detail
