// The name, severity and remedy of each rule. check.cpp applies them.
#include <array>

#include <arcwalk/rom/check.h>

namespace arcwalk::rom {
namespace {

constexpr auto ruleTable = std::to_array<RuleInfo>({
    {Rule::ShortRecord, "short-record", Severity::Error,
     "Lengthen the record to 13 words, or remove it."},
    {Rule::DuplicateId, "duplicate-id", Severity::Error,
     "Give one an unused id, and update the links to it. An older copy of a map is a --baseline."},
    {Rule::NegativeId, "negative-id", Severity::Error, "Give it an id below 0x80000000."},
    {Rule::NonFinitePosition, "non-finite-position", Severity::Error,
     "Give it a finite x, y and z."},
    {Rule::SelfLink, "self-link", Severity::Error, "Remove the link, or lead it to another point."},
    {Rule::TooManyPoints, "too-many-points", Severity::Error,
     "Remove points: the limit is for all loaded maps together."},
    {Rule::DanglingLink, "dangling-link", Severity::Error,
     "Correct or remove the link. If it leads into another map, check both maps together."},
    {Rule::OneWayLink, "one-way-link", Severity::Warning,
     "Give the target a link back, marked with the opposite direction."},
    {Rule::DirectionConflict, "direction-conflict", Severity::Warning,
     "Mark the link backward, in the flags, only at the end where a follower should arrive."},
    {Rule::PayloadTooLarge, "payload-too-large", Severity::Warning,
     "Remove objects until the map fits."},
    {Rule::ZeroLengthLink, "zero-length-link", Severity::Warning,
     "Move one of the points, or merge the two."},
    {Rule::UntranslatedType, "untranslated-type", Severity::Warning,
     "Change the object type to 0x006E, which is a curve point's in a romlist."},
    {Rule::DoublesBack, "doubles-back", Severity::Note,
     "Lower the magnitude at its ends, or turn their yaw along the link."},
    {Rule::DeadEnd, "dead-end", Severity::Note,
     "Nothing, if the path should end here. Otherwise add a forward link."},
    {Rule::ObjectAfterCurves, "object-after-curves", Severity::Error,
     "Move that point to the end of the list. Or move each object up: to the top if it is loose, "
     "and otherwise to its group's place."},
    {Rule::GroupOrder, "group-order", Severity::Warning,
     "Put loose objects first, then the groups from 0 to 31."},
    {Rule::ShortTail, "short-tail", Severity::Error,
     "Lengthen the tail. In JSON, leave \"tail\" out to get zeros of the right length."},
    {Rule::BadWalkGroup, "bad-walk-group", Severity::Error,
     "Give the outline a first walk group, up to 180, that no other in the map has."},
    {Rule::BadTunnel, "bad-tunnel", Severity::Error,
     "Make the tunnel of two points, each linked only to the other, and one of them backward."},
    {Rule::ShortPath, "short-path", Severity::Warning,
     "Add a third point of that type. Link the last forward to it, and it backward to the last."},
    {Rule::OddType, "odd-type", Severity::Warning,
     "Give it the type of its path. A number without 0x is decimal."},
    {Rule::LongLink, "long-link", Severity::Warning,
     "Look for a mistyped position at either end, or a mistyped link."},
    {Rule::SharedId, "shared-id", Severity::Warning,
     "Give the point an unused id, and update the links to it."},
    {Rule::NotLoadable, "not-loadable", Severity::Warning, "Dump the file and build it again."},
    {Rule::StaleMapsBin, "stale-maps-bin", Severity::Error,
     "Run \"arcwalk patch\" on the folder. If it refuses, give the map its old length again."},
    {Rule::BadGroup, "bad-group", Severity::Error,
     "Give it a group from 0 to 31. In JSON, that is the fourth of its \"loading\" bytes."},
    {Rule::TooManyCheckpoints, "too-many-checkpoints", Severity::Error,
     "Remove checkpoints, which are objects of type 5."},
    {Rule::NoStartPoint, "no-start-point", Severity::Warning,
     "Give type 0x02 to a point that an enemy should start on."},
    {Rule::LoopOpened, "loop-opened", Severity::Warning,
     "Nothing, if the path should end. Otherwise link its end forward to where the loop began."},
    {Rule::StaleBackwardBit, "stale-backward-bit", Severity::Warning,
     "Nothing, if it should run that way. Otherwise take that from the flags, and mark the link "
     "backward at its other end."},
});

constexpr RuleInfo unknownRule{static_cast<Rule>(ruleTable.size()), "unknown"};

}  // namespace

std::span<const RuleInfo> rules() noexcept { return ruleTable; }

const RuleInfo& ruleInfo(Rule rule) noexcept {
    const auto index = static_cast<std::size_t>(rule);
    return index < ruleTable.size() ? ruleTable[index] : unknownRule;
}

}  // namespace arcwalk::rom
