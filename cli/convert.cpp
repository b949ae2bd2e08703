// The commands that turn one file into another.

#include <filesystem>
#include <iostream>

#include "commands.h"
#include "files.h"
#include "formats/json.h"
#include "formats/json_form.h"

namespace arcwalk::cli {
namespace {

using formats::counted;

Result<formats::JsonMap> readJsonMap(const std::string& path) {
    const Result<std::string> file = readFile(path, formats::maxJsonBytes);
    if (!file) return file.error();
    if (file->starts_with("ZLB")) {
        return inFile(path, {ErrorCode::Corrupt,
                             "this is a romlist, not JSON; \"arcwalk dump\" makes JSON of it"});
    }
    Result<formats::JsonMap> map = formats::fromJson(*file);
    if (!map) return inFile(path, map.error());
    return map;
}

void warnOfLength(std::size_t bytes, std::optional<std::size_t> original) {
    if (bytes != original) {
        tell("warning: the payload has " + counted(bytes, "byte") + ", and " +
             (original ? "had " + counted(*original, "byte") : "its old length is not recorded") +
             ". The game takes the length from MAPS.bin, so update it there too.");
    }
    if (bytes > 0xFFFF) tell("warning: MAPS.bin cannot count past 65,535 bytes.");
}

std::string titleOf(const Maps& maps) {
    std::string first = std::filesystem::path(maps.paths.front()).filename();
    if (maps.paths.size() == 1) return first;
    return first + " and " + counted(maps.paths.size() - 1, "other map");
}

}  // namespace

Status dump(const std::string& path) {
    const Result<rom::Romlist> romlist = readMap(path);
    if (!romlist) return fail(romlist.error().message);
    std::cout << formats::toJson(*romlist);
    return Status::Fine;
}

Status build(const std::string& input, const std::string& output, bool raw) {
    const Result<formats::JsonMap> map = readJsonMap(input);
    if (!map) return fail(map.error().message);
    const Result<rom::Bytes> payload = rom::writePayload(map->romlist);
    const Result<rom::Bytes> file = raw || !payload ? payload : rom::packZlb(*payload);
    if (!file) return fail(inFile(input, file.error()).message);
    if (const auto error = writeFile(output, std::string(file->begin(), file->end()), {input})) {
        return fail(error->message);
    }
    warnOfLength(payload->size(), map->originalPayloadBytes);
    if (!raw && rom::hasStoredBlock(*file)) {
        tell(
            "warning: part of the payload does not compress, so the file has a stored DEFLATE "
            "block, which the game appears to mishandle.");
    }
    return Status::Fine;
}

Status plot(const Paths& paths, const std::string& output, formats::PlotOptions options) {
    const Maps maps = readMaps(paths);
    if (!maps.complete) return Status::Failed;
    options.title = titleOf(maps);
    const Result<std::string> svg = formats::plotSvg(maps.romlists, options);
    if (!svg) return fail(svg.error().message);
    if (const auto error = writeFile(output, *svg, maps.paths)) return fail(error->message);
    return Status::Fine;
}

}  // namespace arcwalk::cli
