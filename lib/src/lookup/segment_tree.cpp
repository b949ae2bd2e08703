#include "lookup/segment_tree.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <utility>

#include "geometry/bezier.h"
#include "geometry/measure.h"
#include "geometry/roots.h"

namespace arcwalk::detail {
namespace {

template <class V, class Choose>
V eachAxis(V a, V b, Choose choose) {
    V v{choose(a.x, b.x), choose(a.y, b.y)};
    if constexpr (dimensions<V> == 3) v.z = choose(a.z, b.z);
    return v;
}

template <class V>
V lower(V a, V b) {
    return eachAxis(a, b, [](float p, float q) { return std::min(p, q); });
}

template <class V>
V higher(V a, V b) {
    return eachAxis(a, b, [](float p, float q) { return std::max(p, q); });
}

// A segment's end is exact, so that two which meet there tie.
Point pointOn(const Bezier& bezier, double t) { return t == 1 ? bezier.end() : bezier.at(t); }

// A cubic's control points, relative to the target.
using Hull = std::array<Point, 4>;

// Whether a plane keeps the whole hull further from the target than `reach`. The plane tried is
// the one that faces the target from the nearest point of the chord.
bool isBeyond(const Hull& hull, double reach) {
    const Point chord = hull[3] - hull[0];
    const double along = -dot(hull[0], chord) / (dot(chord, chord) + DBL_MIN);
    const Point normal = hull[0] + chord * std::min(std::max(along, 0.0), 1.0);
    const double clearance = std::min(
        {dot(hull[0], normal), dot(hull[1], normal), dot(hull[2], normal), dot(hull[3], normal)});
    return clearance * std::abs(clearance) > reach * reach * dot(normal, normal);
}

// Whether the curve may come within reach, going by its halves, their halves, and so on.
bool mayReach(const Hull& hull, double reach, int halvings) {
    if (isBeyond(hull, reach)) return false;
    if (halvings == 0) return true;
    const auto between = [](Point a, Point b) { return (a + b) * 0.5; };
    const Point a = between(hull[0], hull[1]);
    const Point b = between(hull[1], hull[2]);
    const Point c = between(hull[2], hull[3]);
    const Point middle = between(between(a, b), between(b, c));
    return mayReach({hull[0], a, between(a, b), middle}, reach, halvings - 1) ||
           mayReach({middle, between(b, c), c, hull[3]}, reach, halvings - 1);
}

// Half the derivative of the squared distance from a target, over a part of a segment that is
// stretched to run from 0 to 1.
Polynomial<6> slopeOn(const Bezier& bezier, double from, double to, Point target) {
    const double width = to - from;
    const Point a = bezier.at(from) - target;
    const Point b = bezier.velocity(from) * width;
    const Point c = bezier.acceleration(from) * (width * width / 2);
    const Point d = bezier.cubic * (width * width * width);
    return {dot(a, b),
            2 * dot(a, c) + dot(b, b),
            3 * (dot(a, d) + dot(b, c)),
            4 * dot(b, d) + 2 * dot(c, c),
            5 * dot(c, d),
            3 * dot(d, d)};
}

// A quintic's control values, as a Bézier function on [0, 1]. The first and last are its values at
// the ends, and it changes sign between them no more often than the six do.
std::array<double, 6> controlValues(const Polynomial<6>& p) {
    return {p[0],
            p[0] + 0.2 * p[1],
            p[0] + 0.4 * p[1] + 0.1 * p[2],
            p[0] + 0.6 * p[1] + 0.3 * p[2] + 0.1 * p[3],
            p[0] + 0.8 * p[1] + 0.6 * p[2] + 0.4 * p[3] + 0.2 * p[4],
            p[0] + p[1] + p[2] + p[3] + p[4] + p[5]};
}

// Whether the quintic surely changes sign at most once. An end that is zero but for rounding, as
// at a handle on its anchor, has no sign to go by.
bool isSimple(const std::array<double, 6>& values) {
    int changes = 0;
    for (std::size_t i = 1; i < 6; ++i) changes += (values[i - 1] < 0) != (values[i] < 0) ? 1 : 0;
    const double noise = 1e-9 * (std::abs(values[1]) + std::abs(values[2]) + std::abs(values[3]) +
                                 std::abs(values[4]));
    return changes <= 1 && std::min(std::abs(values[0]), std::abs(values[5])) > noise;
}

}  // namespace

template <AnyVec V>
class SegmentTree<V>::Search {
public:
    Search(const SegmentTree& tree, Point target, Spot first, Spot last)
        : tree_(tree), target_(target), first_(first), last_(last) {}

