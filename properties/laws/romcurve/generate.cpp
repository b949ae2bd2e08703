#include <algorithm>

#include <arcwalk/properties/generators.h>

#include "cases/ranges.h"
#include "laws/romcurve/kind.h"

namespace arcwalk::properties {
namespace {

template <class Small>
Small between(Entropy& entropy, int least, int most) {
    return static_cast<Small>(entropy.between(least, most));
}

rom::ObjectId someLink(Entropy& entropy, int lastId) {
    if (entropy.oneIn(4))
        return entropy.pick<rom::ObjectId>(
            {rom::noLink, rom::noLink, rom::noLink - 1, 0x8000'0000});
    return between<rom::ObjectId>(entropy, 0, lastId);
}

rom::CurvePoint linkedPoint(Entropy& entropy, int id, int lastId) {
    rom::CurvePoint point{.id = static_cast<rom::ObjectId>(id)};
    for (rom::ObjectId& link : point.links) link = someLink(entropy, lastId);
    if (!entropy.oneIn(4))
        point.flags = between<std::uint8_t>(entropy, 0, entropy.oneIn(4) ? 255 : 15);
    return point;
}

rom::Itinerary someItinerary(Entropy& entropy, const Traits& traits) {
    rom::Itinerary way = Case{}.itinerary;
    if (traits.backwardTravel && entropy.oneIn(3)) way.direction = rom::Direction::Backward;
    way.pathIndex = entropy.pick({0, 0, 1, 1, 2, 3, 4, 100});
    if (traits.randomBranches && entropy.oneIn(4)) {
        way.pathIndex = rom::randomPath;
        way.seed = entropy.upTo(UINT64_MAX);
    }
    return way;
}

// On a grid of whole numbers, or of smaller steps if those would be out of bounds.
Vec3 gridPoint(Entropy& entropy, const Traits& traits, int reach) {
    const Vec3 p{between<float>(entropy, -reach, reach),
                 between<float>(entropy, -reach / 2, reach / 2),
                 between<float>(entropy, -reach, reach)};
    return p * static_cast<float>(std::min(traits.maxCoordinate / 8, 1.0));
}

void addTiming(Case& c, Entropy& entropy, Traits traits) {
    traits.maxPeriod = std::clamp<std::chrono::nanoseconds>(std::chrono::seconds{2},
                                                            traits.minPeriod, traits.maxPeriod);
    c.profile = detail::anyProfile(entropy, traits);
    const double period = detail::secondsOf(c.profile.tickPeriod());
    c.pacing.pxPerSecond =
        detail::nearestSpeed(traits, entropy.pick({1.0, 2.0, 3.0, 0.3, 7.5}) / period);
    std::uint64_t left = detail::mostTicks(traits, c.profile);
    for (int i = entropy.between(1, 6); i > 0; --i) {
        c.ticks.push_back(std::min(entropy.upTo(entropy.oneIn(3) ? 20 : 3), left));
        left -= c.ticks.back();
    }
}

}  // namespace

Case branchCase(Entropy& entropy, const Subject& subject) {
    const int lastId = entropy.pick({4, 9, 0x4'FFFF});
    Case c{.network = {linkedPoint(entropy, 1, lastId)},
           .itinerary = someItinerary(entropy, subject.traits)};
    c.cameFrom =
        entropy.oneIn(2) ? c.network[0].links.at(entropy.upTo(3)) : someLink(entropy, lastId);
    return c;
}

Case detail::longNetwork(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    const auto links = static_cast<rom::ObjectId>(std::min<std::size_t>(traits.maxSegments, 256));
    Case c{.points = {gridPoint(entropy, traits, 8)}};
    for (rom::ObjectId id = 0; id <= links; ++id) {
        rom::CurvePoint& point = c.network.emplace_back();
        point = {.id = id, .position = gridPoint(entropy, traits, 8)};
        if (id < links) point.links[0] = id + 1;
    }
    addTiming(c, entropy, traits);
    c.pacing.pxPerSecond = nearestSpeed(traits, 4 / secondsOf(c.profile.tickPeriod()));
    c.ticks.assign(4, std::min<std::uint64_t>(links, mostTicks(traits, c.profile) / 4));
    return c;
}

Case networkCase(Entropy& entropy, const Subject& subject) {
    Case c{.itinerary = someItinerary(entropy, subject.traits)};
    const int count = entropy.between(1, 6);
    const int reach = entropy.pick({8, 8, 2, 0});
    for (int id = 0; id < count; ++id) {
        rom::CurvePoint point = linkedPoint(entropy, id, entropy.oneIn(8) ? count : count - 1);
        point.position = id > 0 && entropy.oneIn(5) ? c.network.back().position
                                                    : gridPoint(entropy, subject.traits, reach);
        point.type = between<std::uint8_t>(entropy, 0, 2);
        point.action = between<std::uint8_t>(entropy, 0, 2);
        if (reach > 0 && entropy.oneIn(2)) {
            point.yaw = between<std::int8_t>(entropy, -128, 127);
            point.pitch = between<std::int8_t>(entropy, -128, 127);
            point.magnitude = entropy.pick<std::uint8_t>({1, 4, 8, 200});
        }
        point.enableBit = entropy.pick<std::int16_t>({-1, -1, 0, 1});
        point.disableBit = entropy.pick<std::int16_t>({-1, -1, 0, 1});
        c.network.insert(entropy.oneIn(3) ? c.network.begin() : c.network.end(), point);
    }
    c.itinerary.leaveOutPrevious = !entropy.oneIn(3);
    if (entropy.oneIn(3)) c.itinerary.shape = rom::LinkShape::Linear;
    addTiming(c, entropy, subject.traits);

    c.points = {gridPoint(entropy, subject.traits, reach)};
    for (int i = entropy.between(0, 2); i > 0; --i)
        c.wantedTypes.push_back(between<std::uint8_t>(entropy, 0, 2));
    if (entropy.oneIn(2)) c.wantedAction = between<std::uint8_t>(entropy, 0, 3);
    if (entropy.oneIn(3)) c.maxDistance = between<float>(entropy, 0, reach + 1);
    c.gated = entropy.oneIn(2);
    return c;
}

}  // namespace arcwalk::properties
