// Fails if looking up, walking or searching a baked table allocates. It is a program of its own
// because it replaces operator new.
#include <array>
#include <cstdio>
#include <cstdlib>

#include <arcwalk/path_walker.h>

namespace {
int allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() {
    using namespace arcwalk;
    using namespace std::chrono_literals;
    const ArcLengthTable table = Curve::cubic({0, 0}, {0, 10}, {10, 10}, {10, 0}).arcTable();
    const auto tween = Tween<float>::of(0, 20, 1s).then(0, 1s);
    const int whileBuilding = allocations;

    for (const PathPacing pacing :
         {PathPacing::speed(9), PathPacing::eased(1s), PathPacing::distanceTween(tween)}) {
        PathWalker walker{.table = table, .pacing = pacing};
        walker.advance();
        walker.seek(1s);
        walker.stop();
        walker.restart();
        const std::array<std::uint64_t, 300> ticks{};
        std::array<WalkSample, 300> samples;
        sampleWalk(table, pacing, ticks, {}, {}, samples);
    }
    table.closestDistance({3, 3});

    std::printf("%d allocations to build, %d to use\n", whileBuilding, allocations - whileBuilding);
    return whileBuilding > 0 && allocations == whileBuilding ? 0 : 1;
}
