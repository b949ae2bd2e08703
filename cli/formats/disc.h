// The disc's tables that speak of romlists. docs/romlist.md describes them.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/result.h>
#include <arcwalk/rom/romlist.h>

namespace arcwalk::formats {

/// The longest payload that MAPS.bin can count.
inline constexpr std::size_t maxBytesInMapsBin = 0xFFFF;

inline constexpr std::size_t mapCount = 117;

/// The id of the map that the game calls by this name, in any letter case.
std::optional<std::size_t> mapId(std::string_view name);

/// MAPS.bin, which says how large each map's romlist is.
class MapsBin {
public:
    /// A field that disagrees with a romlist.
    struct Change {
        std::string_view field{};
        std::size_t offset = 0;
        std::size_t width = 0;
        std::size_t from = 0;
        std::size_t to = 0;
    };

    /// It is an error if the two files make no sense together.
    static Result<MapsBin> read(std::string_view tab, std::string bin);

    /// What a map's romlist needs. It is an error if no change would let the game load it.
    Result<std::vector<Change>> changesFor(std::size_t id, const rom::Romlist& romlist) const;

    void apply(const Change& change);
    const std::string& bytes() const { return bytes_; }

private:
    /// Offsets into the file. They are equal for a map with no header.
    struct Entry {
        std::size_t header = 0;
        std::size_t stub = 0;
    };

    std::string bytes_;
    std::vector<Entry> entries_;
};

/// Whether a file has a map's stub in it, as any MAPS.bin has, whatever tool has changed it.
bool looksLikeMapsBin(std::string_view file);

/// From globalma.bin: where in the world each map's origin is, by id.
Result<std::map<std::size_t, Vec3>> readOrigins(std::string_view file);

}  // namespace arcwalk::formats
