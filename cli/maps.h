// The maps that the command is given, and the disc's tables beside them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/rom/network.h>

#include "files.h"
#include "formats/disc.h"

namespace arcwalk::cli {

struct MapFile {
    std::string path{};
    std::string_view whyNotLoadable{};  ///< Empty if the game can load it.
    bool isPlaced = false;              ///< Whether its positions are now the world's.
};

struct Maps {
    std::vector<MapFile> files;
    std::vector<rom::Romlist> romlists;  ///< One for each file.
    Paths inputs;                        ///< Every file that was read for them.
    bool complete = true;                ///< Whether everything asked for could be read.

    /// Adds the romlist in a file of any form, or tells why not.
    void read(const std::string& path);

    /// Whether there is a result. If not, it tells why, and the maps are not complete.
    template <class T>
    bool has(const Result<T>& result) {
        if (!result) lack(result.error());
        return static_cast<bool>(result);
    }
    void lack(const Error& error);

    /// The index of the map that each point of their network is from.
    std::vector<std::size_t> mapOfEachPoint() const;

    /// Whether a distance from one map to another means anything.
    bool shareOrigin(std::size_t a, std::size_t b) const {
        return a == b || (files[a].isPlaced && files[b].isPlaced);
    }
};

/// The maps that some files and folders stand for, each once. Given the path of a globalma.bin, it
/// moves each map to its place in the world.
Maps readMaps(const Paths& paths, const std::optional<std::string>& world = {});

/// The id under which the game opens a file, if it does: the name must be MAP.romlist.zlb.
std::optional<std::size_t> idOnDisc(const std::string& path);

/// The folder of an extracted disc.
struct Disc {
    Paths files;
    std::string mapsBinPath;
    formats::MapsBin mapsBin;
};

/// The error is NotFound if the folder lacks MAPS.bin or MAPS.tab.
Result<Disc> readDisc(const std::string& folder);

}  // namespace arcwalk::cli
