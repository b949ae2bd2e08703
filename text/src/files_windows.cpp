// files.h, on Windows.
#include <memory>
#include <vector>

#include <io.h>
#include <windows.h>

#include "files/files.h"

namespace arcwalk::files {
namespace {

std::error_code errorUnless(BOOL succeeded) {
    return {succeeded ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

std::error_code writeAll(HANDLE file, std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(bytes.substr(0, 1U << 24U).size());
        if (!WriteFile(file, bytes.data(), size, &written, nullptr)) return errorUnless(FALSE);
    }
    return {};
}

// Who may use a file. It is empty for a new one, and on a FAT memory card.
std::vector<char> accessList(const std::filesystem::path& path) {
    DWORD size = 0;
    GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> list(size);
    if (!GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size))
        list.clear();
    return list;
}

}  // namespace

std::error_code writeToDescriptor(int descriptor, std::string_view bytes) {
    return writeAll(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), bytes);
}

bool isReadOnly(const std::filesystem::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
}

std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    std::vector<char> list = accessList(path);
    SECURITY_ATTRIBUTES access{sizeof access, list.empty() ? nullptr : list.data(), FALSE};
    const std::filesystem::path temporary =
        path.parent_path() / (".arcwalk-" + std::to_string(GetCurrentProcessId()) + '-' +
                              std::to_string(GetTickCount64()));
    const HANDLE file = CreateFileW(temporary.c_str(), GENERIC_WRITE, 0, &access, CREATE_NEW,
                                    FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) return errorUnless(FALSE);

    std::error_code error = writeAll(file, bytes);
    if (!error) error = errorUnless(FlushFileBuffers(file));
    CloseHandle(file);
    if (!error) {
        const bool wasReadOnly = isReadOnly(path);  // Nothing can be moved onto such a file.
        if (wasReadOnly) SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
        error = errorUnless(MoveFileExW(temporary.c_str(), path.c_str(),
                                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (wasReadOnly) SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_READONLY);
    }
    if (error) DeleteFileW(temporary.c_str());
    return error;
}

// A folder cannot be locked here, so the lock is a mutex named after it.
void whileLocked(const std::filesystem::path& folder, const std::function<void()>& work) {
    std::wstring place = canonical(folder).native();
    CharLowerW(place.data());
    const std::wstring name = L"arcwalk-" + std::to_wstring(std::hash<std::wstring>{}(place));
    const HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
    if (mutex == nullptr) throw std::system_error(errorUnless(FALSE), "cannot make a lock");
    WaitForSingleObject(mutex, INFINITE);
    const auto release = [](HANDLE handle) {
        ReleaseMutex(handle);
        CloseHandle(handle);
    };
    const std::unique_ptr<void, decltype(release)> held(mutex, release);
    work();
}

}  // namespace arcwalk::files
