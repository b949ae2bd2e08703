// The network of several maps, which knows where each point is from. A map's coordinates start from
// an origin of its own.
#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/network.h>

namespace arcwalk::formats {

class Atlas : public rom::Network {
public:
    /// The maps that are `placed` have the world's coordinates.
    explicit Atlas(std::span<const rom::Romlist> maps, std::set<std::size_t> placed = {})
        : Network(maps), placed_(std::move(placed)) {
        for (std::size_t map = 0; map < maps.size(); ++map) {
            std::size_t offset = 0;
            for (const rom::Object& object : maps[map].objects) {
                if (rom::toCurvePoint(object)) places_.push_back({map, offset, object.id});
                offset += object.size();
            }
        }
    }

    /// Of one of its own points: the record, and the index of the map.
    const rom::Place& placeOf(const rom::CurvePoint* point) const {
        return places_[point - points().data()];
    }
    std::size_t mapOf(const rom::CurvePoint* point) const { return placeOf(point).map; }

    /// Null unless the place is a curve point's.
    const rom::CurvePoint* pointAt(const rom::Place& place) const {
        const auto order = [](const rom::Place& p) { return std::pair(p.map, p.offset); };
        const auto found = std::ranges::lower_bound(places_, order(place), {}, order);
        if (found == places_.end() || *found != place) return nullptr;
        return &points()[found - places_.begin()];
    }

    /// Whether two points have one origin. If not, a link between them has no known shape.
    bool shareAnOrigin(const rom::CurvePoint* a, const rom::CurvePoint* b) const {
        return mapOf(a) == mapOf(b) || (placed_.contains(mapOf(a)) && placed_.contains(mapOf(b)));
    }

    /// Why nothing can follow the link to a point of another origin.
    static std::string crossingText(rom::ObjectId id) {
        return "crosses maps at " + rom::idText(id) + ", and each has an origin of its own" +
               remedy;
    }

    static constexpr const char* remedy = "; --world globalma.bin puts maps in their places";

private:
    std::set<std::size_t> placed_;
    std::vector<rom::Place> places_;  // One for each point.
};

}  // namespace arcwalk::formats
