// The words that a case is written in: a key and its values, a line at a time.
#pragma once

#include <charconv>
#include <chrono>
#include <concepts>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <arcwalk/easing.h>
#include <arcwalk/playback_mode.h>
#include <arcwalk/result.h>
#include <arcwalk/vec.h>

#include "text/decimal.h"
#include "text/spelling.h"

namespace arcwalk::properties::detail {

/// The word that stands for an enum's value in files and reports.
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

template <class T>
concept Number = std::is_arithmetic_v<T>;

inline constexpr int easingCount = static_cast<int>(Easing::InOutBounce) + 1;

/// The shortest text that reads back as the same value.
std::string word(Number auto value) { return text::shortest(+value); }
inline std::string word(const std::string& text) { return text; }
std::string word(Vec3 point);
std::string word(std::chrono::nanoseconds time);
std::string word(Easing easing);
std::string word(PlaybackMode mode);

/// The non-empty parts between separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The text with each run of characters that no identifier may hold as one underscore.
std::string identifier(std::string_view text);

/// Throws std::invalid_argument, as all reading does.
[[noreturn]] void refuse(std::string_view word, const char* expected);

template <std::floating_point T>
T toNumber(std::string_view word) {
    const std::optional<T> value = decimal::read<T>(word);
    if (!value) refuse(word, "a number in range");
    return *value;
}

template <std::integral T, class... Base>
T toNumber(std::string_view word, Base... base) {
    T value{};
    const auto [end, error] =
        std::from_chars(word.data(), word.data() + word.size(), value, base...);
    if (error != std::errc{} || end != word.data() + word.size()) refuse(word, "a number in range");
    return value;
}

struct Writer {
    std::string text;

    template <class... Values>
    void line(std::string_view key, const Values&... values) {
        text += key;
        ((text += ' ', text += word(values)), ...);
        text += '\n';
    }
};

/// The words of one line, read in turn. One in double quotes may hold spaces and #.
class Line {
public:
    explicit Line(std::string_view text);

    std::size_t index = 0;     ///< In its file, from 0.
    std::string_view comment;  ///< From its # on.

    bool done() const { return next_ == words_.size(); }
    std::string_view next();

    /// Returns true, as does `set`, so that a kind can say in one line that it knew the key.
    template <class... Values>
    bool read(Values&... values) {
        (readOne(values), ...);
        return true;
    }

private:
    template <Number T>
    void readOne(T& value) {
        value = toNumber<T>(next());
    }
    void readOne(Vec3& point);
    void readOne(std::chrono::nanoseconds& time);
    void readOne(Easing& easing);
    void readOne(PlaybackMode& mode);

    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

/// Blank ones too. Any editor's line ends and byte order mark will do.
std::vector<std::string_view> linesOf(std::string_view text);

/// Hands each line that has words to a reader, which must use them all; the first is the header.
/// Gives the first refusal.
std::optional<Error> readLines(std::string_view text, const std::function<void(Line&)>& readHeader,
                               const std::function<void(Line&)>& readOther);

template <class T>
bool set(T& field, T value) {
    field = value;
    return true;
}

}  // namespace arcwalk::properties::detail
