#include "formats/text.h"

#include <array>
#include <bit>
#include <cmath>

#include "cases/decimal.h"

namespace arcwalk::formats {
namespace {

template <class Float>
std::string shortest(Float value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

/// The character with which some UTF-8 begins. An invalid byte is one of its own, with no code.
struct Character {
    std::string_view bytes;
    std::optional<std::uint32_t> code{};
};

Character firstCharacter(std::string_view text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    const std::size_t size = std::countl_one(lead);
    if (size == 0) return {text.substr(0, 1), lead};
    const Character invalid{text.substr(0, 1)};
    if (size == 1 || size > 4 || size > text.size()) return invalid;
    std::uint32_t code = lead & (0x7FU >> size);
    for (const char next : text.substr(1, size - 1)) {
        if ((next & 0xC0) != 0x80) return invalid;
        code = code << 6U | (next & 0x3F);
    }
    constexpr std::array<std::uint32_t, 3> leastOfSize{0x80, 0x800, 0x10000};
    const bool isSurrogate = code >= 0xD800 && code < 0xE000;
    if (code < leastOfSize[size - 2] || code > 0x10FFFF || isSurrogate) return invalid;
    return {text.substr(0, size), code};
}

/// Neither a control character nor one that XML forbids.
bool isPrintable(std::uint32_t code) {
    return code >= 0x20 && (code < 0x7F || code >= 0xA0) && code != 0xFFFE && code != 0xFFFF;
}

template <class Respell>
std::string eachCharacter(std::string_view text, Respell respell) {
    std::string out;
    while (!text.empty()) {
        const Character character = firstCharacter(text);
        out += respell(character);
        text.remove_prefix(character.bytes.size());
    }
    return out;
}

std::string spellPrintably(const Character& character) {
    if (character.code && isPrintable(*character.code)) return std::string(character.bytes);
    std::string escapes;
    for (const char c : character.bytes) escapes += "\\x" + hexDigits(c & 0xFF, 2);
    return escapes;
}

}  // namespace

std::optional<float> parseFloat(std::string_view text) {
    const std::optional<double> rough = decimal::read<double>(text);
    if (!rough || !std::isfinite(*rough)) return std::nullopt;
    // Read again, since rounding to double and then to float can miss the nearest float.
    if (const std::optional<float> value = decimal::read<float>(text)) return value;
    if (std::abs(*rough) < 1.0) return static_cast<float>(*rough);
    return std::nullopt;
}

std::string floatText(float value) { return shortest(value); }
std::string floatText(double value) { return shortest(value); }

std::string hexDigits(std::uint32_t value, std::size_t width) {
    std::string digits;
    for (; value != 0 || digits.size() < width; value >>= 4U) {
        digits.insert(digits.begin(), "0123456789ABCDEF"[value & 0xFU]);
    }
    return digits;
}

std::string byteText(std::uint8_t value) { return "0x" + hexDigits(value, 2); }

std::string typeText(std::uint8_t type) {
    const std::string_view name = rom::typeName(type);
    return byteText(type).append(name.empty() ? "" : " ").append(name);
}

std::string offsetText(std::size_t offset) {
    return "0x" + hexDigits(static_cast<std::uint32_t>(offset), 1);
}

std::string grouped(std::size_t number) {
    std::string text = std::to_string(number);
    for (std::size_t at = text.size(); at > 3;) text.insert(at -= 3, 1, ',');
    return text;
}

std::string counted(std::size_t count, std::string_view noun) {
    return grouped(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string_view severityName(rom::Severity severity) {
    if (severity == rom::Severity::Error) return "error";
    return severity == rom::Severity::Warning ? "warning" : "note";
}

std::string_view stopText(rom::StopReason stop) {
    switch (stop) {
    case rom::StopReason::EndOfPath: break;
    case rom::StopReason::DanglingLink: return "the next link leads to no point";
    case rom::StopReason::NonFiniteLink: return "the next link is not finite";
    case rom::StopReason::Loop: return "the path loops";
    case rom::StopReason::ZeroLengthCycle: return "the path loops without moving";
    }
    return "the path ends";
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string printable(std::string_view bytes) { return eachCharacter(bytes, spellPrintably); }

std::string xmlText(std::string_view bytes) {
    return eachCharacter(bytes, [](const Character& character) -> std::string {
        switch (character.code.value_or(0)) {
        case '&': return "&amp;";
        case '<': return "&lt;";
        case '>': return "&gt;";
        case '"': return "&quot;";
        default: return spellPrintably(character);
        }
    });
}

std::string jsonString(std::string_view bytes) {
    const std::string body = eachCharacter(bytes, [](const Character& character) -> std::string {
        if (!character.code) return "\\uFFFD";
        if (character.bytes == "\n") return "\\n";
        if (!isPrintable(*character.code)) return "\\u" + hexDigits(*character.code, 4);
        const bool isSpecial = character.bytes == "\"" || character.bytes == "\\";
        return std::string(isSpecial ? "\\" : "").append(character.bytes);
    });
    return '"' + body + '"';
}

}  // namespace arcwalk::formats
