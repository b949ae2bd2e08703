#include <array>
#include <bit>
#include <cmath>

#include <arcwalk/rom/curve_point.h>

#include "formats/json_fields.h"
#include "formats/json_form.h"
#include "formats/text.h"

namespace arcwalk::formats {
namespace {

std::string inQuotes(const std::string& text) { return '"' + text + '"'; }

std::string spell(const Field& field, std::integral auto value) {
    const std::int64_t number{value};
    if (!field.hex || number == -1) return std::to_string(number);
    const auto size = static_cast<std::uint32_t>(std::abs(number));
    const std::size_t width = sizeof value == sizeof(rom::ObjectId) ? 1 : 2 * sizeof value;
    return inQuotes((number < 0 ? "-0x" : "0x") + hexDigits(size, width));
}

std::string spell(const Field& /*field*/, float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    if (!std::isfinite(value)) return inQuotes(std::string(floatBitsPrefix) + hexDigits(bits, 8));
    // Many JSON tools read a plain -0 as the integer 0.
    return value == 0.0f && std::signbit(value) ? "-0.0" : shortest(value);
}

template <class T, std::size_t Size>
std::string spell(const Field& field, const std::array<T, Size>& values) {
    std::string text = "[";
    for (const T& value : values) {
        if (text.size() > 1) text += ", ";
        if constexpr (std::same_as<T, rom::ObjectId>) {
            text += value == rom::noLink ? "null" : spell({.hex = true}, value);
        } else {
            text += spell(field, value);
        }
    }
    return text + "]";
}

std::string spell(const Field& field, const Vec3& position) {
    return spell(field, std::array{position.x, position.y, position.z});
}

std::string spell(const Field& /*field*/, const rom::Bytes& bytes) {
    std::string words;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (i > 0 && i % 4 == 0) words += ' ';
        words += hexDigits(bytes[i], 2);
    }
    return inQuotes(words);
}

/// A curve point has a line for each field, for the sake of diffs. Any other object has one line.
void appendRecord(std::string& json, const rom::Object& object) {
    const std::optional<rom::CurvePoint> point = rom::toCurvePoint(object);
    const bool needsTail = point && (!point->tail.empty() || rom::usualTailBytes(point->type) > 0);
    std::string_view separator = point ? "{\n      " : "{";
    const auto append = [&](const Field& field, const auto& value) {
        if (field.key == "tail" && !needsTail) return;
        json.append(separator).append("\"").append(field.key).append("\": ");
        json += spell(field, value);
        separator = point ? ",\n      " : ", ";
    };
    if (point) {
        forEachPointField(*point, append);
    } else {
        forEachObjectField(object, append);
    }
    json += point ? "\n    }" : "}";
}

}  // namespace

std::string toJson(const rom::Romlist& romlist) {
    std::string json = "{\n  \"formatVersion\": " + std::to_string(formatVersion) +
                       ",\n  \"originalPayloadBytes\": " + std::to_string(payloadBytes(romlist)) +
                       ",\n  \"objects\": [";
    for (const rom::Object& object : romlist.objects) {
        json += &object == romlist.objects.data() ? "\n    " : ",\n    ";
        appendRecord(json, object);
    }
    json += "\n  ]\n}\n";
    return json;
}

}  // namespace arcwalk::formats
