// Why a follower is not where its route goes: at the start, at a waypoint, or at an end.
#include <algorithm>
#include <cmath>

#include "laws/follower/follower_trial.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {
namespace {

// The frames from one on, of which it takes more if there are too few.
std::vector<Point> framesFrom(FollowerTrial& f, std::size_t index, std::size_t count) {
    const Step step = f.frame(index).step;
    while (f.trace->size() < index + count && step.time.count() > 0 &&
           f.trace->hasTimeFor(secondsOf(step.time) * step.times))
        f.take(step);
    std::vector<Point> points;
    for (std::size_t i = index; i < std::min(index + count, f.trace->size()); ++i)
        points.emplace_back(f.frame(i).position);
    return points;
}

const char* dutyAtTheEnd(Ends ends) {
    return ends == Ends::Stop   ? "rest there"
           : ends == Ends::Wrap ? "go on from the start"
                                : "turn back";
}

std::optional<Slip> overshootOf(FollowerTrial& f, std::size_t index, std::size_t joint, Point due) {
    const Real progress = f.route.progressOf(joint);
    const Point waypoint = f.route.at(progress);
    const Point from = f.frame(index - 1).position;
    const Point now = f.frame(index).position;
    const Real step = oracle::distance(from, now);
    const Point way = f.route.wayAt(progress);
    const Real past = oracle::dot(now - waypoint, way);
    const Real by = std::max(past, oracle::dot(from - waypoint, way));
    const bool goesThrough = by > f.play && project(waypoint, from, now).offset <= f.play;
    const bool goesOn = past > f.play && oracle::distance(waypoint + way * past, now) <= f.play &&
                        past <= step + f.width();
    const std::vector<Point> next = framesFrom(f, index, 7);
    const auto isNear = [&](Point p) { return oracle::distance(p, waypoint) <= step + f.play; };
    const bool orbits = next.size() == 7 && std::ranges::all_of(next, isNear) &&
                        oracle::distance(next[5], next[6]) > f.play;
    const Real stride = f.stride(index);
    if (!(goesThrough || goesOn || orbits) || step > 1.01 * stride + f.lag + f.play + 2 * f.radius)
        return std::nullopt;

    // One that came to the end by a shorter step knows how to land. If not, that may be chance.
    if (f.route.ends == Ends::Stop && f.route.isAnEnd(joint) && index > 1 &&
        oracle::distance(from, waypoint) <= f.t.tolerance()) {
        const bool lands =
            oracle::distance(f.frame(index - 2).position, from) + f.play < f.stride(index - 1);
        return f.misplaced(lands ? Sort::RunsPastTheEnd : Sort::OutOfOrder,
                           "It lands on the end, and then moves " + briefly(step) + " past it.",
                           index, due);
    }
    const Real since = f.pace * f.travel(index, index + next.size() - 1);
    const bool runsOn = oracle::dot(next.back() - waypoint, way) > past + since / 2;
    if (runsOn && f.route.isAnEnd(joint)) {
        return f.misplaced(Sort::RunsPastTheEnd,
                           "It runs on past " + nameOfJoint(f.route, joint) + ", where it should " +
                               dutyAtTheEnd(f.route.ends) + '.',
                           index, due);
    }
    if (runsOn) {  // If it does turn later, it has only taken another way.
        const Step last = f.trace->back().step;
        const Real times = std::min(2 * f.route.length / std::max(step, f.play), 1e4);
        if (!f.trace->hasTimeFor(secondsOf(last.time) * times)) return std::nullopt;
        const Point far = f.trace->take({last.time, static_cast<std::uint32_t>(times)}).position;
        if (oracle::dot(far - waypoint, way) < times * step / 2) return std::nullopt;
    }
    const char* sequel = runsOn ? ", and does not turn"
                         : orbits && staysNear(f, waypoint, step + f.play)
                             ? ", and then swings about it for good"
                             : "";
    return f.misplaced(Sort::Overshoots,
                       "It overshoots " + nameOfJoint(f.route, joint) +
                           (by > f.play ? " by " + briefly(by) : "") + " in a step of " +
                           briefly(step) + sequel + '.',
                       index, due);
}

// The corner before or after some place, if a point is near it and between its legs.
std::optional<std::size_t> cornerCutBy(const Route& route, Point point, Span place) {
    const std::size_t last = route.jointsBy(place.least);
    for (const std::size_t joint : {last, last + 1}) {
        if (route.isAnEnd(joint)) continue;
        const Point corner = route.pointOf(joint);
        const Point in = route.pointOf(joint - 1) - corner;
        const Point out = route.pointOf(joint + 1) - corner;
        const Point aside = point - corner;
        const Real opening = oracle::angle(in, out);
        if (opening < 3.1 &&
            oracle::angle(in, aside) + oracle::angle(aside, out) < opening + 0.01 &&
            oracle::size(aside) < std::min(oracle::size(in), oracle::size(out)) / 2)
            return joint;
    }
    return std::nullopt;
}

}  // namespace

