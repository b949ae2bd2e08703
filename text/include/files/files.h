// Files, as both the command and the harness read, write and lock them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

namespace arcwalk::files {

/// A file's bytes. Reading stops one byte past `limit`, so that an endless file does no harm.
std::string readFile(const std::filesystem::path& path, std::size_t limit, std::error_code& error);

/// Writes where the descriptor stands, or at the end if it was opened to append.
std::error_code writeToDescriptor(int descriptor, std::string_view bytes);

/// Whether this user may not write to a file that exists.
bool isReadOnly(const std::filesystem::path& path);

/// Writes beside a file, then renames, so that the old bytes or the new are there at every moment.
/// The owner and the mode are kept, and the group if it can be. Where the owner cannot be, it is
/// operation_not_permitted. On Windows it is the list of who may use it that is kept.
std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// Runs `work` while no other process does so for the same folder. Throws std::system_error if it
/// cannot have the lock.
void whileLocked(const std::filesystem::path& folder, const std::function<void()>& work);

}  // namespace arcwalk::files
