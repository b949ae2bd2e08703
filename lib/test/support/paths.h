// Small paths whose answers are known by heart.
#pragma once

#include <chrono>
#include <cmath>
#include <ostream>

#include <gtest/gtest.h>

#include <arcwalk/path_walker.h>

namespace arcwalk {

inline void PrintTo(Vec2 v, std::ostream* out) { *out << '(' << v.x << ", " << v.y << ')'; }

namespace test {

inline const Curve line = Curve::line({0, 0}, {10, 0});
inline const Curve ell = Curve::line({0, 0}, {3, 0}).lineTo({3, 4});
inline const Curve arch = Curve::cubic({0, 0}, {0, 10}, {10, 10}, {10, 0});  // Exactly 20 long.

/// A tick a second, so that a speed is a distance a tick.
inline constexpr TimingProfile everySecond{TickPeriodNs{1'000'000'000}};

inline ::testing::AssertionResult near(Vec2 actual, Vec2 expected, float tolerance = 0.001f) {
    if (std::hypot(actual.x - expected.x, actual.y - expected.y) <= tolerance)
        return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << ::testing::PrintToString(actual) << " is not near "
                                         << ::testing::PrintToString(expected);
}

}  // namespace test
}  // namespace arcwalk
