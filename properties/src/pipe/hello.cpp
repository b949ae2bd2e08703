// Reads what a subject says of itself.
#include <algorithm>
#include <cmath>
#include <limits>

#include "kinds/kind.h"
#include "pipe/link.h"

namespace arcwalk::properties::detail {
namespace {

using Keys = std::vector<std::string_view>;

template <class Enum>
void read(Field field, Enum& value, Words<Enum> words) {
    Keys keys;
    for (const Word<Enum>& entry : words) keys.emplace_back(entry.text);
    value = words.begin()[field.oneOf(keys)].value;
}

template <class Enum>
void read(Field field, Flags<Enum>& flags, Words<Enum> words) {
    flags = {};
    for (const Field item : field.items()) {
        Enum value{};
        read(item, value, words);
        flags.set(value);
    }
}

// Its range is checked with those of a C++ adapter's.
template <class T, class Valid>
void read(Field field, T& value, const Valid& /*range*/) {
    if constexpr (std::same_as<T, bool>) {
        value = field.flag();
    } else if constexpr (std::integral<T>) {
        value = static_cast<T>(field.whole(std::numeric_limits<T>::max()));
    } else if constexpr (std::floating_point<T>) {
        value = static_cast<T>(field.number());
        if (std::isnan(value)) field.refuse("a number, or \"Infinity\",");
    } else if constexpr (std::same_as<T, std::chrono::nanoseconds>) {
        const double count = field.number() * 1e9;
        if (!(count >= 0)) field.refuse("seconds from 0, or \"Infinity\",");
        value = count < 0x1p63 ? T(std::llround(count)) : T::max();
    } else if constexpr (std::same_as<T, Vec3>) {
        value = field.point(3);
    } else if constexpr (std::same_as<T, decltype(Traits::routes)>) {
        for (const Field route : field.items()) {
            std::vector<Vec3>& waypoints = value.emplace_back();
            for (const Field point : route.items())
                waypoints.push_back(point.point(point.items().size() == 3 ? 3 : 2));
        }
    } else {
        for (const Field item : field.items())
            value.push_back(Waiver{item["law"].text(), item["reason"].text()});
    }
}

void readTraits(Field given, Traits& traits) {
    for (const Field field : given.members()) {
        bool isTrait = false;
        forEachTrait([&](std::string_view name, auto member, const auto& valid) {
            if (name != field.key()) return;
            read(field, traits.*member, valid);
            isTrait = true;
        });
        if (!isTrait)
            given.refuse("a trait that docs/traits.md lists, not " +
                         jsonString(field.key().substr(0, 60)) + ',');
    }
}

// The row that a field names, of those that have a word.
template <class Rows, class WordOf>
const auto& rowNamed(Field field, const Rows& rows, WordOf wordOf) {
    Keys keys;
    for (const auto& row : rows) {
        if (!wordOf(row).empty()) keys.push_back(wordOf(row));
    }
    return *std::ranges::find(rows, keys[field.oneOf(keys)], wordOf);
}

Capabilities readCapabilities(Field given, const Subject& subject) {
    const auto wordOf = [](const Member& member) { return member.onThePipe; };
    Capabilities can;
    for (const Field item : given.items())
        can.set(rowNamed(item, infoOf(subject.kind).members, wordOf).capability);
    if (can.has(Capability::Up) && subject.dimensions == 2)
        given.refuse("no \"up\", which needs 3 dimensions,");
    return can;
}

void readInput(Field reply, Subject& subject) {
    Keys inputs{"segments", "waypoints"};
    if (subject.kind == Kind::Follower) inputs.emplace_back("graph");
    const std::string_view input = inputs[reply["input"].oneOf(inputs)];
    subject.takesWaypoints = input == "waypoints";
    if (input == "graph") subject.kind = Kind::Graph;
    const std::uint64_t dimensions = reply["dimensions"].whole();
    if (dimensions != 2 && dimensions != 3) reply["dimensions"].refuse("2 or 3");
    subject.dimensions = static_cast<int>(dimensions);
}

std::string label(std::optional<Field> field) {
    if (field && field->text().size() > 100) field->refuse("at most 100 bytes");
    return field ? text::printable(field->text()) : "";
}

}  // namespace

Hello readHello(Field reply) {
    const Keys keys{"id",     "protocol", "kind", "input",   "dimensions", "can",
                    "preset", "traits",   "name", "version", "error"};
    for (const Field member : reply.members()) {
        if (std::ranges::count(keys, member.key()) == 0)
            reply.refuse("no key " + jsonString(member.key().substr(0, 60)));
    }
    if (const auto protocol = reply.find("protocol"); protocol && protocol->whole() != 1)
        protocol->refuse("1, the only version that this release knows,");

    Subject subject{.name = label(reply.find("name")), .traits = everyday()};
    const auto wordOf = [](const KindInfo& info) {
        return info.connect != nullptr && !info.extends ? info.name : "";
    };
    subject.kind = rowNamed(reply["kind"], kinds(), wordOf).kind;
    if (subject.kind != Kind::RomlistReader) readInput(reply, subject);
    if (const auto can = reply.find("can")) subject.capabilities = readCapabilities(*can, subject);
    if (const auto preset = reply.find("preset");
        preset && preset->oneOf(Keys{"everyday", "metres"}) == 1)
        subject.traits = subject.traits.inMetres();
    if (const auto traits = reply.find("traits")) readTraits(*traits, subject.traits);
    if (const auto problem = problemWithTraits(subject)) throw ProtocolError(*problem);
    return {subject, label(reply.find("version"))};
}

}  // namespace arcwalk::properties::detail
