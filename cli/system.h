// What the command needs of the operating system beyond the standard library.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace arcwalk::cli {

/// On POSIX, makes a write past a limit on file size fail, to be tidied up, and not end the
/// program. On Windows, has the output keep its bytes and the console show them as UTF-8.
void prepareSystem();

/// What the user can type to start this program again, given the first word of its arguments. It
/// need not be on PATH.
std::string programName(const char* started);

/// Use this, and never the path's own constructor: on Windows g++ 12 takes each byte for a
/// character.
std::filesystem::path pathOf(std::string_view text);

/// The open descriptor that a path such as /dev/fd/1 stands for.
std::optional<int> descriptorNamed(const std::filesystem::path& path);

}  // namespace arcwalk::cli
