// A file in any container: its payload against zlib's own reading, and the round trips through ZLB
// and through records. It links none of the harness, so that ./run verify builds it quickly.
#include <algorithm>
#include <optional>
#include <string_view>

#include <zlib.h>

#include <arcwalk/fuzz/mutator.h>
#include <arcwalk/rom/curve_point.h>
#include <arcwalk/rom/romlist.h>

#include "number_at.h"
#include "require.h"

namespace arcwalk::fuzz {
namespace {

using namespace rom;
using namespace std::string_view_literals;

bool startsWith(ByteView file, std::string_view start) {
    return file.size() >= start.size() && std::ranges::equal(file.first(start.size()), start);
}

// What follows a stream that inflates to exactly `payload`.
std::optional<ByteView> afterStream(ByteView stream, const Bytes& payload) {
    Bytes inflated(payload.size() + 1);
    auto size = static_cast<uLongf>(inflated.size());
    auto used = static_cast<uLong>(stream.size());
    if (uncompress2(inflated.data(), &size, stream.data(), &used) != Z_OK) return {};
    inflated.resize(size);
    if (inflated != payload) return {};
    return stream.subspan(used);
}

// Whether some form of container, read plainly, holds this payload.
bool holds(ByteView file, const Bytes& payload) {
    if (std::ranges::equal(file, payload) || afterStream(file, payload)) return true;
    if (file.size() < 16 || numberAt(file, 8) != payload.size()) return false;
    const ByteView body = file.subspan(16);
    if (startsWith(file, "DIR\0"sv) || startsWith(file, "DIRn")) {
        return body.size() >= payload.size() &&
               std::ranges::equal(body.first(payload.size()), payload);
    }
    if (!startsWith(file, "ZLB\0"sv) || numberAt(file, 12) > body.size()) return false;
    const auto slack = afterStream(body.first(numberAt(file, 12)), payload);
    return slack && std::ranges::all_of(*slack, [](std::uint8_t byte) { return byte == 0; });
}

// Whether the file is a ZLB file with nothing wrong, which no reader may refuse.
bool isFlawlessZlb(ByteView file) {
    if (file.size() < 16 || !startsWith(file, "ZLB\0\0\0\0\1"sv)) return false;
    // DEFLATE expands 1,032 times at most.
    if (numberAt(file, 8) > std::min(maxPayloadBytes, file.size() * 1032)) return false;
    Bytes payload(numberAt(file, 8));
    auto size = static_cast<uLongf>(payload.size());
    return uncompress(payload.data(), &size, file.data() + 16,
                      static_cast<uLong>(file.size() - 16)) == Z_OK &&
           holds(file, payload);
}

// Whether a ZLB file's first block is stored, which needs no inflating to see.
bool beginsStored(ByteView zlb) { return (zlb[18] & 0b110) == 0; }

// A payload is refused at the record that spoils it, or else is written back byte for byte.
void requireRecords(ByteView payload) {
    Result<Romlist> romlist = readPayload(payload);
    if (!romlist) {
        const Error& error = romlist.error();
        REQUIRE(!error.message.empty() && error.offset && *error.offset < payload.size());
        const std::size_t record = *error.offset / 4 * 4;  // It may point at the record's size.
        REQUIRE(static_cast<bool>(readPayload(payload.first(record))));
        const std::size_t size =
            record + 2 < payload.size() ? std::size_t{4} * payload[record + 2] : 0;
        return REQUIRE(size < 24 || record + size > payload.size());
    }
    for (Object& object : romlist->objects) {
        if (const std::optional<CurvePoint> point = toCurvePoint(object)) object = toObject(*point);
    }
    REQUIRE(std::ranges::equal(*writePayload(*romlist), payload));
}

void testFile(ByteView file) {
    const Result<Bytes> payload = unpack(file);
    if (!payload) {
        const Error& error = payload.error();
        REQUIRE(!error.message.empty() && error.offset && *error.offset <= file.size());
        REQUIRE(!isFlawlessZlb(file));
        return REQUIRE(readRomlist(file).error() == error);
    }
    REQUIRE(payload->size() <= maxPayloadBytes && holds(file, *payload));
    REQUIRE(static_cast<bool>(readRomlist(file)) == static_cast<bool>(readPayload(*payload)));

    const Bytes packed = *packZlb(*payload);
    REQUIRE(isFlawlessZlb(packed) && *unpack(packed) == *payload);
    REQUIRE(packed.size() % 32 == 0 && whyNotLoadable(packed).empty() && !beginsStored(packed));
    requireRecords(*payload);
}

}  // namespace
}  // namespace arcwalk::fuzz

ARCWALK_FUZZ_MUTATOR(File)

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcwalk::fuzz::testFile({data, size});
    return 0;
}
