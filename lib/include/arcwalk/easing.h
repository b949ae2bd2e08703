#pragma once

#include <cstdint>

namespace arcwalk {

/// Robert Penner's easing curves. Back and Elastic overshoot [0, 1].
// clang-format off
enum class Easing : std::uint8_t {
    Linear,
    InQuad,    OutQuad,    InOutQuad,
    InCubic,   OutCubic,   InOutCubic,
    InQuart,   OutQuart,   InOutQuart,
    InQuint,   OutQuint,   InOutQuint,
    InSine,    OutSine,    InOutSine,
    InExpo,    OutExpo,    InOutExpo,
    InCirc,    OutCirc,    InOutCirc,
    InBack,    OutBack,    InOutBack,
    InElastic, OutElastic, InOutElastic,
    InBounce,  OutBounce,  InOutBounce,
};
// clang-format on

/// The eased value of t, which is clamped to [0, 1] with NaN as 0. 0 and 1 give themselves exactly.
/// Sine, Expo and Elastic call libm, so their last bit may differ between platforms.
float ease(Easing easing, float t) noexcept;

namespace detail {
/// ease(easing, tick / ticks), with no rounding to float. Needs tick < ticks.
double easeTicks(Easing easing, std::uint64_t tick, std::uint64_t ticks) noexcept;
}  // namespace detail

}  // namespace arcwalk
