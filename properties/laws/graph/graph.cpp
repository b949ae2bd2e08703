#include "laws/graph/graph.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "cases/curves.h"
#include "laws/follower/route.h"
#include "laws/follower/trace.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {
namespace {

// The least distance between two straight pieces.
Real gapBetween(Point a, Point aEnd, Point b, Point bEnd) {
    using oracle::dot;
    const Point u = aEnd - a;
    const Point v = bEnd - b;
    const Real skew = dot(u, u) * dot(v, v) - dot(u, v) * dot(u, v);
    const Real share = (dot(u, v) * dot(v, a - b) - dot(v, v) * dot(u, a - b)) / skew;
    const Point onA = a + u * (skew > 0 ? std::clamp<Real>(share, 0, 1) : 0);
    return project(b + oracle::unit(v) * project(onA, b, bEnd).along, a, aEnd).offset;
}

// Most pairs of a large graph are plainly so, along one axis.
bool areFarApart(const Case& c, Case::Way a, Case::Way b, Real gap) {
    return std::ranges::any_of(std::array{&Vec3::x, &Vec3::y}, [&](float Vec3::*axis) {
        const auto [aLow, aHigh] = std::minmax(c.nodes[a.from].*axis, c.nodes[a.to].*axis);
        const auto [bLow, bHigh] = std::minmax(c.nodes[b.from].*axis, c.nodes[b.to].*axis);
        return std::max(Real{aLow} - bHigh, Real{bLow} - aHigh) > gap;
    });
}

bool areApart(const Case& c, Case::Way a, Case::Way b, Real gap) {
    if (areFarApart(c, a, b, gap) || isOneRoad(a, b)) return true;
    if (a.to == b.from || a.to == b.to) std::swap(a.from, a.to);
    if (b.to == a.from) std::swap(b.from, b.to);
    const auto at = [&](std::size_t node) { return Point(c.nodes[node]); };
    if (a.from != b.from) return gapBetween(at(a.from), at(a.to), at(b.from), at(b.to)) >= gap;
    return oracle::angle(at(a.to) - at(a.from), at(b.to) - at(b.from)) > 0.768;
}

}  // namespace

Real shortestWay(const Case& c) {
    Real shortest = c.ways.empty() ? 0 : INFINITY;
    for (const Case::Way& way : c.ways) shortest = std::min(shortest, lengthOf(c, way));
    return shortest;
}

std::optional<std::size_t> wayBetween(const Case& c, std::size_t from, std::size_t to) {
    for (std::size_t i = 0; i < c.ways.size(); ++i) {
        if (c.ways[i].from == from && c.ways[i].to == to) return i;
    }
    return std::nullopt;
}

Case startingOn(Case c, std::size_t node) {
    std::swap(c.nodes[0], c.nodes[node]);
    for (Case::Way& way : c.ways) {
        for (std::size_t* end : {&way.from, &way.to})
            *end = *end == 0 ? node : *end == node ? 0 : *end;
    }
    return c;
}

bool isClear(const Case& c) {
    const Real gap = shortestWay(c) / 3;
    for (std::size_t i = 0; i < c.ways.size(); ++i) {
        const auto [from, to, weight] = c.ways[i];
        for (std::size_t other = 0; other < i; ++other) {
            if (!areApart(c, c.ways[i], c.ways[other], gap)) return false;
        }
        for (std::size_t node = 0; node < c.nodes.size(); ++node) {
            if (node != from && node != to && !areFarApart(c, c.ways[i], {node, node}, gap) &&
                project(c.nodes[node], c.nodes[from], c.nodes[to]).offset < gap)
                return false;
        }
    }
    return true;
}

Junction::Junction(const Case& c, const Traits& traits, const std::vector<bool>& isOpen,
                   std::size_t node, std::optional<std::size_t> cameFrom) {
    using TurnsBack = Traits::TurnsBack;
    for (std::size_t i = 0; i < c.ways.size(); ++i) {
        if (c.ways[i].from == node && isOpen[i]) open.push_back(i);
    }
    const auto leadsBack = [&](std::size_t way) { return c.ways[way].to == cameFrom; };
    candidates = open;
    if (traits.turnsBack == TurnsBack::Never ||
        (traits.turnsBack == TurnsBack::AtDeadEnds && open.size() > 1))
        std::erase_if(candidates, leadsBack);
    isSure = traits.turnsBack != TurnsBack::Unspecified || std::ranges::none_of(open, leadsBack);
    isForced = isSure && (candidates.size() <= 1 || traits.choice == Traits::Choice::First);
}

// A position is near two ways for up to three widths from their node, and a turn back may take a
// look and a half to show.
GraphTrial::GraphTrial(const Setting& setting)
    : MeasuredTrial(setting), shortest(shortestWay(input)) {
    for (const Case::Way& way : input.ways) length_ = std::max(length_, lengthOf(input, way));
    tolerance = MeasuredTrial::tolerance(largestCoordinate(input.nodes), length_);
    play = std::max(2 * tolerance, shortest / 200);
    lag = highestSpeed(input) * secondsOf(traits.lag);
    width = play + traits.cornerRadius + lag / 2;
    longestLook = input.ways.empty()
                      ? INFINITY
                      : std::min(0.45 * shortest, (shortest - 6 * width) / 1.5) - lag;
    isReadable = std::ranges::all_of(input.steps, [&](const Step& step) {
        return highestSpeed(input) * secondsOf(step.time) <= longestLook;
    });
}

}  // namespace arcwalk::properties::detail
