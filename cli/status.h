// How the command tells its caller how it went.
#pragma once

#include <iostream>
#include <string>

#include "formats/text.h"

namespace arcwalk::cli {

enum class Status { Fine = 0, ErrorsFound = 1, Failed = 2 };

/// A line on standard error.
inline void tell(const std::string& message) {
    std::cerr << "arcwalk: " + formats::printable(message) + "\n";
}

inline std::string cannotLoad(std::string_view why) {
    return "the game cannot load the file: " + std::string(why);
}

inline Status fail(const std::string& message) {
    tell(message);
    return Status::Failed;
}

}  // namespace arcwalk::cli
