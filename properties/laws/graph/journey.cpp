#include "laws/graph/journey.h"

#include <algorithm>
#include <utility>

#include "laws/follower/route.h"

namespace arcwalk::properties::detail {

Journey::Journey(GraphTrial& t, float speed, std::uint32_t seed, Capabilities watched, bool blind)
    : trace(t,
            {.pacing = PathPacing::speed(speed),
             .nodes = t.input.nodes,
             .ways = t.input.ways,
             .seed = seed},
            watched, t.shortest),
      isOpen(t.input.ways.size(), true),
      isLost(oracle::distance(trace[0].position, t.input.nodes[0]) > t.width),
      isBlind(blind),
      t_(t),
      fastest_(speed) {
    t.require(blind || t.isReadable);
    arrive();
    for (const Step& step : t.input.steps) {
        if (!step.gate) break;
        take(step);
    }
}

void Journey::take(const Step& step) {
    if (step.gate) isOpen[step.gate->way] = step.gate->isOpen;
    if (step.gate && next.since) arrive();
    fastest_ = std::max<Real>(fastest_, step.speed.value_or(0));
    if (step.time.count() > 0) frame_ = step.time;

    const Real stride = fastest_ * secondsOf(step.time);
    for (std::uint32_t left = step.times; left > 0;) {
        // One with a pace of its own may only be waiting.
        const bool stays = isStanding() && (isPaced(t_.traits) ||
                                            (next.since && next.states.back().candidates.empty()));
        Step part = step;
        if (isBlind || isLost || stays || stride * left <= t_.longestLook) {
            part.times = left;
        } else {
            part.times = static_cast<std::uint32_t>(std::max<Real>(t_.longestLook / stride, 1));
        }
        const Vec3 before = trace.back().position;
        if (trace.take(part).position != before) {
            lastMove_ = trace.size() - 1;
            isBlind = isBlind || (!isLost && stride * part.times > 1.001 * t_.longestLook);
        }
        reach += stride * part.times;
        if (!isBlind && !isLost) read(stride * part.times);
        left -= part.times;
    }
}

void Journey::takeTheSteps(Real look) {
    for (Step step : stepsUnderWay(t_.input)) {
        const Real stride = fastest_ * secondsOf(step.time);
        const auto most =
            static_cast<std::uint32_t>(stride > 0 ? std::clamp<Real>(look / stride, 1, 1000) : 1);
        t_.require(trace.size() + step.times / most < 1000);
        for (std::uint32_t left = step.times; left > 0; left -= step.times) {
            step.times = std::min(left, most);
            take(step);
        }
    }
}

void Journey::takeAFrame() {
    if (frame_.count() > 0 && trace.hasTimeFor(secondsOf(frame_))) take({frame_});
}

bool Journey::settle() {
    const std::size_t end = trace.size();
    const auto isInDoubt = [&] {
        return !isLost && !isBlind && next.since && *next.since < end && !isStanding();
    };
    for (int i = 0; i < 8 && isInDoubt(); ++i) takeAFrame();
    return !isInDoubt() || lastMove_ == 0;
}

void Journey::read(Real stride) {
    const Case& c = t_.input;
    const Point before = trace[trace.size() - 2].position;
    const Point now = trace.back().position;
    const Point node = c.nodes[next.node];
    const Real gap = oracle::distance(now, node);
    if (!next.since && std::min(oracle::distance(before, node) - stride, gap) <= t_.width + t_.lag)
        arrive();
    isLost = oracle::distance(before, now) > 1.6 * stride + 2 * t_.width + t_.lag;
    if (isLost) return;

    std::vector<Case::Way> roads;  // That it may be on.
    Real along = 0;
    const Case::Way own{next.cameFrom.value_or(next.node), next.node};
    for (const Case::Way& way : c.ways) {
        const Case::Way road = isOneRoad(way, own) ? own : way;
        const Projection onto = project(now, c.nodes[road.from], c.nodes[road.to]);
        if (onto.offset > t_.width) continue;
        if (roads.empty() || !isOneRoad(roads[0], road)) roads.push_back(road);
        if (isOneRoad(road, own)) furthest_ = std::max(furthest_, along = onto.along);
    }
    if (gap <= t_.width || roads.size() > 1) return;
    const bool isOnItsOwn = !roads.empty() && isOneRoad(roads[0], own);
    if (isOnItsOwn && along >= furthest_ - 2 * t_.play) return;

    isLost = roads.empty() || (roads[0].from != next.node && roads[0].to != next.node) ||
             (isOnItsOwn && !next.since);
    if (isLost) return;
    leaveFor(roads[0].from == next.node ? roads[0].to : roads[0].from);
    furthest_ = gap;
}

void Journey::arrive() {
    if (!next.since) next.since = trace.size() - 1;
    Junction now(t_.input, t_.traits, isOpen, next.node, next.cameFrom);
    if (next.states.empty() || next.states.back().open != now.open)
        next.states.push_back(std::move(now));
}

void Journey::leaveFor(std::size_t node) {
    arrive();
    next.left = trace.size() - 1;
    next.to = node;
    visits.push_back(std::exchange(next, {node, next.node}));
    if (oracle::distance(trace.back().position, t_.input.nodes[node]) <= t_.width + t_.lag)
        arrive();
}

std::span<const Visit> Journey::choices() const {
    const bool mayOvershoot =
        !visits.empty() && furthest_ <= fastest_ * secondsOf(frame_) + t_.width;
    return std::span(visits).first(visits.size() - (mayOvershoot ? 1 : 0));
}

std::vector<std::size_t> Journey::route() const {
    std::vector<std::size_t> nodes{0};
    for (const Visit& visit : isLost ? choices() : std::span(visits)) nodes.push_back(visit.to);
    return nodes;
}

bool Journey::isStanding() const {
    return trace.size() > lastMove_ + 3 &&
           trace.back().travel - trace[lastMove_].travel > 2 * t_.play + t_.lag;
}

void Journey::lookAt(const Visit& visit, Bug bug, std::string headline) const {
    t_.at("after update ", trace[visit.left].updates);
    Marks marks{.isAnError = false};
    const std::size_t end = std::min(visit.left + 2, trace.size());
    for (std::size_t i = end - std::min<std::size_t>(end, 80); i < end; ++i)
        marks.trail.emplace_back(trace[i].position);
    t_.annotate = [marks, diagnosis = diagnose(bug, std::move(headline))](Failure& failure) {
        failure.marks = marks;
        failure.diagnosis = diagnosis;
    };
}

std::span<const Step> stepsUnderWay(const Case& c) {
    return {std::ranges::find_if(c.steps, [](const Step& step) { return !step.gate; }),
            c.steps.end()};
}

std::string nameOfWay(const Case& c, std::size_t way) {
    return "way " + word(way) + ", to node " + word(c.ways[way].to);
}

}  // namespace arcwalk::properties::detail
