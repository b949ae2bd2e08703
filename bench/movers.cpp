// Many objects on one looping path, each at its own speed, moved on by a frame.
#include <chrono>

#include <arcwalk/mover.h>

#include "baselines.h"
#include "workload.h"

namespace arcwalk::bench {
namespace {

constexpr const char* moversWork = "movers, 10,000 at their own speeds";
constexpr std::size_t moverCount = 10'000;
constexpr std::chrono::nanoseconds frameTime{16'666'667};

// What a game keeps for each object when it has no Mover.
struct Offset {
    float distance;
    float speed;
    PathSample sample{};
};

// Anywhere on the path, at 20 to 200 px a second.
std::vector<Offset> scatter(float length) {
    properties::Entropy entropy(3);
    std::vector<Offset> all;
    while (all.size() < moverCount) {
        all.push_back({static_cast<float>(length * entropy.unit()),
                       static_cast<float>(20 + 180 * entropy.unit())});
    }
    return all;
}

template <class Path>
void addOffsets(const char* method) {
    add(moversWork, method, [](benchmark::State& state) {
        const Path path(tangle<Vec2>(64));
        const float length = path.length();
        const float seconds = std::chrono::duration<float>(frameTime).count();
        std::vector<Offset> all = scatter(length);
        inRounds(state, all.size(), [&](std::size_t /*first*/) {
            for (Offset& each : all) {
                each.distance += each.speed * seconds;
                if (each.distance >= length) each.distance -= length;
                each.sample = path.lookup(each.distance);
            }
        });
    });
}

template <class Frame>
void addOurs(const char* method, Frame frame) {
    add(moversWork, method, [frame](benchmark::State& state) {
        const ArcLengthTable table = tangle<Vec2>(64).arcTable();
        std::vector<Mover> all;
        for (const Offset& start : scatter(table.length())) {
            all.emplace_back(table, Ends::Wrap).moveTo(start.distance);
            all.back().setSpeed(start.speed);
        }
        inRounds(state, all.size(), [&](std::size_t /*first*/) { frame(all); });
    });
}

// Dealt at random among 200 tables of 8 segments.
template <class Frame>
void addMixed(const char* method, Frame frame) {
    add("mixed crowd, 10,000 movers on 200 tables", method, [frame](benchmark::State& state) {
        properties::Entropy entropy(4);
        std::vector<ArcLengthTable> tables;
        for (std::vector<Vec2> points(9); tables.size() < 200;) {
            for (Vec2& point : points) point = pointInBox<Vec2>(entropy);
            tables.push_back(Curve::throughPoints(points).arcTable());
        }
        std::vector<Mover> all;
        for (const Offset& start : scatter(1)) {
            const ArcLengthTable& table = tables[entropy.upTo(tables.size() - 1)];
            all.emplace_back(table, Ends::Wrap).moveTo(start.distance * table.length());
            all.back().setSpeed(start.speed);
        }
        inRounds(state, all.size(), [&](std::size_t /*first*/) { frame(all); });
    });
}

}  // namespace

void addMovers() {
    addOffsets<Chords<Vec2>>("chords");
    addOffsets<BranchlessChords<Vec2>>("branchless chords");
    const auto oneByOne = [](std::span<Mover> all) {
        for (Mover& mover : all) mover.advance(frameTime);
    };
    const auto together = [](std::span<Mover> all) { Mover::advanceAll(all, frameTime); };
    addOurs("arcwalk", oneByOne);
    addOurs("arcwalk crowd", together);
    addMixed("one by one", oneByOne);
    addMixed("arcwalk crowd", together);
}

}  // namespace arcwalk::bench
