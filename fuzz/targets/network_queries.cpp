#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <arcwalk/rom/check.h>

#include "arcwalk_adapters.h"
#include "network_model.h"
#include "require.h"
#include "require_laws.h"

namespace arcwalk::fuzz {
namespace {

using namespace rom;

using Location = std::pair<std::size_t, std::size_t>;  // A map, and an offset in it.
using Breaches = std::set<std::pair<Location, Rule>>;

std::map<Location, const Object*> locate(std::span<const Romlist> maps) {
    std::map<Location, const Object*> records;
    for (std::size_t map = 0; map < maps.size(); ++map) {
        std::size_t offset = 0;
        for (const Object& object : maps[map].objects) {
            records[{map, offset}] = &object;
            offset += object.size();
        }
    }
    return records;
}

Breaches plainErrors(const std::map<Location, const Object*>& records, const Network& network) {
    Breaches errors;
    std::set<ObjectId> seen;
    std::map<std::size_t, int> pointsInMap;
    std::map<std::size_t, int> checkpointsInMap;
    std::set<std::size_t> mapsPastObjects;
    bool lastCameLast = false;
    std::set<std::pair<std::size_t, int>> walkGroups;
    for (const auto& record : records) {
        const auto errorIf = [&](bool broken, Rule rule) {
            if (broken) errors.emplace(record.first, rule);
        };
        const std::optional<CurvePoint> point = toCurvePoint(*record.second);
        errorIf(!point && record.second->type == curvePointType, Rule::ShortRecord);
        const std::size_t map = record.first.first;
        const bool comesLast = record.second->type == curvePointType || record.second->type == 5;
        if (comesLast) mapsPastObjects.insert(map);
        errorIf(!comesLast && lastCameLast && mapsPastObjects.contains(map),
                Rule::ObjectAfterCurves);
        lastCameLast = comesLast;
        const std::array<std::uint8_t, 5>& loading = record.second->loading;
        errorIf(!mapsPastObjects.contains(map) && (loading[1] & 0x10) != 0 && loading[3] > 31,
                Rule::BadGroup);
        errorIf(record.second->type == 5 && ++checkpointsInMap[map] == 201,
                Rule::TooManyCheckpoints);
        if (!point) continue;
        errorIf(point->tail.size() < usualTailBytes(point->type), Rule::ShortTail);
        errorIf(point->type == 0x1F && std::ranges::none_of(point->links, isLink), Rule::BadTunnel);
        const int group = point->walkGroups[0];
        errorIf(point->type == 0x26 && (group > 180 || !walkGroups.emplace(map, group).second),
                Rule::BadWalkGroup);
        errorIf(++pointsInMap[map] == 1301, Rule::TooManyPoints);
        errorIf(!isLink(point->id), Rule::NegativeId);
        errorIf(isLink(point->id) && !seen.insert(point->id).second, Rule::DuplicateId);
        errorIf(!isFinite(point->position), Rule::NonFinitePosition);
        const bool mayLeaveMap = point->type == 0x24 || point->type == 0x26;
        for (const ObjectId link : point->links) {
            if (!isLink(link)) continue;
            errorIf(link == point->id, Rule::SelfLink);
            errorIf(network.find(link) == nullptr && !mayLeaveMap, Rule::DanglingLink);
        }
    }
    return errors;
}

// The law takes only finite points. The others must never be found, nor hide one that should be.
void requireNearest(const Network& network, detail::Choices& choices) {
    static const auto subject = properties::branchPickerSubject<subjects::Branches>("Branches");
    const std::span<const CurvePoint> points = network.points();
    if (points.empty()) return REQUIRE(network.nearest({}) == nullptr);
    properties::Case search;
    search.points = {choices.oneIn(3) ? Vec3{} : choices.element(points).position};
    for (std::size_t n = choices.below(3); n > 0; --n)
        search.wantedTypes.push_back(choices.element(points).type);
    if (choices.oneIn(2)) search.wantedAction = choices.element(points).action;
    if (choices.oneIn(3)) search.maxDistance = choices.byte();
    search.gated = choices.oneIn(2);
    std::ranges::copy_if(points, std::back_inserter(search.network),
                         [](const CurvePoint& point) { return isFinite(point.position); });

    const PointQuery query{search.points[0], search.wantedTypes, search.wantedAction,
                           search.maxDistance};
    const CurvePoint* found = network.nearest(query);
    const ObjectId amongFinite = subjects::Branches::nearest(search.network, query);
    REQUIRE(found == nullptr || (isFinite(found->position) && isFinite(query.position)));
    REQUIRE((found != nullptr ? found->id : noLink) == amongFinite);

    std::erase_if(search.network, [](const CurvePoint& point) { return !isLink(point.id); });
    requireLaws("network/nearest", subject, search);
}

}  // namespace

void requireFindings(std::span<const Romlist> maps, const Network& network) {
    const auto records = locate(maps);
    const auto isRecord = [&](const Place& place) {
        const auto record = records.find({place.map, place.offset});
        return record != records.end() && (!place.id || place.id == record->second->id);
    };
    Breaches errors;
    Location previous;
    for (const Finding& finding : check(maps)) {
        const Location location{finding.place.map, finding.place.offset};
        REQUIRE(std::exchange(previous, location) <= location);
        REQUIRE(isRecord(finding.place) && isRecord(finding.other.value_or(finding.place)));
        REQUIRE(!finding.message.empty() && finding.severity >= ruleInfo(finding.rule).severity);
        if (finding.severity == Severity::Error) errors.emplace(location, finding.rule);
    }
    REQUIRE(errors == plainErrors(records, network));
}

void requirePaths(const Network& network) {
    std::map<const CurvePoint*, const CurvePoint*> startOf;
    for (const formats::Path& path : formats::pathsOf(network)) {
        for (const CurvePoint* point : path.points)
            REQUIRE(startOf.emplace(point, path.start).second);
        REQUIRE(startOf.at(path.start) == path.start &&
                path.links.size() + 1 >= path.points.size());
        REQUIRE(path.links.size() > 8 || formats::lengthOf(network, path) >= 0);
    }
    REQUIRE(startOf.size() == network.points().size());
    for (const CurvePoint& point : network.points()) {
        for (const ObjectId link : point.links) {
            const CurvePoint* other = network.find(link);
            REQUIRE(other == nullptr || network.find(point.id) != &point ||
                    startOf.at(other) == startOf.at(&point));
        }
    }
}

void requireSearches(const Network& network, detail::Choices& choices) {
    const std::span<const CurvePoint> points = network.points();
    std::map<ObjectId, const CurvePoint*> firstWith;
    for (const CurvePoint& point : points) {
        if (isLink(point.id)) firstWith.emplace(point.id, &point);
    }
    REQUIRE(network.find(0) == firstWith[0]);
    for (const CurvePoint& point : points) {
        REQUIRE(network.find(point.id) == firstWith[point.id]);
        for (const ObjectId link : point.links) REQUIRE(network.find(link) == firstWith[link]);
    }
    for (int i = 0; i < 3; ++i) requireNearest(network, choices);
}

}  // namespace arcwalk::fuzz
