// Distance is counted in whole quanta, sized so that a tick is between 2^63 and 2^64 of them. A
// tick's travel is then exact, and any total of ticks fits in 128 bits. A link's length is exact
// too, unless it is a tiny share of a tick's travel: then it is rounded up to the next quantum.

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <limits>

#include <arcwalk/rom/network_walker.h>

#include "follow.h"

namespace arcwalk::rom {
namespace {

constexpr std::chrono::seconds longestPeriod{1000};  // Under 2^40 ns: times a mantissa, 64 bits.
constexpr std::size_t maxBakedLinks = 4096;

template <class Unsigned>
Unsigned saturatingSum(Unsigned a, Unsigned b) {
    return a + std::min<Unsigned>(b, ~a);
}

}  // namespace

Result<NetworkWalker> NetworkWalker::start(Network network, const Itinerary& itinerary,
                                           float unitsPerSecond, TimingProfile timing) {
    if (!std::isfinite(unitsPerSecond) || unitsPerSecond < 0.0f) {
        return Error{ErrorCode::InvalidArgument, "the speed must be finite and not negative"};
    }
    const auto period = timing.tickPeriod();
    if (period.count() <= 0 || period > longestPeriod) {
        return Error{ErrorCode::InvalidArgument, "the tick period must be from 1 ns to 1,000 s"};
    }
    const auto first = detail::findStart(network, itinerary);
    if (!first) return first.error();

    constexpr int digits = std::numeric_limits<float>::digits;
    int exponent = 0;
    const float mantissa = std::ldexp(std::frexp(unitsPerSecond, &exponent), digits);
    const std::uint64_t perTick = static_cast<std::uint64_t>(mantissa) * period.count();
    const int headroom = std::countl_zero(perTick | 1U);

    NetworkWalker walker;
    walker.network_ = std::move(network);
    walker.itinerary_ = itinerary;
    walker.random_ = {itinerary.seed};
    walker.quantaPerTick_ = perTick << headroom;
    walker.quantaPerUnit_ = std::ldexp(1e9, digits - exponent + headroom);
    walker.leave(**first);
    walker.catchUp();
    return walker;
}

Progress NetworkWalker::advance(std::uint64_t ticks) {
    ticks_ = saturatingSum(ticks_, ticks);
    const bool done = catchUp();
    return {std::exchange(unreported_, {}), done};
}

/// Moves to where the total of ticks leads. False if there were too many arrivals on the way.
bool NetworkWalker::catchUp() {
    const Quanta travelled = Quanta{quantaPerTick_} * ticks_;
    while (!sample_.stop && travelled >= linkEnd_) {
        if (unreported_.size() == maxArrivals) return false;
        arrive();
    }
    if (!sample_.stop) placeAt(travelled);
    return true;
}

void NetworkWalker::arrive() {
    const CurvePoint* point = network_.find(sample_.to);
    if (point == nullptr) {  // Only a walker that was moved from has lost its network.
        sample_.stop = StopReason::DanglingLink;
        return;
    }
    const Quanta tick = linkEnd_ == 0 ? 0 : (linkEnd_ - 1) / quantaPerTick_ + 1;
    unreported_.push_back({point->id, static_cast<std::uint64_t>(tick), point->action, point->yaw,
                           point->pitch, point->magnitude});
    if (link_.length() > 0.0f) {
        sample_.facing = link_.tangentAtDistance(link_.length());
        distanceBeforeLink_ += link_.length();
        takenWithoutMoving_.clear();
    }
    leave(*point);
}

/// Stands on a point, and either takes the next link or stops.
void NetworkWalker::leave(const CurvePoint& point) {
    const detail::Step step = detail::nextStep(network_, itinerary_, point, sample_.from, random_);
    sample_ = {point.id, step.link, point.position, sample_.facing, distanceBeforeLink_, step.stop};
    if (step.stop) return;

    link_ = bake(point, *step.to);
    if (link_.error()) {
        sample_.stop = StopReason::NonFiniteLink;
    } else if (link_.length() == 0.0f && !takenWithoutMoving_.emplace(point.id, step.link).second) {
        sample_.stop = StopReason::ZeroLengthCycle;
    }
    // The greatest number of quanta is out of any walker's reach, so it can stand for all beyond.
    const double length = std::ceil(link_.length() * quantaPerUnit_);
    linkStart_ = linkEnd_;
    linkEnd_ =
        saturatingSum(linkStart_, length < 0x1p128 ? static_cast<Quanta>(length) : ~Quanta{});
}

void NetworkWalker::placeAt(Quanta travelled) {
    const double along = std::min<double>(
        static_cast<double>(travelled - linkStart_) / quantaPerUnit_, link_.length());
    const PathSample3 place = link_.sample(static_cast<float>(along));
    sample_.position = place.position;
    sample_.distance = distanceBeforeLink_ + along;
    if (travelled > linkStart_ || sample_.facing == Vec3{}) sample_.facing = place.facing;
}

/// Remembers the table, so that laps after the first bake nothing.
const ArcLengthTable3& NetworkWalker::bake(const CurvePoint& from, const CurvePoint& to) {
    if (baked_.size() == maxBakedLinks) baked_.clear();
    const auto [entry, isNew] = baked_.try_emplace({from.id, to.id});
    if (isNew)
        entry->second = linkCurve(from, to, itinerary_.direction, itinerary_.shape).arcTable();
    return entry->second;
}

}  // namespace arcwalk::rom