    Spot run() {
        if (last_.segment - first_.segment < leafSize) {
            visitSegments(first_.segment, last_.segment + 1);
        } else {
            const auto height = static_cast<int>(std::bit_width(leafOf(first_) ^ leafOf(last_)));
            visit(leafOf(first_) >> height, height);  // The lowest node above them both.
        }
        return spot_;
    }

private:
    static constexpr double everywhere = 1e40;  // No two points of floats are so far apart.

    std::size_t leafOf(Spot spot) const {
        return tree_.boxes_.size() / 2 + spot.segment / leafSize;
    }

    double squaredGap(const Box& box) const {
        const Point low = widen(box.low);
        const Point high = widen(box.high);
        const auto axis = [](double x, double from, double to) {
            return x - std::min(std::max(x, from), to);
        };
        const Point gap{axis(target_.x, low.x, high.x), axis(target_.y, low.y, high.y),
                        dimensions<V> == 3 ? axis(target_.z, low.z, high.z) : 0};
        return dot(gap, gap);
    }

    void visit(std::size_t node, int height) {
        if (node < leafOf(first_) >> height || node > leafOf(last_) >> height) return;
        if (height == 0) {
            const std::size_t begin = (node - tree_.boxes_.size() / 2) * leafSize;
            return visitSegments(std::max(begin, first_.segment),
                                 std::min(begin + leafSize, last_.segment + 1));
        }
        const std::array<double, 2> gaps{squaredGap(tree_.boxes_[2 * node]),
                                         squaredGap(tree_.boxes_[2 * node + 1])};
        const std::size_t nearer = gaps[1] < gaps[0] ? 1 : 0;
        for (const std::size_t child : {nearer, 1 - nearer}) {
            if (gaps[child] <= reach_ * reach_) visit(2 * node + child, height - 1);
        }
    }

    // Takes up to leafSize segments. The nearest box goes first, and rules out most of the others.
    void visitSegments(std::size_t begin, std::size_t end) {
        if (end - begin == 1) return visitSegment(begin);
        std::array<double, leafSize> gaps{};
        std::size_t nearest = begin;
        double least = DBL_MAX;
        for (std::size_t i = begin; i < end; ++i) {
            const double gap = gaps[i - begin] = squaredGap(boxOf(tree_.segments_[i]));
            nearest = gap < least ? i : nearest;
            least = std::min(least, gap);
        }
        if (least > reach_ * reach_) return;
        visitSegment(nearest);
        for (std::size_t i = begin; i < end; ++i) {
            if (i != nearest && gaps[i - begin] <= reach_ * reach_) visitSegment(i);
        }
    }

    void visitSegment(std::size_t index) {
        const BasicCurveSegment<V>& segment = tree_.segments_[index];
        if (reach_ < everywhere) {
            const Hull hull{widen(segment.p0) - target_, widen(segment.p1) - target_,
                            widen(segment.p2) - target_, widen(segment.p3) - target_};
            // Halving these four points follows the curve only if it is a cubic.
            if (!mayReach(hull, reach_, segment.degree == CurveDegree::Cubic ? 4 : 0)) return;
        }
        const bool isFirst = index == first_.segment;
        const bool isLast = index == last_.segment;
        // No distance leads to a segment of no length, unless it is at one of the window's ends.
        if (!isFirst && !isLast && tree_[index].isPoint()) return;
        visitPiece(index, isFirst ? first_.t : 0, isLast ? last_.t : 1, 3);
    }

