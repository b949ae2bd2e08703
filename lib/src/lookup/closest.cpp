#include "lookup/closest.h"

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

// A cubic's control points, relative to the target.
using Hull = std::array<Point, 4>;

// Whether a plane keeps the whole hull further from the target than `reach`. The plane tried is
// the one that faces the target from the nearest point of the chord.
bool isBeyond(const Hull& hull, double reach) {
    const Point chord = hull[3] - hull[0];
    const double along = -dot(hull[0], chord) / (dot(chord, chord) + DBL_MIN);
    const Point normal = hull[0] + chord * std::min(std::max(along, 0.0), 1.0);
    const double clearance = std::min(std::min(dot(hull[0], normal), dot(hull[1], normal)),
                                      std::min(dot(hull[2], normal), dot(hull[3], normal)));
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

}  // namespace

Parameters<6> turningPoints(const Bezier& bezier, Point target) {
    const Point a = bezier.start() - target;
    const Point b = bezier.linear;
    const Point c = bezier.quadratic;
    const Point d = bezier.cubic;
    return signChanges(Polynomial<6>{dot(a, b), 2 * dot(a, c) + dot(b, b),
                                     3 * (dot(a, d) + dot(b, c)), 4 * dot(b, d) + 2 * dot(c, c),
                                     5 * dot(c, d), 3 * dot(d, d)});
}

template <AnyVec V>
class SegmentTree<V>::Search {
public:
    Search(const SegmentTree& tree, Point target, Spot first, Spot last)
        : tree_(tree),
          target_(target),
          first_(first),
          last_(last),
          tie_(1e-14 * (norm(widen(tree.boxes_[1].low)) + norm(widen(tree.boxes_[1].high)))) {}

    Spot run() {
        // The two ends count even on a segment of no length; other such segments are not on it.
        take(first_, tree_.pointAt(first_));
        consider(last_, tree_.pointAt(last_));
        const auto height = static_cast<int>(std::bit_width(leafOf(first_) ^ leafOf(last_)));
        visit(leafOf(first_) >> height, height);  // The lowest node above them both.
        return spot_;
    }

private:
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
        if (height == 0) return visitLeaf((node - tree_.boxes_.size() / 2) * leafSize);
        const std::array<double, 2> gaps{squaredGap(tree_.boxes_[2 * node]),
                                         squaredGap(tree_.boxes_[2 * node + 1])};
        const std::size_t nearer = gaps[1] < gaps[0] ? 1 : 0;
        for (const std::size_t child : {nearer, 1 - nearer}) {
            if (gaps[child] <= reach_ * reach_) visit(2 * node + child, height - 1);
        }
    }

    void visitLeaf(std::size_t first) {
        // Sifting first, without branches, beats a mispredicted test for each segment.
        std::array<std::size_t, leafSize> near{};
        std::size_t count = 0;
        const std::size_t end = std::min(first + leafSize, last_.segment + 1);
        for (std::size_t i = std::max(first, first_.segment); i < end; ++i) {
            near[count] = i;
            count += squaredGap(boxOf(tree_.segments_[i])) <= reach_ * reach_ ? 1 : 0;
        }
        for (std::size_t i = 0; i < count; ++i) visitSegment(near[i]);
    }

    void visitSegment(std::size_t index) {
        const BasicCurveSegment<V>& segment = tree_.segments_[index];
        const Hull hull{widen(segment.p0) - target_, widen(segment.p1) - target_,
                        widen(segment.p2) - target_, widen(segment.p3) - target_};
        // Halving these four points follows the curve only if it is a cubic.
        if (!mayReach(hull, reach_, segment.degree == CurveDegree::Cubic ? 4 : 0)) return;
        const Bezier bezier(segment);
        if (bezier.isPoint()) return;
        consider({index, 0}, bezier.start());
        for (const double t : turningPoints(bezier, target_)) consider({index, t}, bezier.at(t));
        consider({index, 1}, bezier.end());
    }

    void consider(Spot spot, Point point) {
        if (spot < first_ || spot > last_) return;
        const double further = furtherBy(point, nearest_, target_);
        if (further < -tie_ || (further <= tie_ && spot < spot_)) take(spot, point);
    }

    void take(Spot spot, Point point) {
        spot_ = spot;
        nearest_ = point;
        reach_ = norm(point - target_) * (1 + 1e-14) + tie_;
    }

    const SegmentTree& tree_;
    Point target_;
    Spot first_;
    Spot last_;
    double tie_;  // Distances that differ by less are equal but for rounding.
    Spot spot_{};
    Point nearest_{};
    double reach_ = 0;  // Nothing further from the target than this can win.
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
}

template <AnyVec V>
Spot SegmentTree<V>::closest(Point target, Spot first, Spot last) const {
    return Search(*this, target, first, last).run();
}

template <AnyVec V>
Point SegmentTree<V>::pointAt(Spot spot) const {
    const BasicCurveSegment<V>& segment = segments_[spot.segment];
    if (spot.t == 0 || spot.t == 1) return widen(spot.t == 0 ? segment.p0 : segment.p3);
    return Bezier(segment).at(spot.t);
}

template <AnyVec V>
double SegmentTree<V>::distanceTo(Spot spot) const {
    return starts_[spot.segment] + lengthUpTo((*this)[spot.segment], spot.t);
}

template class SegmentTree<Vec2>;
template class SegmentTree<Vec3>;

}  // namespace arcwalk::detail
