#include "verify/hello.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "cases/ranges.h"
#include "formats/text.h"

namespace arcwalk::verify {
namespace {

using namespace properties;
using std::chrono::nanoseconds;
using Words = std::vector<std::string_view>;

// Each in the order of its enumerators.
Words wordsFor(CurveDegree /*any*/) { return {"Linear", "Quadratic", "Cubic"}; }
Words wordsFor(Outside /*any*/) { return {"Clamp", "Wrap", "Unspecified"}; }
Words wordsFor(Corner /*any*/) { return {"Incoming", "Outgoing", "Unspecified"}; }
Words wordsFor(Shape /*any*/) { return {"Unspecified", "Polyline", "CatmullRom"}; }
Words wordsFor(OpenEnds /*any*/) { return {"Mirrored", "Repeated", "Handles", "Unspecified"}; }
Words wordsFor(OnChange /*any*/) { return {"Recompute", "CarryOn", "Unspecified"}; }
Words wordsFor(Ends /*any*/) { return {"Stop", "Wrap", "Bounce"}; }
Words wordsFor(PathPacing::Kind /*any*/) { return {"Speed", "Eased", "DistanceTween"}; }
Words wordsFor(PlaybackMode::Kind /*any*/) {
    return {"Single", "LoopNTimes", "LoopIndefinitely", "PlayForDuration"};
}

template <class T>
void read(Field field, T& value) {
    if constexpr (std::same_as<T, bool>) {
        value = field.flag();
    } else if constexpr (std::is_enum_v<T>) {
        const std::size_t first = std::same_as<T, CurveDegree> ? 1 : 0;
        value = static_cast<T>(first + field.oneOf(wordsFor(value)));
    } else if constexpr (std::integral<T>) {
        value = static_cast<T>(field.whole(std::numeric_limits<T>::max()));
    } else {
        value = static_cast<T>(field.number());
        if (std::isnan(value)) field.refuse("a number, or \"Infinity\",");
    }
}

void read(Field field, nanoseconds& time) {
    const double count = field.number() * 1e9;
    if (!(count >= 0)) field.refuse("seconds from 0, or \"Infinity\",");
    time = count < 0x1p63 ? nanoseconds(std::llround(count)) : nanoseconds::max();
}

void read(Field field, Vec3& point) { point = field.point(3); }

template <class Enum>
void read(Field field, Flags<Enum>& flags) {
    flags = {};
    for (const Field item : field.items())
        flags.set(static_cast<Enum>(item.oneOf(wordsFor(Enum{}))));
}

void read(Field field, std::vector<Waiver>& waivers) {
    for (const Field item : field.items())
        waivers.push_back({item["law"].text(), item["reason"].text()});
}

Traits readTraits(Field given) {
    using Reader = void (*)(Field, Traits&);
#define TRAIT(name)                                                           \
    {                                                                         \
#name, [](Field field, Traits & traits) { read(field, traits.name); } \
    }
    // clang-format off
    static const std::map<std::string_view, Reader> readers{
        TRAIT(tolerance), TRAIT(smallCurveTolerance), TRAIT(relativeTolerance),
        TRAIT(lengthTolerance), TRAIT(lengthSlack), TRAIT(facingTolerance), TRAIT(maxTravel),
        TRAIT(minScale), TRAIT(maxCoordinate), TRAIT(maxDegree), TRAIT(maxSegments),
        TRAIT(emptyPaths), TRAIT(gaps), TRAIT(nonFinite), TRAIT(splineAlpha), TRAIT(pacings),
        TRAIT(modes), TRAIT(maxTicks), TRAIT(backwardTravel), TRAIT(randomBranches),
        TRAIT(outside), TRAIT(corner), TRAIT(zeroFacingAtStops), TRAIT(exactLaps), TRAIT(waivers),
        TRAIT(exact), TRAIT(paceTolerance), TRAIT(minSpeed), TRAIT(maxSpeed), TRAIT(negatives),
        TRAIT(minPeriod), TRAIT(maxPeriod), TRAIT(maxDuration), TRAIT(maxTime), TRAIT(maxLoops),
        TRAIT(minWaypoints), TRAIT(minClosedWaypoints), TRAIT(closedPaths), TRAIT(openEnds),
        TRAIT(onChange), TRAIT(shape), TRAIT(alpha), TRAIT(ends), TRAIT(walksClosingLeg),
        TRAIT(maxUnevenness), TRAIT(upHint)};
    // clang-format on
#undef TRAIT
    Traits traits = everyday();
    for (const Field member : given.members()) {
        const auto reader = readers.find(member.key());
        if (reader == readers.end())
            given.refuse("the name of a trait, not " +
                         formats::jsonString(member.key().substr(0, 60)) + ',');
        reader->second(member, traits);
    }
    return traits;
}

Capabilities readCapabilities(Field given, const Subject& subject) {
    using enum Capability;
    Words words{"facing", "closest", "closestWithin", "reverse", "slice", "up"};
    std::vector meanings{Facing, Closest, ClosestWithin, Reverse, Slice, Up};
    if (subject.kind == Kind::Follower) {
        words = {"facing", "finished", "setSpeed", "reached"};
        meanings = {Facing, Finished, SetSpeed, Reached};
    }
    Capabilities can;
    for (const Field item : given.items()) can.set(meanings[item.oneOf(words)]);
    if (can.has(Up) && subject.dimensions == 2)
        given.refuse("no \"up\", which needs 3 dimensions,");
    return can;
}

std::string label(std::optional<Field> field) {
    if (field && field->text().size() > 100) field->refuse("at most 100 bytes");
    return field ? formats::printable(field->text()) : "";
}

}  // namespace

Hello readHello(Field reply) {
    const Words keys{"id",  "protocol", "kind", "input",   "dimensions",
                     "can", "traits",   "name", "version", "error"};
    for (const Field member : reply.members()) {
        if (std::ranges::count(keys, member.key()) == 0)
            reply.refuse("no key " + formats::jsonString(member.key().substr(0, 60)));
    }
    if (const auto protocol = reply.find("protocol"); protocol && protocol->whole() != 1)
        protocol->refuse("1, the only version that this release knows,");

    Subject subject{.name = label(reply.find("name")), .traits = everyday()};
    subject.kind =
        reply["kind"].oneOf(Words{"path", "follower"}) == 0 ? Kind::Path : Kind::Follower;
    subject.takesWaypoints = reply["input"].oneOf(Words{"segments", "waypoints"}) == 1;
    const std::uint64_t dimensions = reply["dimensions"].whole();
    if (dimensions != 2 && dimensions != 3) reply["dimensions"].refuse("2 or 3");
    subject.dimensions = static_cast<int>(dimensions);
    if (const auto can = reply.find("can")) subject.capabilities = readCapabilities(*can, subject);
    if (const auto traits = reply.find("traits")) subject.traits = readTraits(*traits);
    if (const auto problem = properties::detail::problemWithRanges(subject)) throw Breach(*problem);
    return {subject, label(reply.find("version"))};
}

}  // namespace arcwalk::verify
