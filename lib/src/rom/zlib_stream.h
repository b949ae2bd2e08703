// The library's only dealings with zlib.
#pragma once

#include <cstddef>
#include <optional>

#include <arcwalk/result.h>
#include <arcwalk/rom/container.h>

namespace arcwalk::rom::detail {

/// As much as came out of a file or a stream, and what stopped it if not its end.
struct Contents {
    Bytes payload{};
    std::optional<Error> error{};
    std::size_t end = 0;  ///< The offset at which inflating stopped.
    bool hasStoredBlock = false;
};

bool startsLikeZlib(ByteView bytes) noexcept;

/// Inflates the stream at `start`, stopping with TooLarge once it passes `limit` bytes.
Contents inflateStream(ByteView file, std::size_t start, std::size_t limit);

/// A stream with the disc's settings, and no stored block.
Result<Bytes> deflateStream(ByteView payload);

}  // namespace arcwalk::rom::detail
