// Fails if looking up, walking, moving or searching on a baked table allocates, or if a network
// walker bakes on its second lap. It is a program of its own because it replaces operator new.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <arcwalk/frames.h>
#include <arcwalk/mover.h>
#include <arcwalk/path_walker.h>
#include <arcwalk/rom/network_walker.h>

namespace {

using namespace arcwalk;
using namespace std::chrono_literals;

int allocations = 0;

bool bakesALongLoopOnce() {
    constexpr int links = 5000;
    std::vector<rom::CurvePoint> points(links);
    for (rom::ObjectId i = 0; i < links; ++i) {
        points[i] = {.id = i, .position = {static_cast<float>(i % 2), 0, 0}};
        points[i].links[0] = (i + 1) % links;
    }
    auto walker = *rom::NetworkWalker::start(
        rom::Network(points), {.shape = rom::LinkShape::Linear}, 1, {TickPeriodNs{1'000'000'000}});
    for (int i = 0; i < links; ++i) walker.advance();
    const int before = allocations;
    for (int i = 0; i < links; ++i) walker.advance();
    std::printf("%d allocations for %d arrivals on a second lap\n", allocations - before, links);
    return allocations - before == links;
}

}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() {
    if (!bakesALongLoopOnce()) return 1;
    allocations = 0;
    const Frames frames(Curve3::quadratic({}, {0, 9, 1}, {9, 9, 9}).arcTable());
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
    for (const Ends ends : {Ends::Stop, Ends::Wrap, Ends::Bounce}) {
        std::array<Mover, 300> crowd;
        crowd.fill(Mover(table, ends));
        for (Mover& mover : crowd) mover.setSpeed(9);
        Mover::advanceAll(crowd, 1s);
        Mover mover = *Mover::restore(table, crowd[0].save());
        mover.moveTo(3);
        mover.repath(table);
        mover.advanceBy(50).crossings(2);
        mover.advanceUntil(9s, std::array{2.0f});
        mover.advance(9s).forEachCrossing(std::array{2.0f, 7.0f}, [crowd](std::size_t) {});
    }
    table.closestDistance({3, 3});
    table.closestDistanceWithin({3, 3}, 2, 9);
    table.curvatureAtDistance(table.jointDistance(table.segmentAt(4)));
    frames.sample(4);
    std::array<Vec2, 1> position;
    table.sample(std::array{2.0f}, position);

    std::printf("%d allocations to build, %d to use\n", whileBuilding, allocations - whileBuilding);
    return whileBuilding > 0 && allocations == whileBuilding ? 0 : 1;
}
