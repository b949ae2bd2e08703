// The file around a romlist's payload.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <arcwalk/result.h>

namespace arcwalk::rom {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// The largest payload that is read or written: 4 MiB.
inline constexpr std::size_t maxPayloadBytes = std::size_t{4} << 20U;

/// The payload of a ZLB file (padded or not), a DIR file, a bare zlib stream or a bare payload,
/// told apart by content. An error's offset counts from the start of the file.
Result<Bytes> unpack(ByteView file);

/// The payload as a ZLB file that the game can load: compressed as the disc's are, with no stored
/// block, and padded with zeros to a multiple of 32 bytes.
Result<Bytes> packZlb(ByteView payload);

/// Whether a file's zlib stream has a stored DEFLATE block, which breaks the game's inflater.
bool hasStoredBlock(ByteView file);

/// Why the game cannot load a file that unpack() reads, for people; empty if it can.
std::string_view whyNotLoadable(ByteView file);

}  // namespace arcwalk::rom
