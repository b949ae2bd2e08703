#include "laws/romlist/reading.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace arcwalk::properties::detail {
namespace {

using Coding = RecordField::Coding;
using rom::ByteView;

struct ReaderBugRow {
    const char* id;
    const char* reason;
    const char* mend;
};

// In the order of ReaderBug.
// clang-format off
constexpr auto readerBugs = std::to_array<ReaderBugRow>({
    {"refuses-sound-input",
     "It takes a length as signed, or expects only the sizes and values that it has met.",
     "Take any record of 6 to 255 words, whatever is in it, and any padding after a file's stream."},
    {"accepts-spoilt-input",
     "It trusts a length, or stops without a word where the bytes run out.",
     "Refuse a record that is under 6 words or runs past the end, and a stream that does not end. "
     "If it stops there on purpose, declare the trait lenient."},
    {"wrong-count",
     "It steps by the wrong length, or takes a header's length for the truth.",
     "Step by 4 × the unsigned byte at offset 2, to the end of all that the stream holds."},
    {"wrong-bytes-written",
     "It writes only what it understands, or writes a field otherwise than it reads it.",
     "Keep every byte that it reads, and write back those that were not edited."},
});
// clang-format on

void give(Record& record, std::string_view name, Values values) {
    record.at(fieldNamed(name)) = std::move(values);
}

Values valuesOf(const auto& numbers) { return {numbers.begin(), numbers.end()}; }

Values bitsOf(Vec3 p) {
    return valuesOf(std::array{std::bit_cast<std::uint32_t>(p.x), std::bit_cast<std::uint32_t>(p.y),
                               std::bit_cast<std::uint32_t>(p.z)});
}

Reading readingOf(const std::optional<rom::Romlist>& romlist) {
    if (!romlist) return {.refusal = ""};
    Reading reading;
    for (const rom::Object& object : romlist->objects) {
        Record& record = reading.records.emplace_back();
        give(record, "type", Values(1, object.type));
        give(record, "loading", valuesOf(object.loading));
        give(record, "positionBits", bitsOf(object.position));
        give(record, "id", Values(1, object.id));
        give(record, "parameters", valuesOf(object.parameters));
    }
    return reading;
}

Values trueValues(const RecordField& field, ByteView record) {
    Values values(field.count == RecordField::toTheEnd ? record.size() - field.offset
                                                       : field.count);
    const double range = std::ldexp(1.0, static_cast<int>(8 * field.width));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::uint32_t bits = bigEndian(record, field.offset + i * field.width, field.width);
        values[i] = field.coding == Coding::Float ? double{std::bit_cast<float>(bits)} : bits;
        if (field.coding == Coding::Signed && values[i] >= range / 2) values[i] -= range;
    }
    return values;
}

bool isSameValue(Coding coding, double truth, double given) {
    if (coding == Coding::Id && truth >= 0x1p31 && given == truth - 0x1p32) return true;
    if (coding != Coding::Float) return given == truth;
    if (given == nullValue || !std::isfinite(truth))
        return !std::isfinite(truth) &&
               (given == nullValue || given == truth || (std::isnan(given) && std::isnan(truth)));
    // A language with floats prints the shortest digits that read back as one.
    return std::abs(given) < 0x1.ffffffp127 &&
           static_cast<float>(std::clamp<double>(given, -FLT_MAX, FLT_MAX)) == truth;
}

std::string spell(const RecordField& field, const std::optional<Values>& values) {
    if (field.count == 0) return values ? "given" : "absent";
    if (!values) return "absent";
    std::vector<std::string> words;
    for (const double value : *values) {
        const bool isWhole = std::abs(value) < 0x1p53 && value == std::floor(value);
        const bool isAFloat =
            field.coding == Coding::Float && !(std::abs(value) > FLT_MAX && std::isfinite(value));
        words.push_back(value == nullValue ? "null"
                        : isAFloat         ? describe(value)
                        : isWhole          ? word(std::llround(value))
                                           : word(value));
    }
    return field.count == 1 && words.size() == 1 ? words[0] : describe(words);
}

// The name of a field as a user knows it.
std::string plainNameOf(const RecordField& field) {
    return std::string(field.name.substr(0, field.name.find("Bits")));
}

