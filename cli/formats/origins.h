// Which map each curve point is from. A map's coordinates start from an origin of its own.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <arcwalk/rom/network.h>

namespace arcwalk::formats {

class Origins {
public:
    /// The network is that of the maps. Those that are `placed` have the world's coordinates.
    Origins(rom::Network network, std::span<const rom::Romlist> maps, std::set<std::size_t> placed)
        : network_(std::move(network)), placed_(std::move(placed)) {
        for (std::size_t map = 0; map < maps.size(); ++map)
            maps_.resize(maps_.size() + rom::curvePoints(maps[map]).size(), map);
    }

    /// The index of the map that a point of the network is from.
    std::size_t mapOf(const rom::CurvePoint* point) const {
        return maps_[point - network_.points().data()];
    }

    /// Whether two points have one origin. If not, a link between them has no known shape.
    bool areShared(const rom::CurvePoint* a, const rom::CurvePoint* b) const {
        return mapOf(a) == mapOf(b) || (placed_.contains(mapOf(a)) && placed_.contains(mapOf(b)));
    }

    /// Why nothing can follow the link to a point of another origin.
    static std::string crossingText(rom::ObjectId id) {
        return "crosses maps at " + rom::idText(id) + ", and each has an origin of its own" +
               remedy;
    }

    static constexpr const char* remedy = "; --world globalma.bin puts maps in their places";

private:
    rom::Network network_;
    std::set<std::size_t> placed_;
    std::vector<std::size_t> maps_;  // One for each point.
};

}  // namespace arcwalk::formats
