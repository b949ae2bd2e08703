#include "payload_model.h"

#include <algorithm>
#include <bit>
#include <vector>

#include <arcwalk/rom/branch.h>

#include "require.h"

namespace arcwalk::fuzz {
namespace {

using namespace rom;

void requireObject(const Object& object, ByteView record) {
    REQUIRE(object.type == static_cast<std::int16_t>(numberAt(record, 0, 2)));
    REQUIRE(std::ranges::equal(object.loading, record.subspan(3, 5)));
    REQUIRE(std::bit_cast<std::uint32_t>(object.position.x) == numberAt(record, 0x08));
    REQUIRE(std::bit_cast<std::uint32_t>(object.position.y) == numberAt(record, 0x0C));
    REQUIRE(std::bit_cast<std::uint32_t>(object.position.z) == numberAt(record, 0x10));
    REQUIRE(object.id == numberAt(record, 0x14));
    REQUIRE(std::ranges::equal(object.parameters, record.subspan(0x18)));
}

void requireCurvePoint(const CurvePoint& point, ByteView record) {
    REQUIRE(point.action == record[0x18] && point.type == record[0x19]);
    REQUIRE(point.unknown == record[0x1A] && point.flags == record[0x1B]);
    for (std::size_t i = 0; i < 4; ++i) REQUIRE(point.links[i] == numberAt(record, 0x1C + 4 * i));
    REQUIRE(point.yaw == static_cast<std::int8_t>(record[0x2C]));
    REQUIRE(point.pitch == static_cast<std::int8_t>(record[0x2D]));
    REQUIRE(point.magnitude == record[0x2E] && point.padding == record[0x2F]);
    REQUIRE(point.enableBit == static_cast<std::int16_t>(numberAt(record, 0x30, 2)));
    REQUIRE(point.disableBit == static_cast<std::int16_t>(numberAt(record, 0x32, 2)));
    requireObject(toObject(point), record);
}

void requireBranches(const CurvePoint& point, Direction direction, ObjectId cameFrom) {
    const unsigned open = direction == Direction::Backward ? point.flags : ~point.flags;
    std::vector<ObjectId> choices;
    for (unsigned slot = 0; slot < 4; ++slot) {
        const bool exists = static_cast<std::int32_t>(point.links[slot]) >= 0;
        if (exists && (open & 1U << slot) != 0) choices.push_back(point.links[slot]);
    }
    std::erase(choices, cameFrom);
    if (choices.empty()) choices.push_back(noLink);

    Random random{point.id};
    const auto next = [&](int index) {
        return nextPoint(point, {direction, cameFrom, index}, random);
    };
    REQUIRE(std::ranges::count(choices, *next(randomPath)) > 0);
    choices.resize(5, choices.back());
    for (int index = 0; index < 5; ++index) REQUIRE(*next(index) == choices[index]);
}

}  // namespace

std::uint32_t numberAt(ByteView bytes, std::size_t offset, std::size_t size) {
    std::uint32_t number = 0;
    for (const std::uint8_t byte : bytes.subspan(offset, size)) number = number * 256 + byte;
    return number;
}

void requireModelsReading(ByteView payload) {
    const Result<Romlist> romlist = readPayload(payload);
    if (payload.size() > maxPayloadBytes) return REQUIRE(!romlist);

    std::vector<ByteView> records;
    for (std::size_t at = 0; at < payload.size(); at += records.back().size()) {
        const std::size_t size = at + 2 < payload.size() ? payload[at + 2] * 4U : 0;
        if (size < 24 || at + size > payload.size()) {
            REQUIRE(!romlist && !romlist.error().message.empty());
            return REQUIRE(romlist.error().offset == at || romlist.error().offset == at + 2);
        }
        records.push_back(payload.subspan(at, size));
    }
    REQUIRE(romlist && romlist->objects.size() == records.size());
    REQUIRE(std::ranges::equal(*writePayload(*romlist), payload));

    const std::vector<CurvePoint> points = curvePoints(*romlist);
    auto point = points.begin();
    for (std::size_t i = 0; i < records.size(); ++i) {
        requireObject(romlist->objects[i], records[i]);
        if (numberAt(records[i], 0, 2) != 0x6E || records[i].size() < 52) continue;
        REQUIRE(point != points.end());
        requireCurvePoint(*point, records[i]);
        for (const Direction direction : {Direction::Forward, Direction::Backward}) {
            requireBranches(*point, direction, noLink);
            requireBranches(*point, direction, point->links[point->action % 4]);
        }
        Random random;
        REQUIRE(!nextPoint(*point, {.pathIndex = -2 - point->action}, random));
        ++point;
    }
    REQUIRE(point == points.end());
}

}  // namespace arcwalk::fuzz
