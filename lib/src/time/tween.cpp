// Out of line, so that a caller's floating-point flags cannot change a tween's bits.
#include <arcwalk/tween.h>

#include "time/playback_limits.h"

namespace arcwalk {

detail::Playhead detail::playhead(std::optional<std::uint64_t> passTicks,
                                  std::uint64_t elapsedTicks, const TimingProfile& profile,
                                  PlaybackMode mode) noexcept {
    return PlaybackLimits(profile, mode).playhead(passTicks, elapsedTicks);
}

float detail::blend(float from, float to, double t) noexcept {
    if (t == 0) return from;
    if (t == 1) return to;
    return static_cast<float>(from + (double{to} - from) * t);
}

float lerp(float a, float b, float t) noexcept { return detail::blend(a, b, t); }

Vec2 lerp(Vec2 a, Vec2 b, float t) noexcept { return {lerp(a.x, b.x, t), lerp(a.y, b.y, t)}; }

Vec3 lerp(Vec3 a, Vec3 b, float t) noexcept {
    return {lerp(a.x, b.x, t), lerp(a.y, b.y, t), lerp(a.z, b.z, t)};
}

}  // namespace arcwalk
