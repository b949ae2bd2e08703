// One line that times a path, walker or follower adapter beside a table of chords and arcwalk, and
// gives the error of each. Link benchmark::benchmark_main as well.
#pragma once

#include <cstdint>
#include <exception>

#include <benchmark/benchmark.h>

#include <arcwalk/properties.h>
#include <arcwalk/properties/detail/any_subject.h>
#include <arcwalk/properties/detail/workload.h>

namespace arcwalk::properties::detail {

inline void timeWorkload(benchmark::State& state, const Row& row) try {
    const Workload workload = row.make();
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        workload.prepare();
        state.ResumeTiming();
        workload.run();
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(state.iterations()) * Workload::calls);
    state.counters["error"] = workload.error;
} catch (const std::exception& error) {
    state.SkipWithError(error.what());
}

inline bool registerRows(const Subject& subject) {
    for (const Row& row : rowsOf(subject))
        benchmark::RegisterBenchmark(row.name.c_str(), timeWorkload, row)
            ->Unit(benchmark::kMicrosecond);
    return true;
}

}  // namespace arcwalk::properties::detail

/// At namespace scope.
#define ARCWALK_BENCHMARK(...) ARCWALK_DETAIL_BENCHMARK(__COUNTER__, __VA_ARGS__)

#define ARCWALK_DETAIL_BENCHMARK(number, ...)                        \
    [[maybe_unused]] static const bool ARCWALK_DETAIL_NAME(number) = \
        ::arcwalk::properties::detail::registerRows(                 \
            ::arcwalk::properties::detail::subjectOf<__VA_ARGS__>(#__VA_ARGS__))
