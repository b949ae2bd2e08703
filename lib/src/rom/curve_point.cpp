#include <algorithm>
#include <utility>

#include <arcwalk/rom/curve_point.h>

#include "big_endian.h"
#include "records.h"

namespace arcwalk::rom {
namespace {

using detail::recordHeaderBytes;

constexpr std::size_t fixedParameterBytes = 0x34 - recordHeaderBytes;

// The parameters' layout, for reading and writing alike: visit(offset in the record, field).
void forEachField(auto& point, auto visit) {
    visit(0x18, point.action);
    visit(0x19, point.type);
    visit(0x1A, point.unknown);
    visit(0x1B, point.flags);
    for (std::size_t i = 0; i < point.links.size(); ++i) visit(0x1C + 4 * i, point.links[i]);
    visit(0x2C, point.yaw);
    visit(0x2D, point.pitch);
    visit(0x2E, point.magnitude);
    visit(0x2F, point.padding);
    visit(0x30, point.enableBit);
    visit(0x32, point.disableBit);
}

}  // namespace

std::optional<CurvePoint> toCurvePoint(const Object& object) {
    const Bytes& parameters = object.parameters;
    if (object.type != curvePointType || parameters.size() < fixedParameterBytes) return {};
    CurvePoint point{.id = object.id,
                     .position = object.position,
                     .walkGroups = object.loading,
                     .tail = Bytes(parameters.begin() + fixedParameterBytes, parameters.end())};
    forEachField(point, [&](std::size_t at, auto& field) {
        detail::load(parameters, at - recordHeaderBytes, field);
    });
    return point;
}

Object toObject(const CurvePoint& point) {
    Object object{.type = curvePointType,
                  .loading = point.walkGroups,
                  .position = point.position,
                  .id = point.id,
                  .parameters = Bytes(fixedParameterBytes + point.tail.size())};
    forEachField(point, [&](std::size_t at, const auto& field) {
        detail::store(object.parameters, at - recordHeaderBytes, field);
    });
    std::copy(point.tail.begin(), point.tail.end(),
              object.parameters.begin() + fixedParameterBytes);
    return object;
}

std::vector<CurvePoint> curvePoints(const Romlist& romlist) {
    std::vector<CurvePoint> points;
    for (const Object& object : romlist.objects) {
        if (auto point = toCurvePoint(object)) points.push_back(std::move(*point));
    }
    return points;
}

}  // namespace arcwalk::rom
