#include <algorithm>
#include <array>
#include <bit>

#include <arcwalk/sample_walk.h>

#include "geometry/point.h"
#include "time/odometer.h"
#include "time/playback_limits.h"
#include "time/tween_index.h"

namespace arcwalk {
namespace {

using namespace detail;

// Calls `use` with the function from ticks to Progress, so that a batch chooses it only once.
template <bool IsBatch = false, AnyVec V, class Use>
ARCWALK_INLINE auto withPace(const Spans<V>* table, const PathPacing& pacing,
                             const TimingProfile& profile, PlaybackMode mode, Use use) {
    const bool hasLength = table != nullptr && bitsOf(table->length) != 0;
    const float length = hasLength ? table->length : 0.0f;
    const bool neverPlays = mode.kind == PlaybackMode::Kind::LoopNTimes && mode.loopCount == 0;

    if (hasLength && pacing.kind == PathPacing::Kind::Speed && !neverPlays) [[likely]] {
        const Odometer odometer(table->lap, pacing.pxPerSecond, profile.tickPeriod().count());
        if (mode.kind == PlaybackMode::Kind::LoopIndefinitely)
            return use(
                [=](std::uint64_t ticks) { return Progress{odometer.after(ticks).distance}; });
        const PlaybackLimits limits(profile, mode);
        return use([=](std::uint64_t ticks) {
            const Odometer::Reading reading = odometer.after(limits.shownTick(ticks));
            if (limits.outOfPasses(reading.laps)) return Progress{length, true};
            return Progress{reading.distance, limits.outOfTime(ticks)};
        });
    }
    if (hasLength && pacing.kind == PathPacing::Kind::Eased && !neverPlays) {
        const std::uint64_t pass = profile.ticksForDuration(pacing.duration);
        const PlaybackLimits limits(profile, mode);
        return use([=, easing = pacing.easing](std::uint64_t ticks) {
            const Playhead head = limits.playhead(pass, ticks);
            const double share = head.atEnd ? 1 : easeTicks(easing, head.tick, pass);
            return Progress{static_cast<float>(length * std::clamp(share, 0.0, 1.0)),
                            head.finished};
        });
    }
    if (hasLength && pacing.kind == PathPacing::Kind::DistanceTween && pacing.distance != nullptr) {
        const auto onPath = [length](TweenSample<float> sample) {
            return Progress{clampUpTo(sample.value, length), sample.finished};
        };
        if constexpr (IsBatch) {
            const TweenIndex index(*pacing.distance, profile);
            return use([&](std::uint64_t ticks) { return onPath(index.sample(ticks, mode)); });
        } else {
            return use([&](std::uint64_t ticks) {
                return onPath(sampleTween(*pacing.distance, ticks, profile, mode));
            });
        }
    }
    return use([&](std::uint64_t /*ticks*/) {
        return Progress{0, mode.kind != PlaybackMode::Kind::LoopIndefinitely};
    });
}

template <AnyVec V>
std::size_t walkMany(const BasicArcLengthTable<V>& table, const PathPacing& pacing,
                     std::span<const std::uint64_t> ticks, const TimingProfile& profile,
                     PlaybackMode mode, std::span<BasicWalkSample<V>> out) {
    constexpr std::size_t block = 128;
    const std::size_t total = std::min(ticks.size(), out.size());
    std::array<float, block> distances{};
    std::array<V, block> positions;
    std::array<V, block> facings;
    withPace<true>(spansOf(table), pacing, profile, mode, [&](auto pace) {
        for (std::size_t first = 0; first < total; first += block) {
            const std::size_t count = std::min(block, total - first);
            for (std::size_t i = 0; i < count; ++i) {
                const Progress progress = pace(ticks[first + i]);
                out[first + i].distance = distances[i] = progress.distance;
                out[first + i].finished = progress.finished;
            }
            table.sample(std::span(distances).first(count), positions, facings);
            for (std::size_t i = 0; i < count; ++i) {
                out[first + i].position = positions[i];
                out[first + i].facing = facings[i];
            }
        }
    });
    return total;
}

}  // namespace

Lap::Lap(float length) : lastDistance(std::nextafter(length, 0.0f)) {
    const Dyadic parts(length);
    const std::uint64_t nanopixels = parts.mantissa * oneSecond;
    const int shift = std::countl_zero(nanopixels);
    steps = nanopixels << shift;
    reciprocal = low(~Wide{0} / steps);
    exponent = parts.exponent - shift;
    pixelsPerTwoSteps = std::ldexp(2e-9, exponent);
}

template <class V>
Progress detail::progressOf(const Spans<V>* table, const PathPacing& pacing, std::uint64_t ticks,
                            const TimingProfile& profile, PlaybackMode mode) noexcept {
    return withPace(table, pacing, profile, mode, [ticks](auto pace) { return pace(ticks); });
}

template Progress detail::progressOf(const Spans<Vec2>*, const PathPacing&, std::uint64_t,
                                     const TimingProfile&, PlaybackMode) noexcept;
template Progress detail::progressOf(const Spans<Vec3>*, const PathPacing&, std::uint64_t,
                                     const TimingProfile&, PlaybackMode) noexcept;

std::size_t sampleWalk(const ArcLengthTable& table, const PathPacing& pacing,
                       std::span<const std::uint64_t> ticks, const TimingProfile& profile,
                       PlaybackMode mode, std::span<WalkSample> out) noexcept {
    return walkMany(table, pacing, ticks, profile, mode, out);
}

std::size_t sampleWalk(const ArcLengthTable3& table, const PathPacing& pacing,
                       std::span<const std::uint64_t> ticks, const TimingProfile& profile,
                       PlaybackMode mode, std::span<WalkSample3> out) noexcept {
    return walkMany(table, pacing, ticks, profile, mode, out);
}

}  // namespace arcwalk
