// What the tests of movers, their strides and their states share.
#pragma once

#include <array>
#include <vector>

#include <arcwalk/mover.h>

#include "support/paths.h"

namespace arcwalk::test {

using Marks = std::vector<float>;

inline constexpr std::array everyEnds{Ends::Stop, Ends::Wrap, Ends::Bounce};

inline Mover moverOn(const Curve& curve, Ends ends, float speed = 1, float distance = 0) {
    Mover mover(curve.arcTable(), ends);
    mover.setSpeed(speed);
    mover.moveTo(distance);
    return mover;
}

inline Marks crossed(const Stride& stride, const Marks& marks) {
    Marks order;
    stride.forEachCrossing(marks, [&](std::size_t i) { order.push_back(marks[i]); });
    return order;
}

}  // namespace arcwalk::test
