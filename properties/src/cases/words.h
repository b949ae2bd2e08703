// The words that stand for an enum's values in files and reports.
#pragma once

#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace arcwalk::properties::detail {

template <class Enum>
struct Word {
    Enum value;
    const char* text;
};

/// Each value beside its word, in any order.
template <class Enum>
using Words = std::initializer_list<Word<Enum>>;

template <class Enum>
std::string_view wordFor(Words<Enum> words, Enum wanted) {
    for (const auto& [value, word] : words) {
        if (value == wanted) return word;
    }
    throw std::logic_error("a value has no word");
}

template <class Enum>
std::optional<Enum> valueFor(Words<Enum> words, std::string_view wanted) {
    for (const auto& [value, word] : words) {
        if (word == wanted) return value;
    }
    return std::nullopt;
}

}  // namespace arcwalk::properties::detail
