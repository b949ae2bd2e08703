#include "movers.h"

#include <array>

namespace demo {

using namespace arcwalk;
using namespace std::chrono_literals;

namespace {

std::vector<WalkSample> lap(const ArcLengthTable& table, PathPacing pacing) {
    PathWalker walker{.table = table, .pacing = pacing, .profile = TimingProfile::Hz60};
    walker.advance(PlaybackMode::single(), 0);
    std::vector samples{walker.sample};
    while (!walker.finished()) {
        walker.advance(PlaybackMode::single());
        samples.push_back(walker.sample);
    }
    return samples;
}

}  // namespace

Curve circuit() {
    constexpr std::array<Vec2, 12> knots{{{60, 160},
                                          {110, 66},
                                          {230, 60},
                                          {350, 160},
                                          {470, 250},
                                          {640, 256},
                                          {738, 170},
                                          {690, 66},
                                          {570, 62},
                                          {440, 150},
                                          {290, 246},
                                          {130, 250}}};
    return Curve::throughPoints(knots, /*closed=*/true);
}

std::vector<Mover> race(const Curve& curve) {
    const ArcLengthTable table = curve.arcTable();
    const float length = table.length();
    const Tween<float> errand = Tween<float>::of(0, 0.45f * length, 2500ms)
                                    .then(0.45f * length, 500ms)
                                    .then(0.3f * length, 1500ms)
                                    .then(length, 3500ms);
    return {
        {"speed", "the same distance every tick",
         lap(table, PathPacing::speed(length / lapTime.count()))},
        {"eased", "one lap, slow at both ends",
         lap(table, PathPacing::eased(lapTime, Easing::InOutCubic))},
        {"distanceTween", "dashes, waits, backs up, goes on",
         lap(table, PathPacing::distanceTween(errand))},
    };
}

}  // namespace demo
