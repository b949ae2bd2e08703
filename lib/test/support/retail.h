// The real maps among the optional reference data.
#pragma once

#include <fstream>
#include <iterator>
#include <string>

#include <arcwalk/rom/romlist.h>

#include "support/shared_data.h"

namespace arcwalk::test {

inline rom::Bytes retailFile(const std::string& name) {
    std::ifstream file(sharedDir() / "retail" / (name + ".romlist.zlb"), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// As the tables write them: hex, or -1 for none.
inline rom::ObjectId parseId(const std::string& text) {
    return static_cast<rom::ObjectId>(std::stoll(text, nullptr, 0));
}

}  // namespace arcwalk::test
