#include "zlib_stream.h"

#include <algorithm>
#include <limits>
#include <string>

#define ZLIB_CONST
#include <zlib.h>

#include "records.h"

namespace arcwalk::rom::detail {
namespace {

Error outOfMemory() { return {ErrorCode::Io, "zlib could not get its working memory"}; }

// Whether inflate(Z_BLOCK) has paused just before a stored block: one whose two type bits, after
// the bit that marks the last block, are zero.
bool beforeStoredBlock(const z_stream& z, ByteView stream) noexcept {
    constexpr int unusedBits = 63;
    constexpr int lastBlockDone = 64;
    constexpr int betweenBlocks = 128;
    if ((z.data_type & (lastBlockDone | betweenBlocks)) != betweenBlocks) return false;
    const std::size_t header = std::size_t{z.total_in} * 8 - (z.data_type & unusedBits);
    const auto isClear = [&](std::size_t bit) {
        return bit / 8 < stream.size() && (stream[bit / 8] >> (bit % 8) & 1) == 0;
    };
    return isClear(header + 1) && isClear(header + 2);
}

Error inflateError(int status, const char* cause, std::size_t offset) {
    if (status == Z_MEM_ERROR) return outOfMemory();
    if (status == Z_BUF_ERROR)
        return {ErrorCode::Truncated, "the zlib stream is cut short", offset};
    if (status == Z_NEED_DICT) cause = "it asks for a preset dictionary";
    return {ErrorCode::Corrupt, std::string("the zlib stream is damaged: ") + cause, offset};
}

}  // namespace

bool startsLikeZlib(ByteView bytes) noexcept {
    // RFC 1950: the method is DEFLATE, the window at most 32 KiB, and the pair a multiple of 31.
    return bytes.size() >= 2 && (bytes[0] & 0x8F) == Z_DEFLATED &&
           (bytes[0] * 256 + bytes[1]) % 31 == 0;
}

Contents inflateStream(ByteView file, std::size_t start, std::size_t limit) {
    const ByteView stream = file.subspan(start);
    z_stream z{};
    z.next_in = stream.data();
    z.avail_in =
        static_cast<uInt>(std::min<std::size_t>(stream.size(), std::numeric_limits<uInt>::max()));
    Contents out;
    int status = inflateInit(&z);
    while (status == Z_OK && z.total_out <= limit) {
        if (z.avail_out == 0) {
            // Room follows what the input can plausibly give, whatever a header claims.
            const std::size_t room = std::min(stream.size(), limit) * 8 + z.total_out * 2 + 1;
            out.payload.resize(std::min(room, limit + 1));
            z.next_out = out.payload.data() + z.total_out;
            z.avail_out = static_cast<uInt>(out.payload.size() - z.total_out);
        }
        status = inflate(&z, Z_BLOCK);
        out.hasStoredBlock |= status == Z_OK && beforeStoredBlock(z, stream);
    }
    out.payload.resize(z.total_out);
    out.end = start + z.total_in;
    if (z.total_out > limit) {
        out.error = payloadTooLarge(out.end);
    } else if (status != Z_STREAM_END) {
        out.error = inflateError(status, z.msg != nullptr ? z.msg : zError(status), out.end);
    }
    inflateEnd(&z);
    return out;
}

Result<Bytes> deflateStream(ByteView payload) {
    constexpr int windowBits = 13;
    constexpr int memoryLevel = 8;  // zlib's default.
    z_stream z{};
    if (deflateInit2(&z, Z_BEST_COMPRESSION, Z_DEFLATED, windowBits, memoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        return outOfMemory();
    }
    Bytes stream(deflateBound(&z, static_cast<uLong>(payload.size())));
    z.next_in = payload.data();
    z.avail_in = static_cast<uInt>(payload.size());
    z.next_out = stream.data();
    z.avail_out = static_cast<uInt>(stream.size());
    deflate(&z, Z_FINISH);  // zlib promises to finish in one call, given deflateBound's room.
    stream.resize(z.total_out);
    deflateEnd(&z);
    return stream;
}

}  // namespace arcwalk::rom::detail
