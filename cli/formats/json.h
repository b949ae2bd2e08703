// Reading JSON as people save it, in bounded memory, with a line for every value.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/result.h>

namespace arcwalk::formats {

inline constexpr std::size_t maxJsonBytes = std::size_t{64} << 20U;
inline constexpr std::size_t maxJsonDepth = 64;

struct JsonValue {
    enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

    Kind kind = Kind::Null;
    std::string text{};  ///< Of a value that is no array or object.
    std::size_t line = 0;
    std::string key{};  ///< Of an object's member.
    std::vector<JsonValue> items{};
};

/// Takes one item of the long array. An error ends the reading.
using JsonItemSink = std::function<std::optional<Error>(const JsonValue&)>;

/// Reads a document that is small but for one array, under `longKey` in the outermost object. That
/// array's items go to `sink` one by one, and are not kept.
///
/// It takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark; any line ends; comments;
/// and trailing commas. Outside comments, the text must be ASCII.
Result<JsonValue> readJson(std::string_view file, std::string_view longKey,
                           const JsonItemSink& sink);

/// An error whose message begins with the line.
Error errorAtLine(std::size_t line, const std::string& cause, ErrorCode code = ErrorCode::Corrupt);

}  // namespace arcwalk::formats
