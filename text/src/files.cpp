// The part of files.h that the standard library can do.
#include "files/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>

namespace arcwalk::files {

std::string readFile(const std::filesystem::path& path, std::size_t limit, std::error_code& error) {
    std::error_code unknown;
    const std::uintmax_t size = file_size(path, unknown);
    std::string bytes;
    if (!unknown) bytes.reserve(std::min<std::uintmax_t>(size, limit + 1));

#ifdef _WIN32
    std::FILE* const file = _wfopen(path.c_str(), L"rb");
#else
    std::FILE* const file = std::fopen(path.c_str(), "rb");
#endif
    const auto isSound = [file] { return file != nullptr && std::ferror(file) == 0; };
    std::array<char, 65'536> chunk{};
    while (isSound() && bytes.size() <= limit && std::feof(file) == 0) {
        const std::size_t wanted = std::min(chunk.size(), limit + 1 - bytes.size());
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, wanted, file));
    }
    error.assign(isSound() ? 0 : errno, std::generic_category());
    if (file != nullptr) std::fclose(file);
    return bytes;
}

}  // namespace arcwalk::files
