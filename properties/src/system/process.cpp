// The part of process.h that is the same on every system.
#include "system/process.h"

namespace arcwalk::properties::detail {

void Launch::setVariable(const std::string& name, const std::string& value) {
    std::erase_if(environment, [&](const std::string& old) { return old.starts_with(name + '='); });
    environment.push_back(name + '=' + value);
}

std::optional<std::string> Unread::takeLine(std::size_t longest) {
    if (searched_ > longest) text += '\n';
    const std::size_t end = text.find('\n', searched_);
    searched_ = end == std::string::npos ? text.size() : 0;
    if (end == std::string::npos) return std::nullopt;
    std::string line = text.substr(0, end);
    text.erase(0, end + 1);
    return line;
}

}  // namespace arcwalk::properties::detail
