#include <set>
#include <utility>

#include <arcwalk/rom/route.h>

#include "follow.h"
#include "geometry/point.h"

namespace arcwalk::rom {

using arcwalk::detail::isFinite;

Result<const CurvePoint*> detail::findStart(const Network& network, const Itinerary& itinerary) {
    const CurvePoint* start = network.find(itinerary.start);
    if (start == nullptr) {
        return Error{ErrorCode::NotFound, "there is no curve point " + idText(itinerary.start)};
    }
    if (!isFinite(start->position)) {
        return Error{ErrorCode::InvalidArgument,
                     "the position of curve point " + idText(start->id) + " is not finite"};
    }
    if (const auto error = checkPathIndex(itinerary.pathIndex)) return *error;
    return start;
}

detail::Step detail::nextStep(const Network& network, const Itinerary& itinerary,
                              const CurvePoint& point, ObjectId previous, Random& random) {
    if (!itinerary.leaveOutPrevious) previous = noLink;
    const ObjectId link =
        *nextPoint(point, {itinerary.direction, previous, itinerary.pathIndex}, random);
    if (!isLink(link)) return {.stop = StopReason::EndOfPath};
    const CurvePoint* to = network.find(link);
    if (to == nullptr) return {.link = link, .stop = StopReason::DanglingLink};
    if (!isFinite(to->position)) return {.link = link, .stop = StopReason::NonFiniteLink};
    return {link, to};
}

Result<Route> route(const Network& network, const Itinerary& itinerary) {
    const auto start = detail::findStart(network, itinerary);
    if (!start) return start.error();

    Route way{.points = {itinerary.start}};
    Random random{itinerary.seed};
    std::set<std::pair<ObjectId, ObjectId>> taken;
    const CurvePoint* point = *start;
    for (ObjectId previous = noLink;;) {
        const detail::Step step = detail::nextStep(network, itinerary, *point, previous, random);
        if (step.stop || !taken.emplace(point->id, step.link).second) {
            way.stop = step.stop.value_or(StopReason::Loop);
            break;
        }
        const Curve3 link =
            followedCurve(network, *point, *step.to, itinerary.direction, itinerary.shape);
        way.curve.segments.push_back(link.segments.front());
        way.points.push_back(step.link);
        previous = std::exchange(point, step.to)->id;
    }
    if (way.curve.empty()) way.curve = Curve3::line(point->position, point->position);
    way.curve.closed = way.stop == StopReason::Loop && point == *start;
    return way;
}

}  // namespace arcwalk::rom
