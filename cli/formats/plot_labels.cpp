#include "formats/plot_labels.h"

#include <algorithm>
#include <array>

namespace arcwalk::formats {

bool Box::overlaps(const Box& other) const {
    const Pixel gap = centre - other.centre;
    return std::abs(gap.x) < half.x + other.half.x && std::abs(gap.y) < half.y + other.half.y;
}

bool Box::contains(const Box& other) const { return overlaps({other.centre, other.half * -1}); }

Pixel Box::nearestTo(Pixel at) const {
    return {std::clamp(at.x, centre.x - half.x, centre.x + half.x),
            std::clamp(at.y, centre.y - half.y, centre.y + half.y)};
}

std::optional<Box> Labels::place(Pixel anchor, Pixel half, double gap) {
    constexpr std::array<Pixel, 8> around{
        {{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    std::optional<Box> best;
    double leastCost = 0.0;
    for (const double further : {0.0, 15.0, 30.0}) {
        for (const Pixel way : around) {
            const Box box{anchor + Pixel{way.x * half.x, way.y * half.y} + way * (gap + further),
                          half};
            const auto overlaps = [&](const Box& other) { return box.overlaps(other); };
            if (!bounds_.contains(box) || std::ranges::any_of(taken_, overlaps)) continue;
            const auto crossed = std::ranges::count_if(lines_, [&](Pixel spot) {
                return overlaps({spot, {2, 2}});
            });
            const double cost = further / 15 + static_cast<double>(crossed);
            if (best && cost >= leastCost) continue;
            best = box;
            leastCost = cost;
        }
    }
    if (best) keepClear(*best);
    return best;
}

}  // namespace arcwalk::formats
