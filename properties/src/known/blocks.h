// The text of a file of known failures, in blocks that keep their comments.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "known/entry.h"

namespace arcwalk::properties::detail {

inline constexpr std::string_view knownHeader = "arcwalk-known 2";

/// A subject's own lines, or one of its entries. The first block of a file is its header.
struct Block {
    std::string subject{};
    bool isOld = false;          ///< It is of version 1, whose `subject` is an identifier.
    std::optional<Kind> kind{};  ///< If it is the subject's own, with the two that follow.
    std::vector<std::string> traits{};
    int rounds = 0;
    Entry entry{};
    std::string text{};  ///< As it was read, with the comments above it.
};

/// An error names the line. The header of version 1 becomes that of version 2.
Result<std::vector<Block>> readBlocks(std::string_view text);

/// A block's lines, with no comments.
std::string textOf(const Block& block);

/// Each comment in some text, on a line of its own.
std::string commentsIn(std::string_view text);

}  // namespace arcwalk::properties::detail
