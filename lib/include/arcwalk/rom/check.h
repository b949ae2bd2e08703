// Finding the mistakes in a curve network.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <arcwalk/rom/romlist.h>

namespace arcwalk::rom {

/// How much a finding matters, from most to least.
enum class Severity : std::uint8_t {
    Error,    ///< No retail map has one.
    Warning,  ///< Likely a mistake.
    Note,     ///< Often meant.
};

/// What check() looks for, and some faults of files and of edits, which only the command reports.
enum class Rule : std::uint8_t {
    ShortRecord,         ///< A record of type 0x006E is under 13 words long.
    DuplicateId,         ///< An earlier curve point has the same id.
    NegativeId,          ///< A curve point's id has its top bit set.
    NonFinitePosition,   ///< A curve point's position has a NaN or an infinity.
    SelfLink,            ///< A point links to itself.
    TooManyPoints,       ///< Over 1,300 curve points: in a map, or as a warning in two or three.
    DanglingLink,        ///< The target is no curve point. Only a warning from types 0x24 and 0x26.
    OneWayLink,          ///< The target has no link back.
    DirectionConflict,   ///< Both ends mark a link forward, or both backward. Once a pair.
    PayloadTooLarge,     ///< A map has over 65,535 bytes.
    ZeroLengthLink,      ///< Both ends are at one position. Once a pair.
    UntranslatedType,    ///< A record has type 0x0491 or -0x0491.
    DoublesBack,         ///< A forward link travels over 10 units against its own chord.
    DeadEnd,             ///< A point has links, but none forward.
    ObjectAfterCurves,   ///< Ordinary objects follow a curve point or a checkpoint. Once a run.
    GroupOrder,          ///< Groups do not rise, or a loose object follows one.
    ShortTail,           ///< A curve point is shorter than its type is on the disc.
    BadWalkGroup,        ///< An outline's walk group is over 180, or is used twice in a map.
    BadTunnel,           ///< A point of type 0x1F has no link. Only a warning if it has several.
    ShortPath,           ///< An enemy's path has only two points.
    OddType,             ///< A point's type fits that of none of its neighbours.
    LongLink,            ///< A link within a map spans over 10,000 units. Once a pair.
    SharedId,            ///< A curve point has the id of an ordinary object.
    NotLoadable,         ///< Of a file: see whyNotLoadable().
    StaleMapsBin,        ///< Of a file: the disc's MAPS.bin gives it another size.
    BadGroup,            ///< An object's group is over 31.
    TooManyCheckpoints,  ///< A map has over 200.
    NoStartPoint,        ///< A linked path has only points of type 0x03.
    LoopOpened,          ///< Of an edit: a path that looped no longer does.
    StaleBackwardBit,    ///< Of an edit: a new link is in a slot that was already marked backward.
};

/// A rule, for programs that list or report it.
struct RuleInfo {
    Rule rule = Rule::ShortRecord;
    std::string_view name{};              ///< Such as "dangling-link". It will not change.
    Severity severity = Severity::Error;  ///< The most severe that its findings can be.
    std::string_view remedy{};            ///< What to do about it, for people.
};

/// Every rule, in the order of Rule; and one of them. A value that is no rule is named "unknown".
std::span<const RuleInfo> rules() noexcept;
const RuleInfo& ruleInfo(Rule rule) noexcept;

/// A record of the maps that were checked.
struct Place {
    std::size_t map = 0;           ///< An index into them.
    std::size_t offset = 0;        ///< Of the record's first byte, in that map's payload.
    std::optional<ObjectId> id{};  ///< Nothing if the finding is about the whole map.

    bool operator==(const Place&) const noexcept = default;
};

/// One breach of a rule.
struct Finding {
    Rule rule = Rule::ShortRecord;
    Severity severity = Severity::Error;
    Place place{};                 ///< For a whole map, the first record past the limit.
    std::optional<Place> other{};  ///< A link's far end, or the first point with a duplicate id.
    std::string message{};         ///< What is wrong, for people. Its wording may change.

    bool operator==(const Finding&) const = default;
};

/// The findings in maps that together form one network, by map and then by offset.
std::vector<Finding> check(std::span<const Romlist> maps);

}  // namespace arcwalk::rom
