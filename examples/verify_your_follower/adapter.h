// One adapter, for the laws, the fuzzer and the benchmark alike.
#pragma once

#include <arcwalk/properties.h>

#include "my_enemy.h"

struct MyEnemy : game::Enemy {
    using Point = arcwalk::Vec2;
    static arcwalk::properties::Traits traits() {
        auto traits = arcwalk::properties::everyday();
        traits.shape = arcwalk::properties::Shape::Polyline;
        traits.ends = {arcwalk::Ends::Stop};
        return traits;
    }
    MyEnemy(std::span<const Point> waypoints, float pace, arcwalk::Ends) : Enemy{.speed = pace} {
        for (const Point p : waypoints) add(p.x, p.y);
    }
    void update(double seconds) { Enemy::update(static_cast<float>(seconds)); }
    Point position() const { return {at.x, at.y}; }
};
