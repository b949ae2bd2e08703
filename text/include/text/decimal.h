// Reads floating-point numbers as std::from_chars does, which libc++ has only from version 20.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "text/spelling.h"

namespace arcwalk::decimal {

/// Removes the characters of a set from the front of a text, up to some number, and returns them.
inline std::string_view take(std::string_view& text, std::string_view set,
                             std::size_t most = SIZE_MAX) {
    const std::string_view taken = text.substr(0, std::min(text.find_first_not_of(set), most));
    text.remove_prefix(taken.size());
    return taken;
}

/// "inf", "infinity", "nan" or "nan(name)", in any case.
template <std::floating_point T>
std::optional<T> readName(std::string_view text) {
    std::string name = text::lowerCase(text);
    if (name == "inf" || name == "infinity") return std::numeric_limits<T>::infinity();
    text = name;
    if (text.starts_with("nan(")) {
        text.remove_prefix(4);
        take(text, "0123456789abcdefghijklmnopqrstuvwxyz_");
        if (text == ")") name = "nan";
    }
    return name == "nan" ? std::optional(std::numeric_limits<T>::quiet_NaN()) : std::nullopt;
}

/// The nearest T to the whole of a text. Nothing if it is no number, or rounds to 0 or infinity.
template <std::floating_point T>
std::optional<T> read(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    const T sign = take(text, "-", 1).empty() ? 1 : -1;
    if (const std::optional<T> named = readName<T>(text)) return std::copysign(*named, sign);

    std::string plain(take(text, digits));
    const std::string_view places = take(text, ".", 1).empty() ? "" : take(text, digits);
    plain += places;
    std::int64_t power = 0;
    if (!take(text, "eE", 1).empty()) {
        const bool isNegative = take(text, "+-", 1) == "-";
        if (text.empty()) return std::nullopt;
        for (const char c : take(text, digits))
            power = std::min<std::int64_t>(10 * power + (c - '0'), 1'000'000'000);
        if (isNegative) power = -power;
    }
    if (plain.empty() || !text.empty()) return std::nullopt;
    if (plain.find_first_not_of('0') == std::string::npos) return sign * T{0};

    // Without its decimal point, a number reads the same in every locale.
    plain += 'e' + std::to_string(power - std::ssize(places));
    const auto size = static_cast<T>(std::same_as<T, float> ? std::strtof(plain.c_str(), nullptr)
                                                            : std::strtod(plain.c_str(), nullptr));
    return size > 0 && std::isfinite(size) ? std::optional(sign * size) : std::nullopt;
}

}  // namespace arcwalk::decimal
