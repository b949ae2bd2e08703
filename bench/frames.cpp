// Position, facing and up at a distance, beside position and facing alone.
#include <arcwalk/frames.h>

#include "workload.h"

namespace arcwalk::bench {
namespace {

// `make` gives what is sampled, from a table.
template <class Make>
void addMethod(const char* name, Make make) {
    add("frame, random, 64 segments", name, [=](benchmark::State& state) {
        const ArcLengthTable3 table = tangle<Vec3>(64).arcTable();
        const auto path = make(table);
        oneByOne(state, distancesUpTo(table.length(), Order::Random),
                 [&](float s) { return path.sample(s); });
    });
}

}  // namespace

void addFrames() {
    addMethod("3D lookup", [](const ArcLengthTable3& table) { return table; });
    addMethod("frame", [](const ArcLengthTable3& table) { return Frames(table); });
    addMethod("banked frame", [](const ArcLengthTable3& table) {
        properties::Entropy entropy(5);
        std::vector<float> rolls(65);
        for (float& roll : rolls) roll = static_cast<float>(2 * entropy.unit() - 1);
        return Frames(table, {0, 1, 0}, rolls);
    });
}

}  // namespace arcwalk::bench
