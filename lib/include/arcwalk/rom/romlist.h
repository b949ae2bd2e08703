// A map's objects, with every byte kept.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <arcwalk/result.h>
#include <arcwalk/rom/container.h>
#include <arcwalk/vec.h>

namespace arcwalk::rom {

/// An object's unique id. As a link, any id with its top bit set means "none".
using ObjectId = std::uint32_t;

/// One record.
struct Object {
    std::int16_t type = 0;
    std::array<std::uint8_t, 5> loading{};  ///< acts0, loadFlags, acts1, bound, cullDist.
    Vec3 position{};                        ///< y is up.
    ObjectId id = 0;
    Bytes parameters{};  ///< From offset 0x18: whole 4-byte words, 996 bytes at most.

    /// The record's length in bytes.
    std::size_t size() const noexcept { return 0x18 + parameters.size(); }

    bool operator==(const Object&) const = default;
};

/// A map's records, in file order.
struct Romlist {
    std::vector<Object> objects{};

    bool operator==(const Romlist&) const = default;
};

/// The length of a romlist's payload.
std::size_t payloadBytes(const Romlist& romlist) noexcept;

/// The records of a payload. An error's offset counts from the start of the payload.
Result<Romlist> readPayload(ByteView payload);

/// unpack, then readPayload. An error's offset counts from the start of the file, unless its
/// message says that it is in the unpacked payload.
Result<Romlist> readRomlist(ByteView file);

/// The payload of a romlist: byte for byte what readPayload was given, if nothing was edited.
Result<Bytes> writePayload(const Romlist& romlist);

}  // namespace arcwalk::rom
