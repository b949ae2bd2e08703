// What a reader gives, field by field, beside what the bytes hold.
#pragma once

#include <array>
#include <bitset>
#include <cfloat>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trial/trial.h"

namespace arcwalk::properties::detail {

struct RecordField {
    /// An Id may come signed or unsigned. Bits are a float's, which only C++ keeps.
    enum class Coding : std::uint8_t { Unsigned, Signed, Id, Float, Bits };
    static constexpr std::size_t toTheEnd = SIZE_MAX;

    std::string_view name;  ///< As the protocol has it, with a dot after the object that it is in.
    std::size_t offset;
    std::size_t width = 1;  ///< Of each value, in bytes.
    std::size_t count = 1;
    Coding coding = Coding::Unsigned;

    bool isOfACurve() const { return name.starts_with("curve"); }
};

inline constexpr auto recordFields = [] {
    using enum RecordField::Coding;
    return std::to_array<RecordField>({
        {"type", 0x00, 2, 1, Signed},
        {"loading", 0x03, 1, 5},
        {"position", 0x08, 4, 3, Float},
        {"positionBits", 0x08, 4, 3, Bits},
        {"id", 0x14, 4, 1, Id},
        {"parameters", 0x18, 1, RecordField::toTheEnd},
        {"curve", 0x00, 1, 0},  // It has no value, and is only there or not.
        {"curve.walkGroups", 0x03, 1, 5},
        {"curve.position", 0x08, 4, 3, Float},
        {"curve.positionBits", 0x08, 4, 3, Bits},
        {"curve.id", 0x14, 4, 1, Id},
        {"curve.action", 0x18},
        {"curve.type", 0x19},
        {"curve.unknown", 0x1A},
        {"curve.flags", 0x1B},
        {"curve.links", 0x1C, 4, 4, Id},
        {"curve.yaw", 0x2C, 1, 1, Signed},
        {"curve.pitch", 0x2D, 1, 1, Signed},
        {"curve.magnitude", 0x2E},
        {"curve.padding", 0x2F},
        {"curve.enableBit", 0x30, 2, 1, Signed},
        {"curve.disableBit", 0x32, 2, 1, Signed},
        {"curve.tail", 0x34, 1, RecordField::toTheEnd},
    });
}();

/// Its row in that table, or the table's size if there is none.
std::size_t fieldNamed(std::string_view name);

using Values = std::vector<double>;
using Record = std::array<std::optional<Values>, recordFields.size()>;
using FieldSet = std::bitset<recordFields.size()>;

/// Stands for a JSON null among values. It matches any float that is not finite.
inline constexpr double nullValue = DBL_MAX;

struct Reading {
    std::optional<std::string> refusal{};  ///< With its reason, if it gave one.
    std::vector<Record> records{};
    FieldSet owed{};  ///< By each record that has them.
};

/// The length of the record at an offset, as it gives it; or the least, if it ends before that.
inline std::size_t wordsAt(rom::ByteView payload, std::size_t at) {
    return at + 2 < payload.size() ? payload[at + 2] : 6;
}

/// The oracle's reading of a payload.
struct TrueRecords {
    explicit TrueRecords(rom::ByteView payload);

    std::vector<rom::ByteView> records;  ///< The sound ones, up to any fault.
    std::string fault;                   ///< As in "object 2 has a length of 0 words".
};

std::uint32_t bigEndian(rom::ByteView bytes, std::size_t at, std::size_t size);
bool isCurvePoint(rom::ByteView record);

/// In lower case, as saved cases and the protocol have bytes.
std::string inHex(rom::ByteView bytes);

/// Asks the subject. Over the pipe, an error on input that is not sound is a refusal.
Reading readPayload(Trial& t, rom::ByteView payload, bool isSound);
Reading readFile(Trial& t, rom::ByteView file, bool isSound);

/// The curve points of a sound payload, from a reader in C++.
Reading readCurvePoints(Trial& t, rom::ByteView payload);

/// The case's payload, read and then written. Nothing if it is refused.
std::optional<rom::Bytes> writtenBack(Trial& t);

/// That a reading is a payload's records, or that it is refused with a payload that is spoilt.
void expectPayload(Trial& t, rom::ByteView payload, const Reading& reading);

/// That it is these records, field by field. Only the first record that is wrong is told.
void expectRecords(Trial& t, const std::vector<rom::ByteView>& records, const Reading& reading);

/// A reader's bugs, but for a wrong field.
enum class ReaderBug : std::uint8_t { RefusesSound, AcceptsSpoilt, WrongCount, WrongBytes };
void blame(Trial& t, ReaderBug bug, std::string headline, Failure failure);

std::vector<std::string> readerDiagnosisIds();

}  // namespace arcwalk::properties::detail
