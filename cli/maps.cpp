#include "maps.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "status.h"
#include "system.h"

namespace arcwalk::cli {
namespace {

namespace fs = std::filesystem;

/// Room for the largest payload, however badly compressed or generously padded.
constexpr std::size_t maxMapFileBytes = 4 * rom::maxPayloadBytes;
constexpr std::size_t maxTableBytes = std::size_t{64} << 20U;

constexpr std::string_view romlistNames = "*.romlist.zlb, *.romlist or *.romlist.bin";

bool isNamedAsPayload(const std::string& name) {
    return name.ends_with(".romlist") || name.ends_with(".romlist.bin");
}

bool isNamedAsMap(const std::string& path) {
    const std::string name = lowerName(path);
    return !name.starts_with('.') && (name.ends_with(".romlist.zlb") || isNamedAsPayload(name));
}

/// The files that a path stands for. Backups and the like are added to `skipped`.
Result<Paths> romlistsOf(const std::string& path, Paths& skipped) {
    std::error_code unknown;
    if (!fs::is_directory(pathOf(path), unknown)) return Paths{path};
    const Result<Paths> files = filesIn(path);
    if (!files) return files.error();
    Paths romlists;
    for (const std::string& file : *files) {
        if (isNamedAsMap(file)) {
            romlists.push_back(file);
        } else if (lowerName(file).find(".romlist") != std::string::npos) {
            skipped.push_back(file);
        }
    }
    if (!romlists.empty()) return romlists;
    return inFile(path, {ErrorCode::NotFound, "the folder has no " + std::string(romlistNames)});
}

Result<rom::Romlist> romlistIn(const std::string& file) {
    const auto refusal = [](Error error, const std::string& within) {
        if (error.offset) {
            error.message +=
                " (at byte " + formats::offsetText(*error.offset) + " of the " + within + ")";
        }
        return error;
    };
    // This comes first, since text can divide into records by chance.
    if (isMapJson(file))
        return Error{.message =
                         "this is JSON, not a romlist; \"arcwalk build\" makes a romlist of it"};
    if (file.size() > maxMapFileBytes) {
        return refusal({ErrorCode::TooLarge, "the file is far over the payload limit of 4 MiB"},
                       "");
    }
    const Result<rom::Bytes> payload = rom::unpack(rom::Bytes(file.begin(), file.end()));
    if (!payload) return refusal(payload.error(), "file");
    Result<rom::Romlist> romlist = rom::readPayload(*payload);
    if (!romlist) return refusal(romlist.error(), "payload");
    return romlist;
}

/// The one file of a folder that has a name, in any letter case.
Result<std::string> fileNamed(const std::string& name, Paths files) {
    std::erase_if(files,
                  [&](const std::string& file) { return lowerName(file) != lowerName(name); });
    if (files.empty()) return Error{ErrorCode::NotFound, "the folder has no " + name};
    if (files.size() > 1)
        return Error{.message = "the folder has " + name + " in several letter cases"};
    return files.front();
}

void placeInWorld(Maps& maps, std::string world) {
    if (const Result<Paths> files = filesIn(discFolder(world))) {
        const Result<std::string> table = fileNamed("globalma.bin", *files);
        if (!table) return maps.lack(inFile(world, table.error()));
        world = *table;
    }
    const Result<std::string> file = readTable(world);
    if (!maps.has(file)) return;
    maps.inputs.push_back(world);
    const auto origins = formats::readOrigins(*file);
    if (!origins) return maps.lack(inFile(world, origins.error()));
    for (std::size_t map = 0; map < maps.files.size(); ++map) {
        const std::optional<std::size_t> id = idByName(maps.files[map].path);
        if (id && origins->contains(*id)) {
            for (rom::Object& object : maps.romlists[map].objects)
                object.position += origins->at(*id);
            maps.placed.insert(map);
        } else if (!rom::curvePoints(maps.romlists[map]).empty()) {
            tell("warning: " + maps.files[map].path + " keeps its own coordinates: " +
                 (id ? world + " has no place for it" : "the game has no map of that name"));
        }
    }
}

}  // namespace

void Maps::read(const std::string& path) {
    const Result<std::string> file = readFile(path, maxMapFileBytes);
    if (!has(file)) return;
    // A bare payload with no objects has no bytes, but so has what a failed copy leaves.
    if (file->empty() && !isNamedAsPayload(lowerName(path)))
        return lack(inFile(path, {ErrorCode::Truncated, "the file is empty"}));
    Result<rom::Romlist> romlist = romlistIn(*file);
    if (!romlist) return lack(inFile(path, romlist.error()));
    inputs.push_back(path);
    files.push_back({path, rom::whyNotLoadable(rom::Bytes(file->begin(), file->end()))});
    romlists.push_back(std::move(*romlist));
}

void Maps::lack(const Error& error) {
    tell(error.message);
    complete = false;
}

void Maps::refuse(Duplicates duplicates) {
    const formats::Atlas network(romlists);
    std::set<std::size_t> told;
    for (const rom::CurvePoint& point : network.points()) {
        const rom::CurvePoint* first = network.find(point.id);
        if (first == nullptr || first == &point) continue;
        const std::size_t map = network.mapOf(&point);
        const bool isInOneFile = network.mapOf(first) == map;
        if ((isInOneFile && duplicates == Duplicates::InTwoFiles) || !told.insert(map).second)
            continue;
        lack(inFile(files[map].path,
                    {.message = "curve point " + rom::idText(point.id) +
                                (isInOneFile ? " is there twice: give one an unused id"
                                             : " is in " + files[network.mapOf(first)].path +
                                                   " too: name only one of the files, or give one "
                                                   "of the points an unused id")}));
    }
}

std::string discFolder(const std::string& path) {
    const fs::path folder = pathOf(path);
    std::error_code unknown;
    const Result<Paths> own = filesIn(path);
    if (!own || !fs::is_directory(folder / "files", unknown) || hasDiscTable(path)) return path;
    const bool isDolphins =
        fs::is_directory(folder / "sys", unknown) || std::ranges::none_of(*own, isNamedAsMap);
    return isDolphins ? (folder / "files").string() : path;
}

void tellOfStrays(const std::string& folder, const Paths& given) {
    const Result<Paths> files = discFolder(folder) != folder ? filesIn(folder) : Paths{};
    for (const std::string& file : files ? *files : Paths{}) {
        const auto isIt = [&](const std::string& path) { return isSameFile(path, file); };
        if (isNamedAsMap(file) && std::ranges::none_of(given, isIt))
            tell("skipped " + file + ": the game reads only what is in " + discFolder(folder));
    }
}

Maps readMaps(const Paths& paths, const std::optional<std::string>& world) {
    Maps maps;
    Paths skipped;
    std::set<std::string> seen;
    for (const std::string& path : paths) {
        tellOfStrays(path, paths);
        const Result<Paths> files = romlistsOf(discFolder(path), skipped);
        if (!maps.has(files)) continue;
        for (const std::string& file : *files) {
            if (seen.insert(resolved(file)).second) maps.read(file);
        }
    }
    for (const std::string& file : skipped) {
        if (!seen.insert(resolved(file)).second) continue;
        tell("skipped " + file + ": " +
             (lowerName(file).starts_with('.') ? "it is hidden"
                                               : "it is not named " + std::string(romlistNames)));
    }
    if (world) placeInWorld(maps, *world);
    return maps;
}

std::optional<std::size_t> idByName(const std::string& path) {
    const std::string name = lowerName(path);
    return formats::mapId(name.substr(0, name.find('.')));
}

std::optional<std::size_t> idOnDisc(const std::string& path) {
    constexpr std::string_view ending = ".romlist.zlb";
    const std::string name = lowerName(path);
    if (!name.ends_with(ending)) return std::nullopt;
    return formats::mapId(name.substr(0, name.size() - ending.size()));
}

Result<std::string> readTable(const std::string& path) {
    Result<std::string> file = readFile(path, maxTableBytes);
    if (!file) return file.error();
    if (file->size() <= maxTableBytes) return std::move(*file);
    return inFile(path, {ErrorCode::TooLarge, "the file is over the limit of 64 MiB"});
}

bool hasDiscTable(const std::string& folder) {
    const Result<Paths> files = filesIn(folder);
    return files && std::ranges::any_of(*files, [](const std::string& file) {
               return lowerName(file) == "maps.bin" || lowerName(file) == "maps.tab";
           });
}

Result<Disc> readDisc(const std::string& folder) {
    Result<Paths> files = filesIn(folder);
    if (!files) return files.error();
    const Result<std::string> binPath = fileNamed("MAPS.bin", *files);
    const Result<std::string> tabPath = fileNamed("MAPS.tab", *files);
    if (!binPath || !tabPath) return inFile(folder, (binPath ? tabPath : binPath).error());
    Result<std::string> bin = readTable(*binPath);
    if (!bin) return bin.error();
    const Result<std::string> tab = readTable(*tabPath);
    if (!tab) return tab.error();
    Result<formats::MapsBin> mapsBin = formats::MapsBin::read(*tab, std::move(*bin));
    if (!mapsBin) return inFile(folder, mapsBin.error());
    return Disc{std::move(*files), *binPath, std::move(*mapsBin)};
}

}  // namespace arcwalk::cli
