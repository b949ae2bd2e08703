#include "formats/plot_labels.h"

#include <algorithm>
#include <array>

namespace arcwalk::formats {
namespace {

std::vector<Box> within(const Box& reach, const std::vector<Box>& boxes) {
    std::vector<Box> found;
    for (const Box& box : boxes) {
        if (reach.overlaps(box)) found.push_back(box);
    }
    return found;
}

}  // namespace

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
    constexpr double step = 15;
    const Box reach{anchor, half * 2 + Pixel{gap + 2 * step, gap + 2 * step}};
    const std::vector<Box> taken = within(reach, taken_);
    const std::vector<Box> lines = within(reach, lines_);
    std::optional<Box> best;
    std::ptrdiff_t leastCost = 0;
    for (int ring = 0; ring < 3 && !(best && leastCost <= ring); ++ring) {
        for (const Pixel way : around) {
            const Pixel touching = anchor + Pixel{way.x * half.x, way.y * half.y};
            const Box box{touching + way * (gap + ring * step), half};
            const auto overlaps = [&](const Box& other) { return box.overlaps(other); };
            if (!bounds_.contains(box) || std::ranges::any_of(taken, overlaps)) continue;
            const std::ptrdiff_t cost = ring + std::ranges::count_if(lines, overlaps);
            if (best && cost >= leastCost) continue;
            best = box;
            leastCost = cost;
        }
    }
    if (best) keepClear(*best);
    return best;
}

}  // namespace arcwalk::formats
