#include "sample_maps.h"

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

#include <arcwalk/rom/curve_point.h>

namespace arcwalk::fuzz {
namespace {

using rom::CurvePoint;
using rom::Object;
using Points = std::vector<CurvePoint>;

// Unlinked points in a zigzag along x. Ids start at 0, so that one taken for an index works too.
Points row(std::size_t count, std::uint8_t type) {
    Points points;
    for (rom::ObjectId i = 0; i < count; ++i) {
        points.push_back(
            {.id = i,
             .position = {100.0f * static_cast<float>(i), 8.0f, i % 2 == 0 ? 0.0f : 60.0f},
             .type = type,
             .action = static_cast<std::uint8_t>(i % 3),
             .yaw = 64,
             .magnitude = 40,
             .tail = rom::Bytes(rom::usualTailBytes(type))});
    }
    return points;
}

Points linked(Points points, std::initializer_list<std::pair<int, int>> links) {
    for (const auto& [from, to] : links) {
        *std::ranges::find(points[from].links, rom::noLink) = points[to].id;
        auto& back = *std::ranges::find(points[to].links, rom::noLink);
        back = points[from].id;
        points[to].flags |= static_cast<std::uint8_t>(1U << (&back - points[to].links.data()));
    }
    return points;
}

rom::Romlist mapOf(const Points& points, std::vector<Object> objects = {}) {
    for (const CurvePoint& point : points) objects.push_back(rom::toObject(point));
    return {std::move(objects)};
}

std::vector<Object> scenery() {
    return {{.type = 0x0020,
             .loading = {0, 4, 0, 20, 60},
             .position = {-5.0f, 0.5f, 12.0f},
             .id = 0x100},
            {.type = 0x0021, .loading = {0, 0x10, 0, 3, 60}, .id = 0x102},
            {.type = 5, .id = 0x101, .parameters = rom::Bytes(40, 0x11)}};
}

Points gatedWithTails() {
    Points points = linked(row(3, 0x24), {{0, 1}, {1, 2}});
    points[0].enableBit = 0x2A1;
    points[1].disableBit = 0x2A2;
    points[1].tail = {1, 2, 3, 4};
    points[1].type = 0x00;
    points[2].type = 0x26;
    points[2].tail = rom::Bytes(16, 0x7F);
    return points;
}

}  // namespace

std::map<std::string, rom::Romlist> sampleMaps() {
    return {{"scenery", mapOf({}, scenery())},
            {"marker", mapOf(row(1, 0x03))},
            {"chain", mapOf(linked(row(3, 0x02), {{0, 1}, {1, 2}}), scenery())},
            {"ring", mapOf(linked(row(4, 0x23), {{0, 1}, {1, 2}, {2, 3}, {3, 0}}))},
            {"fork", mapOf(linked(row(5, 0x19), {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {2, 4}, {4, 0}}))},
            {"crawl", mapOf(linked(row(2, 0x1F), {{0, 1}}))},
            {"camera", mapOf(linked(row(4, 0x08), {{0, 1}, {1, 2}, {2, 3}}))},
            {"gates", mapOf(gatedWithTails())}};
}

rom::Romlist crowdedMap() { return mapOf(row(1301, 0x01)); }

}  // namespace arcwalk::fuzz
