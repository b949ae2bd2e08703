#include "support/floating_point.h"

#include <cfloat>
#include <random>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/network_walker.h>

#include "support/networks.h"

namespace arcwalk::test {
namespace {

TEST(RomFloatingPoint, FiniteMapsRaiseNothing) {
    std::mt19937 random;
    std::feclearexcept(FE_ALL_EXCEPT);
    for (int round = 0; round < 400; ++round) {
        const float scale = std::array{FLT_TRUE_MIN, 1.0f, 300.0f, 1e37f, FLT_MAX}[round % 5];
        const auto number = [&] {
            return static_cast<float>(static_cast<int>(random() % 3) - 1) * scale;
        };
        std::vector<rom::CurvePoint> points = triangle();
        for (rom::CurvePoint& each : points) {
            each.position = {number(), 0, number()};
            each.type = round % 2 == 0 ? 0x02 : 0x08;  // An enemy's path, or a camera's.
            each.yaw = static_cast<std::int8_t>(random() % 4 * 64);
            each.magnitude = static_cast<std::uint8_t>(random() % 2 * 150);
        }
        const std::array maps{mapOf(points)};
        rom::check(maps);
        ASSERT_TRUE(raisedNothing()) << round;

        const rom::Network network(maps);
        network.nearest({.position = {number(), number(), number()}});
        rom::followedCurve(network, points[0], points[1]);
        ASSERT_TRUE(rom::route(network, {.start = 1}));
        auto walker = rom::NetworkWalker::start(network, {.start = 1}, std::abs(number()), {});
        ASSERT_TRUE(walker);
        walker->advance(100);
        ASSERT_TRUE(raisedNothing()) << round;
    }
}

}  // namespace
}  // namespace arcwalk::test