std::string howToRead(const RecordField& field) {
    if (field.count == 0)
        return "Give it for each record of type 0x006E and 13 words or more, and for no other.";
    const bool isAFloat = field.coding == Coding::Float || field.coding == Coding::Bits;
    const std::string type = (isAFloat                         ? 'f'
                              : field.coding == Coding::Signed ? 's'
                                                               : 'u') +
                             word(8 * field.width);
    return "Read " +
           (field.count == RecordField::toTheEnd ? "each byte to the record's end"
                                                 : word(field.count) + " × " + type) +
           (field.width > 1 ? ", big-endian," : "") + " from offset 0x" +
           text::hexDigits(static_cast<std::uint32_t>(field.offset), 2) +
           (field.coding == Coding::Float ? " of the record, and give every digit."
                                          : " of the record.");
}

void blameField(Trial& t, std::size_t index, const RecordField& field,
                const std::optional<Values>& truth, const std::optional<Values>& given) {
    const double range = std::ldexp(1.0, static_cast<int>(8 * field.width));
    const bool hasTheOtherSign = truth && given && truth->size() == 1 && given->size() == 1 &&
                                 std::abs(truth->front() - given->front()) == range;
    const std::string name = plainNameOf(field);
    const std::string object = "object " + word(index);
    const std::string headline =
        !given   ? "It gives no " + name + " for " + object + ", though it does for others."
        : !truth ? "It gives a " + name + " for " + object + ", which has none."
                 : "It misreads the " + name + " of " + object + '.';
    const char* reason =
        !given || !truth ? "It goes by the wrong type, or by the wrong length."
        : hasTheOtherSign
            ? "It takes a signed value as unsigned, or the reverse."
            : "Its offset, width, sign or byte order is wrong, or it changes the value.";
    t.at("of object ", index);
    t.note({.check = "the " + name + (field.coding == Coding::Bits ? "'s bits" : ""),
            .expected = spell(field, truth),
            .actual = spell(field, given),
            .diagnosis = {1, 0, "wrong-" + name, headline, reason, howToRead(field)}});
}

bool expectRecord(Trial& t, std::size_t index, ByteView bytes, const Record& record,
                  const FieldSet& owed) {
    const bool hasACurve = record.at(fieldNamed("curve")).has_value();
    bool isRight = true;
    for (std::size_t i = 0; i < recordFields.size(); ++i) {
        const RecordField& field = recordFields.at(i);
        const std::optional<Values>& given = record.at(i);
        const bool isThere = !field.isOfACurve() || isCurvePoint(bytes);
        const bool isWithinACurve = field.isOfACurve() && field.count > 0;
        if ((!given && !(owed[i] && isThere)) || (isWithinACurve && !(isThere && hasACurve)))
            continue;

        const std::optional<Values> truth =
            isThere ? std::optional(trueValues(field, bytes)) : std::nullopt;
        const auto isSame = [&](double a, double b) { return isSameValue(field.coding, a, b); };
        if (truth && (given ? std::ranges::equal(*truth, *given, isSame)
                            : truth->empty() && field.count > 0))
            continue;
        blameField(t, index, field, truth, given);
        isRight = false;
    }
    return isRight;
}

Reading askToRead(Trial& t, ByteView bytes, bool isFile, bool isSound) {
    const Calls& calls = t.subject.calls;
    const char* name = isFile ? "readFile" : "readPayload";
    if (!calls.readFields)
        return readingOf(t.ask(name, isFile ? calls.readFile : calls.readPayload, bytes));
    Reading reading;
    t.ask(name, calls.readFields, bytes, isFile, isSound, reading);
    return reading;
}

}  // namespace

std::size_t fieldNamed(std::string_view name) {
    return std::ranges::find(recordFields, name, &RecordField::name) - recordFields.begin();
}

TrueRecords::TrueRecords(ByteView payload) {
    for (; !payload.empty(); payload = payload.subspan(records.back().size())) {
        const std::size_t words = wordsAt(payload, 0);
        if (words < 6 || 4 * words > payload.size()) {
            fault = "object " + word(records.size()) +
                    (payload.size() < 24 ? " has only " + text::counted(payload.size(), "byte")
                     : words < 6         ? " has a length of " + text::counted(words, "word")
                                 : " ends " + text::counted(4 * words - payload.size(), "byte") +
                                       " past the end");
            return;
        }
        records.push_back(payload.first(4 * words));
    }
}

std::uint32_t bigEndian(ByteView bytes, std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes.subspan(at, size)) value = value * 256 + byte;
    return value;
}

bool isCurvePoint(ByteView record) {
    return bigEndian(record, 0, 2) == 0x6E && record.size() >= 0x34;
}

