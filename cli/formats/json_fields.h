// The keys of the JSON form, once for writing and reading alike: visit(field, value).
#pragma once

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

}  // namespace arcwalk::formats
