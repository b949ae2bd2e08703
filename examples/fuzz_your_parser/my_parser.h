// Stands for your own parser: it has its own types, and knows nothing of arcwalk.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace my {

struct Placement {
    std::int16_t kind = 0;
    std::array<std::uint8_t, 5> loadRules{};
    std::array<float, 3> xyz{};
    std::uint32_t uid = 0;
    std::vector<std::uint8_t> extra;
};

inline std::uint32_t bigEndian(std::span<const std::uint8_t> bytes) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes) value = value << 8U | byte;
    return value;
}

/// Throws std::runtime_error if the map is damaged.
inline std::vector<Placement> parseMap(std::span<const std::uint8_t> data) {
    std::vector<Placement> placements;
    while (!data.empty()) {
        if (data.size() < 24) throw std::runtime_error("the last header is cut short");
        const std::size_t size = data[2] * std::size_t{4};
        // Delete either half of this test, and see what the fuzzer says.
        if (size < 24 || size > data.size()) throw std::runtime_error("a record's size is wrong");

        Placement& placement = placements.emplace_back();
        placement.kind = static_cast<std::int16_t>(bigEndian(data.first(2)));
        std::ranges::copy(data.subspan(3, 5), placement.loadRules.begin());
        for (std::size_t axis = 0; axis < 3; ++axis) {
            placement.xyz[axis] = std::bit_cast<float>(bigEndian(data.subspan(8 + 4 * axis, 4)));
        }
        placement.uid = bigEndian(data.subspan(20, 4));
        placement.extra.assign(data.begin() + 24, data.begin() + size);
        data = data.subspan(size);
    }
    return placements;
}

}  // namespace my
