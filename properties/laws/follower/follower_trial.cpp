// A trial's route, its course, and how its failures are told.
#include "laws/follower/follower_trial.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cases/curves.h"

namespace arcwalk::properties::detail {
namespace {

constexpr std::uint32_t mostLooks = 200;  // At a step. A longer one is looked at in parts.
constexpr std::uint32_t partsOfALongStep = 16;

std::uint32_t updatesInALook(const Step& step) {
    return step.times <= mostLooks ? 1 : (step.times - 1) / partsOfALongStep + 1;
}

const Case& checkedInput(PathTrial& t) {
    t.require(!t.input.steps.empty() && !t.input.curve.empty() && !hasGaps(t.input.curve));
    return t.input;
}

// Each leg is at least five steps, five radii and five lags long.
bool hasClearSteps(const FollowerTrial& f, Real leg) {
    const Case& c = f.t.input;
    Real longest = std::max(f.radius, f.lag);
    Real looks = 0;
    for (const Step& step : c.steps) {
        if (step.speed.value_or(0) < 0) return false;
        longest = std::max(longest, highestSpeed(c) * secondsOf(step.time) * updatesInALook(step));
        looks += static_cast<Real>(step.times) / updatesInALook(step);
    }
    return c.pacing.pxPerSecond >= 0 && longest > 0 && looks <= 3 * mostLooks &&
           leg >= 4.999 * longest && leg >= 16 * f.play;
}

bool isOnOneLine(const Curve3& shape) {
    return std::ranges::all_of(shape.segments, [&](const CurveSegment3& s) {
        return isLine(s) && s.p1 != s.p0 &&
               oracle::angle(s.p1 - s.p0, shape.segments[0].p1 - shape.segments[0].p0) < 1e-6;
    });
}

// On any other route, a spline may loop past a waypoint and come back to it.
bool hasLikeLegs(const Curve3& legs) {
    const Real shortest = clearLegOf(legs, false);
    return std::ranges::all_of(legs.segments, [&](const CurveSegment3& s) {
        return s.p0 != s.end() && chordOf(s) <= 3 * shortest;
    });
}

// What a frame's step leads past, from the last place that is known.
Site placeOf(const FollowerTrial& f, std::size_t index) {
    if (!f.isClear) return Site::Unclear;
    if (index == 0 || f.places.empty()) return Site::Leg;
    const std::size_t last = std::min(index, f.places.size()) - 1;
    const Span before = f.places[last].widened(f.play + f.radius);
    const Real step = f.pace * f.travel(last, index);
    const std::size_t joint = f.route.jointsBy(before.most + step);
    const bool isAnEnd = joint > 0 && f.route.isAnEnd(joint);
    if (isAnEnd && f.route.ends == Ends::Stop) return Site::End;
    if (joint == 0 || f.route.progressOf(joint) < before.least) return Site::Leg;
    if (!isAnEnd) return Site::Waypoint;
    return f.route.ends == Ends::Wrap ? Site::Wrap : Site::Bounce;
}

}  // namespace

FollowerTrial::FollowerTrial(PathTrial& trial)
    : t(trial), lag(highestSpeed(checkedInput(trial)) * secondsOf(t.traits.lag)) {
    const Curve3& shape = t.shape();
    Real leg = clearLegOf(shape, t.input.ends == Ends::Wrap);
    route = Route::of(t, leg > 0 || std::isfinite(t.traits.turnRate));
    if (route.isOnAGraph) leg = t.traits.minLeg;  // It is known way by way, so any turn is clear.
    knowsRoute = t.knowsShape();
    radius = t.traits.cornerRadius;
    if (isSteered(t.traits)) {
        // Along a line it has no corner to cut, but may begin and end some way in.
        knowsRoute = route.length == 0 || isOnOneLine(shape);
        radius = 0;
        for (const CurveSegment3& s : shape.segments)
            radius = knowsRoute ? std::max(radius, 1.5 * chordOf(s)) : 0;
        if (knowsRoute && route.length > 0) {
            route.joints = {route.joints.front(), route.joints.back()};
            leg = route.length;
        }
    }
    play = std::max(2 * t.tolerance(), leg / 200) + route.coarseness;
    isClear = knowsRoute && hasClearSteps(*this, leg);
}

void FollowerTrial::useOwnRoute() {
    const Case& c = t.input;
    const Real leg = clearLegOf(t.shape(), c.ends == Ends::Wrap);
    const bool steers = isSteered(t.traits);
    const Step first = c.steps[0];
    if (knowsRoute || !hasLikeLegs(c.curve) || !hasLikeLegs(t.shape()) ||
        !hasClearSteps(*this, leg) || (steers && c.ends != Ends::Stop))
        return;
    const nanoseconds time = first.time / partsOf(t.traits, first.time, 6);
    const Real stride = c.pacing.pxPerSecond * secondsOf(time);
    if (!(stride > route.length / 400)) return;

    // It must come by each waypoint in turn; or if they only steer it, to rest.
    Trace slow(t, {.curve = c.curve, .pacing = c.pacing, .ends = c.ends});
    Route own{c.ends, 0, {{0, slow[0].position}}, 0, {route.joints[0]}};
    std::size_t passed = 0;  // The frames that the line stands for.
    const auto extend = [&](Point to) {
        const Real piece = oracle::distance(own.line.back().at, to);
        own.coarseness = std::max(own.coarseness, piece / 2);
        for (; passed < slow.size(); ++passed)
            own.coarseness = std::max(
                own.coarseness, project(slow[passed].position, own.line.back().at, to).offset);
        if (piece > 0) own.line.push_back({own.length += piece, to});
    };
    const Real reach = 1.5 * stride + lag + play + radius;
    for (Real rest = 0; own.joints.size() < (steers ? 2 : route.joints.size());) {
        if (slow.size() > 600 || !slow.hasTimeFor(secondsOf(time))) return;
        const Point before = slow.back().position;
        const Point now = slow.take({time}).position;
        if (oracle::distance(before, now) > 3 * (stride + lag + radius) + play) return;
        if (oracle::distance(own.line.back().at, now) > 4 * play) extend(now);
        rest = oracle::distance(before, now) == 0 && own.length > 0 ? rest + stride : 0;
        const Joint& next = route.joints[own.joints.size()];
        const Real gap = oracle::distance(now, route.at(next.distance));
        if (steers ? rest <= 2 * reach : gap > reach) continue;
        const bool isLast = steers || &next == &route.joints.back();
        if (isLast) extend(steers ? now : route.at(route.length));
        const Real ahead = isLast ? 0 : oracle::distance(own.line.back().at, now) + gap;
        own.joints.push_back({own.length + ahead, next.waypoints});
    }
    const auto isNoFurther = [](const Joint& a, const Joint& b) {
        return b.distance <= a.distance;
    };
    if (std::ranges::adjacent_find(own.joints, isNoFurther) != own.joints.end()) return;
    play += own.coarseness;
    route = std::move(own);
    isClear = true;
}

void FollowerTrial::start(Capabilities watched) {
    trace.emplace(t, t.input, watched);
    addIdeals();
}

void FollowerTrial::take(const Step& step) {
    trace->take(step);
    addIdeals();
}

void FollowerTrial::run(Capabilities watched) {
    t.require(isClear || !hasWaits(t.input));
    const bool needsEach = watched.has(Capability::Facing) || watched.has(Capability::Reached);
    start(watched);
    for (const Step& step : t.input.steps) {
        t.require(!needsEach || step.times <= 1000);
        const std::uint32_t most = needsEach ? 1 : isClear ? updatesInALook(step) : step.times;
        for (std::uint32_t left = step.times; left > 0; left -= std::min(left, most))
            take({step.time, std::min(left, most), step.speed, step.paused});
    }
    if (!isClear) return placeIdeally();

    // What comes next may show that the last frames were already part of a failure.
    const std::size_t scripted = trace->size();
    const Step last = trace->back().step;
    for (int i = 0; i < 3 && last.time.count() > 0; ++i) {
        if (trace->hasTimeFor(secondsOf(last.time) * last.times)) take(last);
    }
    placeByPositions(scripted);
}

bool FollowerTrial::isAtAnEnd(Point point, Real within) const {
    return std::min(oracle::distance(point, route.line.front().at),
                    oracle::distance(point, route.line.back().at)) <= within;
}

Real FollowerTrial::waitAt(std::size_t joint) const {
    Real seconds = 0;
    for (const std::size_t waypoint : route.joint(joint).waypoints) {
        if (joint > 0 && waypoint < t.input.waits.size())
            seconds += secondsOf(t.input.waits[waypoint]);
    }
    return seconds;
}

Real FollowerTrial::grain() const {
    return ulp(std::max<Real>(2 * route.length, largestCoordinate(t.shape())));
}

Real FollowerTrial::paceError(std::size_t from, std::size_t to) const {
    const double share = t.traits.paceTolerance;
    return (share + (pace == 1 ? 0 : 0.04)) * travel(from, to) +
           (share > 0 ? (frame(to).updates - frame(from).updates) * grain() : 0) +
           (changesSpeed(t.input) ? 2 : 1) * lag;
}

void FollowerTrial::lookAt(std::size_t index, Sort sort, std::string headline) {
    t.at("after update ", frame(index).updates);
    t.annotate = [this, index, sort, headline = std::move(headline)](Failure& failure) {
        failure.diagnosis = diagnose(sort, headline);
        failure.diagnosis.place = placeOf(*this, index);
        if (!failure.marks) failure.marks = Marks{.isAnError = false};
        const std::size_t end = std::min(index + 4, trace->size());
        for (std::size_t i = end - std::min<std::size_t>(end, 80); i < end; ++i) {
            failure.marks->trail.emplace_back(frame(i).position);
            if (i >= ideals.size() || !(knowsRoute || isClear) || hasWaits(t.input)) continue;
            const Real progress = knowsRoute ? ideals[i].progress : frame(i).travel;
            failure.marks->idealTrail.push_back(
                knowsRoute ? t.truth().at(route.distanceAt(progress)) : route.at(progress));
        }
    };
}

void FollowerTrial::report(const Slip& slip) {
    lookAt(slip.frame, slip.sort, slip.headline);
    Failure failure = slip.failure;
    failure.worst.error = failure.error;
    t.note(std::move(failure));
}

Slip FollowerTrial::misplaced(Sort sort, std::string headline, std::size_t index,
                              Point expected) const {
    const Point actual = frame(index).position;
    return {sort,
            std::move(headline),
            index,
            {.check = "the position",
             .expected = describe(expected),
             .actual = describe(actual),
             .quantity = Quantity::Position,
             .error = oracle::distance(expected, actual),
             .allowed = t.tolerance() + radius,
             .marks = Marks{expected, actual}}};
}

std::string nameOfJoint(const Route& route, std::size_t number) {
    if (route.isAnEnd(number) && !route.isOnAGraph)
        return route.joint(number).distance > 0 ? "the end" : "the start";
    return "waypoint " + describe(*route.joint(number).waypoints.begin());
}

Failure wrongDistance(const char* check, Real expected, Real actual, Real allowed) {
    return {.check = check,
            .expected = briefly(expected),
            .actual = briefly(actual),
            .quantity = Quantity::Distance,
            .error = std::abs(expected - actual),
            .allowed = allowed};
}

}  // namespace arcwalk::properties::detail
