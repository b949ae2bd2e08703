// sampleWalk, and many walkers.
#include <algorithm>
#include <utility>

#include <arcwalk/path_walker.h>
#include <arcwalk/properties/oracle.h>

#include "baselines.h"
#include "workload.h"

namespace arcwalk::bench {
namespace {

namespace oracle = properties::oracle;
using namespace std::chrono_literals;

constexpr float speed = 40;
constexpr TimingProfile profile{};

// A walk on 64 segments, at random ticks within a few laps of `firstTick`.
struct Walk {
    PathPacing pacing = PathPacing::speed(speed);
    PlaybackMode mode{};
    std::uint64_t firstTick = 0;

    std::vector<std::uint64_t> ticks() const {
        properties::Entropy entropy(2);
        std::vector<std::uint64_t> all(inputCount);
        for (std::uint64_t& tick : all)
            tick = firstTick +
                   entropy.upTo(mode.kind == PlaybackMode::Kind::Single ? 50'000 : 200'000);
        return all;
    }

    // Against the true point of a walk that is exact on the method's own length.
    template <class Sample>
    void recordError(benchmark::State& state, float length, Sample sample) const {
        const oracle::Path truth(tangle<Vec2>(64));
        const std::vector<std::uint64_t> all = ticks();
        oracle::Real worst = 0;
        for (std::size_t i = 0; i < roundSize; ++i) {
            const oracle::Real s = oracle::walk(length, pacing, all[i], profile, mode).distance;
            worst = std::max(worst, oracle::distance(truth.at(s), sample(all[i]).position));
        }
        state.counters["error_px"] = static_cast<double>(worst);
    }
};

void addScan(const std::string& work, const Walk& walk) {
    add(work, "scan", [=](benchmark::State& state) {
        const Chords<Vec2> path(tangle<Vec2>(64));
        const auto sample = [&](std::uint64_t tick) { return path.scanWalk(speed, tick, profile); };
        oneByOne(state, walk.ticks(), sample);
        walk.recordError(state, path.length(), sample);
    });
}

void addScalar(const std::string& work, const std::string& method, const Walk& walk) {
    add(work, method, [=](benchmark::State& state) {
        const ArcLengthTable table = tangle<Vec2>(64).arcTable();
        const auto sample = [&](std::uint64_t tick) {
            return sampleWalk(table, walk.pacing, tick, profile, walk.mode);
        };
        oneByOne(state, walk.ticks(), sample);
        walk.recordError(state, table.length(), sample);
    });
}

void addBatch(const std::string& work, const std::string& method, const Walk& walk) {
    add(work, method, [=](benchmark::State& state) {
        const ArcLengthTable table = tangle<Vec2>(64).arcTable();
        const std::vector<std::uint64_t> ticks = walk.ticks();
        std::vector<WalkSample> out(roundSize);
        inRounds(state, roundSize, [&](std::size_t first) {
            sampleWalk(table, walk.pacing, std::span(ticks).subspan(first, roundSize), profile,
                       walk.mode, out);
        });
        walk.recordError(state, table.length(), [&](std::uint64_t tick) {
            sampleWalk(table, walk.pacing, std::vector(16, tick), profile, walk.mode, out);
            return out[0];
        });
    });
}

// The same 50 minutes of pacing, cut into few segments or many.
void addLongTween(int segments, const char* method) {
    add("sampleWalk, batch over a tween", method, [=](benchmark::State& state) {
        const ArcLengthTable table = tangle<Vec2>(64).arcTable();
        Tween<float> tween;
        for (const float to : distancesUpTo(table.length(), Order::Random)) {
            if (std::cmp_less(tween.count(), segments)) tween.then(to, 3'000'000ms / segments);
        }
        const std::vector<std::uint64_t> ticks = Walk{}.ticks();
        std::vector<WalkSample> out(roundSize);
        inRounds(state, roundSize, [&](std::size_t first) {
            sampleWalk(table, PathPacing::distanceTween(tween),
                       std::span(ticks).subspan(first, roundSize), profile, {}, out);
        });
    });
}

void addWalkers() {
    add("advance each of 10,000 walkers", "arcwalk", [](benchmark::State& state) {
        const ArcLengthTable table = tangle<Vec2>(64).arcTable();
        const std::vector<std::uint64_t> starts = Walk{}.ticks();
        std::vector<PathWalker> walkers(10'000,
                                        {.table = table, .pacing = PathPacing::speed(speed)});
        for (std::size_t i = 0; i < walkers.size(); ++i) walkers[i].elapsedTicks = starts[i];
        inRounds(state, walkers.size(), [&](std::size_t /*first*/) {
            for (PathWalker& walker : walkers) walker.advance();
        });
    });
}

}  // namespace

void addWalks() {
    const std::string work = "sampleWalk, speed, looping, 64 segments";
    const Walk late{.firstTick = std::uint64_t{1} << 63U};
    addScan(work, {});
    addScalar(work, "arcwalk", {});
    addBatch(work, "arcwalk batch", {});
    addScalar(work, "arcwalk at 2^63", late);
    addBatch(work, "batch at 2^63", late);

    static const auto tween = Tween<float>::of(0, 30'000, 500s).then(5000, 400s, Easing::OutCubic);
    using Named = std::pair<std::string, PathPacing>;
    for (const auto& [name, pacing] :
         {Named{"speed", PathPacing::speed(speed)}, Named{"eased", PathPacing::eased(900s)},
          Named{"tween", PathPacing::distanceTween(tween)}}) {
        const std::string each = "sampleWalk, " + name + ", by mode";
        addScalar(each, "looping", {pacing});
        addScalar(each, "single", {pacing, PlaybackMode::single()});
        addScalar(each, "4 times", {pacing, PlaybackMode::loopNTimes(4)});
        addScalar(each, "for an hour", {pacing, PlaybackMode::playForDuration(1h)});
        addBatch(each, "looping, batch", {pacing});
    }
    addLongTween(10, "10 segments");
    addLongTween(10'000, "10,000 segments");
    addWalkers();
}

}  // namespace arcwalk::bench
