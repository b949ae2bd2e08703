// The nearest point of a path, and of a window on it.
#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

#include <arcwalk/properties/oracle.h>

#include "methods.h"
#include "workload.h"

namespace arcwalk::bench {
namespace {

namespace oracle = properties::oracle;

// A closed track of 64 segments, which winds about a ring and never crosses itself.
Curve raceTrack() {
    std::vector<Vec2> points(64);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(i) / 64;
        const double radius = 350 + 90 * std::sin(3 * angle) + 50 * std::cos(7 * angle);
        points[i] = {static_cast<float>(500 + radius * std::cos(angle)),
                     static_cast<float>(500 + radius * std::sin(angle))};
    }
    return Curve::throughPoints(points, true);
}

struct Query {
    Vec2 point;
    float from;
    float to;
};

// Points up to 10 px off the path on each axis, each in the middle of its window. Without a
// `width`, the window is the whole path.
struct Course {
    Curve curve;
    bool isWhole;
    std::vector<Query> queries;

    explicit Course(Curve given, float width = 0) : curve(std::move(given)), isWhole(width == 0) {
        const ArcLengthTable table = curve.arcTable();
        properties::Entropy entropy(3);
        for (const float from : distancesUpTo(table.length() - width, Order::Random)) {
            const Vec2 offset = pointInBox<Vec2>(entropy) / 50 - Vec2{10, 10};
            queries.push_back({table.atDistance(from + width / 2) + offset, isWhole ? 0 : from,
                               isWhole ? table.length() : from + width});
        }
    }
};

// How much further from its query the point found is than the true nearest, at worst.
template <class PointFound>
double worstError(const Course& course, PointFound pointFound) {
    const oracle::Path truth(course.curve);
    oracle::Real worst = 0;
    for (const Query& q : std::span(course.queries).first(course.curve.count() > 64 ? 4 : 64)) {
        const auto best = truth.closestWithin(q.point, q.from, q.to);
        worst = std::max(worst, std::abs(oracle::furtherBy(pointFound(q), best, q.point)));
    }
    return static_cast<double>(worst);
}

// What is slow to prepare is kept from one repetition to the next.
template <class Method>
void addMethod(const std::string& work, const char* name,
               const std::shared_ptr<const Course>& course) {
    add(work, name,
        [course, path = std::shared_ptr<const Method>(),
         error = 0.0](benchmark::State& state) mutable {
            const auto closest = [&](const Query& q) {
                if constexpr (requires { path->closestDistanceWithin(q.point, q.from, q.to); }) {
                    if (!course->isWhole) return path->closestDistanceWithin(q.point, q.from, q.to);
                }
                return path->closestDistance(q.point);
            };
            if (!path) {
                path = std::make_shared<const Method>(course->curve);
                error = worstError(*course,
                                   [&](const Query& q) { return path->atDistance(closest(q)); });
            }
            oneByOne(state, course->queries, closest, course->isWhole ? 4 : roundSize);
            state.counters["error_px"] = error;
        });
}

struct Baked : ArcLengthTable {
    explicit Baked(const Curve& curve) : ArcLengthTable(curve.arcTable()) {}
};

void addWork(const std::string& work, Course given) {
    const auto course = std::make_shared<const Course>(std::move(given));
    addMethod<BranchlessChords<Vec2>>(work, "branchless chords", course);
    addMethod<Baked>(work, "arcwalk", course);
#ifdef ARCWALK_PEERS
    if (course->isWhole) addMethod<peers::Lib2geomPath>(work, "lib2geom", course);
#endif
}

}  // namespace

void addClosest() {
    addWork("closest point, 40 px window, 64 segments", Course(tangle<Vec2>(64), 40));
    addWork("closest point, 40 px window, race track", Course(raceTrack(), 40));
    addWork("closest point, whole race track", Course(raceTrack()));
    addWork("closest point, 4096 segments", Course(tangle<Vec2>(4096)));
}

}  // namespace arcwalk::bench
