// The maps that the command is given, and the disc's tables beside them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/rom/network.h>

#include "files.h"
#include "formats/atlas.h"
#include "formats/disc.h"

namespace arcwalk::cli {

struct MapFile {
    std::string path{};
    std::string_view whyNotLoadable{};  ///< Empty if the game can load it.
};

struct Maps {
    std::vector<MapFile> files;
    std::vector<rom::Romlist> romlists;  ///< One for each file.
    std::set<std::size_t> placed;        ///< Those whose positions are now the world's.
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

    /// Tells of a curve point whose id an earlier one has, since a link could lead to either. The
    /// maps are then not complete.
    enum class Duplicates : std::uint8_t { InTwoFiles, Anywhere };
    void refuse(Duplicates duplicates);
};

/// The folder that holds a disc's files. That is files/ in one that Dolphin has extracted, and for
/// any other path it is the path itself.
std::string discFolder(const std::string& path);

/// Tells of each romlist that lies beside files/ and not in it, unless it was given by name.
void tellOfStrays(const std::string& folder, const Paths& given = {});

/// The maps that some files and folders stand for, each once. Given a globalma.bin or its disc, it
/// moves each map to its place in the world.
Maps readMaps(const Paths& paths, const std::optional<std::string>& world = {});

/// A map is known by its file's name, up to the first dot.
std::optional<std::size_t> idByName(const std::string& path);

/// The id under which the game opens a file, if it does: the name must be MAP.romlist.zlb.
std::optional<std::size_t> idOnDisc(const std::string& path);

/// The bytes of one of the disc's tables.
Result<std::string> readTable(const std::string& path);

/// The folder of an extracted disc.
struct Disc {
    Paths files;
    std::string mapsBinPath;
    formats::MapsBin mapsBin;
};

/// Whether a folder has MAPS.bin or MAPS.tab. Reading it needs both.
bool hasDiscTable(const std::string& folder);
Result<Disc> readDisc(const std::string& folder);

}  // namespace arcwalk::cli
