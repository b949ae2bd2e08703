// Three movers on one curve, each with its own pacing.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include <arcwalk/path_walker.h>

namespace demo {

/// Every mover takes this long to get round.
inline constexpr std::chrono::seconds lapTime{8};

struct Mover {
    std::string pacing;
    std::string summary;
    std::vector<arcwalk::WalkSample> samples;  ///< One a tick, from the start to the finish.
};

/// A closed curve.
arcwalk::Curve circuit();

/// A lap at a speed, an eased lap, and a lap by a distance tween, in that order.
std::vector<Mover> race(const arcwalk::Curve& curve);

}  // namespace demo
