#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include <arcwalk/rom/curve_point.h>

#include "formats/json.h"
#include "formats/json_fields.h"
#include "formats/json_form.h"
#include "formats/text.h"
#include "text/decimal.h"

namespace arcwalk::formats {
namespace {

using Kind = JsonValue::Kind;
using Links = decltype(rom::CurvePoint::links);

constexpr std::size_t maxRecordBytes = 1020;
constexpr std::size_t maxRecords = rom::maxPayloadBytes / 24;

std::string excerpt(const std::string& text) {
    constexpr std::size_t most = 40;
    return '"' + printable(text.size() > most ? text.substr(0, most) + "..." : text) + '"';
}

std::string describe(const JsonValue& value) {
    if (value.kind == Kind::Object) return "an object";
    if (value.kind == Kind::Array) return "a list of " + std::to_string(value.items.size());
    return value.kind == Kind::String ? excerpt(value.text) : value.text;
}

const JsonValue* member(const JsonValue& object, std::string_view key) {
    const auto found = std::ranges::find(object.items, key, &JsonValue::key);
    return found == object.items.end() ? nullptr : &*found;
}

/// A number or a string. Tools that keep every number as a double may write 3 as 3.0 or 3e0.
std::optional<std::int64_t> wholeNumber(const JsonValue& value) {
    if (const auto number = parseInteger<std::int64_t>(value.text)) return number;
    if (value.kind != Kind::Number) return std::nullopt;
    const double number = decimal::read<double>(value.text).value_or(0.5);
    if (number != std::trunc(number) || std::abs(number) > 0x1p53) return std::nullopt;
    return static_cast<std::int64_t>(number);
}

std::optional<rom::Bytes> hexBytes(std::string digits) {
    std::erase(digits, ' ');
    if (digits.size() % 2 != 0) return std::nullopt;
    rom::Bytes bytes(digits.size() / 2);
    const char* next = digits.data();
    for (std::uint8_t& byte : bytes) {
        if (std::from_chars(next, next + 2, byte, 16).ptr != next + 2) return std::nullopt;
        next += 2;
    }
    return bytes;
}

/// Reads the members of one JSON object into fields, and keeps the first fault.
class FieldReader {
public:
    FieldReader(const JsonValue& object, std::string path)
        : object_(object), path_(std::move(path)) {}

    void operator()(const Field& field, auto& target) {
        key_ = field.key;
        known_.push_back(field.key);
        if (const JsonValue* value = member(object_, field.key)) {
            read(*value, target);
        } else if (field.required && !error_) {
            error_ = fault(object_, '"' + std::string(field.key) + "\" is missing");
        }
    }

    /// A stray key comes first: it is the likely cause of a missing one.
    std::optional<Error> finish() const {
        if (object_.kind != Kind::Object) {
            return fault(object_, "expected an object in { }, not " + describe(object_));
        }
        for (const JsonValue& item : object_.items) {
            if (std::ranges::find(known_, item.key) == known_.end()) {
                return fault(item, "unknown key " + excerpt(item.key) + "; the keys are " +
                                       text::listed(known_));
            }
            if (member(object_, item.key) != &item) {
                return fault(item, excerpt(item.key) + " is given twice");
            }
        }
        return error_;
    }

    /// A fault of the object as a whole.
    Error fault(const JsonValue& at, const std::string& cause) const {
        return errorAtLine(at.line, path_.empty() ? cause : path_ + ": " + cause);
    }

private:
    void expected(const JsonValue& value, const std::string& what) {
        if (error_) return;
        const std::string field = (path_.empty() ? "" : path_ + ".") + std::string(key_);
        error_ = errorAtLine(value.line, field + ": expected " + what + ", not " + describe(value));
    }

    template <std::integral T>
    void read(const JsonValue& value, T& target) {
        using Limits = std::numeric_limits<T>;
        const auto number = wholeNumber(value);
        if (number && std::in_range<T>(*number)) {
            target = static_cast<T>(*number);
        } else {
            expected(value, "a whole number from " + std::to_string(Limits::min()) + " to " +
                                std::to_string(Limits::max()) + " (decimal, or hex after 0x)");
        }
    }

    void read(const JsonValue& value, float& target) {
        if (value.text.starts_with(floatBitsPrefix)) {
            const std::string digits = value.text.substr(floatBitsPrefix.size());
            const auto bits = parseInteger<std::uint32_t>("0x" + digits);
            if (!bits || digits.size() != 8) return expected(value, "\"bits:\" and 8 hex digits");
            target = std::bit_cast<float>(*bits);
        } else if (const auto number = parseFloat(value.text)) {
            target = *number;
        } else {
            expected(value, "a number that a 32-bit float can hold");
        }
    }

