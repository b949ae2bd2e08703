// The waypoints that a follower reaches, as it goes forward lap after lap.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

/// The waypoints at one place, which are reached together and in any order.
struct Visit {
    Real travel = 0;
    std::set<std::size_t> waypoints{};
};

class Visits {
public:
    explicit Visits(PathTrial& trial);

    /// Those that the follower starts on.
    const std::set<std::size_t>& atTheStart() const { return start_; }

    /// Nothing once a path that stops has no more.
    std::optional<Visit> next();

private:
    std::set<std::size_t> start_;
    std::vector<Visit> lap_;
    bool repeats_;
    std::size_t made_ = 0;
};

}  // namespace arcwalk::properties::detail
