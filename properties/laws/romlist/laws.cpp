#include <algorithm>
#include <bit>
#include <cmath>

#include "laws/path/declarations.h"
#include "laws/romlist/kind.h"

namespace arcwalk::properties::detail {
namespace {

using rom::Bytes;
using rom::ByteView;

std::vector<ByteView> soundRecords(Trial& t) {
    TrueRecords truth(t.input.payload);
    t.require(truth.fault.empty());
    return std::move(truth.records);
}

// Padded, as the game has it.
Bytes fileOf(Trial& t, ByteView payload) {
    Result<Bytes> packed = rom::packZlb(payload);
    t.require(static_cast<bool>(packed));
    return *std::move(packed);
}

void readsEveryField(Trial& t) {
    soundRecords(t);
    expectPayload(t, t.input.payload, readPayload(t, t.input.payload, true));
}

void truncationIsRefusedOrWhole(Trial& t) {
    const std::vector<ByteView> records = soundRecords(t);
    t.require(!records.empty());
    const Bytes& whole = t.input.payload;
    const std::size_t last = records.back().size();
    for (const std::size_t lost :
         {std::size_t{1}, std::size_t{4}, last - 23, last - 3, last - 1, last}) {
        // A buffer of its own, so that a sanitizer sees a read past its end.
        const Bytes cut(whole.begin(), whole.end() - static_cast<std::ptrdiff_t>(lost));
        t.atFile(fileOf(t, cut));
        t.at("cut to a length of ", cut.size());
        expectPayload(t, cut, readPayload(t, cut, lost == last));
    }
}

void agreesWithOurs(Trial& t) {
    const auto ours = rom::readPayload(t.input.payload);
    t.require(ours || ours.error().code != ErrorCode::TooLarge);
    expectPayload(t, t.input.payload, readPayload(t, t.input.payload, static_cast<bool>(ours)));
}

// In most languages a float that is NaN does not keep its bits.
void forgiveNaNs(Bytes& written, const std::vector<ByteView>& records) {
    const auto isNaN = [](ByteView bytes, std::size_t at) {
        return std::isnan(std::bit_cast<float>(bigEndian(bytes, at, 4)));
    };
    std::size_t start = 0;
    for (const ByteView record : records) {
        for (std::size_t at = 8; at < 20 && start + at + 4 <= written.size(); at += 4) {
            if (isNaN(record, at) && isNaN(written, start + at))
                std::ranges::copy(record.subspan(at, 4), &written[start + at]);
        }
        start += record.size();
    }
}

void writesBackTheSame(Trial& t) {
    const std::vector<ByteView> records = soundRecords(t);
    const Bytes& payload = t.input.payload;
    std::optional<Bytes> result = writtenBack(t);
    if (!result) return expectPayload(t, payload, {.refusal = ""});
    Bytes& written = *result;
    if (t.subject.calls.rewritePayload) forgiveNaNs(written, records);
    t.noteChecked();
    if (written == payload) return;

    const auto [want, got] = std::ranges::mismatch(payload, written);
    const auto spell = [](auto at, const Bytes& bytes) {
        return at == bytes.end() ? "the end" : "0x" + text::hexDigits(*at, 2);
    };
    std::size_t offset = want - payload.begin();
    std::size_t index = 0;
    for (; index < records.size() && offset >= records[index].size(); ++index)
        offset -= records[index].size();
    t.at("of object ", index);
    blame(t, ReaderBug::WrongBytes,
          "It changes object " + word(index) + ", at offset 0x" +
              text::hexDigits(static_cast<std::uint32_t>(offset), 2) + ", in writing it back.",
          {.check = "the first byte that changes",
           .expected = spell(want, payload),
           .actual = spell(got, written)});
}

void readsCurvePoints(Trial& t) {
    if (t.subject.calls.readFields) return readsEveryField(t);  // There they are a field.
    std::vector<ByteView> records = soundRecords(t);
    std::erase_if(records, [](ByteView record) { return !isCurvePoint(record); });
    expectRecords(t, records, readCurvePoints(t, t.input.payload));
}

// That a file which is not sound is refused, or reads as the whole payload if it `mayBeWhole`. A
// lenient reader may give any records from the first on.
void expectDamaged(Trial& t, const Bytes& file, const std::string& damage, bool mayBeWhole) {
    std::vector<ByteView> records = soundRecords(t);
    t.atFile(file);
    const Reading reading = readFile(t, file, false);
    t.noteChecked();
    if (reading.refusal) return;
    if (t.traits.lenient) records.resize(std::min(records.size(), reading.records.size()));
    if ((mayBeWhole || t.traits.lenient) && records.size() == reading.records.size())
        return expectRecords(t, records, reading);
    blame(t, ReaderBug::AcceptsSpoilt, "It accepts a file " + damage + '.',
          {.check = "the file",
           .expected =
               "refused" + (mayBeWhole ? ", or " + text::counted(records.size(), "object") : ""),
           .actual = "read as " + text::counted(reading.records.size(), "object")});
}

void readsZlbFiles(Trial& t) {
    soundRecords(t);
    Bytes file = fileOf(t, t.input.payload);
    const std::size_t unpadded = 16 + bigEndian(file, 12, 4);
    for (const std::size_t size : {unpadded, unpadded / 32 * 32 + 32}) {
        file.resize(size);
        t.atFile(file);
        t.at(size == unpadded ? "in a file with no padding, of a length of "
                              : "in a file padded to a length of ",
             size);
        expectPayload(t, t.input.payload, readFile(t, file, true));
    }
    file.resize(unpadded - 5);
    expectDamaged(t, file, "that ends within its stream", false);
}

// No length is so large that a reader which trusts it would fill the memory.
void distrustsTheHeader(Trial& t) {
    const std::vector<ByteView> records = soundRecords(t);
    t.require(!records.empty());
    const Bytes sound = fileOf(t, t.input.payload);
    const std::size_t size = t.input.payload.size();
    const std::size_t stream = bigEndian(sound, 12, 4);
    const std::initializer_list<std::pair<std::size_t, std::size_t>> lies{
        {8, 0},
        {8, size - records.back().size()},
        {8, size - 1},
        {8, size + 24},
        {8, size + 0x10'0000},
        {12, 0},
        {12, stream / 2},
        {12, stream + 0x1'0000}};
    for (const auto& [offset, length] : lies) {
        Bytes file = sound;
        for (std::size_t i = 0; i < 4; ++i)
            file[offset + i] = static_cast<std::uint8_t>(length >> (24 - 8 * i));
        expectDamaged(t, file,
                      std::string("whose header gives its ") +
                          (offset == 8 ? "payload " : "stream ") + text::counted(length, "byte") +
                          ", and not " + word(offset == 8 ? size : stream),
                      true);
    }
}

}  // namespace

std::vector<Definition> romlistLaws() {
    return {
        {.name = "romlist/reads_every_field",
         .statement =
             "A sound payload reads as its records, big-endian, with every unknown byte kept.",
         .generate = anySizeCase,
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
         .generate = anySizeCase,
         .body = writesBackTheSame,
         .needs = {Capability::WritePayload}},
        {.name = "romlist/reads_curve_points",
         .statement =
             "The curve points are the records of type 0x006E with at least 13 words, and each "
             "field has its own sign.",
         .generate = anySizeCase,
         .body = readsCurvePoints,
         .needs = {Capability::CurvePoints}},
        {.name = "romlist/reads_zlb_files",
         .statement =
             "A ZLB file reads as its payload, padded or not, and is refused if its stream is cut "
             "short.",
         .generate = anySizeCase,
         .body = readsZlbFiles,
         .needs = {Capability::ReadFile}},
        {.name = "romlist/distrusts_the_header",
         .statement = "A ZLB file whose header has a wrong length is refused, or reads as all that "
                      "its stream holds.",
         .body = distrustsTheHeader,
         .needs = {Capability::ReadFile}},
    };
}

std::vector<Declaration> readerDeclarations(const Subject& subject) {
    Declarations d{subject};
    if (!subject.traits.lenient) d.add(&Traits::lenient, true);
    return d.all;
}

std::string asZlbFile(const Case& input, const Focus& focus) {
    const Result<Bytes> file = focus.file.empty() ? rom::packZlb(input.payload) : focus.file;
    return file ? std::string(file->begin(), file->end()) : "";
}

}  // namespace arcwalk::properties::detail
