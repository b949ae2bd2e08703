#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <arcwalk/rom/check.h>

#include "network_model.h"
#include "require.h"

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
    std::set<std::size_t> mapsPastObjects;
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
        errorIf(!comesLast && mapsPastObjects.contains(map), Rule::ObjectAfterCurves);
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

double distance(Vec3 a, Vec3 b) {
    return std::hypot(double{a.x} - b.x, double{a.y} - b.y, double{a.z} - b.z);
}

bool isOdd(std::int16_t gameBit) { return gameBit % 2 != 0; }

PointQuery someQuery(std::span<const CurvePoint> points, detail::Dice& dice) {
    PointQuery query;
    if (points.empty()) return query;
    if (!dice.oneIn(3)) query.position = dice.element(points).position;
    for (std::size_t n = dice.below(3); n > 0; --n)
        query.types.push_back(dice.element(points).type);
    if (dice.oneIn(2)) query.action = dice.element(points).action;
    if (dice.oneIn(3)) query.maxDistance = dice.byte();
    if (dice.oneIn(2)) query.gameBit = isOdd;
    return query;
}

bool qualifies(const CurvePoint& point, const PointQuery& query, double reach) {
    const bool shut = (point.enableBit != -1 && !isOdd(point.enableBit)) ||
                      (point.disableBit != -1 && isOdd(point.disableBit));
    return isFinite(point.position) && isFinite(query.position) && !(query.gameBit && shut) &&
           (query.types.empty() || std::ranges::count(query.types, point.type) > 0) &&
           distance(point.position, query.position) <= reach;
}

void requireNearest(const Network& network, const PointQuery& query) {
    constexpr double rounding = 1e-14;  // The library measures in double too.
    const CurvePoint* found = network.nearest(query);
    REQUIRE(found == nullptr || qualifies(*found, query, query.maxDistance * (1 + rounding)));
    for (const CurvePoint& rival : network.points()) {
        if (!qualifies(rival, query, query.maxDistance * (1 - rounding))) continue;
        REQUIRE(found != nullptr);
        const bool preferred = query.action == rival.action;
        if (preferred != (query.action == found->action)) {
            REQUIRE(!preferred);
            continue;
        }
        REQUIRE(distance(found->position, query.position) <=
                distance(rival.position, query.position) * (1 + rounding));
        REQUIRE(rival.position != found->position || found->id <= rival.id);
    }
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

void requireSearches(const Network& network, detail::Dice& dice) {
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
    for (int i = 0; i < 3; ++i) requireNearest(network, someQuery(points, dice));
}

}  // namespace arcwalk::fuzz
