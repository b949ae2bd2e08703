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
using properties::detail::Words;
using std::chrono::nanoseconds;
using Keys = std::vector<std::string_view>;

template <class Enum>
void readWord(Field field, Enum& value, Words<Enum> words) {
    Keys keys;
    for (const auto& entry : words) keys.push_back(entry.text);
    value = words.begin()[field.oneOf(keys)].value;
}

// The protocol calls each value what C++ does.
#define WORD(name) \
    { std::remove_reference_t<decltype(value)>::name, #name }
void read(Field field, CurveDegree& value) {
    readWord(field, value, {WORD(Linear), WORD(Quadratic), WORD(Cubic)});
}
void read(Field field, Outside& value) {
    readWord(field, value, {WORD(Clamp), WORD(Wrap), WORD(Unspecified)});
}
void read(Field field, Corner& value) {
    readWord(field, value, {WORD(Incoming), WORD(Outgoing), WORD(Unspecified)});
}
void read(Field field, Shape& value) {
    readWord(field, value, {WORD(Unspecified), WORD(Polyline), WORD(CatmullRom)});
}
void read(Field field, OpenEnds& value) {
    readWord(field, value, {WORD(Mirrored), WORD(Repeated), WORD(Handles), WORD(Unspecified)});
}
void read(Field field, OnChange& value) {
    readWord(field, value, {WORD(Recompute), WORD(CarryOn), WORD(Unspecified)});
}
void read(Field field, PathPacing::Kind& value) {
    readWord(field, value, {WORD(Speed), WORD(Eased), WORD(DistanceTween)});
}
void read(Field field, PlaybackMode::Kind& value) {
    readWord(field, value,
             {WORD(Single), WORD(LoopNTimes), WORD(LoopIndefinitely), WORD(PlayForDuration)});
}
void read(Field field, Ends& value) { readWord(field, value, endsWords); }
#undef WORD

template <class T>
void read(Field field, T& value) {
    if constexpr (std::same_as<T, bool>) {
        value = field.flag();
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
    for (const Field item : field.items()) {
        Enum value{};
        read(item, value);
        flags.set(value);
    }
}

void read(Field field, std::vector<Waiver>& waivers) {
    for (const Field item : field.items())
        waivers.push_back({item["law"].text(), item["reason"].text()});
}

Traits readTraits(Field given) {
    using Reader = void (*)(Field, Traits&);
    // clang-format off
#define TRAIT(name) {#name, [](Field field, Traits& traits) { read(field, traits.name); }}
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
    const Words<Capability> ofPaths{
        {Facing, "facing"},   {Closest, "closest"}, {ClosestWithin, "closestWithin"},
        {Reverse, "reverse"}, {Slice, "slice"},     {Up, "up"}};
    const Words<Capability> ofFollowers{
        {Facing, "facing"}, {Finished, "finished"}, {SetSpeed, "setSpeed"}, {Reached, "reached"}};
    Capabilities can;
    for (const Field item : given.items()) {
        Capability capability{};
        readWord(item, capability, subject.kind == Kind::Follower ? ofFollowers : ofPaths);
        can.set(capability);
    }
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
    const Keys keys{"id",  "protocol", "kind", "input",   "dimensions",
                    "can", "traits",   "name", "version", "error"};
    for (const Field member : reply.members()) {
        if (std::ranges::count(keys, member.key()) == 0)
            reply.refuse("no key " + formats::jsonString(member.key().substr(0, 60)));
    }
    if (const auto protocol = reply.find("protocol"); protocol && protocol->whole() != 1)
        protocol->refuse("1, the only version that this release knows,");

    Subject subject{.name = label(reply.find("name")), .traits = everyday()};
    subject.kind = reply["kind"].oneOf(Keys{"path", "follower"}) == 0 ? Kind::Path : Kind::Follower;
    subject.takesWaypoints = reply["input"].oneOf(Keys{"segments", "waypoints"}) == 1;
    const std::uint64_t dimensions = reply["dimensions"].whole();
    if (dimensions != 2 && dimensions != 3) reply["dimensions"].refuse("2 or 3");
    subject.dimensions = static_cast<int>(dimensions);
    if (const auto can = reply.find("can")) subject.capabilities = readCapabilities(*can, subject);
    if (const auto traits = reply.find("traits")) subject.traits = readTraits(*traits);
    if (const auto problem = properties::detail::problemWithRanges(subject)) throw Breach(*problem);
    return {subject, label(reply.find("version"))};
}

}  // namespace arcwalk::verify
