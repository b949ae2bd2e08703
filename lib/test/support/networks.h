// Small curve networks, spelt out.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <vector>

#include <arcwalk/rom/curve_point.h>

namespace arcwalk::test {

inline constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

/// A point whose slots hold its forward links, then its backward ones.
inline rom::CurvePoint point(rom::ObjectId id, Vec3 position,
                             std::initializer_list<rom::ObjectId> forward = {},
                             std::initializer_list<rom::ObjectId> backward = {}) {
    rom::CurvePoint made{.id = id, .position = position};
    std::size_t slot = 0;
    for (const rom::ObjectId link : forward) made.links.at(slot++) = link;
    for (const rom::ObjectId link : backward) {
        made.flags |= static_cast<std::uint8_t>(1U << slot);
        made.links.at(slot++) = link;
    }
    return made;
}

inline rom::Romlist mapOf(const std::vector<rom::CurvePoint>& points) {
    rom::Romlist map;
    for (const rom::CurvePoint& each : points) map.objects.push_back(rom::toObject(each));
    return map;
}

/// Points 1, 2 and 3: 3 units along x, then 4 along y.
inline std::vector<rom::CurvePoint> ell() {
    return {point(1, {0, 0, 0}, {2}), point(2, {3, 0, 0}, {3}, {1}), point(3, {3, 4, 0}, {}, {2})};
}

/// The ell, closed by a link of 5 units.
inline std::vector<rom::CurvePoint> triangle() {
    return {point(1, {0, 0, 0}, {2}, {3}), point(2, {3, 0, 0}, {3}, {1}),
            point(3, {3, 4, 0}, {1}, {2})};
}

}  // namespace arcwalk::test
