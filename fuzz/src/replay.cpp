// The main() of a fuzz target that has no fuzzing engine: it runs each file it is given, and each
// under a folder, once. The linker takes it only if nothing earlier has defined main.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

#include "fallback.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
ARCWALK_FALLBACK(int, LLVMFuzzerInitialize, (int* /*argc*/, char*** /*argv*/)) { return 0; }

namespace {

namespace fs = std::filesystem;

std::vector<fs::path> inputsAt(const fs::path& path) {
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void replay(const fs::path& path) {
    // No spare capacity, so that a sanitizer sees a read past the end.
    std::vector<char> bytes(fs::file_size(path));
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
        throw fs::filesystem_error("cannot read", path, std::make_error_code(std::errc::io_error));
    }
    std::fprintf(stderr, "Running: %s\n", path.string().c_str());
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

}  // namespace

int main(int argc, char** argv) try {
    LLVMFuzzerInitialize(&argc, &argv);
    std::size_t count = 0;
    for (const char* argument : std::span(argv, argc).subspan(1)) {
        if (argument[0] == '-') continue;  // An engine's flag: one command line serves both.
        for (const fs::path& path : inputsAt(argument)) {
            replay(path);
            ++count;
        }
    }
    if (count == 0) {
        std::fprintf(stderr, "No input to replay. usage: %s FILE_OR_FOLDER...\n", argv[0]);
        return 2;
    }
    std::fprintf(stderr, "Replayed %zu inputs\n", count);
    return 0;
} catch (const fs::filesystem_error& error) {
    std::fprintf(stderr, "%s: %s\n", error.path1().string().c_str(),
                 error.code().message().c_str());
    return 2;
}
