// What the game makes of some types of curve point.
#pragma once

#include <cstdint>

namespace arcwalk::rom {

inline constexpr std::uint8_t enemyType = 0x02;
inline constexpr std::uint8_t crawlType = 0x1F;
inline constexpr std::uint8_t trickyType = 0x24;
inline constexpr std::uint8_t outlineType = 0x26;

constexpr bool isCameraType(std::uint8_t type) {
    return type == 0x08 || type == 0x09 || type == 0x1A || type == 0x1B;
}

/// Whether the disc has links between points of two types. Type 0 continues any path.
constexpr bool typesFit(std::uint8_t a, std::uint8_t b) {
    const auto are = [&](int x, int y) { return (a == x && b == y) || (a == y && b == x); };
    return a == b || a == 0 || b == 0 || are(0x02, 0x03) || are(0x08, 0x1A) || are(0x09, 0x1B) ||
           are(0x02, 0x24) || are(0x24, 0x28);
}

}  // namespace arcwalk::rom
