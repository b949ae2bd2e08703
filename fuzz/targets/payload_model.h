// A second, plain reading of the payload format, which shares no code with the library's.
#pragma once

#include <cstddef>
#include <cstdint>

#include <arcwalk/rom/container.h>

namespace arcwalk::fuzz {

/// The unsigned big-endian number in `size` bytes at `offset`.
std::uint32_t numberAt(rom::ByteView bytes, std::size_t offset, std::size_t size = 4);

/// Requires that the library accepts what the model does, finds the same fields and branches in
/// it, and writes it back byte for byte.
void requireModelsReading(rom::ByteView payload);

}  // namespace arcwalk::fuzz
