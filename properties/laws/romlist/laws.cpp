#include <algorithm>
#include <bit>

#include "laws/romlist/kind.h"

namespace arcwalk::properties::detail {
namespace {

using rom::Bytes;
using rom::ByteView;

std::uint32_t bigEndian(ByteView bytes, std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes.subspan(at, size)) value = value * 256 + byte;
    return value;
}

// The oracle's reader: a payload's records, or nothing if it is not made of whole ones.
std::optional<std::vector<ByteView>> recordsOf(ByteView payload) {
    std::vector<ByteView> records;
    for (; !payload.empty(); payload = payload.subspan(records.back().size())) {
        if (payload.size() < 24 || payload[2] < 6 || std::size_t{4} * payload[2] > payload.size())
            return std::nullopt;
        records.push_back(payload.first(std::size_t{4} * payload[2]));
    }
    return records;
}

std::vector<ByteView> soundRecords(Trial& t) {
    const auto records = recordsOf(t.input.payload);
    t.require(records.has_value());
    return *records;
}

Bytes bytesOf(ByteView view) { return {view.begin(), view.end()}; }

void expectPosition(Trial& t, ByteView record, Vec3 position) {
    const auto bits = [](float x) { return std::bit_cast<std::uint32_t>(x); };
    t.expectEqual(
        "the position's bits",
        std::vector{bigEndian(record, 8, 4), bigEndian(record, 12, 4), bigEndian(record, 16, 4)},
        std::vector{bits(position.x), bits(position.y), bits(position.z)});
}

// That what the subject read is the payload's records, field by field, or is refused with it.
void expectRead(Trial& t, ByteView payload, const std::optional<rom::Romlist>& read) {
    const auto records = recordsOf(payload);
    const auto outcome = [](bool accepted) {
        return std::string(accepted ? "accepted" : "refused");
    };
    t.expectEqual("the payload", outcome(records.has_value()), outcome(read.has_value()));
    if (!records || !read) return;
    t.expectEqual("the number of objects", records->size(), read->objects.size());
    for (std::size_t i = 0; i < std::min(records->size(), read->objects.size()); ++i) {
        const ByteView record = (*records)[i];
        const rom::Object& object = read->objects[i];
        t.at("of object ", i);
        t.expectEqual("the type", static_cast<std::int16_t>(bigEndian(record, 0, 2)), object.type);
        t.expectEqual("the loading bytes", bytesOf(record.subspan(3, 5)), bytesOf(object.loading));
        expectPosition(t, record, object.position);
        t.expectEqual("the id", bigEndian(record, 0x14, 4), object.id);
        t.expectEqual("the parameters", bytesOf(record.subspan(0x18)), object.parameters);
    }
}

void readsEveryField(Trial& t) {
    soundRecords(t);
    expectRead(t, t.input.payload,
               t.ask("readPayload", t.subject.calls.readPayload, t.input.payload));
}

void truncationIsRefusedOrWhole(Trial& t) {
    const std::vector<ByteView> records = soundRecords(t);
    t.require(!records.empty());
    const std::size_t last = records.back().size();
    for (const std::size_t lost :
         {std::size_t{1}, std::size_t{4}, last - 23, last - 3, last - 1, last}) {
        // A buffer of its own, so that a sanitizer sees a read past its end.
        const Bytes cut = bytesOf(ByteView(t.input.payload).first(t.input.payload.size() - lost));
        t.at("cut to a length of ", cut.size());
        expectRead(t, cut, t.ask("readPayload", t.subject.calls.readPayload, cut));
    }
}

void agreesWithOurs(Trial& t) {
    const auto ours = rom::readPayload(t.input.payload);
    const auto theirs = t.ask("readPayload", t.subject.calls.readPayload, t.input.payload);
    t.require(ours || ours.error().code != ErrorCode::TooLarge);
    t.expectEqual("accepted", static_cast<bool>(ours), theirs.has_value());
    expectRead(t, t.input.payload, theirs);
}

void writesBackTheSame(Trial& t) {
    soundRecords(t);
    const auto read = t.ask("readPayload", t.subject.calls.readPayload, t.input.payload);
    t.expect(read.has_value(), "the payload", "accepted", "refused");
    t.stopIfBroken();
    t.expectEqual("the bytes written", t.input.payload,
                  t.ask("writePayload", t.subject.calls.writePayload, *read));
}

void readsCurvePoints(Trial& t) {
    std::vector<ByteView> records = soundRecords(t);
    std::erase_if(records,
                  [](ByteView r) { return bigEndian(r, 0, 2) != 0x6E || r.size() < 0x34; });
    const std::vector<rom::CurvePoint> points =
        t.ask("curvePoints", t.subject.calls.curvePoints, t.input.payload);
    t.expectEqual("the number of curve points", records.size(), points.size());
    t.stopIfBroken();
    for (std::size_t i = 0; i < records.size(); ++i) {
        const ByteView r = records[i];
        const rom::CurvePoint& p = points[i];
        t.at("of curve point ", i);
        expectPosition(t, r, p.position);
        t.expectEqual("the id", bigEndian(r, 0x14, 4), p.id);
        t.expectEqual("the action, type and flags", Bytes{r[0x18], r[0x19], r[0x1B]},
                      Bytes{p.action, p.type, p.flags});
        for (std::size_t slot = 0; slot < 4; ++slot)
            t.expectEqual("a link", bigEndian(r, 0x1C + 4 * slot, 4), p.links.at(slot));
        t.expectEqual("the yaw, pitch and magnitude",
                      std::vector<int>{static_cast<std::int8_t>(r[0x2C]),
                                       static_cast<std::int8_t>(r[0x2D]), r[0x2E]},
                      std::vector<int>{p.yaw, p.pitch, p.magnitude});
        t.expectEqual("the enable bit", static_cast<std::int16_t>(bigEndian(r, 0x30, 2)),
                      p.enableBit);
        t.expectEqual("the disable bit", static_cast<std::int16_t>(bigEndian(r, 0x32, 2)),
                      p.disableBit);
    }
}

void readsZlbFiles(Trial& t) {
    soundRecords(t);
    const auto packed = rom::packZlb(t.input.payload);
    t.require(static_cast<bool>(packed));
    Bytes file = *packed;
    file.resize(16 + bigEndian(file, 12, 4));  // Its header and stream, with no padding.
    expectRead(t, t.input.payload, t.ask("readFile", t.subject.calls.readFile, file));
    const Bytes cut(file.begin(), file.end() - 5);
    t.expect(!t.ask("readFile", t.subject.calls.readFile, cut),
             "a file that ends within its stream", "refused", "accepted");
    file.resize(file.size() / 32 * 32 + 32);
    t.at("padded to a length of ", file.size());
    expectRead(t, t.input.payload, t.ask("readFile", t.subject.calls.readFile, file));
}

Case damagedCase(Entropy& entropy, const Subject& subject) {
    Case c = romlistCase(entropy, subject);
    const std::vector<ByteView> records = *recordsOf(c.payload);
    if (records.empty()) return c;
    const auto at = static_cast<std::size_t>(records[entropy.upTo(records.size() - 1)].data() -
                                             c.payload.data());
    c.payload[at + 2] = entropy.pick<std::uint8_t>({c.payload[at + 2], 0, 1, 5, 6, 13, 128, 255});
    if (entropy.oneIn(4)) c.payload.resize(entropy.upTo(c.payload.size() + 24));
    return c;
}

}  // namespace

