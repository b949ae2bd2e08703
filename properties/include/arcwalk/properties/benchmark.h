// One line that times a path, walker or follower adapter beside a table of chords and arcwalk, and
// gives the error of each. Link benchmark::benchmark_main as well.
#pragma once

#include <cstdint>
#include <exception>

#include <benchmark/benchmark.h>

#include <arcwalk/properties.h>
#include <arcwalk/properties/detail/any_subject.h>
#include <arcwalk/properties/detail/race.h>

namespace arcwalk::properties::detail {

inline void timeHeat(benchmark::State& state, const Entrant& entrant) try {
    const Heat heat = entrant.enter();
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        heat.prepare();
        state.ResumeTiming();
        heat.run();
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(state.iterations()) * Heat::calls);
    state.counters["error"] = heat.error;
} catch (const std::exception& error) {
    state.SkipWithError(error.what());
}

inline bool registerRace(const Subject& subject) {
    for (const Entrant& entrant : raceOf(subject))
        benchmark::RegisterBenchmark(entrant.name.c_str(), timeHeat, entrant)
            ->Unit(benchmark::kMicrosecond);
    return true;
}

}  // namespace arcwalk::properties::detail

/// At namespace scope.
#define ARCWALK_BENCHMARK(...) ARCWALK_DETAIL_BENCHMARK(__COUNTER__, __VA_ARGS__)

#define ARCWALK_DETAIL_BENCHMARK(number, ...)                        \
    [[maybe_unused]] static const bool ARCWALK_DETAIL_NAME(number) = \
        ::arcwalk::properties::detail::registerRace(                 \
            ::arcwalk::properties::detail::subjectOf<__VA_ARGS__>(#__VA_ARGS__))
