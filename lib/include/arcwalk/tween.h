#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include <arcwalk/easing.h>
#include <arcwalk/playback_mode.h>
#include <arcwalk/timing.h>
#include <arcwalk/vec.h>

namespace arcwalk {

/// One leg of a tween, from wherever the last one ended.
template <class T>
struct TweenSegment {
    T to{};
    std::chrono::nanoseconds duration{};  ///< Rounded to ticks on its own. No ticks: it snaps.
    Easing easing = Easing::InOutQuad;

    bool operator==(const TweenSegment&) const = default;
};

/// A value over time: plain data, with no clock. T is float, Vec2, Vec3, or any type with a
/// `lerp(T, T, float)` in its own namespace.
template <class T>
struct Tween {
    T from{};
    std::vector<TweenSegment<T>> segments{};

    /// A tween of one segment.
    static Tween of(T start, T to, std::chrono::nanoseconds duration,
                    Easing easing = Easing::InOutQuad) {
        return {std::move(start), {{std::move(to), duration, easing}}};
    }

    /// Appends a segment.
    Tween& then(T to, std::chrono::nanoseconds duration, Easing easing = Easing::InOutQuad) & {
        segments.push_back({std::move(to), duration, easing});
        return *this;
    }
    Tween then(T to, std::chrono::nanoseconds duration, Easing easing = Easing::InOutQuad) && {
        return std::move(then(std::move(to), duration, easing));
    }

    /// The number of segments.
    std::size_t count() const noexcept { return segments.size(); }

    bool operator==(const Tween&) const = default;
};

/// A tween's value at one tick.
template <class T>
struct TweenSample {
    T value{};
    bool finished = false;

    bool operator==(const TweenSample&) const = default;
};

namespace detail {

/// The ticks of one pass; nothing if they exceed 64 bits.
template <class T>
std::optional<std::uint64_t> passTicks(const Tween<T>& tween, const TimingProfile& profile) {
    std::uint64_t total = 0;
    for (const TweenSegment<T>& segment : tween.segments) {
        const std::uint64_t ticks = profile.ticksForDuration(segment.duration);
        if (ticks > UINT64_MAX - total) return std::nullopt;
        total += ticks;
    }
    return total;
}

/// lerp. A float, which may be a distance along a long path, has its t unrounded.
float blend(float from, float to, double t) noexcept;
template <class T>
T blend(const T& from, const T& to, double t) {
    static_assert(!std::is_arithmetic_v<T>, "a number is tweened as a float; use Tween<float>");
    return lerp(from, to, static_cast<float>(t));
}

}  // namespace detail

/// The ticks of one pass, saturating at the largest count.
template <class T>
std::uint64_t totalTicks(const Tween<T>& tween, const TimingProfile& profile) {
    return detail::passTicks(tween, profile).value_or(UINT64_MAX);
}

/// The tween after `elapsedTicks`. One with no segments rests on `from`, finished in every mode.
template <class T>
TweenSample<T> sampleTween(const Tween<T>& tween, detail::WholeTicks elapsedTicks,
                           const TimingProfile& profile, PlaybackMode mode) {
    if (tween.segments.empty()) return {tween.from, true};
    const detail::Playhead head =
        detail::playhead(detail::passTicks(tween, profile), elapsedTicks.count, profile, mode);

    const T* from = &tween.from;
    std::uint64_t tick = head.tick;
    for (const TweenSegment<T>& segment : tween.segments) {
        const std::uint64_t ticks = profile.ticksForDuration(segment.duration);
        if (!head.atEnd && tick < ticks) {
            const double t = detail::easeTicks(segment.easing, tick, ticks);
            return {detail::blend(*from, segment.to, t), head.finished};
        }
        tick -= ticks;
        from = &segment.to;
    }
    return {*from, head.finished};
}

/// sampleTween's value alone.
template <class T>
T sampleTweenValue(const Tween<T>& tween, detail::WholeTicks elapsedTicks,
                   const TimingProfile& profile, PlaybackMode mode) {
    return sampleTween(tween, elapsedTicks, profile, mode).value;
}

}  // namespace arcwalk
