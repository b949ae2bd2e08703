#include "files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include <arcwalk/rom/romlist.h>

#include "files/files.h"
#include "formats/text.h"
#include "system.h"

namespace arcwalk::cli {
namespace {

namespace fs = std::filesystem;

Error systemError(const std::string& path, const std::string& verb, std::error_code cause) {
    return inFile(path, {ErrorCode::Io, "cannot " + verb + " it: " + cause.message()});
}

/// What an existing file is, if it is one that a modder would hate to lose.
std::optional<Content> contentOf(const std::string& path, const std::string& file) {
    if (file.empty()) return std::nullopt;
    const std::string name = lowerName(path);
    if (name.starts_with("maps.bin") || name == "maps.tab" || name == "globalma.bin") {
        if (!file.starts_with("<svg")) return Content::DiscTable;
    }
    if (isMapJson(file)) return Content::Json;
    if (file.starts_with("ZLB")) return Content::Romlist;
    // Long plain text can divide into records by chance, but has no zeros.
    const bool isRomlist = file.find('\0') != std::string::npos &&
                           rom::readRomlist(rom::Bytes(file.begin(), file.end()));
    return isRomlist ? std::optional(Content::Romlist) : std::nullopt;
}

std::optional<Error> refusalToReplace(const std::string& path, Content content) {
    const Result<std::string> file = readFile(path, rom::maxPayloadBytes);
    if (!file) return file.error();
    const std::optional<Content> old = contentOf(path, *file);
    if (!old || old == content) return std::nullopt;
    const std::string what = old == Content::Romlist ? "a romlist"
                             : old == Content::Json  ? "a map's JSON"
                                                     : "one of the disc's tables";
    return inFile(path,
                  {.message = "it is " + what + ", which would be lost: name another output"});
}

/// Where a chain of links ends, whether or not a file is there. A descriptor's name ends it.
fs::path endOfLinks(fs::path path) {
    for (int hops = 0; hops < 64 && !descriptorNamed(path); ++hops) {
        std::error_code noLink;
        const fs::path next = fs::read_symlink(path, noLink);
        if (noLink) break;
        path = path.parent_path() / next;
    }
    return path;
}

std::error_code writeInPlace(const std::string& path, std::string_view bytes) {
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "wb"), close);
    const bool written = file &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0;
    return {written ? 0 : errno, std::generic_category()};
}

}  // namespace

Error inFile(const std::string& path, Error error) {
    error.message = path + ": " + error.message;
    return error;
}

std::string lowerName(const std::string& path) {
    return formats::lowerCase(pathOf(path).filename().string());
}

std::string resolved(const std::string& path) {
    std::error_code error;
    const fs::path real = fs::canonical(pathOf(path), error);
    return error ? path : real.string();
}

bool isSameFile(const std::string& a, const std::string& b) {
    std::error_code unknown;
    return fs::equivalent(pathOf(a), pathOf(b), unknown);
}

bool isStandardOutput(const std::string& path) {
    return path == "-" || descriptorNamed(endOfLinks(pathOf(path))) == 1;
}

Result<Paths> filesIn(const std::string& folder) {
    Paths files;
    std::error_code error;
    for (fs::directory_iterator entry(pathOf(folder), error); entry != end(entry);
         entry.increment(error)) {
        // A broken link is kept, to be reported. A pipe is not: it could wait for ever.
        std::error_code unknown;
        if (entry->is_regular_file(unknown) || unknown) files.push_back(entry->path().string());
    }
    if (error) return systemError(folder, "list", error);
    std::ranges::sort(files);
    return files;
}

Result<std::string> readFile(const std::string& path, std::size_t limit) {
    std::error_code error;
    std::string bytes = files::readFile(pathOf(path), limit, error);
    if (error) return systemError(path, "read", error);
    return bytes;
}

bool isMapJson(std::string file) {
    if (file.starts_with("ZLB")) return false;
    std::erase(file, '\0');  // As good as decoding UTF-16 and UTF-32, for finding a key.
    const auto has = [&](const char* key) { return file.find(key) != std::string::npos; };
    return has("\"formatVersion\"") && !(has("\"laws\"") && has("\"causes\""));  // As a report has.
}

std::optional<Error> writeFile(const std::string& path, std::string_view bytes, Content content,
                               const Paths& inputs) {
    const bool isDash = path == "-";
    const fs::path named = pathOf(isDash ? "/dev/stdout" : path);
    std::error_code error;
    const fs::file_type type = fs::status(named, error).type();
    const bool isFile = type == fs::file_type::regular;
    const auto isOutput = [&](const fs::path& other) {
        return isFile && fs::equivalent(other, named, error);
    };
    if (std::ranges::any_of(inputs, isOutput, pathOf)) {
        return inFile(path, {.message = "it is an input: name another output"});
    }

    const fs::path target = endOfLinks(named);
    if (const std::optional<int> descriptor = isDash ? 1 : descriptorNamed(target)) {
        error = files::writeToDescriptor(*descriptor, bytes);
    } else if (type == fs::file_type::not_found) {
        error = files::replaceFile(target, bytes);
    } else if (!isOutput(target)) {  // A pipe, a device, or a file that no longer has a name.
        error = writeInPlace(path, bytes);
    } else {
        if (auto refusal = refusalToReplace(target.string(), content)) return refusal;
        // Files copied off a disc are read-only, and MAPS.bin is replaced only once it has a copy.
        if (content != Content::DiscTable && files::isReadOnly(target))
            return inFile(path, {ErrorCode::Io, "cannot write it: it is read-only"});
        error = files::replaceFile(target, bytes);
        // Another user's file stays theirs only if written in place, which is unsafe for MAPS.bin.
        if (error == std::errc::operation_not_permitted) {
            if (content == Content::DiscTable) return systemError(path, "keep the owner of", error);
            error = writeInPlace(path, bytes);
        }
    }
    if (error) return systemError(isDash ? "standard output" : path, "write", error);
    return std::nullopt;
}

}  // namespace arcwalk::cli
