// Numbers and other people's text, spelt so that they stay what they are.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arcwalk::text {

/// A whole number that T can hold: hex after 0x, in either case, and otherwise decimal.
template <std::integral T>
std::optional<T> parseInteger(std::string_view text) {
    std::string digits(text);
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    const bool isHex = text.substr(sign).starts_with("0x") || text.substr(sign).starts_with("0X");
    if (isHex) digits.erase(sign, 2);
    if (digits.find('-', sign) != std::string::npos) return std::nullopt;
    T value{};
    const char* last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value, isHex ? 16 : 10);
    if (error != std::errc{} || end != last) return std::nullopt;
    return value;
}

/// The shortest text that reads back as the same number.
template <class T>
std::string shortest(T value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

/// In upper case, with no prefix, padded with zeros to `width`.
inline std::string hexDigits(std::uint32_t value, std::size_t width) {
    std::string digits;
    for (; value != 0 || digits.size() < width; value >>= 4U) {
        digits.insert(digits.begin(), "0123456789ABCDEF"[value & 0xFU]);
    }
    return digits;
}

/// "1,300".
inline std::string grouped(std::size_t number) {
    std::string text = std::to_string(number);
    for (std::size_t at = text.size(); at > 3;) text.insert(at -= 3, 1, ',');
    return text;
}

/// "1 point", "1,300 points".
inline std::string counted(std::size_t count, std::string_view noun) {
    return grouped(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

/// The items, with `joint` between each and the next.
std::string listed(const auto& items, std::string_view joint = ", ") {
    std::string list;
    for (const auto& item : items) list.append(list.empty() ? "" : joint).append(item);
    return list;
}

/// With A to Z in lower case.
inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

/// Neither a control character nor one that UTF-8 or XML forbids.
inline bool isPrintable(std::uint32_t code) {
    const bool isControl = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool isSurrogate = code >= 0xD800 && code < 0xE000;
    return !isControl && !isSurrogate && code != 0xFFFE && code != 0xFFFF && code <= 0x10FFFF;
}

/// How many bytes the first character of some UTF-8 has; 0 unless it is valid and printable.
inline std::size_t printableSize(std::string_view text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    const std::size_t size = std::countl_one(lead);
    if (size == 0) return isPrintable(lead) ? 1 : 0;
    if (size == 1 || size > 4 || size > text.size()) return 0;
    std::uint32_t code = lead & (0x7FU >> size);
    for (const char next : text.substr(1, size - 1)) {
        if ((next & 0xC0) != 0x80) return 0;
        code = code << 6U | (next & 0x3F);
    }
    constexpr std::array<std::uint32_t, 3> leastOfSize{0x80, 0x800, 0x10000};
    return code >= leastOfSize[size - 2] && isPrintable(code) ? size : 0;
}

/// Any bytes as UTF-8 that is safe on a terminal: control characters and invalid bytes are \xNN.
inline std::string printable(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const std::size_t size = printableSize(text);
        out += size > 0 ? std::string(text.substr(0, size)) : "\\x" + hexDigits(text[0] & 0xFF, 2);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return out;
}

/// Any bytes as printable XML text.
inline std::string xmlText(std::string_view text) {
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;"};
    std::string out;
    for (const char c : printable(text)) {
        const std::size_t special = std::string_view("&<>\"").find(c);
        special < entities.size() ? out.append(entities.at(special)) : out.append(1, c);
    }
    return out;
}

/// The text with `spell` applied to each line.
inline std::string byLine(std::string_view text, std::string (*spell)(std::string_view)) {
    std::string spelt;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
        spelt += spell(text.substr(0, end)) + '\n';
        text.remove_prefix(end + 1);
    }
    return spelt + spell(text);
}

/// A word, quoted if this system's shell needs it.
inline std::string shellWord(const std::string& text) {
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("/._-:").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) return text;
#ifdef _WIN32
    return '"' + text + '"';  // Both cmd and PowerShell take these quotes, and no path holds one.
#else
    // Within $'...' a shell reads printable()'s escapes.
    const bool hasEscapes = printable(text) != text;
    std::string word;
    for (const char c : text) {
        if (c == '\'') word += hasEscapes ? "\\" : "'\\'";
        if (c == '\\' && hasEscapes) word += '\\';
        word += c;
    }
    return (hasEscapes ? "$'" : "'") + printable(word) + "'";
#endif
}

}  // namespace arcwalk::text
