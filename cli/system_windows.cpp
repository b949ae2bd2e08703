// system.h, on Windows. utf8.manifest has the system take and give arguments and paths as UTF-8.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "system.h"

namespace arcwalk::cli {

void prepareSystem() {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // The console outlives this program, so it gets its own code page back.
    static const UINT codePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) std::atexit([] { SetConsoleOutputCP(codePage); });
}

// The first word tells nothing here: PowerShell makes it a whole path, and cmd takes a bare name
// from the current folder. A whole path with forward slashes suits every shell.
std::string programName(const char* /*started*/) {
    std::string self(32768, '\0');
    self.resize(GetModuleFileNameA(nullptr, self.data(), static_cast<DWORD>(self.size())));
    const char* folders = std::getenv("PATH");
    std::string found(32768, '\0');
    SearchPathA(folders != nullptr ? folders : "", "arcwalk.exe", nullptr,
                static_cast<DWORD>(found.size()), found.data(), nullptr);
    std::error_code absent;
    if (equivalent(pathOf(found.c_str()), pathOf(self), absent)) return "arcwalk";
    std::ranges::replace(self, '\\', '/');
    return self;
}

std::filesystem::path pathOf(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_ACP, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::optional<int> descriptorNamed(const std::filesystem::path& path) {
    if (path == "/dev/stdout") return 1;
    return path == "/dev/stderr" ? std::optional(2) : std::nullopt;
}

}  // namespace arcwalk::cli
