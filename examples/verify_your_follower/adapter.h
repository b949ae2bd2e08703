// One adapter and one law of our own, for the tests, the fuzzer and the benchmark alike.
#pragma once

#include <algorithm>
#include <cmath>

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

ARCWALK_LAW(MyEnemy, counts_down) {
    RC_PRE(input.pacing.pxPerSecond > 0);
    const double due = std::max(subject.secondsLeft() - 0.1, 0.0);
    subject.update(0.1);
    RC_ASSERT(std::abs(subject.secondsLeft() - due) < 0.01);
}
