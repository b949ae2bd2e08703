// A sine and cosine with the same bits everywhere. libm's last bit varies between platforms.
#pragma once

#include <cstdint>
#include <numbers>

#include "geometry/point.h"

namespace arcwalk::detail {

inline constexpr double radiansPerTurn = 2 * std::numbers::pi;

/// The point of the unit circle that is some turns, under 2^60, from +x toward +y. Each quarter
/// turn is exact.
constexpr Point onCircle(double turns) {
    const auto quarters = static_cast<std::int64_t>(4 * turns + (turns < 0 ? -0.5 : 0.5));
    const double x = (turns - static_cast<double>(quarters) / 4) * radiansPerTurn;
    double cosine = 1;
    double sine = 1;
    for (int k = 16; k > 0; k -= 2) {
        cosine = 1 - cosine * (x * x * (1.0 / (k * (k - 1))));
        sine = 1 - sine * (x * x * (1.0 / (k * (k + 1))));
    }
    Point point{cosine, sine * x};
    for (auto left = quarters & 3; left > 0; --left) point = {0 - point.y, point.x};
    return point;
}

}  // namespace arcwalk::detail