// One that waits by its own rules could slip away and be back between two looks, so there is a look
// for each half of a leg.
bool staysNear(FollowerTrial& f, Point point, Real within) {
    const Frame last = f.trace->back();
    const Real time = secondsOf(last.step.time);
    if (time == 0 || last.speed == 0 || last.paused) return false;
    const Real wanted = 30.0 * static_cast<Real>(f.t.input.curve.count() + 1) / time;
    const Real room = (secondsOf(f.t.traits.maxTime) - last.seconds) / time;
    std::vector<Real> looks{1, 1, 1, 1};
    if (isPaced(f.t.traits)) {
        for (const Real share : {0.11, 0.17, 0.29, 0.4})
            looks.insert(looks.begin(), share * (std::min({wanted, room, 1e4}) - 4));
    } else {
        const Real times = std::max(f.route.progressOf(1) / 2 / std::abs(last.speed) / time, 1.0);
        if (wanted > std::min({room, 4000 * times, 5e5})) return false;
        looks.assign(static_cast<std::size_t>(wanted / times) + 1, std::min(times, wanted));
    }
    return room > 16 && std::ranges::all_of(looks, [&](Real times) {
               const Step step{last.step.time, static_cast<std::uint32_t>(std::max(times, 1.0))};
               return oracle::distance(f.trace->take(step).position, point) <= within;
           });
}

std::optional<Slip> wrongStartOf(const FollowerTrial& f) {
    if (isSteered(f.t.traits)) return std::nullopt;
    const Point start = f.t.shape().segments[0].p0;
    const auto away = [&](std::size_t i) { return oracle::distance(f.frame(i).position, start); };
    if (away(0) > f.play) {
        return f.misplaced(Sort::WrongStart,
                           "It begins " + briefly(away(0)) + " from the start of its route.", 0,
                           start);
    }
    if (!f.isClear || f.trace->size() < 4) return std::nullopt;
    const auto isSmall = [&](std::size_t i) {
        const Real stride = f.travel(i - 1, i);
        const Real step = oracle::distance(f.frame(i).position, f.frame(i - 1).position);
        return step > 0 && step >= stride / 2 && step <= 1.2 * stride + f.play;
    };
    if (away(1) <= 3 * f.frame(1).travel + 2 * f.width() || !isSmall(2) || !isSmall(3))
        return std::nullopt;
    return f.misplaced(Sort::WrongStart,
                       "Its first update puts it " + briefly(away(1)) +
                           " from the start, in a step of " + briefly(f.frame(1).travel) + '.',
                       1, f.route.at(f.frame(1).travel));
}

