#pragma once

#include <string_view>

#include <arcwalk/properties/law.h>

namespace arcwalk::properties::detail {

class Trial;

/// A law as its family writes it down: what Law shows, and how it is checked.
struct Definition {
    std::string_view name;
    std::string_view statement;
    Kind kind = Kind::Path;
    Generator generate = nullptr;
    void (*body)(Trial&) = nullptr;
    Capabilities needs{};
    Flags<Hard> mustMeet{};
    const char* (*ruledOut)(const Traits&) = nullptr;  ///< Which trait excuses a subject, or null.
};

}  // namespace arcwalk::properties::detail
