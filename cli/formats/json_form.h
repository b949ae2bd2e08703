// A romlist as JSON, for editing by hand. docs/modding.md describes the form.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <arcwalk/result.h>
#include <arcwalk/rom/romlist.h>

namespace arcwalk::formats {

/// What a JSON file holds.
struct JsonMap {
    rom::Romlist romlist{};                             ///< Always fit for writePayload.
    std::optional<std::size_t> originalPayloadBytes{};  ///< The length when it was dumped.
};

/// The romlist, with every byte kept.
std::string toJson(const rom::Romlist& romlist);

/// The reverse of toJson, from a file's bytes. An error's message names the line and the field.
Result<JsonMap> fromJson(std::string_view file);

}  // namespace arcwalk::formats