Slip whyLost(FollowerTrial& f, std::size_t index, Span before) {
    const Route& route = f.route;
    const Point now = f.frame(index).position;
    const Real stride = f.stride(index);
    const Real progress = std::min(before.least + f.play, before.middle()) + stride;
    const Point due = route.at(progress);

    const Real reach = 1.5 * stride + f.width() + f.lag;
    const std::size_t joint = route.jointsBy(std::max<Real>(before.least - reach, 0)) + 1;
    const bool isAtAJoint = route.progressOf(joint) <= before.most + reach;
    if (isAtAJoint) {
        if (const std::optional<Slip> overshoot = overshootOf(f, index, joint, due))
            return *overshoot;
    }
    if (isAtAJoint && route.isAnEnd(joint) &&
        route.progressOf(joint) <= before.most + stride + f.lag) {
        const Point way = route.wayAt(route.progressOf(joint));
        const Point end = route.pointOf(joint);
        const Point start = route.at(route.joint(joint).distance > 0 ? 0 : route.length);
        const Point later = framesFrom(f, index, 2).back();
        const bool wraps =
            oracle::distance(now, start) <= reach && oracle::distance(end, start) > 2 * reach;
        const bool turns = oracle::angle(end - later, way) < 0.1;
        const char* deed = wraps   ? "jumps to the other end"
                           : turns ? "turns back"
                                   : "walks to the other end";
        if (wraps   ? route.ends != Ends::Wrap
            : turns ? route.ends != Ends::Bounce
                    : oracle::distance(end, start) > 2 * reach &&
                          project(later, end, start).offset <= f.play) {
            return f.misplaced(Sort::WrongEnd,
                               "At " + nameOfJoint(route, joint) + " it " + deed +
                                   ", where it should " + dutyAtTheEnd(route.ends) + '.',
                               index, due);
        }
    }

    Real offset = INFINITY;
    for (std::size_t i = 1; i < route.line.size(); ++i)
        offset = std::min(offset, project(now, route.line[i - 1].at, route.line[i].at).offset);
    if (offset <= f.width()) {
        return f.misplaced(Sort::OutOfOrder, "It goes back, or jumps, along its route.", index,
                           due);
    }
    if (const std::optional<std::size_t> corner = cornerCutBy(route, now, before)) {
        return f.misplaced(Sort::CutsCorners,
                           "It cuts the corner at " + nameOfJoint(route, *corner) + ", and is " +
                               briefly(offset) + " off its route.",
                           index, due);
    }
    const bool isEarly = before.most + reach < route.progressOf(1);
    return f.misplaced(isEarly ? Sort::LeavesTheFirstLeg : Sort::LeavesTheRoute,
                       "It leaves its route, by " + briefly(offset) + '.', index, due);
}

std::optional<Slip> whyStuck(FollowerTrial& f, std::size_t index, Span place) {
    const Route& route = f.route;
    const Frame stood = f.frame(index);
    const Real pushed = f.trace->back().travel - stood.travel;
    if ((route.ends == Ends::Stop && f.mayBeOnTheEnd(place)) || pushed <= 2 * f.play + f.lag ||
        changesSpeed(f.t.input) || !staysNear(f, stood.position, f.play))
        return std::nullopt;

    std::size_t seen = index + 1;
    while (seen + 1 < f.trace->size() && f.frame(seen).travel - stood.travel <= 2 * f.width())
        ++seen;
    const Point due = route.at(place.middle() + f.frame(seen).travel - stood.travel);
    const std::size_t last = route.jointsBy(place.most + f.radius);
    const bool isOnIt = route.progressOf(last) >= place.least - f.radius;
    if (index == 0) return f.misplaced(Sort::Stuck, "It never leaves the start.", seen, due);
    if (isOnIt && route.isAnEnd(last) && last > 0) {
        return f.misplaced(Sort::StaysOnAnEnd,
                           "It stays on " + nameOfJoint(route, last) +
                               " for good, where it should " + dutyAtTheEnd(route.ends) + '.',
                           seen, due);
    }
    const Point target = route.pointOf(last + 1);
    const Real gap = oracle::distance(stood.position, target);
    if (!isOnIt && route.isAnEnd(last + 1)) {
        return f.misplaced(Sort::StopsShort,
                           "It stops " + briefly(gap) + " short of " +
                               nameOfJoint(route, last + 1) + ", for good.",
                           seen, target);
    }
    const std::string where = isOnIt ? "at " + nameOfJoint(route, last)
                                     : briefly(gap) + " before " + nameOfJoint(route, last + 1);
    if (f.trace->back().finished)
        return f.misplaced(Sort::GivesUp, "It stops " + where + ", and says that it has finished.",
                           seen, due);
    return f.misplaced(Sort::Stuck, "It is stuck for good " + where + '.', seen, due);
}

}  // namespace arcwalk::properties::detail