std::vector<Definition> romlistLaws() {
    return {
        {.name = "romlist/reads_every_field",
         .statement =
             "A sound payload reads as its records, big-endian, with every unknown byte kept.",
         .body = readsEveryField},
        {.name = "romlist/truncation_is_refused_or_whole",
         .statement = "A truncated payload is refused, unless it is a whole shorter list.",
         .body = truncationIsRefusedOrWhole},
        {.name = "romlist/agrees_with_ours",
         .statement =
             "On any bytes within the size limit, a reader accepts and reads just what arcwalk's "
             "does.",
         .generate = damagedCase,
         .body = agreesWithOurs},
        {.name = "romlist/writes_back_the_same",
         .statement = "A sound payload, read and written, is the same byte for byte.",
         .body = writesBackTheSame,
         .needs = {Capability::WritePayload}},
        {.name = "romlist/reads_curve_points",
         .statement =
             "The curve points are the records of type 0x006E with at least 13 words, and each "
             "field has its own sign.",
         .body = readsCurvePoints,
         .needs = {Capability::CurvePoints}},
        {.name = "romlist/reads_zlb_files",
         .statement =
             "A ZLB file reads as its payload, padded or not, and is refused if its stream is cut "
             "short.",
         .body = readsZlbFiles,
         .needs = {Capability::ReadFile}},
    };
}

}  // namespace arcwalk::properties::detail
