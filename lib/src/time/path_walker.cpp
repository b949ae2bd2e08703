#include <arcwalk/path_walker.h>

namespace arcwalk {

template <AnyVec V>
void BasicPathWalker<V>::advance(PlaybackMode mode, detail::WholeTicks deltaTicks) noexcept {
    lastMode = mode;
    jumpTo(detail::saturatingSum(elapsedTicks, playing ? deltaTicks.count : 0));
}

template <AnyVec V>
void BasicPathWalker<V>::stop() noexcept {
    pause();
    jumpTo(0);
}

template <AnyVec V>
void BasicPathWalker<V>::restart() noexcept {
    play();
    jumpTo(0);
}

template <AnyVec V>
void BasicPathWalker<V>::seek(std::chrono::nanoseconds at) noexcept {
    jumpTo(profile.ticksForDuration(at));
}

template <AnyVec V>
void BasicPathWalker<V>::jumpTo(std::uint64_t tick) noexcept {
    const V held = sample.facing;
    elapsedTicks = tick;
    sample = sampleWalk(table, pacing, tick, profile, lastMode);
    if (sample.facing == V{}) sample.facing = held;
}

template struct BasicPathWalker<Vec2>;
template struct BasicPathWalker<Vec3>;

void EngineConfig::setActive(const EngineConfig& config) noexcept {
    PathWalker::defaultTiming = config.timing;
    PathWalker3::defaultTiming = config.timing;
    detail::tweenTiming = config.timing;
}

}  // namespace arcwalk
