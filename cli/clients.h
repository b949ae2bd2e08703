// The files of clients/, which the build puts into the command.
#pragma once

#include <string_view>
#include <vector>

namespace arcwalk::cli {

struct ClientFile {
    std::string_view language;
    std::string_view name;  ///< Within its language's folder.
    std::string_view text;
};

std::vector<ClientFile> clientFiles();

}  // namespace arcwalk::cli
