// Reading and writing the command's files. An error's message begins with the file's name.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/result.h>
#include <arcwalk/rom/romlist.h>

namespace arcwalk::cli {

/// The error, said of a file.
Error inFile(const std::string& path, Error error);

/// A file's bytes. Reading stops one byte past `limit`, so that an endless file does no harm.
Result<std::string> readFile(const std::string& path, std::size_t limit);

/// The romlist in a file of any form.
Result<rom::Romlist> readMap(const std::string& path);

struct Maps {
    std::vector<std::string> paths;
    std::vector<rom::Romlist> romlists;  ///< One for each path.
    bool complete = true;                ///< Whether everything asked for could be read.
};

/// The maps that some files and folders stand for, each once. It tells of those it cannot read.
Maps readMaps(const std::vector<std::string>& paths);

/// Writes all of a file or none of it. It refuses to write over one of the `inputs`.
std::optional<Error> writeFile(const std::string& path, std::string_view bytes,
                               const std::vector<std::string>& inputs);

}  // namespace arcwalk::cli
