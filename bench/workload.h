// What every benchmark runs on, and how it is named.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include <arcwalk/curve.h>
#include <arcwalk/properties/generators.h>

namespace arcwalk::bench {

/// Enough inputs that a branch predictor cannot learn them, done in rounds of `roundSize`.
inline constexpr std::size_t inputCount = 32'768;
inline constexpr std::size_t roundSize = 1024;

template <AnyVec V>
V pointInBox(properties::Entropy& entropy) {
    V point{static_cast<float>(1000 * entropy.unit()), static_cast<float>(1000 * entropy.unit())};
    if constexpr (std::same_as<V, Vec3>) point.z = static_cast<float>(1000 * entropy.unit());
    return point;
}

/// A uniform Catmull-Rom spline through random points in a box 1000 wide.
template <AnyVec V>
BasicCurve<V> tangle(std::size_t segments) {
    properties::Entropy entropy(segments);
    std::vector<V> points(segments + 1);
    for (V& point : points) point = pointInBox<V>(entropy);
    return BasicCurve<V>::throughPoints(points);
}

enum class Order { Random, Sequential };

/// `inputCount` distances from 0 to `length`.
std::vector<float> distancesUpTo(float length, Order order);

/// Registers a benchmark as "work|method". A work's first method is its baseline; if that is
/// the chords, the faster of the methods whose names end in "chords" is.
void add(const std::string& work, const std::string& method,
         std::function<void(benchmark::State&)> run);

/// Times `round(first)`, which handles `count` inputs from `first` on, over all of them in turn.
template <class Round>
void inRounds(benchmark::State& state, std::size_t count, Round round) {
    std::size_t first = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        round(first);
        benchmark::ClobberMemory();
        first = (first + count) % inputCount;
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(count) *
                            static_cast<std::int64_t>(state.iterations()));
}

/// Times `one(input)` on each input in turn, keeping every result.
template <class Input, class One>
void oneByOne(benchmark::State& state, const std::vector<Input>& inputs, One one,
              std::size_t count = roundSize) {
    std::vector<decltype(one(inputs[0]))> results(count);
    benchmark::DoNotOptimize(results.data());
    inRounds(state, count, [&](std::size_t first) {
        for (std::size_t i = 0; i < count; ++i) results[i] = one(inputs[first + i]);
    });
}

/// The bytes that the heap holds now. Only glibc tells: elsewhere it is 0.
std::size_t heapBytes();

void addLookups();
void addFrames();
void addBaking();
void addWalks();
void addMovers();
void addClosest();
void addReading(const std::vector<std::string>& files);

}  // namespace arcwalk::bench
