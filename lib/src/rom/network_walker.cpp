// Travel along a link is counted in the odometer's quanta. Ticks are spent whole, so a link starts
// with what the tick that reached it had left over, however the ticks were split among calls.

#include <algorithm>
#include <chrono>
#include <cmath>

#include <arcwalk/rom/network_walker.h>

#include "follow.h"
#include "time/odometer.h"

namespace arcwalk::rom {
namespace {

using arcwalk::detail::join;
using arcwalk::detail::Ruler;
using arcwalk::detail::split;
using arcwalk::detail::Wide;

constexpr std::chrono::seconds longestPeriod{1000};

}  // namespace

Result<NetworkWalker> NetworkWalker::start(Network network, const Itinerary& itinerary,
                                           float unitsPerSecond, TimingProfile timing) {
    NetworkWalker walker;
    if (const auto error = walker.setSpeed(unitsPerSecond)) return *error;
    const auto period = timing.tickPeriod();
    if (period.count() <= 0 || period > longestPeriod) {
        return Error{ErrorCode::InvalidArgument, "the tick period must be from 1 ns to 1,000 s"};
    }
    const auto first = detail::findStart(network, itinerary);
    if (!first) return first.error();

    walker.network_ = std::move(network);
    walker.itinerary_ = itinerary;
    walker.random_ = {itinerary.seed};
    walker.periodNs_ = period.count();
    walker.sample_.position = (*first)->position;
    walker.leave(**first);
    walker.catchUp();
    return walker;
}

Progress NetworkWalker::advance(arcwalk::detail::WholeTicks ticks) {
    ticks_ = arcwalk::detail::saturatingSum(ticks_, ticks.count);
    const bool done = catchUp();
    return {std::exchange(unreported_, {}), done};
}

std::optional<Error> NetworkWalker::setSpeed(float unitsPerSecond) {
    if (!std::isfinite(unitsPerSecond) || unitsPerSecond < 0.0f) {
        return Error{ErrorCode::InvalidArgument, "the speed must be finite and not negative"};
    }
    speed_ = unitsPerSecond;
    return std::nullopt;
}

std::optional<Error> NetworkWalker::setPathIndex(int pathIndex) {
    if (auto error = detail::checkPathIndex(pathIndex)) return error;
    itinerary_.pathIndex = pathIndex;
    return std::nullopt;
}

/// Moves to where the total of ticks leads. False if there were too many arrivals on the way.
bool NetworkWalker::catchUp() {
    while (!sample_.stop) {
        const Ruler ruler{rescale(0)};
        const Wide end = ruler.measure(link_.length());
        if (join(along_) >= end) {
            if (unreported_.size() == maxArrivals) return false;
            along_ = split(join(along_) - end);
            arrive();
        } else if (spentTicks_ < ticks_) {
            spendTicks();
        } else {
            const double along = ruler.pixels(join(along_));
            const PathSample3 place = link_.sample(static_cast<float>(along));
            sample_.position = place.position;
            sample_.distance = distanceBeforeLink_ + along;
            if (along > 0 || sample_.facing == Vec3{}) sample_.facing = place.facing;
            break;
        }
    }
    return true;
}

/// Spends all the ticks, or as few as reach the end of the link.
void NetworkWalker::spendTicks() {
    const Ruler ruler{rescale(speed_ * static_cast<double>(periodNs_))};
    const Wide perTick = ruler.measure(speed_, periodNs_);
    const Wide ahead = std::max<Wide>(ruler.measure(link_.length()) - join(along_), 1);
    Wide ticks = ticks_ - spentTicks_;
    if (perTick > 0) ticks = std::min(ticks, (ahead - 1) / perTick + 1);
    along_ = split(join(along_) + perTick * ticks);
    spentTicks_ += static_cast<std::uint64_t>(ticks);
}

/// Takes the finest ruler on which the link, the travel along it and some nanopixels are all under
/// 2^126, and returns its exponent.
int NetworkWalker::rescale(double nanopixels) {
    const double along = std::ldexp(static_cast<double>(join(along_)), exponent_);
    const int exponent =
        std::ilogb(std::max({1e9 * link_.length(), along, nanopixels, 1e-60})) - 125;
    along_ = split(arcwalk::detail::shifted(join(along_), exponent_ - exponent));
    return exponent_ = exponent;
}

void NetworkWalker::arrive() {
    const CurvePoint* point = network_.find(sample_.to);
    if (point == nullptr) {  // Only a walker that was moved from has lost its network.
        sample_.stop = StopReason::DanglingLink;
        return;
    }
    unreported_.push_back(
        {point->id, spentTicks_, point->action, point->yaw, point->pitch, point->magnitude});
    sample_.position = link_.atDistance(link_.length());  // A camera's is beside the point.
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
    sample_ = {point.id,       step.link,           sample_.position,
               sample_.facing, distanceBeforeLink_, step.stop};
    if (step.stop) return;

    const auto [entry, isNew] = baked_.try_emplace({point.id, step.link});
    if (isNew) {
        entry->second =
            followedCurve(network_, point, *step.to, itinerary_.direction, itinerary_.shape)
                .arcTable();
    }
    link_ = entry->second;
    if (link_.error()) {
        sample_.stop = StopReason::NonFiniteLink;
    } else if (link_.length() == 0.0f && !takenWithoutMoving_.emplace(point.id, step.link).second) {
        sample_.stop = StopReason::ZeroLengthCycle;
    }
}

}  // namespace arcwalk::rom
