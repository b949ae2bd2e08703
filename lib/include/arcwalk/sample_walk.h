// The pure resolver: elapsed ticks to a place on a path.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>

#include <arcwalk/arc_length_table.h>
#include <arcwalk/easing.h>
#include <arcwalk/playback_mode.h>
#include <arcwalk/timing.h>
#include <arcwalk/tween.h>
#include <arcwalk/vec.h>

namespace arcwalk {

/// How elapsed time becomes a distance along a path. The default is parked at the start.
struct PathPacing {
    enum class Kind : std::uint8_t { Speed, Eased, DistanceTween };

    Kind kind = Kind::Speed;
    float pxPerSecond = 0.0f;                ///< Speed. Negative or non-finite is parked, like 0.
    std::chrono::nanoseconds duration{};     ///< Eased: the wall time of one pass.
    Easing easing = Easing::InOutQuad;       ///< Eased. An overshoot is clamped to the path.
    const Tween<float>* distance = nullptr;  ///< DistanceTween: yours; it must outlive its users.

    /// Constant speed. Laps are not rounded to ticks, and wrap exactly at any tick count.
    static constexpr PathPacing speed(float pxPerSecond) noexcept {
        return {.kind = Kind::Speed, .pxPerSecond = pxPerSecond};
    }

    /// One pass in `duration`, shaped by an easing.
    static constexpr PathPacing eased(std::chrono::nanoseconds duration,
                                      Easing e = Easing::InOutQuad) noexcept {
        return {.kind = Kind::Eased, .duration = duration, .easing = e};
    }

    /// The tween's value is the distance, clamped to the path; it may pause and go back.
    static constexpr PathPacing distanceTween(const Tween<float>& distance) noexcept {
        return {.kind = Kind::DistanceTween, .distance = &distance};
    }
    static PathPacing distanceTween(const Tween<float>&&) = delete;  // It would dangle.

    bool operator==(const PathPacing&) const noexcept = default;
};

/// A walk at one tick.
template <AnyVec V>
struct BasicWalkSample {
    V position{};           ///< The table's point at `distance`.
    V facing{};             ///< Its direction there, even while a tween moves backward.
    float distance = 0.0f;  ///< Always in [0, length].
    bool finished = false;  ///< The mode has ended playback.

    bool operator==(const BasicWalkSample&) const noexcept = default;
};

using WalkSample = BasicWalkSample<Vec2>;
using WalkSample3 = BasicWalkSample<Vec3>;

namespace detail {

/// A walk without its geometry.
struct Progress {
    float distance = 0;
    bool finished = false;
};

template <class V>
ARCWALK_PURE Progress progressOf(const Spans<V>* table, const PathPacing& pacing,
                                 std::uint64_t ticks, const TimingProfile& profile,
                                 PlaybackMode mode) noexcept;

/// The commonest walk, a loop at an ordinary speed, needs no call.
template <AnyVec V>
ARCWALK_INLINE BasicWalkSample<V> walk(const Spans<V>* table, const PathPacing& pacing,
                                       std::uint64_t ticks, const TimingProfile& profile,
                                       PlaybackMode mode) {
    if constexpr (inlinesLookups) {
        const auto period = static_cast<std::int64_t>(profile.tickPeriodNs);
        if (table != nullptr && pacing.kind == PathPacing::Kind::Speed &&
            mode.kind == PlaybackMode::Kind::LoopIndefinitely &&
            table->lap.isUsual(pacing.pxPerSecond, period)) [[likely]] {
            const Words tick = table->lap.usualTick(pacing.pxPerSecond, period);
            const Words gone = product(tick.high, ticks) + Words{0, product(tick.low, ticks).high};
            const std::uint64_t steps = table->lap.divide(gone).low;
            const float s = pixelsIn(steps, table->lap.pixelsPerTwoSteps);
            if (const std::size_t span = table->guess(steps, table->bucketShift, s);
                table->isWithin(span, s)) [[likely]] {
                const Place place = table->on(span, s).place();
                return {toVec<V>(place.position), toVec<V>(place.facing), s, false};
            }
        }
    }
    const Progress at = progressOf(table, pacing, ticks, profile, mode);
    return sampleAs<BasicWalkSample<V>>(table, at.distance, at.distance, at.finished);
}

}  // namespace detail

/// Where a walk stands after `elapsedTicks`. It is a pure function, and never allocates.
ARCWALK_INLINE WalkSample sampleWalk(const ArcLengthTable& table, const PathPacing& pacing,
                                     detail::WholeTicks elapsedTicks, const TimingProfile& profile,
                                     PlaybackMode mode) noexcept {
    return detail::walk(spansOf(table), pacing, elapsedTicks.count, profile, mode);
}
ARCWALK_INLINE WalkSample3 sampleWalk(const ArcLengthTable3& table, const PathPacing& pacing,
                                      detail::WholeTicks elapsedTicks, const TimingProfile& profile,
                                      PlaybackMode mode) noexcept {
    return detail::walk(spansOf(table), pacing, elapsedTicks.count, profile, mode);
}

/// sampleWalk for each tick count, with the same bits. It does as many as the shorter of `ticks`
/// and `out` holds, and returns that number.
std::size_t sampleWalk(const ArcLengthTable& table, const PathPacing& pacing,
                       std::span<const std::uint64_t> ticks, const TimingProfile& profile,
                       PlaybackMode mode, std::span<WalkSample> out) noexcept;
std::size_t sampleWalk(const ArcLengthTable3& table, const PathPacing& pacing,
                       std::span<const std::uint64_t> ticks, const TimingProfile& profile,
                       PlaybackMode mode, std::span<WalkSample3> out) noexcept;

}  // namespace arcwalk
