#include <algorithm>
#include <array>
#include <bit>

#include <arcwalk/sample_walk.h>

#include "lookup/table.h"
#include "time/odometer.h"
#include "time/playback_limits.h"
#include "time/tween_index.h"

namespace arcwalk {
namespace {

using namespace detail;

// A walk without its geometry.
struct Progress {
    float distance = 0;
    bool finished = false;
};

// Calls `use` with the function from ticks to Progress, so that a batch chooses it only once.
template <bool IsBatch = false, AnyVec V, class Use>
ARCWALK_INLINE auto withPace(const Table<V>* table, const PathPacing& pacing,
                             const TimingProfile& profile, PlaybackMode mode, Use use) {
    const bool hasLength = table != nullptr && table->hasLength();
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
ARCWALK_INLINE BasicWalkSample<V> walk(const Table<V>* table, const PathPacing& pacing,
                                       std::uint64_t ticks, const TimingProfile& profile,
                                       PlaybackMode mode) {
    const Progress progress =
        withPace(table, pacing, profile, mode, [ticks](auto pace) { return pace(ticks); });
    const single::Place place =
        table != nullptr ? table->sample(progress.distance) : single::Place{};
    return {single::toVec<V>(place.position), single::toVec<V>(place.facing), progress.distance,
            progress.finished};
}

template <AnyVec V>
ARCWALK_NOINLINE BasicWalkSample<V> walkAside(const Table<V>* table, const PathPacing& pacing,
                                              std::uint64_t ticks, const TimingProfile& profile,
                                              const PlaybackMode& mode) noexcept {
    return walk(table, pacing, ticks, profile, mode);
}

// Both branches run walk(). The commonest case, a loop at an ordinary speed, gets an inlined copy,
// from which the compiler drops the code for every other pacing and mode.
template <AnyVec V>
ARCWALK_INLINE BasicWalkSample<V> walkOne(const Table<V>* table, const PathPacing& pacing,
                                          std::uint64_t ticks, const TimingProfile& profile,
                                          const PlaybackMode& mode) {
    if (table != nullptr && table->hasLength() && pacing.kind == PathPacing::Kind::Speed &&
        mode.kind == PlaybackMode::Kind::LoopIndefinitely &&
        Odometer::isUsual(table->lap, pacing.pxPerSecond, profile.tickPeriod().count()))
        [[likely]] {
        return walk(table, pacing, ticks, profile, PlaybackMode::loopIndefinitely());
    }
    return walkAside(table, pacing, ticks, profile, mode);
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
    withPace<true>(Table<V>::of(table), pacing, profile, mode, [&](auto pace) {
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

WalkSample sampleWalk(const ArcLengthTable& table, const PathPacing& pacing,
                      WholeTicks elapsedTicks, const TimingProfile& profile,
                      PlaybackMode mode) noexcept {
    return walkOne(Table<Vec2>::of(table), pacing, elapsedTicks.count, profile, mode);
}

WalkSample3 sampleWalk(const ArcLengthTable3& table, const PathPacing& pacing,
                       WholeTicks elapsedTicks, const TimingProfile& profile,
                       PlaybackMode mode) noexcept {
    return walkOne(Table<Vec3>::of(table), pacing, elapsedTicks.count, profile, mode);
}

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
