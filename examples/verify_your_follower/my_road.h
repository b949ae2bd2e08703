// Stands for your game: a road of straight legs, which it searches from the start each time.
#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include "my_enemy.h"

namespace game {

class Road {
public:
    void add(float x, float y) {
        const Spot last = corners_.empty() ? Spot{x, y} : corners_.back();
        distances_.push_back(length() + std::hypot(x - last.x, y - last.y));
        corners_.push_back({x, y});
    }

    float length() const { return distances_.empty() ? 0 : distances_.back(); }

    Spot at(float distance) const {
        const std::size_t i = cornerAfter(distance);
        if (i == 0) return corners_.front();
        if (i == corners_.size()) return corners_.back();
        const Spot a = corners_[i - 1];
        const Spot b = corners_[i];
        const float share = (distance - distances_[i - 1]) / (distances_[i] - distances_[i - 1]);
        return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
    }

private:
    std::size_t cornerAfter(float distance) const {
        std::size_t i = 0;
        while (i < distances_.size() && distances_[i] <= distance) ++i;
        return i;
    }

    std::vector<Spot> corners_;
    std::vector<float> distances_;
};

}  // namespace game
