#include "files.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>
#include <system_error>

#include <sys/stat.h>
#include <unistd.h>

#include "status.h"

namespace arcwalk::cli {
namespace {

namespace fs = std::filesystem;

/// Room for the largest payload, however badly compressed or generously padded.
constexpr std::size_t maxMapFileBytes = 4 * rom::maxPayloadBytes;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

Error systemError(const std::string& path, const std::string& verb,
                  std::error_code cause = {errno, std::generic_category()}) {
    return inFile(path, {ErrorCode::Io, "cannot " + verb + " it: " + cause.message()});
}

bool isNamedRomlist(const fs::path& path) {
    std::string name = path.filename();
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return name.find(".romlist") != std::string::npos;
}

Result<std::vector<std::string>> filesOf(const std::string& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return std::vector{path};
    std::vector<std::string> files;
    for (fs::directory_iterator entry(path, error); entry != end(entry); entry.increment(error)) {
        // A broken link is kept, to be reported. A pipe is not: it could wait for ever.
        std::error_code unknown;
        const bool isFile = entry->is_regular_file(unknown) || unknown;
        if (isFile && isNamedRomlist(entry->path())) files.push_back(entry->path());
    }
    if (error) return systemError(path, "list", error);
    if (files.empty()) {
        return inFile(path,
                      {ErrorCode::NotFound, "the folder has no file with .romlist in its name"});
    }
    std::ranges::sort(files);
    return files;
}

/// The path with its symbolic links followed, if it leads anywhere.
std::string resolved(const std::string& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    return error ? path : real.string();
}

bool writeAll(const File& file, std::string_view bytes) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0;
}

mode_t newFileMode() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/// Writes beside the file, then renames.
std::optional<Error> replaceFile(const std::string& path, std::string_view bytes, mode_t mode) {
    const fs::path target = resolved(path);
    std::string temporary = target.parent_path() / ".arcwalk-XXXXXX";
    const int descriptor = mkstemp(temporary.data());
    if (descriptor < 0) return systemError(path, "write");
    const File file(fdopen(descriptor, "wb"));
    fchmod(descriptor, mode);  // It fails on a FAT memory card, which has no modes to keep.
    if (writeAll(file, bytes) && fsync(descriptor) == 0 &&
        std::rename(temporary.c_str(), target.c_str()) == 0) {
        return std::nullopt;
    }
    Error error = systemError(path, "write");
    std::remove(temporary.c_str());
    return error;
}

}  // namespace

Error inFile(const std::string& path, Error error) {
    error.message = path + ": " + error.message;
    return error;
}

Result<std::string> readFile(const std::string& path, std::size_t limit) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) return systemError(path, "read");
    std::string bytes;
    std::error_code unknown;
    const std::uintmax_t size = fs::file_size(path, unknown);
    if (!unknown) bytes.reserve(std::min<std::uintmax_t>(size, limit + 1));

    std::array<char, 65'536> chunk{};
    while (const std::size_t count = std::fread(
               chunk.data(), 1, std::min(chunk.size(), limit + 1 - bytes.size()), file.get())) {
        bytes.append(chunk.data(), count);
    }
    if (std::ferror(file.get()) != 0) return systemError(path, "read");
    return bytes;
}

Result<rom::Romlist> readMap(const std::string& path) {
    const Result<std::string> file = readFile(path, maxMapFileBytes);
    if (!file) return file.error();
    const auto refusal = [&](Error error, const std::string& within) {
        if (error.offset) {
            const auto offset = static_cast<std::uint32_t>(*error.offset);
            error.message +=
                " (at byte 0x" + formats::hexDigits(offset, 1) + " of the " + within + ")";
        }
        if (file->find("\"formatVersion\"") != std::string::npos) {
            error.message = "this is JSON, not a romlist; \"arcwalk build\" makes a romlist of it";
        }
        return inFile(path, std::move(error));
    };
    if (file->size() > maxMapFileBytes) {
        return refusal({ErrorCode::TooLarge, "the file is far over the payload limit of 4 MiB"},
                       "");
    }
    const Result<rom::Bytes> payload = rom::unpack(rom::Bytes(file->begin(), file->end()));
    if (!payload) return refusal(payload.error(), "file");
    Result<rom::Romlist> romlist = rom::readPayload(*payload);
    if (!romlist) return refusal(romlist.error(), "payload");
    return romlist;
}

Maps readMaps(const std::vector<std::string>& paths) {
    Maps maps;
    const auto succeeded = [&](const auto& result) {
        if (result) return true;
        tell(result.error().message);
        maps.complete = false;
        return false;
    };
    std::set<std::string> seen;
    for (const std::string& path : paths) {
        const auto files = filesOf(path);
        if (!succeeded(files)) continue;
        for (const std::string& file : *files) {
            if (!seen.insert(resolved(file)).second) continue;
            Result<rom::Romlist> romlist = readMap(file);
            if (!succeeded(romlist)) continue;
            maps.paths.push_back(file);
            maps.romlists.push_back(std::move(*romlist));
        }
    }
    return maps;
}

std::optional<Error> writeFile(const std::string& path, std::string_view bytes,
                               const std::vector<std::string>& inputs) {
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) return replaceFile(path, bytes, newFileMode());
    if (!S_ISREG(old.st_mode)) {  // A pipe or a device must be written to, not replaced.
        const File file(std::fopen(path.c_str(), "wb"));
        if (writeAll(file, bytes)) return std::nullopt;
        return systemError(path, "write");
    }
    for (const std::string& input : inputs) {
        std::error_code unknown;
        if (fs::equivalent(input, path, unknown)) {
            return inFile(path,
                          {ErrorCode::InvalidArgument, "it is an input: name another output"});
        }
    }
    if (access(path.c_str(), W_OK) != 0) return systemError(path, "write");
    return replaceFile(path, bytes, old.st_mode & 0777);
}

}  // namespace arcwalk::cli
