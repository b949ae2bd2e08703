#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include <arcwalk/rom/container.h>

#include "big_endian.h"
#include "records.h"
#include "zlib_stream.h"

namespace arcwalk::rom {
namespace {

using detail::Contents;

constexpr std::size_t versionOffset = 0x04;
constexpr std::size_t payloadLengthOffset = 0x08;
constexpr std::size_t streamLengthOffset = 0x0C;
constexpr std::size_t headerBytes = 0x10;
constexpr std::size_t discReadBytes = 32;  // The game rounds a file's length down to this.

constexpr std::uint32_t zlbMagic = 0x5A4C4200;   // "ZLB\0"
constexpr std::uint32_t dirMagic = 0x44495200;   // "DIR\0"
constexpr std::uint32_t dirnMagic = 0x4449526E;  // "DIRn"
constexpr std::uint32_t discVersion = 1;

// A word of the header; 0 if the file ends before it does.
std::uint32_t word(ByteView file, std::size_t offset) noexcept {
    std::uint32_t value = 0;
    if (file.size() >= offset + sizeof value) detail::load(file, offset, value);
    return value;
}

Contents refusal(Error error) { return {.error = std::move(error)}; }

Error wrongLength(ErrorCode code, ByteView file, std::size_t field, const std::string& truth) {
    return {code,
            std::string("the header gives ") +
                (field == payloadLengthOffset ? "a payload" : "a zlib stream") + " of " +
                std::to_string(word(file, field)) + " bytes, " + truth,
            field};
}

Error pastTheEnd(ByteView file, std::size_t field) {
    return wrongLength(ErrorCode::Truncated, file, field,
                       "but only " + std::to_string(file.size() - headerBytes) + " follow");
}

Contents openDir(ByteView file) {
    const std::size_t length = word(file, payloadLengthOffset);
    if (length > file.size() - headerBytes) return refusal(pastTheEnd(file, payloadLengthOffset));
    const ByteView payload = file.subspan(headerBytes, length);
    return {.payload = Bytes(payload.begin(), payload.end())};
}

Contents openZlb(ByteView file) {
    const std::size_t payloadLength = word(file, payloadLengthOffset);
    const std::size_t streamLength = word(file, streamLengthOffset);
    if (streamLength > file.size() - headerBytes) {
        return refusal(pastTheEnd(file, streamLengthOffset));
    }
    const ByteView unpadded = file.first(headerBytes + streamLength);
    Contents out = detail::inflateStream(unpadded, headerBytes, payloadLength);
    if (out.payload.size() > payloadLength) {
        out.error = wrongLength(ErrorCode::Corrupt, file, payloadLengthOffset,
                                "but the stream inflates to more");
    }
    if (out.error) return out;
    // Zeros after the stream are padding that a tool has counted into its length.
    const bool hasExtraData =
        std::any_of(unpadded.begin() + out.end, unpadded.end(), std::identity{});
    if (out.payload.size() < payloadLength) {
        out.error = wrongLength(ErrorCode::Corrupt, file, payloadLengthOffset,
                                "but the stream inflates to " + std::to_string(out.payload.size()));
    } else if (hasExtraData) {
        out.error = wrongLength(ErrorCode::Corrupt, file, streamLengthOffset,
                                "but it ends after " + std::to_string(out.end - headerBytes));
    }
    return out;
}

Contents openWithHeader(ByteView file) {
    if (file.size() < headerBytes) {
        return refusal({ErrorCode::Truncated, "the file ends in its 16-byte header", file.size()});
    }
    if (word(file, payloadLengthOffset) > maxPayloadBytes) {
        return refusal(
            wrongLength(ErrorCode::TooLarge, file, payloadLengthOffset, "over the limit of 4 MiB"));
    }
    return word(file, 0) == zlbMagic ? openZlb(file) : openDir(file);
}

Contents openBare(ByteView file) {
    if (file.size() > maxPayloadBytes) return refusal(detail::payloadTooLarge(maxPayloadBytes));
    return {.payload = Bytes(file.begin(), file.end())};
}

Contents openFile(ByteView file) {
    const std::uint32_t magic = word(file, 0);
    const bool hasMagic = magic == zlbMagic || magic == dirMagic || magic == dirnMagic;
    if (!hasMagic && !detail::startsLikeZlib(file)) return openBare(file);
    Contents out =
        hasMagic ? openWithHeader(file) : detail::inflateStream(file, 0, maxPayloadBytes);
    if (hasMagic && word(file, versionOffset) == discVersion) return out;
    // An object's type can spell a magic or a zlib header (0x081D does). Such a payload divides
    // into records as it stands, and gives none when unwrapped; a damaged file seldom does both.
    const bool isBare = detail::wholeRecords(out.payload).count == 0 &&
                        detail::wholeRecords(file).end == file.size();
    if (isBare) return openBare(file);
    return out;
}

}  // namespace

Result<Bytes> unpack(ByteView file) {
    Contents contents = openFile(file);
    if (contents.error) return std::move(*contents.error);
    return std::move(contents.payload);
}

Result<Bytes> packZlb(ByteView payload) {
    if (payload.size() > maxPayloadBytes) return detail::payloadTooLarge();
    const Result<Bytes> stream = detail::deflateStream(payload);
    if (!stream) return stream.error();
    Bytes file((headerBytes + stream->size() + discReadBytes - 1) / discReadBytes * discReadBytes);
    detail::store(file, 0, zlbMagic);
    detail::store(file, versionOffset, discVersion);
    detail::store(file, payloadLengthOffset, static_cast<std::uint32_t>(payload.size()));
    detail::store(file, streamLengthOffset, static_cast<std::uint32_t>(stream->size()));
    std::copy(stream->begin(), stream->end(), file.begin() + headerBytes);
    return file;
}

bool hasStoredBlock(ByteView file) { return openFile(file).hasStoredBlock; }

std::string_view whyNotLoadable(ByteView file) {
    const Contents contents = openFile(file);
    // A payload that only begins like a ZLB file has had nothing inflated.
    if (word(file, 0) != zlbMagic || contents.end == 0) return "it is not a ZLB file";
    if (file.size() % discReadBytes != 0) return "it is not padded to a multiple of 32 bytes";
    return contents.hasStoredBlock ? "it has a stored DEFLATE block" : "";
}

}  // namespace arcwalk::rom