    template <class T, std::size_t Size>
    void read(const JsonValue& value, std::array<T, Size>& target) {
        if (value.kind != Kind::Array || value.items.size() != Size) {
            return expected(value, "a list of " + counted(Size, "number"));
        }
        for (std::size_t i = 0; i < Size; ++i) read(value.items[i], target[i]);
    }

    void read(const JsonValue& value, Vec3& target) {
        std::array<float, 3> xyz{};
        read(value, xyz);
        target = {xyz[0], xyz[1], xyz[2]};
    }

    void read(const JsonValue& value, Links& target) {
        if (value.kind != Kind::Array || value.items.size() > target.size()) {
            return expected(value, "a list of up to 4 ids");
        }
        for (std::size_t slot = 0; slot < value.items.size(); ++slot) {
            const JsonValue& link = value.items[slot];
            const auto id = link.kind == Kind::Null ? rom::noLink : wholeNumber(link);
            if (!id || !(std::in_range<std::int32_t>(*id) || std::in_range<rom::ObjectId>(*id))) {
                return expected(link, "an id such as \"0x4A50E\", or null for none");
            }
            target[slot] = static_cast<rom::ObjectId>(*id);
        }
    }

    void read(const JsonValue& value, rom::Bytes& target) {
        auto bytes = hexBytes(value.text);
        if (value.kind != Kind::String || !bytes || bytes->size() % 4 != 0) {
            return expected(value, "a string of whole words, 8 hex digits each");
        }
        target = std::move(*bytes);
    }

    /// The records, which readJson has handed over already.
    void read(const JsonValue& value, rom::Romlist& /*target*/) {
        if (value.kind != Kind::Array) expected(value, "a list in [ ]");
    }

    const JsonValue& object_;
    std::string path_;
    std::string_view key_;
    std::vector<std::string_view> known_;
    std::optional<Error> error_;
};

Result<rom::Object> readRecord(const JsonValue& record, std::size_t index) {
    FieldReader reader(record, "objects[" + std::to_string(index) + "]");
    rom::Object object;
    if (member(record, "objectType") != nullptr || member(record, "parameters") != nullptr) {
        forEachObjectField(object, reader);
    } else {
        rom::CurvePoint point;
        forEachPointField(point, reader);
        if (member(record, "tail") == nullptr) point.tail.resize(rom::usualTailBytes(point.type));
        object = rom::toObject(point);
    }
    if (auto error = reader.finish()) return std::move(*error);
    if (object.size() > maxRecordBytes) {
        return reader.fault(
            record, "the record has " + counted(object.size(), "byte") + ", but 1,020 is the most");
    }
    return object;
}

std::optional<Error> readHeader(const JsonValue& root, JsonMap& map) {
    const JsonValue* version = member(root, "formatVersion");
    if (version != nullptr && wholeNumber(*version) != formatVersion) {
        return errorAtLine(version->line, "formatVersion is " + describe(*version) +
                                              ", but this arcwalk reads only version " +
                                              std::to_string(formatVersion));
    }
    FieldReader reader(root, "");
    std::uint32_t number = 0;
    reader({.key = "formatVersion", .required = true}, number);
    reader({.key = "originalPayloadBytes"}, number);
    if (member(root, "originalPayloadBytes") != nullptr) map.originalPayloadBytes = number;
    reader({.key = "objects", .required = true}, map.romlist);
    return reader.finish();
}

}  // namespace

Result<JsonMap> fromJson(std::string_view file) {
    JsonMap map;
    std::size_t payloadBytes = 0;
    // Held back, since another version of the format would explain it, and that key may come last.
    std::optional<Error> recordError;
    std::size_t skipped = 0;
    const auto addRecord = [&](const JsonValue& record) -> std::optional<Error> {
        if (recordError) return ++skipped < maxRecords ? std::nullopt : recordError;
        Result<rom::Object> object = readRecord(record, map.romlist.objects.size());
        if (!object) {
            recordError = object.error();
            return std::nullopt;
        }
        payloadBytes += object->size();
        if (payloadBytes > rom::maxPayloadBytes) {
            return errorAtLine(record.line, "here the payload passes the limit of 4 MiB",
                               ErrorCode::TooLarge);
        }
        map.romlist.objects.push_back(std::move(*object));
        return std::nullopt;
    };
    const Result<JsonValue> root = readJson(file, "objects", addRecord);
    if (!root) return root.error();
    if (auto error = readHeader(*root, map)) return std::move(*error);
    if (recordError) return std::move(*recordError);
    return map;
}

}  // namespace arcwalk::formats
