// What a reader is asked about a pinned case. Each record's answer is a checksum of its fields.
#include <bit>

#include "laws/romlist/kind.h"

namespace arcwalk::properties::detail {
namespace {

// FNV-1a, a value at a time.
struct Checksum {
    std::uint32_t sum = 0x811C'9DC5;

    void add(std::integral auto value) {
        sum = (sum ^ static_cast<std::uint32_t>(value)) * 0x0100'0193;
    }
    void add(Vec3 p) {
        for (const float axis : {p.x, p.y, p.z}) add(std::bit_cast<std::uint32_t>(axis));
    }
    void add(const std::ranges::range auto& values) {
        for (const auto value : values) add(value);
    }
};

std::uint32_t checksumOf(const auto&... fields) {
    Checksum checksum;
    (checksum.add(fields), ...);
    return checksum.sum;
}

}  // namespace

void probeReader(Trial& t) {
    const rom::Bytes& payload = t.input.payload;
    const auto read = t.ask("readPayload", t.subject.calls.readPayload, payload);
    t.answer("accepted", read.has_value());
    if (!read) return;
    for (const rom::Object& o : read->objects)
        t.answer("objects", checksumOf(o.type, o.loading, o.position, o.id, o.parameters));
    if (!rom::readRomlist(payload)) return;
    if (t.can(Capability::WritePayload))
        t.answer("written", checksumOf(t.ask("writePayload", t.subject.calls.writePayload, *read)));
    if (!t.can(Capability::CurvePoints)) return;
    for (const rom::CurvePoint& p : t.ask("curvePoints", t.subject.calls.curvePoints, payload)) {
        t.answer("points", checksumOf(p.id, p.position, p.action, p.type, p.flags, p.links, p.yaw,
                                      p.pitch, p.magnitude, p.enableBit, p.disableBit));
    }
}

}  // namespace arcwalk::properties::detail
