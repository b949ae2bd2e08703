// A subject's follower on a case's network, beside what is true of its links.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "cases/curves.h"
#include "trial/measured_trial.h"

namespace arcwalk::properties::detail {

inline const rom::CurvePoint* pointOf(const Case& c, rom::ObjectId id) {
    const auto found = std::ranges::find(c.network, id, &rom::CurvePoint::id);
    return found != c.network.end() ? &*found : nullptr;
}

/// Whether a game bit is set, in a case whose search honours gates.
inline bool isSet(std::int16_t bit) { return bit % 2 != 0; }

/// The search of a case that has a point.
inline rom::PointQuery queryOf(const Case& c) {
    rom::PointQuery query{c.points[0], c.wantedTypes, c.wantedAction, c.maxDistance};
    if (c.gated) query.gameBit = isSet;
    return query;
}

/// A link's curve. Backward travel retraces the forward segment, so it runs against both tangents.
inline Curve3 linkOf(const Case& c, const rom::CurvePoint& from, const rom::CurvePoint& to) {
    if (c.itinerary.shape == rom::LinkShape::Linear || from.type == 0x26 || to.type == 0x26) {
        return {{segmentOf({from.position, to.position})}};
    }
    const auto handle = [&](const rom::CurvePoint& p, double sign) {
        const double size =
            (c.itinerary.direction == rom::Direction::Forward ? sign : -sign) * 2 * p.magnitude / 3;
        const double yaw = p.yaw * std::numbers::pi / 128;
        const double pitch = p.pitch * std::numbers::pi / 128;
        return Vec3{static_cast<float>(p.position.x + size * std::sin(yaw)),
                    static_cast<float>(p.position.y + size * std::sin(pitch)),
                    static_cast<float>(p.position.z + size * std::cos(yaw))};
    };
    return {{segmentOf({from.position, handle(from, 1), handle(to, -1), to.position})}};
}

/// The links that the case's itinerary may take from a point.
inline std::vector<rom::ObjectId> openLinks(const Case& c, const rom::CurvePoint* point,
                                            rom::ObjectId previous, int pathIndex) {
    if (point == nullptr) return {};
    const rom::Itinerary& way = c.itinerary;
    std::vector<rom::ObjectId> open =
        oracle::candidates(*point, {way.direction, way.leaveOutPrevious ? previous : rom::noLink});
    if (open.empty() || pathIndex == rom::randomPath) return open;
    return {open[std::min<std::size_t>(pathIndex, open.size() - 1)]};
}

/// The subject's follower, started on the case's first point, with the way it has gone.
class NetworkWalk {
public:
    explicit NetworkWalk(MeasuredTrial& t) : t_(t), c_(t.input) {
        std::set<rom::ObjectId> ids;
        for (const rom::CurvePoint& p : c_.network)
            t.require(rom::isLink(p.id) && ids.insert(p.id).second &&
                      largestCoordinate(p.position) <= 1000);
        t.require(!c_.ticks.empty() && std::ranges::max(c_.ticks) <= 1000);
        t.require(!ids.empty() && travel(1) > 0 && travel(1) <= 200 &&
                  c_.profile.tickPeriod() <= std::chrono::minutes{1});
        rom::Itinerary itinerary = c_.itinerary;
        itinerary.start = c_.network[0].id;
        if (itinerary.shape != rom::LinkShape::Linear) itinerary.shape = rom::LinkShape::Hermite;
        way = {itinerary.start};
        follower_ = t.ask("the follower's constructor", t.subject.calls.follower, c_.network,
                          itinerary, c_.pacing.pxPerSecond, c_.profile);
    }
    NetworkWalk(const NetworkWalk&) = delete;
    ~NetworkWalk() { t_.destroy(follower_); }

    PathSample3 sample() { return t_.ask("sample", &AnyFollower::sample, follower_); }
    bool stopped() { return t_.ask("stopped", &AnyFollower::stopped, follower_); }

    Real travel(std::uint64_t over) const {
        return speed_ * static_cast<Real>(over) *
               static_cast<Real>(c_.profile.tickPeriod().count()) / 1e9;
    }

    void setSpeed(float speed) {
        t_.ask("setSpeed", &AnyFollower::setSpeed, follower_, speed_ = speed);
    }

    void setPathIndex(int index) {
        t_.ask("setPathIndex", &AnyFollower::setPathIndex, follower_, index);
        change_ = {way.size(), index};
    }

    // The path index by which it leaves the i-th point of its way.
    int indexAfter(std::size_t i) const {
        return i >= change_.first ? change_.second : c_.itinerary.pathIndex;
    }

    void advance(std::uint64_t more) {
        ticks += more;
        travelled += travel(more);
        t_.at("at tick ", ticks);
        for (const rom::ObjectId id : t_.ask("advance", &AnyFollower::advance, follower_, more))
            way.push_back(id);
    }

    // The links that were open on leaving the i-th point of the way.
    std::vector<rom::ObjectId> openAfter(std::size_t i) const {
        return openLinks(c_, pointOf(c_, way[i]), before(i), indexAfter(i));
    }

    rom::ObjectId before(std::size_t i) const { return i > 0 ? way[i - 1] : rom::noLink; }

    std::vector<rom::ObjectId> way;
    std::uint64_t ticks = 0;
    Real travelled = 0;

private:
    MeasuredTrial& t_;
    const Case& c_;
    float speed_ = c_.pacing.pxPerSecond;
    std::pair<std::size_t, int> change_{SIZE_MAX, 0};
    std::unique_ptr<AnyFollower> follower_;
};

}  // namespace arcwalk::properties::detail
