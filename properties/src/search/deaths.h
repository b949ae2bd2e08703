// Learns what sort of case crashes or hangs a subject, since each death costs a new process and
// shows nothing else. While every case with some feature has died, ever fewer such are tried.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include <arcwalk/properties/case.h>

#include "cases/edge_cases.h"

namespace arcwalk::properties::detail {

class Deaths {
public:
    using Features = std::vector<std::size_t>;

    /// The stage of the search, the number of points, and each edge case.
    static Features featuresOf(const Case& c, EdgeCases edgeCases, InputClass stage) {
        const std::size_t points = c.curve.count() + (c.curve.closed ? 0 : 1) + c.network.size();
        Features features{static_cast<std::size_t>(stage), stages + std::min(points, sizes - 1)};
        for (std::size_t i = 0; i < edgeCases.size(); ++i) {
            if (edgeCases[i]) features.push_back(stages + sizes + i);
        }
        return features;
    }

    /// Whether to leave a case out.
    bool spares(const Features& features) {
        bool isSpared = false;
        for (const std::size_t feature : features) {
            int& left = tallies_.at(feature).toSpare;
            isSpared = isSpared || left > 0;
            left = std::max(left - 1, 0);
        }
        return isSpared;
    }

    /// Whether a death would be no news, since two or more such cases have died and none has lived.
    bool isExpected(const Features& features) const {
        return std::ranges::any_of(features, [&](std::size_t feature) {
            return tallies_.at(feature).deaths > 1 && !tallies_.at(feature).hasLived;
        });
    }

    void note(const Features& features, bool hasDied) {
        for (const std::size_t feature : features) {
            auto& [deaths, toSpare, hasLived] = tallies_.at(feature);
            hasLived = hasLived || !hasDied;
            toSpare = hasLived ? 0 : (1 << 2 * std::min(deaths++, 8)) - 1;
        }
    }

private:
    static constexpr std::size_t stages = 3;
    static constexpr std::size_t sizes = 16;

    struct Tally {
        int deaths = 0;
        int toSpare = 0;
        bool hasLived = false;
    };
    std::array<Tally, stages + sizes + edge::Count> tallies_{};
};

}  // namespace arcwalk::properties::detail
