#include <algorithm>
#include <array>
#include <cstdio>
#include <tuple>
#include <utility>

#include <arcwalk/rom/network.h>

#include "geometry/point.h"
#include "point_types.h"

namespace arcwalk::rom {
namespace {

using namespace arcwalk::detail;

std::vector<CurvePoint> allCurvePoints(std::span<const Romlist> maps) {
    std::vector<CurvePoint> points;
    for (const Romlist& map : maps) {
        for (CurvePoint& point : curvePoints(map)) points.push_back(std::move(point));
    }
    return points;
}

bool allows(const PointQuery& query, const CurvePoint& point) {
    if (!query.types.empty() && std::count(query.types.begin(), query.types.end(), point.type) == 0)
        return false;
    if (!query.gameBit) return true;
    return (point.enableBit == -1 || query.gameBit(point.enableBit)) &&
           (point.disableBit == -1 || !query.gameBit(point.disableBit));
}

}  // namespace

struct Network::Data {
    using Entry = std::pair<ObjectId, std::size_t>;

    std::vector<CurvePoint> points;
    std::vector<Entry> byId;  // Sorted, not hashed: no choice of ids can make a lookup slow.
};

Network::Network(std::vector<CurvePoint> points) {
    std::vector<Data::Entry> byId;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (isLink(points[i].id)) byId.emplace_back(points[i].id, i);
    }
    std::sort(byId.begin(), byId.end());
    data_ = std::make_shared<const Data>(Data{std::move(points), std::move(byId)});
}

Network::Network(std::span<const Romlist> maps) : Network(allCurvePoints(maps)) {}

std::span<const CurvePoint> Network::points() const noexcept {
    if (!data_) return {};
    return data_->points;
}

const CurvePoint* Network::find(ObjectId id) const noexcept {
    if (!data_) return nullptr;
    const auto entry = std::lower_bound(data_->byId.begin(), data_->byId.end(), Data::Entry{id, 0});
    if (entry == data_->byId.end() || entry->first != id) return nullptr;
    return &data_->points[entry->second];
}

const CurvePoint* Network::nearest(const PointQuery& query) const {
    const CurvePoint* best = nullptr;
    std::tuple<bool, double, ObjectId> bestRank;
    for (const CurvePoint& point : points()) {
        const Point gap = widen(point.position) - widen(query.position);
        const double squared = dot(gap, gap);
        const bool inReach = std::isfinite(squared) && std::sqrt(squared) <= query.maxDistance;
        if (!inReach || !allows(query, point)) continue;
        const std::tuple rank{query.action != point.action, squared, point.id};
        if (best == nullptr || rank < bestRank) {
            best = &point;
            bestRank = rank;
        }
    }
    return best;
}

std::string_view typeName(std::uint8_t type) noexcept {
    switch (type) {
    case 0x01: return "Dragon Rock grabber";
    case enemyType: return "Enemy";
    case 0x03: return "Enemy, continued";
    case 0x08:
    case 0x09:
    case 0x1A:
    case 0x1B: return "Camera";
    case 0x15: return "DIM2PathGenerator";
    case 0x19: return "Grabber or mammoth";
    case crawlType: return "Crawl tunnel";
    case 0x23: return "CurveFish";
    case trickyType: return "Tricky";
    case outlineType: return "Area outline";
    case 0x28: return "Arwing enemy";
    case 0x2A: return "DrakorHoverPad";
    default: return {};
    }
}

std::string idText(ObjectId id) {
    std::array<char, sizeof "0xFFFFFFFF"> text{};
    std::snprintf(text.data(), text.size(), "0x%X", static_cast<unsigned>(id));
    return text.data();
}

}  // namespace arcwalk::rom
