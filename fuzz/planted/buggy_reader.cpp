// A romlist reader with one planted bug, named by $ARCWALK_BUG, to show that the fuzzer finds such
// things. Without the variable it is sound. scripts/planted.sh tries each.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <string_view>

#include <zlib.h>

#include <arcwalk/fuzz/reader.h>

namespace {

using namespace arcwalk::rom;

bool planted(std::string_view bug) {
    static const char* const chosen = std::getenv("ARCWALK_BUG");
    return chosen != nullptr && bug == chosen;
}

std::uint32_t word(const std::uint8_t* at) {
    return std::uint32_t{at[0]} << 24U | at[1] << 16U | at[2] << 8U | at[3];
}

float coordinate(const std::uint8_t* at) {
    const volatile auto value = std::bit_cast<float>(word(at));
    const volatile double wide = value;
    return planted("float-through-double") ? static_cast<float>(wide) : value;
}

CurvePoint pointOf(Object object) {
    constexpr std::size_t needed = 28;
    const std::uint8_t* const parameters = object.parameters.data();
    object.parameters = Bytes(parameters, parameters + std::max(needed, object.parameters.size()));
    CurvePoint point = toCurvePoint(object).value_or(CurvePoint{});
    if (planted("signed-magnitude")) {
        point.magnitude =
            static_cast<std::uint8_t>(std::abs(static_cast<std::int8_t>(point.magnitude)));
    }
    return point;
}

struct BuggyReader {
    static std::optional<Romlist> readPayload(ByteView payload) {
        Romlist romlist;
        // Volatile, or the compiler may assume that the loop ends.
        for (volatile std::size_t at = 0; at < payload.size();) {
            if (payload.size() - at < 24) return {};
            const std::uint8_t* const record = &payload[at];
            const int words =
                planted("signed-record-length") ? static_cast<std::int8_t>(record[2]) : record[2];
            if (words == 0 && planted("length-0-loops")) continue;
            if (words < 6) return {};
            const std::size_t size = std::size_t{4} * words;
            if (size > payload.size() - at && !planted("trusted-record-length")) return {};
            romlist.objects.push_back(
                {static_cast<std::int16_t>(word(record) >> 16U),
                 {record[3], record[4], record[5], record[6], record[7]},
                 {coordinate(record + 8), coordinate(record + 12), coordinate(record + 16)},
                 word(record + 20),
                 Bytes(record + 24, record + size)});
            at = at + size;
        }
        return romlist;
    }

    static std::optional<Romlist> readFile(ByteView file) {
        if (file.size() < 16 || word(file.data()) != 0x5A4C4200) return {};
        const std::size_t length = word(&file[8]);
        const std::size_t streamLength = word(&file[12]);
        if (length > maxPayloadBytes && !planted("trusted-payload-length")) return {};
        if (streamLength > file.size() - 16 && !planted("trusted-stream-length")) return {};
        const Bytes stream(file.data() + 16, file.data() + 16 + streamLength);
        Bytes payload(length);
        uLongf size = length;
        if (uncompress(payload.data(), &size, stream.data(), static_cast<uLong>(stream.size())) !=
            Z_OK)
            return {};
        return size == length ? readPayload(payload) : std::nullopt;
    }

    static std::vector<CurvePoint> curvePoints(ByteView payload) {
        std::vector<CurvePoint> points;
        const Romlist romlist = readPayload(payload).value_or(Romlist{});
        for (const Object& object : romlist.objects) {
            const bool isWhole = object.size() >= 52 || planted("short-curve-record");
            if (object.type == curvePointType && isWhole) points.push_back(pointOf(object));
        }
        if (!planted("link-as-index")) return points;
        std::vector<int> incoming(points.size());
        for (const CurvePoint& point : points) {
            for (const ObjectId link : point.links) {
                if (isLink(link)) ++incoming[link];
            }
        }
        return points;
    }
};

}  // namespace

ARCWALK_FUZZ_ROMLIST_READER(BuggyReader)
