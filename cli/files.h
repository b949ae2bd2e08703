// Reading and writing the command's files. An error's message begins with the file's name.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/result.h>

namespace arcwalk::cli {

using Paths = std::vector<std::string>;

/// The error, said of a file.
Error inFile(const std::string& path, Error error);

/// A path's last part, in lower case.
std::string lowerName(const std::string& path);

/// The path with its symbolic links followed, if it leads anywhere.
std::string resolved(const std::string& path);

/// Whether two paths lead to one file, by whatever links.
bool isSameFile(const std::string& a, const std::string& b);

/// Whether an output of this name is standard output, as "-" and /dev/stdout are.
bool isStandardOutput(const std::string& path);

/// The files in a folder, sorted.
Result<Paths> filesIn(const std::string& folder);

/// A file's bytes. Reading stops one byte past `limit`, so that an endless file does no harm.
Result<std::string> readFile(const std::string& path, std::size_t limit);

/// What a file holds.
enum class Content { Romlist, Json, DiscTable, Picture, Text };

/// Whether a file is a map's JSON, in any encoding.
bool isMapJson(std::string file);

/// Writes all of a file or none of it; to a pipe, a device or an open descriptor, as best it can.
/// "-" is standard output, and links are followed. It refuses to write over one of the `inputs`, or
/// over other content.
std::optional<Error> writeFile(const std::string& path, std::string_view bytes, Content content,
                               const Paths& inputs = {});

}  // namespace arcwalk::cli
