// The records that make up a RomCurve network.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <arcwalk/result.h>
#include <arcwalk/rom/romlist.h>
#include <arcwalk/vec.h>

namespace arcwalk::rom {

/// The object type of a curve point in a romlist. (0x491 is its index in OBJECTS.bin.)
inline constexpr std::int16_t curvePointType = 0x006E;

/// An unused link, as the game writes it.
inline constexpr ObjectId noLink = 0xFFFF'FFFF;

/// Whether a link leads anywhere: the game ignores every negative id.
constexpr bool isLink(ObjectId link) noexcept { return link < 0x8000'0000; }

/// Every field of a curve point's record.
struct CurvePoint {
    ObjectId id = 0;
    Vec3 position{};
    std::uint8_t type = 0;    ///< What a follower searches for.
    std::uint8_t action = 0;  ///< For the follower to interpret on arrival.
    std::array<ObjectId, 4> links{noLink, noLink, noLink, noLink};
    std::uint8_t flags = 0;        ///< Bit n set: links[n] is for backward travel, not forward.
    std::int8_t yaw = 0;           ///< The tangent's yaw, in units of π/128.
    std::int8_t pitch = 0;         ///< Its pitch, in the same units.
    std::uint8_t magnitude = 0;    ///< Half its length.
    std::int16_t enableBit = -1;   ///< A game bit that must be non-zero; -1 for none.
    std::int16_t disableBit = -1;  ///< A game bit that must be zero; -1 for none.
    std::array<std::uint8_t, 5> walkGroups{};  ///< The point's, then each link's.
    std::uint8_t unknown = 0;                  ///< At 0x1A: Tricky's subtype, an outline's depth.
    std::uint8_t padding = 0;                  ///< The byte at 0x2F.
    Bytes tail{};                              ///< Whatever follows 0x34, in whole words.

    bool operator==(const CurvePoint&) const = default;
};

/// Whether the link in a slot, 0 to 3, is open to backward travel and not to forward.
constexpr bool isBackward(const CurvePoint& point, std::size_t slot) noexcept {
    return slot < point.links.size() && ((point.flags >> slot) & 1) != 0;
}

/// The length of the tail that points of a type have on the disc.
constexpr std::size_t usualTailBytes(std::uint8_t type) noexcept {
    if (type == 0x09 || type == 0x15 || type == 0x17 || type == 0x1B) return 4;
    if (type == 0x08 || type == 0x1A) return 8;
    return type == 0x26 ? 16 : 0;
}

/// The object as a curve point; nothing if it is of another type, or under 13 words long.
std::optional<CurvePoint> toCurvePoint(const Object& object);

/// The reverse of toCurvePoint, with every byte as it was.
Object toObject(const CurvePoint& point);

/// A romlist's curve points, in file order.
std::vector<CurvePoint> curvePoints(const Romlist& romlist);

}  // namespace arcwalk::rom
