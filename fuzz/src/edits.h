// The single steps from which a mutation is made.
#pragma once

#include <arcwalk/rom/romlist.h>

#include "choices.h"

namespace arcwalk::fuzz::detail {

/// Changes a romlist, leaving one that can be written.
void editRecords(rom::Romlist& romlist, Choices& choices);

/// A mutation that knows no format: libFuzzer's where it is linked, with its dictionary and the
/// operands of the target's comparisons.
void editBytes(rom::Bytes& bytes, Choices& choices);

/// Damages the payload that was written from `romlist`.
void breakPayload(rom::Bytes& payload, const rom::Romlist& romlist, Choices& choices);

/// Damages a file that holds `payloadSize` bytes.
void breakContainer(rom::Bytes& file, std::size_t payloadSize, Choices& choices);

/// Hands over a result, and returns its size.
std::size_t copyWhatFits(rom::ByteView bytes, std::span<std::uint8_t> out);

}  // namespace arcwalk::fuzz::detail
