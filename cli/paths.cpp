#include "formats/paths.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <limits>
#include <map>
#include <set>

#include "commands.h"
#include "maps.h"

namespace arcwalk::cli {
namespace {

using formats::Atlas;
using formats::counted;
using formats::Path;
using Points = std::vector<const rom::CurvePoint*>;

constexpr std::size_t listedObjects = 3;

/// To the nearest of the points; infinite if nothing is finite.
double distanceTo(const Points& points, Vec3 from) {
    double least = std::numeric_limits<double>::infinity();
    for (const rom::CurvePoint* point : points) {
        const double x = double{point->position.x} - from.x;
        const double y = double{point->position.y} - from.y;
        const double z = double{point->position.z} - from.z;
        least = std::min(least, x * x + y * y + z * z);
    }
    return std::sqrt(least);
}

std::string unitsText(double distance) {
    if (!(distance < 1e9)) return "over 1,000,000,000 units";
    return counted(static_cast<std::size_t>(std::lround(distance)), "unit");
}

void printObjects(const Maps& maps, const std::map<std::size_t, Points>& pointsByMap) {
    std::vector<std::pair<double, const rom::Object*>> objects;
    for (const auto& [map, points] : pointsByMap) {
        for (const rom::Object& object : maps.romlists[map].objects) {
            if (object.type == rom::curvePointType) continue;
            const double distance = distanceTo(points, object.position);
            if (std::isfinite(distance)) objects.emplace_back(distance, &object);
        }
    }
    std::ranges::stable_sort(objects, {}, [](const auto& each) { return each.first; });
    objects.resize(std::min(objects.size(), listedObjects));
    for (const auto& [distance, object] : objects) {
        std::cout << "    " << unitsText(distance) << " from object " << rom::idText(object->id)
                  << ", of type " << (object->type < 0 ? "-0x" : "0x")
                  << formats::hexDigits(std::abs(object->type), 4) << "\n";
    }
}

void printShape(const Atlas& network, Path path) {
    std::set<std::uint8_t> types;
    for (const rom::CurvePoint* point : path.points) types.insert(point->type);
    std::cout << "    ";
    for (const std::uint8_t type : types) {
        std::cout << (type == *types.begin() ? "" : " + ") << formats::typeText(type);
    }
    std::cout << ": " << counted(path.points.size(), "point");
    const std::size_t crossings = std::erase_if(path.links, [&](const formats::Link& link) {
        return !network.shareAnOrigin(link.from, link.to);
    });
    if (!path.links.empty()) std::cout << ", " << unitsText(lengthOf(network, path)) << " long";
    if (crossings > 0) {
        std::cout << (path.links.empty() ? ", " : " and ") << counted(crossings, "unmeasured link")
                  << " between maps";
    }
    std::cout << (path.loops ? ", loops" : "") << (path.forks ? ", forks" : "") << "\n";
}

}  // namespace

Status listPaths(const Maps& maps, const PathsOptions& options) {
    if (!maps.complete) return Status::Failed;
    const Atlas network(maps.romlists, maps.placed);
    const auto isWanted = [&](const rom::CurvePoint* point) {
        return options.types.empty() || std::ranges::count(options.types, point->type) > 0;
    };
    std::multimap<double, Path> byDistance;
    for (Path& path : formats::pathsOf(network)) {
        if (std::ranges::none_of(path.points, isWanted)) continue;
        const double distance = options.near ? distanceTo(path.points, *options.near) : 0.0;
        byDistance.emplace(distance, std::move(path));
    }

    bool mixesOrigins = false;
    for (const auto& [distance, path] : byDistance) {
        const rom::CurvePoint* home = options.near ? byDistance.begin()->second.start : path.start;
        std::map<std::size_t, Points> pointsByMap;
        for (const rom::CurvePoint* point : path.points) {
            pointsByMap[network.mapOf(point)].push_back(point);
            mixesOrigins |= !network.shareAnOrigin(home, point);
        }

        std::cout << "Path from " << rom::idText(path.start->id) << " in "
                  << formats::printable(maps.files[network.mapOf(path.start)].path);
        if (pointsByMap.size() > 1)
            std::cout << " and " << counted(pointsByMap.size() - 1, "other map");
        std::cout << (options.near ? ", " + unitsText(distance) + " away" : "") << "\n";
        printShape(network, path);
        printObjects(maps, pointsByMap);
        std::cout << "\n";
    }
    std::cout << counted(byDistance.size(), "path") << "\n";
    for (const std::uint8_t type : options.types) {
        if (std::ranges::count(network.points(), type, &rom::CurvePoint::type) == 0)
            tell("no point has type " + formats::byteText(type) + " (" + std::to_string(type) +
                 " in decimal)");
    }
    if (mixesOrigins) {
        tell(std::string("each map is measured from an origin of its own") +
             (options.near ? ", and so is --near" : "") + Atlas::remedy);
    }
    return Status::Fine;
}

}  // namespace arcwalk::cli
