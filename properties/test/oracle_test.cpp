// The oracle, against closed forms and outside answers.
#include <cmath>

#include <arcwalk/properties/oracle.h>

#include "oracle/laps.h"
#include "support/paths.h"
#include "support/shared_data.h"

namespace arcwalk::properties::oracle {
namespace {

using namespace arcwalk::test;

TEST(Oracle, MeasuresClosedFormsToFifteenDigits) {
    EXPECT_LT(std::abs(Path(arch).length() - 20), 2e-14);
    EXPECT_LT(distance(Path(arch).at(5.9375), Vec2{1.5625f, 5.625f}), 2e-14);
    // y = x² up to 1, and a cusp.
    EXPECT_LT(std::abs(Path(Curve::quadratic({0, 0}, {0.5f, 0}, {1, 1})).length() -
                       (2 * std::sqrt(5.0) + std::asinh(2.0)) / 4),
              2e-15);
    EXPECT_LT(std::abs(Path(Curve::cubic({0, 0}, {1, 1}, {0, 1}, {1, 0})).length() -
                       (2 * std::sqrt(2.0) - 1)),
              2e-15);
}

TEST(Oracle, FindsAFoldRightBesideAnEnd) {
    const Path folded(Curve::quadratic({0, 0}, {-1, 0}, {1022, 0}));  // It turns at t = 1/1024.
    EXPECT_LT(std::abs(folded.length() - (1022 + 2.0 / 1024)), 1e-12);
    EXPECT_TRUE(folded.breaks().at(1).stop);
}

TEST(Oracle, AllowsEitherHeadingOnlyBesideACorner) {
    const Path path(ell);
    EXPECT_LT(path.facingError(2.95, 0.1, Vec2{0, 1}, 1e-3), 1e-3);
    EXPECT_GT(path.facingError(2.85, 0.1, Vec2{0, 1}, 1e-3), 1.5);
    EXPECT_GT(path.facingError(3, 0.1, Vec2{1, 1}, 1e-3), 0.7);
}

TEST(Oracle, TakesAnEndsHeadingFromALegOneUlpLong) {
    const Path path(Curve::cubic({0, 0}, {-3.9999998f, -4}, {-4, -4}, {-4, -4}));
    EXPECT_LT(angle(path.breaks().back().incoming, Vec2{-1, 0}), 1e-9);
}

TEST(Oracle, FindsTheClosestPoint) {
    EXPECT_LT(distance(Path(arch).closest(Vec2{5, 9}), Vec2{5, 7.5f}), 1e-12);
    EXPECT_LT(distance(Path(ell).closest(Vec2{9, 1.3f}), Vec2{3, 1.3f}), 1e-12);
}

TEST(Oracle, CountsLapsExactly) {
    EXPECT_NEAR(
        static_cast<double>(walk(10, PathPacing::speed(1), UINT64_MAX, everySecond, {}).distance),
        5, 1e-15);
    EXPECT_EQ(walk(10, PathPacing::speed(1), UINT64_MAX - 5, everySecond, {}).distance, 0);
    EXPECT_FALSE(
        walk(10, PathPacing::speed(3), 6, everySecond, PlaybackMode::loopNTimes(2)).finished);
    EXPECT_TRUE(
        walk(10, PathPacing::speed(3), 7, everySecond, PlaybackMode::loopNTimes(2)).finished);
}

TEST(Oracle, FindsTheEndsOfLapsBeyondTheDigitsOfADouble) {
    const Laps thirds(10, PathPacing::speed(3), everySecond);
    EXPECT_EQ(thirds.endOf(LapCount(1)), 4U);
    EXPECT_EQ(thirds.endOf(thirds.by(UINT64_MAX - 2)), UINT64_MAX - 5);
    EXPECT_TRUE(thirds.oneEndsAt(UINT64_MAX - 5));
    EXPECT_FALSE(thirds.oneEndsAt(UINT64_MAX - 4));
    EXPECT_EQ(thirds.endOf(LapCount(3'000'000'000'000'000'001)), 10'000'000'000'000'000'004U);
    EXPECT_EQ(thirds.endOf(LapCount(UINT64_MAX)), std::nullopt);

    const TimingProfile finest{TickPeriodNs{1}};
    const std::uint64_t pass = (std::uint64_t{1} << 62U) + 1;
    const Laps eased(10, PathPacing::eased(std::chrono::nanoseconds(pass), Easing::Linear), finest);
    EXPECT_EQ(eased.endOf(eased.by(UINT64_MAX)), 3 * pass);
}

TEST(Oracle, PlaysATweenThatOutlastsTheClock) {
    constexpr auto most = std::chrono::nanoseconds::max();
    const Tween<float> tween{0, {{1, most}, {2, most}, {9, most}}};
    const Walk last = walk(10, PathPacing::distanceTween(tween), UINT64_MAX, {TickPeriodNs{1}},
                           PlaybackMode::single());
    EXPECT_EQ(last.distance, 2);
    EXPECT_FALSE(last.finished);
}

TEST(Oracle, KeepsItsHeadingThroughAPauseOnASlantedLine) {
    const Path path(Curve::cubic({0, 0}, {3, 7}, {-3, -7}, {9, 21}));  // It stops at t = 1/3.
    ASSERT_EQ(path.breaks().size(), 3U);
    EXPECT_LT(angle(path.breaks()[1].incoming, Vec2{3, 7}), 1e-12);
    EXPECT_LT(angle(path.breaks()[1].outgoing, Vec2{3, 7}), 1e-12);
    EXPECT_GT(path.facingError(path.breaks()[1].distance, 0.1, Vec2{-3, -7}, 1e-3), 3);
}

using OracleVectors = SharedData;

TEST_F(OracleVectors, Cubics) {
    for (const Row& row : readTable("vectors/cubics.tsv")) {
        const auto point = [&](const std::string& i) {
            return Vec2{std::stof(row.at("x" + i)), std::stof(row.at("y" + i))};
        };
        const Path path(Curve::cubic(point("0"), point("1"), point("2"), point("3")));
        const Real length = std::stod(row.at("length"));
        const Point expected(std::stod(row.at("x")), std::stod(row.at("y")), 0);
        EXPECT_LT(std::abs(path.length() - length), 1e-11 * length) << row.at("name");
        // The file gives twelve digits.
        EXPECT_LT(distance(path.at(length * std::stod(row.at("fraction"))), expected),
                  1e-11 * (length + distance(expected, {})))
            << row.at("name");
    }
}

}  // namespace
}  // namespace arcwalk::properties::oracle