    // On nearly every piece the distance has at most one turning point, and Newton's method finds
    // it. Any other is halved, and what a few halvings do not settle is solved in full.
    void visitPiece(std::size_t index, double from, double to, int halvings) {
        const Bezier bezier = tree_[index];
        const auto consider = [&](double u) {
            const double t = u < 1 ? std::min(from + (to - from) * u, to) : to;
            this->consider({index, t}, pointOn(bezier, t));
        };
        const Polynomial<6> slope = slopeOn(bezier, from, to, target_);
        const std::array<double, 6> values = controlValues(slope);
        if (isSimple(values)) {
            const double atStart = values.front();
            const double atEnd = values.back();
            if (atStart > 0) consider(0);
            if (atEnd < 0) consider(1);
            if (atStart > 0 || atEnd < 0) return;
            const Polynomial<5> rise = derivativeOf(slope);
            consider(risingZero(
                0, 1, atStart / (atStart - atEnd), [&](double u) { return evaluate(slope, u); },
                [&](double u) { return evaluate(rise, u); }, 1e-7));
        } else if (halvings > 0) {
            visitPiece(index, from, (from + to) / 2, halvings - 1);
            visitPiece(index, (from + to) / 2, to, halvings - 1);
        } else {
            consider(0);
            for (const double u : signChanges(slope)) consider(u);
            consider(1);
        }
    }

    void consider(Spot spot, Point point) {
        const double distance = norm(point - target_);
        if (distance > reach_) return;
        if (reach_ < everywhere) {
            const double further = furtherBy(point, nearest_, target_);
            if (further > tree_.tie_ || (further >= -tree_.tie_ && spot > spot_)) return;
        }
        spot_ = spot;
        nearest_ = point;
        reach_ = distance * (1 + 1e-14) + tree_.tie_;
    }

    const SegmentTree& tree_;
    Point target_;
    Spot first_;
    Spot last_;
    Spot spot_{};  // The best so far, and its point.
    Point nearest_{};
    double reach_ = everywhere;  // Nothing further from the target than this can win.
};

template <AnyVec V>
typename SegmentTree<V>::Box SegmentTree<V>::boxOf(const BasicCurveSegment<V>& s) {
    return {lower(lower(s.p0, s.p1), lower(s.p2, s.p3)),
            higher(higher(s.p0, s.p1), higher(s.p2, s.p3))};
}

template <AnyVec V>
SegmentTree<V>::SegmentTree(std::vector<BasicCurveSegment<V>> segments, std::vector<double> starts)
    : segments_(std::move(segments)), starts_(std::move(starts)) {
    const std::size_t leaves = std::bit_ceil((segments_.size() + leafSize - 1) / leafSize);
    const V far = narrow<V>({FLT_MAX, FLT_MAX, FLT_MAX});
    boxes_.assign(2 * leaves, Box{far, -far});
    const auto grow = [this](std::size_t node, const Box& box) {
        boxes_[node] = {lower(boxes_[node].low, box.low), higher(boxes_[node].high, box.high)};
    };
    for (std::size_t i = 0; i < segments_.size(); ++i) {
        BasicCurveSegment<V>& segment = segments_[i];
        segment.p3 = segment.end();
        if (segment.degree != CurveDegree::Linear && Bezier(segment).isStraight()) {
            segment.p1 = segment.p3;
            segment.degree = CurveDegree::Linear;
        }
        if (segment.degree == CurveDegree::Linear) segment.p2 = segment.p3;
        grow(leaves + i / leafSize, boxOf(segment));
    }
    for (std::size_t node = 2 * leaves - 1; node > 1; --node) grow(node / 2, boxes_[node]);
    tie_ = 1e-14 * (norm(widen(boxes_[1].low)) + norm(widen(boxes_[1].high)));
}

template <AnyVec V>
Spot SegmentTree<V>::closest(Point target, Spot first, Spot last) const {
    return Search(*this, target, first, last).run();
}

template <AnyVec V>
bool SegmentTree<V>::isNearer(Spot a, Spot b, Point target) const {
    const auto pointAt = [this](Spot spot) { return pointOn((*this)[spot.segment], spot.t); };
    return furtherBy(pointAt(a), pointAt(b), target) < -tie_;
}

template <AnyVec V>
double SegmentTree<V>::distanceTo(Spot spot) const {
    return starts_[spot.segment] + lengthUpTo((*this)[spot.segment], spot.t);
}

template class SegmentTree<Vec2>;
template class SegmentTree<Vec3>;

}  // namespace arcwalk::detail
