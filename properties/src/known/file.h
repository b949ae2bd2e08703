// The file in which a team keeps the failures that it has not yet mended.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "known/entry.h"

namespace arcwalk::properties::detail {

/// One subject's part of such a file. Both calls throw std::runtime_error if the file cannot be
/// read or written, or makes no sense, and then they name the line.
struct KnownFile {
    std::filesystem::path path;
    const Subject& subject;
    std::string identifier;  ///< What version 1 filed the subject under.

    /// Empty if there is no such file.
    Known read() const;

    /// Puts these entries in place of a law's, and notes the traits and the rounds. All else stays,
    /// and so does each comment. Programs may do this at the same time.
    void record(const Law& law, const std::vector<Entry>& entries, int rounds) const;
};

/// The text of a file, of under 64 MiB. Throws std::runtime_error if it cannot be read.
std::string readText(const std::filesystem::path& path);

/// What that throws.
std::runtime_error cannotRead(const std::filesystem::path& path, std::error_code cause);

}  // namespace arcwalk::properties::detail
