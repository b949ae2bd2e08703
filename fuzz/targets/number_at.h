#pragma once

#include <cstddef>
#include <cstdint>

#include <arcwalk/rom/container.h>

namespace arcwalk::fuzz {

/// The unsigned big-endian number in `size` bytes at `offset`, read with none of the library's
/// code.
inline std::uint32_t numberAt(rom::ByteView bytes, std::size_t offset, std::size_t size = 4) {
    std::uint32_t number = 0;
    for (const std::uint8_t byte : bytes.subspan(offset, size)) number = number * 256 + byte;
    return number;
}

}  // namespace arcwalk::fuzz
