// A case's nodes, ways and seed.
#include <algorithm>
#include <cmath>

#include "laws/graph/kind.h"

namespace arcwalk::properties::detail {
namespace {

void print(const Case& c, Writer& out) {
    Writer graph;
    for (const Vec3 node : c.nodes) graph.line("node", node);
    for (const auto& [from, to, weight] : c.ways)
        weight == 1 ? graph.line("way", from, to) : graph.line("way", from, to, weight);
    out.text.insert(0, graph.text);  // It reads best before the steps.
    if (c.seed != 0) out.line("choice-seed", c.seed);
}

bool parse(std::string_view key, Line& line, Draft& c) {
    if (key == "node") return line.read(c.nodes.emplace_back());
    if (key == "choice-seed") return line.read(c.seed);
    if (key != "way") return false;
    Case::Way& way = c.ways.emplace_back();
    return line.read(way.from, way.to) && (line.done() || line.read(way.weight));
}

bool admitsDriving(const Subject& subject, const Case& c) {
    Subject follower = outlineOf(subject);
    follower.traits.ends = {Ends::Stop};
    follower.traits.negatives = false;
    const auto leavesTheStart = [](const Case::Way& way) { return way.from == 0; };
    return c.curve.empty() && c.seed <= INT32_MAX && admitsGraph(subject, c) &&
           (subject.traits.minLeg == 0 || std::ranges::any_of(c.ways, leavesTheStart)) &&
           followerFields.admits(follower, c);
}

bool suitsDriving(const Subject& subject, const Case& c) {
    return isClear(c) && meetsMinScale(subject.traits, Bounds(c.nodes)) &&
           followerFields.suits(subject, c);
}

EdgeCases classify(const Case& c) {
    EdgeCases found =
        followerFields.classify({.points = c.nodes, .pacing = c.pacing, .steps = c.steps});
    return found.set(edge::NoLength, std::ranges::count(c.ways, 0U, &Case::Way::from) == 0);
}

// The case without the ways that something picks, or their gates.
template <class Picks>
Case withoutWays(Case c, Picks picks) {
    for (std::size_t i = c.ways.size(); i-- > 0;) {
        if (!picks(c.ways[i])) continue;
        c.ways.erase(c.ways.begin() + static_cast<std::ptrdiff_t>(i));
        std::erase_if(c.steps, [&](const Step& step) { return step.gate && step.gate->way == i; });
        for (Step& step : c.steps) {
            if (step.gate && step.gate->way > i) --step.gate->way;
        }
    }
    return c;
}

Case withoutNode(const Case& whole, std::size_t node) {
    Case c = withoutWays(whole,
                         [&](const Case::Way& way) { return way.from == node || way.to == node; });
    c.nodes.erase(c.nodes.begin() + static_cast<std::ptrdiff_t>(node));
    for (Case::Way& way : c.ways) {
        for (std::size_t* end : {&way.from, &way.to}) *end -= *end > node ? 1 : 0;
    }
    return c;
}

// With node 0 on the origin and a shortest way of 100, in round numbers, at the same share of a way
// in each frame.
void proposePlain(Edits& e) {
    const Real scale = 100 / shortestWay(e.c);
    if (!(scale > 1e-9 && scale < 1e9)) return;
    for (const double quantum : {100.0, 50.0, 10.0, 1.0}) {
        for (const double longer : {1.0, 2.0, 10.0}) {
            Case& c = e.proposed.emplace_back(e.c);
            const auto rounded = [&](float x) { return std::round(x * scale / quantum) * quantum; };
            for (Vec3& node : c.nodes) node = byAxis(node - e.c.nodes[0], rounded);
            const auto slow = [&](float& speed) {
                speed = static_cast<float>(std::round(speed * scale / longer));
            };
            slow(c.pacing.pxPerSecond);
            for (Step& step : c.steps) {
                if (step.speed) slow(*step.speed);
                step.time *= static_cast<int>(longer);
            }
        }
    }
}

// As many frames of a round length, each of which goes about as far.
void proposeRoundFrames(Edits& e) {
    using namespace std::chrono_literals;
    const auto first = std::ranges::find_if(e.c.steps, [](const Step& s) { return s.time > 0ns; });
    if (first == e.c.steps.end()) return;
    for (const nanoseconds time : {100ms, 20ms}) {
        Case& c = e.proposed.emplace_back(e.c);
        const auto factor = static_cast<float>(secondsOf(first->time) / secondsOf(time));
        c.pacing.pxPerSecond = std::round(c.pacing.pxPerSecond * factor);
        for (Step& step : c.steps) {
            if (step.speed) *step.speed = std::round(*step.speed * factor);
            if (step.time > 0ns) step.time = time;
        }
    }
}

void shrinkBoldly(Edits& e) {
    Case& c = e.c;
    for (std::size_t lost = c.nodes.size() / 2; c.nodes.size() > 16 && lost > 1; lost /= 2) {
        Case& fewer = e.proposed.emplace_back(c);
        while (fewer.nodes.size() + lost > c.nodes.size())
            fewer = withoutNode(fewer, fewer.nodes.size() - 1);
    }
    for (std::size_t node = c.nodes.size(); node-- > 1;) e.proposed.push_back(withoutNode(c, node));
    for (const Case::Way& way : c.ways) {
        e.proposed.push_back(
            withoutWays(c, [&](const Case::Way& other) { return isOneRoad(way, other); }));
        e.proposed.push_back(withoutWays(c, [&](const Case::Way& other) {
            return other.from == way.from && other.to == way.to;
        }));
        if (way.from == 0) e.proposed.push_back(withoutNode(startingOn(c, way.to), way.to));
    }
    for (std::ptrdiff_t i = 1; i < std::ssize(c.steps); ++i) {
        std::vector<Step> steps = c.steps;
        std::rotate(steps.begin(), steps.begin() + i, steps.begin() + i + 1);
        if (!steps[0].gate) continue;
        // With that gate from the start, the updates on either side of it may be as one.
        if (i + 1 < std::ssize(steps) && steps[i].isUpdate() && steps[i + 1].isUpdate()) {
            steps[i + 1].times += steps[i].times;
            steps.erase(steps.begin() + i);
        }
        e.replace(c.steps, steps);
    }
    std::vector<Case::Way> even = c.ways;
    for (Case::Way& way : even) way.weight = 1;
    e.replace(c.ways, even);
    for (std::uint32_t seed = 0; seed < 4; ++seed) e.replace(c.seed, seed);
    proposePlain(e);
    proposeRoundFrames(e);
}

void shrink(Edits& e) {
    if (!e.isFine()) shrinkBoldly(e);
    followerFields.shrink(e);
    for (Case::Way& way : e.c.ways) e.simplify(way.weight);
    for (std::size_t node = 0; e.isFine() && node < e.c.nodes.size(); ++node) {
        for (const Vec3 place :
             {Vec3{}, {100, 0}, {0, 100}, {100, 100}, {200, 0}, {-100, 0}, {0, -100}})
            e.proposed.emplace_back(e.c).nodes[node] = place;
    }
}

}  // namespace

const Fields graphFields{
    print, parse, admitsDriving, classify, shrink, suitsDriving, [](const Case& c) {
        return followerFields.clutter(c);
    }};

bool admitsGraph(const Subject& subject, const Case& c) {
    const Traits& traits = subject.traits;
    const auto takesNode = [&](Vec3 node) {
        return isFinite(node) && admits(subject, node) && std::ranges::count(c.nodes, node) == 1;
    };
    const auto takesWay = [&](const Case::Way& way) {
        const auto waysOut = std::ranges::count(c.ways, way.from, &Case::Way::from);
        return std::max(way.from, way.to) < c.nodes.size() && way.from != way.to &&
               way.weight > 0 && std::isfinite(way.weight) &&
               std::cmp_less_equal(waysOut, traits.maxWays) &&
               wayBetween(c, way.from, way.to) == static_cast<std::size_t>(&way - c.ways.data()) &&
               (traits.oneWays || wayBetween(c, way.to, way.from)) &&
               meetsLayout(traits, polylineOf({c.nodes[way.from], c.nodes[way.to]}, false));
    };
    return !c.nodes.empty() && c.ways.size() <= traits.maxSegments &&
           std::ranges::all_of(c.nodes, takesNode) && std::ranges::all_of(c.ways, takesWay);
}

}  // namespace arcwalk::properties::detail
