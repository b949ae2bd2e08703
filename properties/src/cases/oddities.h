// What sets an input apart from everyday input. Failures are told apart by it, so that one on a
// cusp does not hide one at a negative speed.
#pragma once

#include <bitset>
#include <cstdint>

#include "cases/words.h"

namespace arcwalk::properties::detail {

namespace odd {
// clang-format off
enum Oddity : std::uint8_t {
    NoSegments, NoLength, StillSegment, EqualPoints, Fold, Gap, RepeatedKnot, NotFinite,
    NoSpeed, NegativeSpeed, NoDuration, NoLoops, NoTween, StillLink,                 // Degenerate.
    TinyPath, HugePath, LongPath, OddPeriod, OddSpeed, LongRun, LongDuration, Centuries,
    ManyLoops,                                                                       // Extreme.
};
// clang-format on
}  // namespace odd

/// Files of known failures hold these words.
inline constexpr Words<odd::Oddity> oddityWords{
    {odd::NoSegments, "an empty path or list"},
    {odd::NoLength, "a path of no length"},
    {odd::StillSegment, "a segment of no length"},
    {odd::EqualPoints, "equal control points"},
    {odd::Fold, "a cusp or fold"},
    {odd::Gap, "a gap"},
    {odd::RepeatedKnot, "a repeated point"},
    {odd::NotFinite, "a number that is not finite"},
    {odd::NoSpeed, "no speed"},
    {odd::NegativeSpeed, "a negative speed"},
    {odd::NoDuration, "no duration"},
    {odd::NoLoops, "no loops"},
    {odd::NoTween, "an empty tween"},
    {odd::StillLink, "points in one place"},
    {odd::TinyPath, "a tiny path"},
    {odd::HugePath, "huge coordinates"},
    {odd::LongPath, "a long path"},
    {odd::OddPeriod, "an extreme tick period"},
    {odd::OddSpeed, "an extreme speed"},
    {odd::LongRun, "a very long run"},
    {odd::LongDuration, "a long duration"},
    {odd::Centuries, "a duration of centuries"},
    {odd::ManyLoops, "very many loops"},
};
static_assert(oddityWords.size() == odd::ManyLoops + 1);

using Oddities = std::bitset<oddityWords.size()>;

inline bool isWithin(Oddities some, Oddities all) { return (some & ~all).none(); }

/// In the order searched.
enum class InputClass : std::uint8_t { Everyday, Degenerate, Extreme };

inline InputClass classOf(Oddities oddities) {
    if ((oddities >> odd::TinyPath).any()) return InputClass::Extreme;
    return oddities.any() ? InputClass::Degenerate : InputClass::Everyday;
}

}  // namespace arcwalk::properties::detail
