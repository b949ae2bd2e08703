#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include <arcwalk/rom/curve_point.h>

#include "edits.h"

namespace arcwalk::fuzz::detail {
namespace {

using rom::CurvePoint;
using rom::Object;
using rom::ObjectId;
using Objects = std::vector<Object>;

// Values at which readers go wrong.

float awkwardFloat(float near, Dice& dice) {
    using Limits = std::numeric_limits<float>;
    const float sign = dice.oneIn(2) ? 1.0f : -1.0f;
    switch (dice.below(5)) {
    case 0:
        return sign * dice.pick({0.0f, Limits::denorm_min(), Limits::min(), 1e-6f, 0x1p24f, 0x1p31f,
                                 1e19f, Limits::max(), Limits::infinity()});
    case 1:
        return dice.pick(
            {Limits::quiet_NaN(), Limits::signaling_NaN(), std::bit_cast<float>(dice.word())});
    case 2: return std::nextafter(near, sign * Limits::infinity());
    case 3: return near + sign * static_cast<float>(dice.below(200));
    default: return sign * static_cast<float>(dice.below(40'000));
    }
}

std::uint8_t awkwardByte(Dice& dice) {
    return dice.pick<std::uint8_t>({0, 1, 0x40, 0x7F, 0x80, 0xFF, dice.byte(), dice.byte()});
}

ObjectId awkwardId(const Objects& objects, Dice& dice) {
    const ObjectId known = dice.element(objects).id;
    return dice.pick<ObjectId>({known, known, known, known + 1, known ^ 0x1'0000U, 0, 0x7FFF'FFFF,
                                0x8000'0000, 0xFFFF'FFFE, rom::noLink, dice.word()});
}

std::int16_t awkwardGameBit(Dice& dice) {
    return static_cast<std::int16_t>(dice.pick({-1, -1, -2, 0, 1, 0x7FFF, -0x8000, +dice.byte()}));
}

// Edits of any record. Each is given at least one.

void removeRecord(Objects& objects, Dice& dice) {
    objects.erase(objects.begin() + dice.below(objects.size()));
}

void repeatRecord(Objects& objects, Dice& dice) {
    Object copy = dice.element(objects);
    objects.insert(objects.begin() + dice.below(objects.size() + 1), std::move(copy));
}

void moveRecordLast(Objects& objects, Dice& dice) {
    std::swap(dice.element(objects), objects.back());
}

void resizeRecord(Objects& objects, Dice& dice) {
    rom::Bytes& parameters = dice.element(objects).parameters;
    const auto words =
        dice.pick<std::size_t>({6, 7, 12, 13, 14, 15, 17, 64, 128, 255, 6 + dice.below(250)});
    parameters.resize((words - 6) * 4, dice.byte());
}

void changeType(Objects& objects, Dice& dice) {
    Object& object = dice.element(objects);
    object.type =
        dice.pick<std::int16_t>({rom::curvePointType, rom::curvePointType, 0x016E, 0x6E00, 0x0491,
                                 -0x0491, 5, 0, -1, static_cast<std::int16_t>(dice.word())});
}

void changeId(Objects& objects, Dice& dice) {
    Object& object = dice.element(objects);
    object.id = awkwardId(objects, dice);
}

void changePosition(Objects& objects, Dice& dice) {
    Vec3& position = dice.element(objects).position;
    if (dice.oneIn(4)) {
        position = dice.element(objects).position;
        return;
    }
    float& coordinate = *dice.pick({&position.x, &position.y, &position.z});
    coordinate = awkwardFloat(coordinate, dice);
}

void changeLoading(Objects& objects, Dice& dice) {
    std::uint8_t& byte = dice.element(dice.element(objects).loading);
    byte = awkwardByte(dice);
}

void changeParameters(Objects& objects, Dice& dice) {
    rom::Bytes& parameters = dice.element(objects).parameters;
    const std::size_t size = parameters.size();
    editBytes(parameters, dice);
    parameters.resize(size);
}

// Edits of the network.

// Applies `edit` to some curve point, if a few tries find one.
void withCurvePoint(Objects& objects, Dice& dice, auto edit) {
    for (int attempt = 0; attempt < 8; ++attempt) {
        Object& object = dice.element(objects);
        if (auto point = rom::toCurvePoint(object)) {
            edit(*point);
            object = rom::toObject(*point);
            return;
        }
    }
}

void setLink(CurvePoint& point, ObjectId target, bool backward, Dice& dice) {
    const std::size_t slot = dice.below(point.links.size());
    point.links[slot] = target;
    point.flags =
        static_cast<std::uint8_t>((point.flags & ~(1U << slot)) | (backward ? 1U << slot : 0));
}

// A link as the game's maps have them: forward at one end, backward at the other.
void linkTo(CurvePoint& to, Objects& objects, Dice& dice) {
    withCurvePoint(objects, dice, [&](CurvePoint& from) {
        setLink(from, to.id, false, dice);
        setLink(to, from.id, true, dice);
    });
}

void addCurvePoint(Objects& objects, Dice& dice) {
    CurvePoint point{
        .id = static_cast<ObjectId>(dice.below(0x8'0000)),
        .position = {static_cast<float>(dice.byte()), 0.0f, static_cast<float>(dice.byte())},
        .yaw = static_cast<std::int8_t>(dice.byte()),
        .magnitude = awkwardByte(dice)};
    if (!objects.empty()) linkTo(point, objects, dice);
    objects.push_back(rom::toObject(point));
}

void joinPoints(Objects& objects, Dice& dice) {
    withCurvePoint(objects, dice, [&](CurvePoint& to) { linkTo(to, objects, dice); });
}

void changeLink(Objects& objects, Dice& dice) {
    withCurvePoint(objects, dice, [&](CurvePoint& point) {
        ObjectId& link = dice.element(point.links);
        link = awkwardId(objects, dice);
    });
}

void changeField(Objects& objects, Dice& dice) {
    withCurvePoint(objects, dice, [&](CurvePoint& point) {
        switch (dice.below(9)) {
        case 0: point.flags ^= static_cast<std::uint8_t>(1U << dice.below(8)); break;
        case 1: point.flags = awkwardByte(dice); break;
        // 0x24 and 0x26 are the types that the game treats apart.
        case 2: point.type = dice.pick<std::uint8_t>({0x24, 0x26, 0x1F, awkwardByte(dice)}); break;
        case 3: point.action = awkwardByte(dice); break;
        case 4: point.yaw = static_cast<std::int8_t>(awkwardByte(dice)); break;
        case 5: point.pitch = static_cast<std::int8_t>(awkwardByte(dice)); break;
        case 6: point.magnitude = awkwardByte(dice); break;
        case 7: point.enableBit = awkwardGameBit(dice); break;
        default: point.disableBit = awkwardGameBit(dice); break;
        }
    });
}

// An edit that is listed twice is chosen twice as often.
constexpr std::array edits{removeRecord,   removeRecord,  repeatRecord,     moveRecordLast,
                           resizeRecord,   changeType,    changeId,         changePosition,
                           changePosition, changeLoading, changeParameters, changeParameters,
                           addCurvePoint,  joinPoints,    changeLink,       changeLink,
                           changeField,    changeField};

}  // namespace

void editRecords(rom::Romlist& romlist, Dice& dice) {
    const auto edit = romlist.objects.empty() ? addCurvePoint : dice.element(edits);
    edit(romlist.objects, dice);
}

}  // namespace arcwalk::fuzz::detail
