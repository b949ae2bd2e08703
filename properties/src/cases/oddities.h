// What sets an input apart from everyday input. Failures are told apart by it, so that one on a
// cusp does not hide one at a negative speed.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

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

/// In the order of Oddity. Files of known failures hold these words.
inline constexpr auto oddityWords = std::to_array<std::string_view>({"an empty path or list",
                                                                     "a path of no length",
                                                                     "a segment of no length",
                                                                     "equal control points",
                                                                     "a cusp or fold",
                                                                     "a gap",
                                                                     "a repeated point",
                                                                     "a number that is not finite",
                                                                     "no speed",
                                                                     "a negative speed",
                                                                     "no duration",
                                                                     "no loops",
                                                                     "an empty tween",
                                                                     "points in one place",
                                                                     "a tiny path",
                                                                     "huge coordinates",
                                                                     "a long path",
                                                                     "an extreme tick period",
                                                                     "an extreme speed",
                                                                     "a very long run",
                                                                     "a long duration",
                                                                     "a duration of centuries",
                                                                     "very many loops"});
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
