// Position and facing at a distance.
#include <algorithm>
#include <cmath>

#include <arcwalk/properties/oracle.h>

#include "methods.h"
#include "workload.h"

namespace arcwalk::bench {
namespace {

namespace oracle = properties::oracle;

// The furthest that positions lie from the true ones.
template <AnyVec V, class PositionAt>
void recordError(benchmark::State& state, const BasicCurve<V>& curve,
                 const std::vector<float>& distances, std::size_t looks, PositionAt positionAt) {
    const oracle::Path truth(curve);
    oracle::Real worst = 0;
    for (std::size_t i = 0; i < distances.size(); i += distances.size() / looks) {
        worst = std::max(worst, oracle::distance(truth.at(distances[i]), positionAt(i)));
    }
    state.counters["error_px"] = static_cast<double>(worst);
}

// A method that takes milliseconds gets rounds of one.
template <class Method, AnyVec V>
void addMethod(const std::string& work, const char* name, const BasicCurve<V>& curve, Order order,
               bool slow = false, float upTo = INFINITY) {
    add(work, name, [=](benchmark::State& state) {
        const Method path(curve);
        const std::vector<float> distances = distancesUpTo(std::min(upTo, path.length()), order);
        std::vector<V> positions(slow ? 1 : roundSize);
        std::vector<V> facings(positions.size());
        inRounds(state, positions.size(), [&](std::size_t first) {
            for (std::size_t i = 0; i < positions.size(); ++i) {
                // NOLINTNEXTLINE(misc-const-correctness): g++ 12 passes a const one through memory.
                BasicPathSample<V> sample = path.lookup(distances[first + i]);
                positions[i] = sample.position;
                facings[i] = sample.facing;
            }
        });
        recordError(state, curve, distances, slow ? 64 : 2048,
                    [&](std::size_t i) { return path.lookup(distances[i]).position; });
    });
}

template <AnyVec V>
void addBatch(const std::string& work, const BasicCurve<V>& curve, Order order) {
    add(work, "arcwalk batch", [=](benchmark::State& state) {
        const BasicArcLengthTable<V> table = curve.arcTable();
        const std::vector<float> distances = distancesUpTo(table.length(), order);
        std::vector<V> positions(inputCount);
        std::vector<V> facings(inputCount);
        inRounds(state, roundSize, [&](std::size_t first) {
            table.sample(std::span(distances).subspan(first, roundSize), positions, facings);
        });
        table.sample(distances, positions, facings);
        recordError(state, curve, distances, 2048, [&](std::size_t i) { return positions[i]; });
    });
}

template <AnyVec V>
void addWork(std::size_t segments, Order order) {
    constexpr bool flat = std::same_as<V, Vec2>;
    const std::string work = std::string("lookup, ") +
                             (order == Order::Random ? "random, " : "sequential, ") +
                             (flat ? "2D, " : "3D, ") + std::to_string(segments) + " segments";
    const BasicCurve<V> curve = tangle<V>(segments);
    addMethod<Chords<V>>(work, "chords", curve, order);
    addMethod<BranchlessChords<V>>(work, "branchless chords", curve, order);
    addMethod<Arcwalk<V>>(work, "arcwalk", curve, order);
    addBatch(work, curve, order);
    if constexpr (flat) {
        if (segments != 64 || order != Order::Random) return;
        forEachOtherMethod([&]<class Method>(const char* name, bool slow) {
            addMethod<Method>(work, name, curve, order, slow);
        });
    }
}

// Tiny segments come first, where floats can tell them apart, so that they all share one bucket.
void addMixedPath() {
    constexpr int tiny = 4096;
    Curve curve;
    for (int i = 1; i <= tiny; ++i)
        curve.lineTo({0.0008f * static_cast<float>(i), 0.0006f * static_cast<float>(i % 2)});
    const float crowded = curve.length();
    for (int i = 1; i <= 64; ++i)
        curve.lineTo({1e5f * static_cast<float>(i % 2), static_cast<float>(i)});
    const std::string work = "lookup, 4096 segments of 1e-3 px and 64 of 1e5";
    addMethod<Arcwalk<Vec2>>(work, "anywhere", curve, Order::Random);
    addMethod<Arcwalk<Vec2>>(work, "among the tiny", curve, Order::Random, false, crowded);
}

}  // namespace

void addLookups() {
    for (const std::size_t segments : {4, 64, 4096}) addWork<Vec2>(segments, Order::Random);
    addWork<Vec2>(64, Order::Sequential);
    addWork<Vec3>(64, Order::Random);
    addWork<Vec3>(64, Order::Sequential);
    addMixedPath();
}

}  // namespace arcwalk::bench
