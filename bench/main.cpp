// arcwalk_bench [--benchmark_...] [ROMLIST...]
#include <iostream>
#include <utility>

#include "workload.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace arcwalk::bench {

std::vector<float> distancesUpTo(float length, Order order) {
    properties::Entropy entropy(1);
    std::vector<float> distances(inputCount);
    for (std::size_t i = 0; i < inputCount; ++i) {
        const double share =
            order == Order::Random ? entropy.unit() : static_cast<double>(i) / inputCount;
        distances[i] = static_cast<float>(share * length);
    }
    return distances;
}

void add(const std::string& work, const std::string& method,
         std::function<void(benchmark::State&)> run) {
    benchmark::RegisterBenchmark((work + '|' + method).c_str(), std::move(run));
}

std::size_t heapBytes() {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

}  // namespace arcwalk::bench

int main(int argc, char** argv) {
    using namespace arcwalk::bench;
    benchmark::Initialize(&argc, argv);
    const std::vector<std::string> files(argv + 1, argv + argc);
    for (const std::string& file : files) {
        if (!file.starts_with("--")) continue;
        std::cerr << "arcwalk_bench: unknown option " << file << '\n';
        return 2;
    }
    addLookups();
    addFrames();
    addBaking();
    addWalks();
    addMovers();
    addClosest();
    addReading(files);
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
