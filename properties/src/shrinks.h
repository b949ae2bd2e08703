#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <arcwalk/properties/case.h>

namespace arcwalk::properties::detail {

/// The cases that are simpler than one, boldest first. Most are edits of its text, so every field
/// shrinks with no code of its own. Each has a strictly simpler text, so shrinking ends.
class Shrinks {
public:
    /// How many cases to try for one failure. A number can have ever so many slightly smaller ones.
    static constexpr int patience = 20'000;

    explicit Shrinks(const Case& input);

    std::optional<Case> next();

private:
    std::string text_;
    std::vector<std::string> candidates_;
    std::size_t next_ = 0;
};

/// The simplest case that repeated shrinking finds, among those that still fail.
Case shrink(Case input, const std::function<bool(const Case&)>& stillFails);

}  // namespace arcwalk::properties::detail
