#include <algorithm>
#include <filesystem>
#include <iostream>
#include <set>

#include "commands.h"
#include "maps.h"
#include "system.h"

namespace arcwalk::cli {
namespace {

namespace fs = std::filesystem;
using formats::grouped;
using formats::printable;

/// The romlists that the game would open. It tells of those that it would not.
Maps readDiscMaps(const Disc& disc) {
    Maps maps;
    std::set<std::size_t> ids;
    std::string unknown;
    for (const std::string& path : disc.files) {
        if (const auto id = idOnDisc(path); !id) {
            const std::string name = lowerName(path);
            if (name.find(".romlist") != std::string::npos ||
                (name.ends_with(".zlb") && idByName(path)))
                unknown.append(" ").append(name);
        } else if (ids.insert(*id).second) {
            maps.read(path);
        } else {
            maps.lack(inFile(path, {.message = "another file has this name, but for letter case"}));
        }
    }
    if (!unknown.empty())
        tell("the game has no map of these names, and never opens them:" + unknown);
    return maps;
}

/// Where the original MAPS.bin is kept.
struct Original {
    std::string path;
    bool exists = false;
};

/// It is an error if something else has the name, such as a link that leads nowhere.
Result<Original> findOriginal(const Disc& disc) {
    std::string path = disc.mapsBinPath + ".orig";
    const auto earlier = std::ranges::find(disc.files, lowerName(path), lowerName);
    if (earlier != disc.files.end()) path = *earlier;
    std::error_code unknown;
    if (!fs::exists(fs::symlink_status(pathOf(path), unknown))) return Original{path};

    if (fs::is_regular_file(pathOf(path), unknown) &&
        resolved(path) != resolved(disc.mapsBinPath)) {
        const Result<std::string> file = readTable(path);
        if (!file) return file.error();
        if (formats::looksLikeMapsBin(*file)) return Original{path, true};
    }
    return inFile(path, {.message = "it is no copy of MAPS.bin, so the original cannot be kept "
                                    "under that name: move it away"});
}

/// Writes MAPS.bin, after copying it unless an earlier run has.
std::optional<Error> save(const Disc& disc, const std::string& bytes, const Original& original) {
    if (!original.exists) {
        if (auto error = writeFile(original.path, disc.mapsBin.bytes(), Content::DiscTable))
            return error;
    }
    std::optional<Error> error = writeFile(disc.mapsBinPath, bytes, Content::DiscTable);
    std::error_code ignored;
    if (error && !original.exists) fs::remove(pathOf(original.path), ignored);
    return error;
}

}  // namespace

Status patch(const std::string& folder, bool dryRun) {
    if (std::error_code unknown; fs::is_regular_file(pathOf(folder), unknown))
        return fail(folder + ": give the disc's folder, not a file in it");
    tellOfStrays(folder);
    const Result<Disc> disc = readDisc(discFolder(folder));
    if (!disc) return fail(disc.error().message);
    Maps maps = readDiscMaps(*disc);
    if (maps.complete && maps.files.empty()) {
        return fail(folder +
                    ": the folder has no romlist of the game's, such as hollow.romlist.zlb");
    }

    formats::MapsBin patched = disc->mapsBin;
    std::string report;
    for (std::size_t map = 0; map < maps.files.size(); ++map) {
        const MapFile& file = maps.files[map];
        const auto changes = patched.changesFor(*idOnDisc(file.path), maps.romlists[map]);
        if (!file.whyNotLoadable.empty()) {
            maps.lack(inFile(file.path, {.message = cannotLoad(file.whyNotLoadable)}));
        } else if (!changes) {
            maps.lack(inFile(file.path, changes.error()));
        } else if (!changes->empty()) {
            report += printable(file.path) + ":\n";
            for (const formats::MapsBin::Change& change : *changes) {
                patched.apply(change);
                report.append("    ").append(change.field);
                report += " at " + formats::offsetText(change.offset) + ": " +
                          grouped(change.from) + " to " + grouped(change.to) + "\n";
            }
        }
    }
    if (!maps.complete) return fail("nothing was changed");

    const std::string name = printable(disc->mapsBinPath);
    if (report.empty()) {
        std::cout << name << " already agrees with "
                  << formats::counted(maps.files.size(), "romlist") << ".\n";
        return Status::Fine;
    }
    const Result<Original> original = findOriginal(*disc);
    if (!original) return fail(original.error().message);
    if (dryRun) {
        std::cout << report << name << " was not changed: this is a dry run.\n";
        return Status::Fine;
    }
    if (const auto error = save(*disc, patched.bytes(), *original)) return fail(error->message);
    std::cout << report << name << " is patched. The original is " << printable(original->path)
              << ".\n";
    return Status::Fine;
}

}  // namespace arcwalk::cli
