// The words of a case's text, shared by its printer and its parser.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <arcwalk/easing.h>

namespace arcwalk::properties::detail {

inline constexpr std::string_view caseHeader = "arcwalk-case";
inline constexpr int caseVersion = 1;

// Each in the order of its enum.
inline constexpr std::array<std::string_view, 3> degreeWords{"line", "quadratic", "cubic"};
inline constexpr std::array<std::string_view, 4> modeWords{"single", "times", "loop", "for"};
inline constexpr std::array<std::string_view, 11> commandWords{
    "advance", "play",         "pause",         "stop",         "restart",     "seek",
    "copy",    "repath-first", "repath-turned", "repath-point", "repath-empty"};

inline constexpr std::array<std::pair<std::string_view, std::int64_t>, 3> timeUnits{
    {{"s", 1'000'000'000}, {"ms", 1'000'000}, {"ns", 1}}};

inline constexpr int easingCount = static_cast<int>(Easing::InOutBounce) + 1;

inline std::string easingWord(Easing easing) {
    constexpr std::array ways{"In", "Out", "InOut"};
    constexpr std::array families{"Quad", "Cubic", "Quart", "Quint",   "Sine",
                                  "Expo", "Circ",  "Back",  "Elastic", "Bounce"};
    const int index = static_cast<int>(easing) - 1;
    return index < 0 ? "Linear" : std::string(ways.at(index % 3)) + families.at(index / 3);
}

/// The shortest text that reads back as the same number.
template <class Number>
std::string numberWord(Number value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

/// The non-empty parts between separators.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t at = 0;
         (at = text.find_first_not_of(separators, at)) != std::string_view::npos;
         at += parts.back().size()) {
        parts.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    }
    return parts;
}

}  // namespace arcwalk::properties::detail
