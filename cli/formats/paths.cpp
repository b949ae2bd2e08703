#include "formats/paths.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include <arcwalk/rom/shape.h>

namespace arcwalk::formats {
namespace {

using rom::CurvePoint;

bool leadsForwardTo(const CurvePoint& point, rom::ObjectId target) {
    for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
        if (point.links[slot] == target && !rom::isBackward(point, slot)) return true;
    }
    return false;
}

/// Finds the start, the forks and the loops.
void traceForward(Path& path) {
    struct Junction {
        std::size_t entries = 0;
        std::vector<const CurvePoint*> exits;
    };
    std::map<const CurvePoint*, Junction> at;
    for (const Link& link : path.links) {
        if (!link.forward) continue;
        at[link.from].exits.push_back(link.to);
        ++at[link.to].entries;
        path.forks = path.forks || at[link.from].exits.size() > 1;
    }
    path.start = std::ranges::min(path.points, {}, [&](const CurvePoint* point) {
        return std::pair{at[point].exits.empty(), at[point].entries > 0};
    });

    // Peel off the points that nothing enters. Only a loop keeps some from being reached.
    std::vector<const CurvePoint*> peeled;
    for (const CurvePoint* point : path.points) {
        if (at[point].entries == 0) peeled.push_back(point);
    }
    for (std::size_t i = 0; i < peeled.size(); ++i) {
        for (const CurvePoint* next : at[peeled[i]].exits) {
            if (--at[next].entries == 0) peeled.push_back(next);
        }
    }
    path.loops = peeled.size() < path.points.size();
}

}  // namespace

std::vector<Link> linksOf(const rom::Network& network, const CurvePoint& point) {
    std::vector<Link> links;
    for (std::size_t slot = 0; slot < point.links.size(); ++slot) {
        const CurvePoint* other = network.find(point.links[slot]);
        const auto earlier = std::span(point.links).first(slot);
        if (other == nullptr || std::ranges::count(earlier, other->id) > 0) continue;
        if (leadsForwardTo(point, other->id)) {
            links.push_back({&point, other});
        } else if (!leadsForwardTo(*other, point.id)) {
            links.push_back({other, &point, false});
        }
    }
    return links;
}

std::vector<Path> pathsOf(const rom::Network& network) {
    // Union-find, in which the first point of a path stands for it.
    const std::span<const CurvePoint> points = network.points();
    std::vector<std::size_t> parents(points.size());
    std::iota(parents.begin(), parents.end(), std::size_t{0});
    const auto firstOf = [&](const CurvePoint* point) {
        std::size_t i = point - points.data();
        while (parents[i] != i) i = parents[i] = parents[parents[i]];
        return i;
    };
    std::vector<Link> links;
    for (const CurvePoint& point : points) {
        for (const Link& link : linksOf(network, point)) {
            const auto [first, last] = std::minmax({firstOf(link.from), firstOf(link.to)});
            parents[last] = first;
            links.push_back(link);
        }
    }

    std::vector<Path> paths(points.size());
    for (const CurvePoint& point : points) paths[firstOf(&point)].points.push_back(&point);
    for (const Link& link : links) paths[firstOf(link.from)].links.push_back(link);
    std::erase_if(paths, [](const Path& path) { return path.points.empty(); });
    std::ranges::for_each(paths, traceForward);
    return paths;
}

double lengthOf(const rom::Network& network, const Path& path) {
    double length = 0.0;
    std::set<std::pair<const CurvePoint*, const CurvePoint*>> measured;
    for (const Link& link : path.links) {
        if (!isFinite(link.from->position) || !isFinite(link.to->position)) continue;
        if (!measured.insert(std::minmax(link.from, link.to)).second) continue;
        length += rom::followedCurve(network, *link.from, *link.to).length();
    }
    return length;
}

bool isFinite(Vec3 position) {
    return std::isfinite(position.x) && std::isfinite(position.y) && std::isfinite(position.z);
}

}  // namespace arcwalk::formats
