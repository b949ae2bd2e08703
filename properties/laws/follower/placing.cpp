// Where each frame of a trace should be, and where it is.
#include <algorithm>
#include <cmath>

#include "cases/curves.h"
#include "laws/follower/follower_trial.h"

namespace arcwalk::properties::detail {
namespace {

// Twice the radius at each corner, where a gain may itself bring it to the next.
Real gainAtCorners(const Route& route, Real radius, Real travel) {
    Real gain = 0;
    for (int round = 0; round < 32; ++round) {
        const Real more =
            2 * radius * static_cast<Real>(route.jointsBy(travel + gain + 2 * radius));
        if (more == gain) return gain;
        gain = more;
    }
    return gain + 2 * route.length;
}

Span hullOf(const std::vector<Span>& spans) {
    Span hull = spans.front();
    for (const Span& span : spans)
        hull = {std::min(hull.least, span.least), std::max(hull.most, span.most)};
    return hull;
}

// The parts of some spans that lie within any of some others, once those are widened. In order,
// and joined where they touch.
std::vector<Span> partsWithin(const std::vector<Span>& spans, const std::vector<Span>& others,
                              Real before, Real after) {
    std::vector<Span> parts;
    for (const Span& span : spans) {
        for (const Span& other : others) {
            const Span part{std::max(span.least, other.least - before),
                            std::min(span.most, other.most + after)};
            if (part.least <= part.most) parts.push_back(part);
        }
    }
    std::ranges::sort(parts, {}, &Span::least);
    std::vector<Span> joined;
    for (const Span& part : parts) {
        if (joined.empty() || joined.back().most < part.least) joined.push_back(part);
        joined.back().most = std::max(joined.back().most, part.most);
    }
    return joined;
}

}  // namespace

void FollowerTrial::addIdeals() {
    const Traits& traits = t.traits;
    const Real length = route.length;
    const Frame& now = trace->back();
    const Frame& before = frame(trace->size() - std::min<std::size_t>(trace->size(), 2));
    Ideal ideal = ideals.empty() ? Ideal{} : ideals.back();
    if (now.speed * Real{before.speed} <= 0 && now.step.speed) pushed_ = 0;
    shift_ += std::abs(Real{now.speed} - before.speed) * secondsOf(traits.lag);
    if (now.paused && !before.paused) shift_ += lag;  // A fixed step's clock may run on meanwhile.
    fastest_ = std::max<Real>(fastest_, std::abs(now.speed));

    const Real gone = now.step.isUpdate() && !now.paused
                          ? std::abs(now.speed) * secondsOf(now.step.time) * now.step.times
                          : 0;
    if (gone > 0 && length > 0) {
        const Real aim = ideal.progress + (now.speed < 0 ? -gone : gone);
        const Real next = route.ends == Ends::Stop ? std::clamp<Real>(aim, 0, length) : aim;
        if (route.ends != Ends::Stop ||
            (now.speed < 0 ? ideal.progress > 0 : ideal.progress < length))
            ideal.isReversed = now.speed < 0;
        ideal.travelled += std::abs(next - ideal.progress);
        pushed_ += std::abs(aim - next);
        ideal.progress = next;
        hasReversed_ = hasReversed_ || now.speed < 0;
    }

    const Real rounding = (traits.paceTolerance > 0 ? now.updates : 0) * grain();
    ideal.error = ideal.drift =
        t.tolerance() + ulp(length) + traits.paceTolerance * ideal.travelled + rounding;
    if (const Real laps = length > 0 ? std::floor((ideal.travelled + ideal.drift) / length) : 0;
        laps > 0) {
        // Slack is for curves, which are cut into chords.
        const bool dropsSlack =
            std::isfinite(traits.lengthSlack) && std::ranges::all_of(t.shape().segments, isLine);
        ideal.error += laps * (t.lengthTolerance(length) - (dropsSlack ? traits.lengthSlack : 0) +
                               ulp(length));
    }

    Real behind = fastest_ * secondsOf(traits.lag) + shift_;
    Real ahead = shift_ + (isSteered(traits) ? radius : 0);
    if (!isPaced(traits)) {
        behind += now.travel;
        ahead += fastest_ * now.seconds - now.travel;  // It may brake slowly.
    }
    if (radius > 0) ahead += gainAtCorners(route, radius, ideal.travelled + ahead);
    if (hasReversed_) behind = ahead = behind + ahead;
    const Real error = std::min(ideal.error, 1e300);
    ideal.least = ideal.progress - behind - error;
    ideal.most = ideal.progress + ahead + error;
    if (!hasReversed_) ideal.least = std::max(ideal.least, -error);
    ideal.hasEnded = pushed_ > ideal.error + behind;
    ideals.push_back(ideal);
}

std::optional<std::pair<Point, Real>> FollowerTrial::idealPosition(std::size_t index) {
    const Ideal& ideal = ideals[index];
    if (route.length > 0 && ideal.error > route.length / 2) return std::nullopt;
    const Point actual = frame(index).position;
    const Real allowed = ideal.error + radius + lag / 2;
    Point nearest = t.truth().at(route.distanceAt(ideal.progress));
    const auto consider = [&](Point other) {
        if (oracle::distance(other, actual) < oracle::distance(nearest, actual)) nearest = other;
    };
    if (route.length == 0 || oracle::distance(nearest, actual) <= allowed)
        return std::pair(nearest, allowed);
    if (route.ends == Ends::Wrap && route.stretches(ideal).size() > 1) {
        consider(route.line.front().at);  // The other side of the seam will do.
        consider(route.line.back().at);
    }
    const Span declared = ideal.widened(-ideal.error);
    if (declared.most - declared.least > 1e-9 * ideal.error + 1e-12 * std::abs(ideal.progress)) {
        for (const Route::Stretch& part : route.stretches(declared))
            consider(t.truth().closestWithin(actual, part.distance.least, part.distance.most));
    }
    return std::pair(nearest, allowed);
}

void FollowerTrial::placeIdeally() {
    places.clear();
    for (std::size_t i = 0; knowsRoute && i < ideals.size(); ++i) {
        const auto ideal = idealPosition(i);
        if (i > 0 && ideal && oracle::distance(ideal->first, frame(i).position) > ideal->second)
            return;
        places.push_back(ideals[i]);
    }
}

// Each frame gets every place that lies on some chain which never goes back, nor on by over three
// steps. So a place is never wrong, only wide, as it is for the frame nearest to a bounce.
void FollowerTrial::placeByPositions(std::size_t scripted) {
    const auto giveUp = [&](const Slip& slip) {
        report(slip);
        t.stopIfBroken();
    };
    const std::optional<Slip> wrongStart = wrongStartOf(*this);
    if (wrongStart && wrongStart->failure.error > width() && trace->size() > 1 &&
        oracle::distance(frame(1).position, route.line[0].at) > 1.7 * frame(1).travel + width())
        giveUp(*wrongStart);
    if (knowsRoute && !measurePace(*this, scripted)) giveUp(*wrongPace);

    const auto reach = [&](std::size_t i) {
        const Real seconds = frame(i).seconds - frame(i - 1).seconds;
        return 3 * fastest_ * seconds * std::max<Real>(pace, 1) + 3 * width() + lag;
    };
    std::vector<std::vector<Span>> chains{
        {{0, wrongStart || isSteered(t.traits) ? 2 * width() : 0}}};
    for (std::size_t i = 1; i < trace->size(); ++i) {
        const Span before = hullOf(chains.back());
        const std::vector<Span> near = route.placesOf(
            frame(i).position, {before.least, before.most + reach(i)}, width(), play);
        std::vector<Span> next = partsWithin(near, chains.back(), 0, reach(i));
        if (next.empty()) break;
        chains.push_back(std::move(next));
    }
    const std::size_t placed = chains.size();
    for (std::size_t i = placed - 1; i > 0; --i) {
        std::erase_if(chains[i - 1], [&](Span span) {
            return partsWithin({span}, chains[i], reach(i) + play, 0).empty();
        });
    }

    placeIdeally();
    const std::size_t agreeing = hasWaits(t.input) ? 0 : places.size();
    places.clear();
    // It may report its last waypoint, and finish, before its wait there or after.
    const bool endsOnAWait = waitAt(route.joints.size() - 1) > 0;
    Real late = lag;
    std::size_t lastMove = 0;
    for (std::size_t i = 0; i < placed; ++i) {
        if (i > 0 && frame(i).position != frame(i - 1).position) lastMove = i;
        if (frame(i).step.paused == true) late += lag;
        const Span span = hullOf(chains[i]);
        const Real pushed = pace * travel(lastMove, i);
        const bool hasEnded = route.ends == Ends::Stop && mayBeOnTheEnd(span) &&
                              isPaced(t.traits) && frame(i).speed > 0 && !endsOnAWait &&
                              (pushed > 2 * play + late || (i < agreeing && ideals[i].hasEnded));
        places.push_back({span, false, hasEnded});
    }

    std::size_t judged = std::min(placed, scripted);
    if (placed < trace->size()) {
        const Span last = places.back();
        const Slip lost = whyLost(*this, placed, last);
        if (placed <= 2 && placed < scripted) giveUp(lost);
        if (placed < scripted) wrongRoute = lost;
        // What it did at the waypoint nearby is part of that failure.
        const Real near = reach(placed) / 3 + radius;
        const Real joint = route.progressOf(route.jointsBy(last.most + near));
        while (judged > 1 && joint > std::max<Real>(last.least - reach(placed), 0) &&
               places[judged - 1].most + near >= joint)
            --judged;
    } else if (lastMove < scripted && !hasWaits(t.input)) {
        wrongRoute = whyStuck(*this, lastMove, places[lastMove]);
        if (wrongRoute) judged = lastMove + 1;
        if (wrongRoute && lastMove == 0) giveUp(*wrongRoute);
    }
    places.resize(judged);
}

}  // namespace arcwalk::properties::detail
