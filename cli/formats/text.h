// Numbers and names as people write and read them.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/route.h>

namespace arcwalk::formats {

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

/// The nearest float to a decimal number; nothing if that is not finite.
std::optional<float> parseFloat(std::string_view text);

/// The shortest text that reads back as the same number.
std::string floatText(float value);
std::string floatText(double value);

/// In upper case, with no prefix, padded with zeros to `width`.
std::string hexDigits(std::uint32_t value, std::size_t width);

/// "0x24".
std::string byteText(std::uint8_t value);

/// "0x24 Tricky".
std::string typeText(std::uint8_t type);

/// "0x27D8".
std::string offsetText(std::size_t offset);

/// "1,300".
std::string grouped(std::size_t number);

/// "1 point", "1,300 points".
std::string counted(std::size_t count, std::string_view noun);

/// "error", "warning" or "note".
std::string_view severityName(rom::Severity severity);

/// Why a route or a walk ended, as a clause.
std::string_view stopText(rom::StopReason stop);

/// With A to Z in lower case.
std::string lowerCase(std::string_view text);

/// Any bytes as UTF-8 that is safe on a terminal: control characters and invalid bytes are \xNN.
std::string printable(std::string_view bytes);

/// Any bytes as printable XML text.
std::string xmlText(std::string_view bytes);

/// Any bytes as a JSON string, with its quotes. An invalid byte becomes U+FFFD.
std::string jsonString(std::string_view bytes);

}  // namespace arcwalk::formats
