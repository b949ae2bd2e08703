// The keys of the JSON form, once for writing and reading alike: visit(field, value).
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace arcwalk::formats {

inline constexpr int formatVersion = 1;

/// Begins a float that JSON has no number for: "bits:7FC00000".
inline constexpr std::string_view floatBitsPrefix = "bits:";

struct Field {
    std::string_view key{};
    bool required = false;
    bool hex = false;  ///< How it is written. Either way is read.
};

void forEachObjectField(auto& object, auto&& visit) {
    visit({.key = "objectType", .required = true, .hex = true}, object.type);
    visit({.key = "id", .required = true, .hex = true}, object.id);
    visit({.key = "position", .required = true}, object.position);
    visit({.key = "loading"}, object.loading);
    visit({.key = "parameters"}, object.parameters);
}

void forEachPointField(auto& point, auto&& visit) {
    visit({.key = "id", .required = true, .hex = true}, point.id);
    visit({.key = "position", .required = true}, point.position);
    visit({.key = "type", .required = true, .hex = true}, point.type);
    visit({.key = "action", .hex = true}, point.action);
    visit({.key = "links", .required = true}, point.links);
    visit({.key = "flags", .hex = true}, point.flags);
    visit({.key = "yaw"}, point.yaw);
    visit({.key = "pitch"}, point.pitch);
    visit({.key = "magnitude"}, point.magnitude);
    visit({.key = "enableBit", .hex = true}, point.enableBit);
    visit({.key = "disableBit", .hex = true}, point.disableBit);
    visit({.key = "walkGroups"}, point.walkGroups);
    visit({.key = "unknown"}, point.unknown);
    visit({.key = "padding"}, point.padding);
    visit({.key = "tail"}, point.tail);
}

/// The length of the disc's tails for a type of point, which a point without "tail" gets in zeros.
constexpr std::size_t usualTailBytes(std::uint8_t type) {
    if (type == 0x09 || type == 0x15 || type == 0x17 || type == 0x1B) return 4;
    if (type == 0x08 || type == 0x1A) return 8;
    return type == 0x26 ? 16 : 0;
}

}  // namespace arcwalk::formats
