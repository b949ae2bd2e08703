#include <arcwalk/properties/benchmark.h>

#include "adapter.h"
#include "my_road.h"

ARCWALK_BENCHMARK(MyEnemy);

struct MyRoad : game::Road {
    using Point = arcwalk::Vec2;
    static arcwalk::properties::Traits traits() { return MyEnemy::traits(); }
    MyRoad(std::span<const Point> waypoints, bool closed) {
        for (const Point p : waypoints) add(p.x, p.y);
        if (closed) add(waypoints[0].x, waypoints[0].y);
    }
    Point atDistance(float s) const {
        const auto [x, y] = at(s);
        return {x, y};
    }
};
ARCWALK_BENCHMARK(MyRoad);
