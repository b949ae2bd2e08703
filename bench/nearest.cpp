// The nearest point of a path.
#include <algorithm>
#include <cmath>

#include <arcwalk/properties/oracle.h>

#include "lookup/closest.h"  // The library's own solver for one segment.
#include "methods.h"
#include "workload.h"

namespace arcwalk::bench {
namespace {

namespace oracle = properties::oracle;

constexpr std::size_t segments = 4096;

// `make` gives the function from a query to the nearest point. Its error is how much further away
// that is than the true one.
template <class Make>
void addMethod(const char* name, std::size_t round, Make make) {
    add("closest point, 4096 segments", name, [=](benchmark::State& state) {
        static const Curve curve = tangle<Vec2>(segments);
        static const auto nearest = make(curve);
        properties::Entropy entropy(3);
        std::vector<Vec2> queries(inputCount);
        for (Vec2& query : queries) query = pointInBox<Vec2>(entropy);
        oneByOne(state, queries, nearest, round);

        static const auto error = [&] {
            const oracle::Path truth(curve);
            oracle::Real worst = 0;
            for (const Vec2 query : std::span(queries).first(4)) {
                worst =
                    std::max(worst, oracle::furtherBy(nearest(query), truth.closest(query), query));
            }
            return static_cast<double>(worst);
        }();
        state.counters["error_px"] = error;
    });
}

// The exact solver on every segment, with nothing ruled out first and no arc length to find.
Vec2 tryEverySegment(const Curve& curve, Vec2 query) {
    const detail::Point target = detail::widen(query);
    detail::Point best = detail::widen(curve.segments.front().p0);
    for (const CurveSegment& segment : curve.segments) {
        const detail::Bezier bezier(segment);
        detail::Parameters<6> candidates = detail::turningPoints(bezier, target);
        candidates.add(1);
        for (const double t : candidates) {
            const detail::Point miss = bezier.at(t) - target;
            if (dot(miss, miss) < dot(best - target, best - target)) best = bezier.at(t);
        }
    }
    return detail::narrow<Vec2>(best);
}

}  // namespace

void addClosest() {
    addMethod("every segment", 1, [](const Curve& curve) {
        return [&curve](Vec2 query) { return tryEverySegment(curve, query); };
    });
    addMethod("arcwalk", 16, [](const Curve& curve) {
        return [table = curve.arcTable()](Vec2 query) {
            return table.atDistance(table.closestDistance(query));
        };
    });
#ifdef ARCWALK_PEERS
    addMethod("lib2geom", 1, [](const Curve& curve) {
        return [path = std::make_shared<peers::Lib2geomPath>(curve)](Vec2 query) {
            return path->atDistance(path->closestDistance(query));
        };
    });
#endif
}

}  // namespace arcwalk::bench
