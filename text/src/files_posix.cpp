// files.h, on Linux and macOS.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/files.h"

namespace arcwalk::files {
namespace {

std::error_code errorUnless(bool succeeded) {
    return {succeeded ? 0 : errno, std::generic_category()};
}

mode_t newFileMode() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/// Gives a new file the owner, group and mode of the old one. False if it cannot have the owner.
bool takeOver(int descriptor, const struct stat& old) {
    struct stat now = old;
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0 && fstat(descriptor, &now) != 0)
        return false;
    // A user cannot give a file to a group of others. Their own gains no right by taking its place.
    const unsigned groupRights = now.st_gid == old.st_gid ? S_IRWXG : (old.st_mode & S_IRWXO) << 3U;
    fchmod(descriptor, static_cast<mode_t>(old.st_mode & (S_IRWXU | groupRights | S_IRWXO)));
    return now.st_uid == old.st_uid;
}

}  // namespace

std::error_code writeToDescriptor(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return errorUnless(false);
        if (written > 0) bytes.remove_prefix(written);
    }
    return {};
}

bool isReadOnly(const std::filesystem::path& path) { return access(path.c_str(), W_OK) != 0; }

std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    std::string temporary = path.parent_path() / ".arcwalk-XXXXXX";
    const int descriptor = mkstemp(temporary.data());
    if (descriptor < 0) return errorUnless(false);

    std::error_code error = writeToDescriptor(descriptor, bytes);
    // A FAT memory card has no modes, so fchmod may fail.
    if (!exists) fchmod(descriptor, newFileMode());
    if (!error && exists && !takeOver(descriptor, old)) {
        error = std::make_error_code(std::errc::operation_not_permitted);
    }
    if (!error) error = errorUnless(fsync(descriptor) == 0);
    close(descriptor);
    if (!error) error = errorUnless(std::rename(temporary.c_str(), path.c_str()) == 0);
    if (error) std::remove(temporary.c_str());
    return error;
}

void whileLocked(const std::filesystem::path& folder, const std::function<void()>& work) {
    const int lock = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (const std::error_code error = errorUnless(lock >= 0))
        throw std::system_error(error, "cannot open " + folder.string());
    const auto release = [](const int* descriptor) { close(*descriptor); };
    const std::unique_ptr<const int, decltype(release)> held(&lock, release);
    while (flock(lock, LOCK_EX) != 0 && errno == EINTR) continue;
    work();
}

}  // namespace arcwalk::files
