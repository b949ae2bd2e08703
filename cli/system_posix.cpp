#include <csignal>

#include "formats/text.h"
#include "system.h"

namespace arcwalk::cli {

void prepareSystem() { std::signal(SIGXFSZ, SIG_IGN); }

std::string programName(const char* started) { return started; }

std::filesystem::path pathOf(std::string_view text) { return text; }

std::optional<int> descriptorNamed(const std::filesystem::path& path) {
    for (const char* folder : {"/dev/fd", "/proc/self/fd"}) {
        std::error_code unknown;
        if (equivalent(path.parent_path(), folder, unknown)) {
            return formats::parseInteger<int>(path.filename().string());
        }
    }
    return std::nullopt;
}

}  // namespace arcwalk::cli
