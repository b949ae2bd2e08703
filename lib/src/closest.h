#pragma once

#include <cstddef>
#include <vector>

#include <arcwalk/curve_segment.h>

#include "bezier.h"

namespace arcwalk::detail {

/// Where a segment's distance from a target stops falling or rising.
Parameters<6> turningPoints(const Bezier& bezier, Point target);

/// A path's segments under a tree of bounding boxes, for finding the point nearest to another.
template <AnyVec V>
class SegmentTree {
public:
    SegmentTree() = default;

    /// `starts` holds the distance at which each segment begins.
    SegmentTree(std::vector<BasicCurveSegment<V>> segments, std::vector<double> starts);

    /// The distance along the path of its point nearest to `target`. Needs a segment.
    double closestDistance(Point target) const;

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
};

}  // namespace arcwalk::detail
