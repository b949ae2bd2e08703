// The commands that turn one file into another.

#include <filesystem>
#include <iostream>

#include "commands.h"
#include "files.h"
#include "formats/json.h"
#include "formats/json_form.h"
#include "system.h"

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
             ". The game takes the length from MAPS.bin: \"arcwalk patch\" puts it there.");
    }
    if (bytes > formats::maxBytesInMapsBin)
        tell("warning: MAPS.bin cannot count past 65,535 bytes.");
}

std::string titleOf(const Maps& maps) {
    std::string first = pathOf(maps.files.front().path).filename().string();
    if (maps.files.size() == 1) return first;
    return first + " and " + counted(maps.files.size() - 1, "other map");
}

}  // namespace

Status dump(const std::string& path, const std::string& output) {
    Maps maps;
    maps.read(path);
    if (!maps.complete) return Status::Failed;
    const std::string json = formats::toJson(maps.romlists.front());
    if (output.empty()) {
        std::cout << json;
    } else if (const auto error = writeFile(output, json, Content::Json, maps.inputs)) {
        return fail(error->message);
    }
    return Status::Fine;
}

Status build(const std::string& input, const std::string& output, bool raw) {
    const Result<formats::JsonMap> map = readJsonMap(input);
    if (!map) return fail(map.error().message);
    const Result<rom::Bytes> payload = rom::writePayload(map->romlist);
    const Result<rom::Bytes> file = raw || !payload ? payload : rom::packZlb(*payload);
    if (!file) return fail(inFile(input, file.error()).message);
    const std::string bytes(file->begin(), file->end());
    if (const auto error = writeFile(output, bytes, Content::Romlist, {input})) {
        return fail(error->message);
    }
    warnOfLength(payload->size(), map->originalPayloadBytes);
    return Status::Fine;
}

Status plot(const Maps& maps, const std::string& output, formats::PlotOptions options) {
    if (!maps.complete) return Status::Failed;
    for (const char* ending : {".png", ".jpg", ".jpeg", ".pdf"}) {
        if (lowerName(output).ends_with(ending))
            return fail(output + ": a plot is SVG, so name it *.svg");
    }
    options.title =
        titleOf(maps) + (options.path ? ": the path of " + rom::idText(*options.path) : "");
    options.placed = maps.placed;
    const Result<std::string> svg = formats::plotSvg(maps.romlists, options);
    if (!svg) return fail(svg.error().message);
    if (auto error = writeFile(output, *svg, Content::Picture, maps.inputs))
        return fail(error->message);
    return Status::Fine;
}

}  // namespace arcwalk::cli
