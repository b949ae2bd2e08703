// How a payload divides into records, which the container needs in order to recognise one.
#pragma once

#include <cstddef>

#include <arcwalk/result.h>
#include <arcwalk/rom/container.h>

namespace arcwalk::rom::detail {

inline constexpr std::size_t wordBytes = 4;
inline constexpr std::size_t recordHeaderBytes = 0x18;
inline constexpr std::size_t maxRecordBytes = 255 * wordBytes;
inline constexpr std::size_t recordWordsOffset = 2;

/// The length that a record with a whole header claims.
inline std::size_t recordBytes(ByteView record) noexcept {
    return record[recordWordsOffset] * wordBytes;
}

/// The run of whole records with which some bytes begin.
struct WholeRecords {
    std::size_t count = 0;
    std::size_t end = 0;
};

inline WholeRecords wholeRecords(ByteView bytes) noexcept {
    WholeRecords run;
    while (bytes.size() - run.end >= recordHeaderBytes) {
        const std::size_t size = recordBytes(bytes.subspan(run.end));
        if (size < recordHeaderBytes || size > bytes.size() - run.end) break;
        ++run.count;
        run.end += size;
    }
    return run;
}

inline Error payloadTooLarge(std::optional<std::size_t> offset = {}) {
    return {ErrorCode::TooLarge, "the payload is over the limit of 4 MiB", offset};
}

}  // namespace arcwalk::rom::detail