std::string inHex(ByteView bytes) {
    std::string digits;
    for (const std::uint8_t byte : bytes)
        digits += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    return digits;
}

Reading readPayload(Trial& t, ByteView payload, bool isSound) {
    return askToRead(t, payload, false, isSound);
}
Reading readFile(Trial& t, ByteView file, bool isSound) {
    return askToRead(t, file, true, isSound);
}

Reading readCurvePoints(Trial& t, ByteView payload) {
    Reading reading;
    for (const rom::CurvePoint& p : t.ask("curvePoints", t.subject.calls.curvePoints, payload)) {
        Record& record = reading.records.emplace_back();
        give(record, "curve", {});
        give(record, "curve.positionBits", bitsOf(p.position));
        give(record, "curve.links", valuesOf(p.links));
        for (const auto& [name, value] : std::initializer_list<std::pair<const char*, double>>{
                 {"curve.id", p.id},
                 {"curve.action", p.action},
                 {"curve.type", p.type},
                 {"curve.flags", p.flags},
                 {"curve.yaw", p.yaw},
                 {"curve.pitch", p.pitch},
                 {"curve.magnitude", p.magnitude},
                 {"curve.enableBit", p.enableBit},
                 {"curve.disableBit", p.disableBit}})
            give(record, name, {value});

        // A reader may leave these as they are in a new CurvePoint.
        if (p.walkGroups != rom::CurvePoint{}.walkGroups)
            give(record, "curve.walkGroups", valuesOf(p.walkGroups));
        if (p.unknown != 0) give(record, "curve.unknown", Values(1, p.unknown));
        if (p.padding != 0) give(record, "curve.padding", Values(1, p.padding));
        if (!p.tail.empty()) give(record, "curve.tail", valuesOf(p.tail));
    }
    return reading;
}

std::optional<rom::Bytes> writtenBack(Trial& t) {
    const Calls& calls = t.subject.calls;
    if (calls.rewritePayload) return t.ask("writePayload", calls.rewritePayload, t.input.payload);
    const auto read = t.ask("readPayload", calls.readPayload, t.input.payload);
    return read ? std::optional(t.ask("writePayload", calls.writePayload, *read)) : std::nullopt;
}

void expectPayload(Trial& t, ByteView payload, const Reading& reading) {
    const TrueRecords truth(payload);
    t.noteChecked();
    if (reading.refusal && !truth.fault.empty()) return;
    if (reading.refusal) {
        return blame(
            t, ReaderBug::RefusesSound, "It refuses a sound payload.",
            {.check = "the payload",
             .expected = "accepted",
             .actual = "refused" + (reading.refusal->empty() ? "" : ": " + *reading.refusal)});
    }
    if (truth.fault.empty() || (t.traits.lenient && reading.records.size() <= truth.records.size()))
        return expectRecords(t, truth.records, reading);
    blame(t, ReaderBug::AcceptsSpoilt, "It accepts a payload whose " + truth.fault + '.',
          {.check = "the payload",
           .expected =
               "refused" +
               (t.traits.lenient ? ", or " + text::counted(truth.records.size(), "object") : ""),
           .actual = "read as " + text::counted(reading.records.size(), "object")});
}

void expectRecords(Trial& t, const std::vector<ByteView>& records, const Reading& reading) {
    t.noteChecked();
    if (records.size() != reading.records.size()) {
        return blame(t, ReaderBug::WrongCount,
                     "It finds " + text::counted(reading.records.size(), "object") + ", and not " +
                         word(records.size()) + '.',
                     {.check = "the number of objects",
                      .expected = word(records.size()),
                      .actual = word(reading.records.size())});
    }
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (!expectRecord(t, i, records[i], reading.records[i], reading.owed)) return;
    }
}

void blame(Trial& t, ReaderBug bug, std::string headline, Failure failure) {
    const ReaderBugRow& row = readerBugs.at(static_cast<std::size_t>(bug));
    failure.diagnosis = {1, 0, row.id, std::move(headline), row.reason, row.mend};
    t.note(std::move(failure));
}

std::vector<std::string> readerDiagnosisIds() {
    std::vector<std::string> ids;
    ids.reserve(readerBugs.size() + recordFields.size());
    for (const ReaderBugRow& row : readerBugs) ids.emplace_back(row.id);
    for (const RecordField& field : recordFields) ids.push_back("wrong-" + plainNameOf(field));
    return ids;
}

}  // namespace arcwalk::properties::detail
