#include "zlib_stream.h"

#include <algorithm>
#include <limits>
#include <new>
#include <string>

#define ZLIB_CONST
#include <zlib.h>

#include "records.h"

namespace arcwalk::rom::detail {
namespace {

Error outOfMemory() { return {ErrorCode::Io, "zlib could not get its working memory"}; }

// A stream whose memory comes from operator new, and so from the program's allocator and handler.
z_stream newStream() {
    z_stream z{};
    z.zalloc = [](voidpf /*opaque*/, uInt items, uInt size) {
        return ::operator new (std::size_t{items} * size, std::nothrow);
    };
    z.zfree = [](voidpf /*opaque*/, voidpf memory) { ::operator delete(memory); };
    return z;
}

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

// No block holds more than blockBytes of the payload.
Result<Bytes> deflateInBlocks(ByteView payload, std::size_t blockBytes) {
    constexpr int windowBits = 13;
    constexpr int memoryLevel = 8;  // zlib's default.
    Bytes stream(payload.size() * 3 / 2 + 64);
    z_stream z = newStream();
    if (deflateInit2(&z, Z_BEST_COMPRESSION, Z_DEFLATED, windowBits, memoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        return outOfMemory();
    }
    z.next_in = payload.data();
    z.next_out = stream.data();
    z.avail_out = static_cast<uInt>(stream.size());
    for (int status = Z_OK; status == Z_OK;) {
        const std::size_t left = payload.size() - z.total_in;
        z.avail_in = static_cast<uInt>(std::min(left, blockBytes));
        status = deflate(&z, left > blockBytes ? Z_BLOCK : Z_FINISH);
    }
    stream.resize(z.total_out);
    deflateEnd(&z);
    return stream;
}

}  // namespace

bool startsLikeZlib(ByteView bytes) noexcept {
    // RFC 1950: the method is DEFLATE, the window at most 32 KiB, and the pair a multiple of 31.
    return bytes.size() >= 2 && (bytes[0] & 0x8F) == Z_DEFLATED &&
           (bytes[0] * 256 + bytes[1]) % 31 == 0;
}

Contents inflateStream(ByteView file, std::size_t start, std::size_t limit) {
    const ByteView stream = file.subspan(start);
    z_stream z = newStream();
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
    Result<Bytes> stream = deflateInBlocks(payload, payload.size());
    if (!stream) return stream;
    const Contents contents = inflateStream(*stream, 0, payload.size());
    if (contents.error) return *contents.error;
    if (!contents.hasStoredBlock) return stream;
    // zlib stores a block if that is shorter, whatever its settings. Eight bytes never are: coded,
    // they take at most 82 bits, and stored at least 99.
    return deflateInBlocks(payload, 8);
}

}  // namespace arcwalk::rom::detail
