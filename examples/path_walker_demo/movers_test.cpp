// Each mover does what its caption says, judged by its positions alone.
#include "movers.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace {

// How far each tick moves a mover the way it faces.
std::vector<float> strides(const demo::Mover& mover) {
    std::vector<float> found;
    for (std::size_t tick = 1; tick < mover.samples.size(); ++tick) {
        const arcwalk::WalkSample& now = mover.samples[tick];
        const arcwalk::Vec2 step = now.position - mover.samples[tick - 1].position;
        found.push_back(step.x * now.facing.x + step.y * now.facing.y);
    }
    return found;
}

}  // namespace

int main() {
    int failures = 0;
    const auto expect = [&](bool holds, const std::string& claim) {
        if (holds) return;
        std::cerr << "not true: " << claim << '\n';
        ++failures;
    };

    const arcwalk::Curve curve = demo::circuit();
    const std::vector<demo::Mover> movers = demo::race(curve);
    const auto ticks = arcwalk::TimingProfile::Hz60.ticksForDuration(demo::lapTime);
    for (const demo::Mover& mover : movers) {
        expect(mover.samples.size() == ticks + 1, mover.pacing + " finishes on time");
        expect(mover.samples.back().position == curve.at(0), mover.pacing + " comes home");
    }

    const float even = curve.length() / static_cast<float>(ticks);
    const auto isEven = [&](float stride) { return std::abs(stride - even) < even / 100; };
    expect(std::ranges::all_of(strides(movers[0]), isEven), "speed takes even strides");

    const std::vector<float> eased = strides(movers[1]);
    expect(std::max(eased.front(), eased.back()) < even / 100, "eased is slow at both ends");
    expect(eased[ticks / 2] > 2 * even, "eased is fast in the middle");

    const std::vector<float> tweened = strides(movers[2]);
    expect(std::ranges::count(tweened, 0.0f) >= 30, "the tween waits for half a second");
    expect(std::ranges::min(tweened) < -even, "the tween backs up, still facing forward");
    return failures == 0 ? 0 : 1;
}
