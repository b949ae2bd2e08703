// Stands for your game: an enemy on patrol that knows nothing of arcwalk.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <vector>

namespace game {

struct Spot {
    float x = 0;
    float y = 0;
};

struct Enemy {
    std::vector<Spot> route{};
    float speed = 0;
    Spot at{};
    std::size_t next = 0;

    void add(float x, float y) {
        if (route.empty()) at = {x, y};
#if PLANT_CRASH
        if (route.size() > 1 && x == route[0].x && y == route[0].y) std::abort();  // "No loops."
#endif
        route.push_back({x, y});
    }

    void update(float dt) {
        for (float left = speed * dt; next < route.size(); ++next) {
            const Spot to = route[next];
            const float gap = std::hypot(to.x - at.x, to.y - at.y);
            if (gap > left) {
                at = {at.x + (to.x - at.x) * left / gap, at.y + (to.y - at.y) * left / gap};
                return;
            }
            at = to;
#if PLANT_BUG
            if (gap > 0) left = 0;  // The rest of the step is lost.
#else
            left -= gap;
#endif
        }
    }

    // For the countdown over its head.
    double secondsLeft() const {
        double way = 0;
        for (std::size_t i = next; i < route.size(); ++i) {
            const Spot from = i == next ? at : route[i - 1];
            way += std::hypot(route[i].x - from.x, route[i].y - from.y);
        }
        return way / speed;
    }
};

}  // namespace game
