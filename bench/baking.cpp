// Building a table: time and memory for each segment. And slicing, which bakes a part.
#include "methods.h"
#include "workload.h"

namespace arcwalk::bench {
namespace {

template <class Method, AnyVec V>
void addMethod(const std::string& work, const char* name, const BasicCurve<V>& curve) {
    add(work, name, [=](benchmark::State& state) {
        inRounds(state, curve.count(), [&](std::size_t /*first*/) {
            const Method path(curve);
            benchmark::DoNotOptimize(&path);
        });
        if (heapBytes() == 0) return;
        // Several at once, so that what the allocator keeps for itself does not count.
        constexpr std::size_t copies = 16;
        std::vector<Method> kept;
        kept.reserve(copies);
        const std::size_t before = heapBytes();
        for (std::size_t i = 0; i < copies; ++i) kept.emplace_back(curve);
        state.counters["bytes"] =
            static_cast<double>(heapBytes() - before) / static_cast<double>(copies * curve.count());
    });
}

// Slicing needs the lengths of the segments up to the slice's end, and none after it.
void addSlice() {
    const std::string work = "slice(10, 20) of 100,000 segments";
    add(work, "baking them all", [](benchmark::State& state) {
        const Curve curve = tangle<Vec2>(100'000);
        inRounds(state, 1,
                 [&](std::size_t /*first*/) { benchmark::DoNotOptimize(curve.length()); });
    });
    add(work, "arcwalk", [](benchmark::State& state) {
        const Curve curve = tangle<Vec2>(100'000);
        inRounds(state, 1, [&](std::size_t /*first*/) {
            benchmark::DoNotOptimize(curve.slice(10, 20).count());
        });
    });
}

}  // namespace

void addBaking() {
    const Curve flat = tangle<Vec2>(64);
    const std::string work = "bake a segment, 2D, 64 segments";
    addMethod<Chords<Vec2>>(work, "chords", flat);
    addMethod<Arcwalk<Vec2>>(work, "arcwalk", flat);
#ifdef ARCWALK_PEERS
    addMethod<peers::AggPath>(work, "AGG", flat);
    addMethod<peers::Lib2geomPath>(work, "lib2geom", flat);
    addMethod<peers::QtPath>(work, "Qt", flat);
#endif

    addMethod<Chords<Vec3>>("bake a segment, 3D, 64 segments", "chords", tangle<Vec3>(64));
    addMethod<Arcwalk<Vec3>>("bake a segment, 3D, 64 segments", "arcwalk", tangle<Vec3>(64));

    Curve lines;
    for (const CurveSegment& segment : flat.segments) lines.lineTo(segment.p3);
    addMethod<Arcwalk<Vec2>>("bake a segment, 2D, 64 straight lines", "arcwalk", lines);
    addSlice();
}

}  // namespace arcwalk::bench
