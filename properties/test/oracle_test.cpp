// The oracle, against closed forms and outside answers.
#include <cmath>

#include <arcwalk/properties/oracle.h>

#include "support/paths.h"
#include "support/shared_data.h"

namespace arcwalk::properties::oracle {
namespace {

using namespace arcwalk::test;

TEST(Oracle, MeasuresClosedFormsToFifteenDigits) {
    EXPECT_LT(std::abs(Path(arch).length() - 20), 2e-14L);
    EXPECT_LT(distance(Path(arch).at(5.9375L), Vec2{1.5625f, 5.625f}), 2e-14L);
    // y = x² up to 1, and a cusp.
    EXPECT_LT(std::abs(Path(Curve::quadratic({0, 0}, {0.5f, 0}, {1, 1})).length() -
                       (2 * std::sqrt(5.0L) + std::asinh(2.0L)) / 4),
              2e-15L);
    EXPECT_LT(std::abs(Path(Curve::cubic({0, 0}, {1, 1}, {0, 1}, {1, 0})).length() -
                       (2 * std::sqrt(2.0L) - 1)),
              2e-15L);
}

TEST(Oracle, FindsAFoldRightBesideAnEnd) {
    const Path folded(Curve::quadratic({0, 0}, {-1, 0}, {1022, 0}));  // It turns at t = 1/1024.
    EXPECT_LT(std::abs(folded.length() - (1022 + 2.0L / 1024)), 1e-12L);
    EXPECT_TRUE(folded.breaks().at(1).stop);
}

TEST(Oracle, AllowsEitherHeadingOnlyBesideACorner) {
    const Path path(ell);
    EXPECT_LT(path.facingError(2.95L, 0.1L, Vec2{0, 1}, 1e-3L), 1e-3L);
    EXPECT_GT(path.facingError(2.85L, 0.1L, Vec2{0, 1}, 1e-3L), 1.5L);
    EXPECT_GT(path.facingError(3, 0.1L, Vec2{1, 1}, 1e-3L), 0.7L);
}

TEST(Oracle, TakesAnEndsHeadingFromALegOneUlpLong) {
    const Path path(Curve::cubic({0, 0}, {-3.9999998f, -4}, {-4, -4}, {-4, -4}));
    EXPECT_LT(angle(path.breaks().back().incoming, Vec2{-1, 0}), 1e-9L);
}

TEST(Oracle, FindsTheClosestPoint) {
    EXPECT_LT(distance(Path(arch).closest(Vec2{5, 9}), Vec2{5, 7.5f}), 1e-12L);
    EXPECT_LT(distance(Path(ell).closest(Vec2{9, 1.3f}), Vec2{3, 1.3f}), 1e-12L);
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

using OracleVectors = SharedData;

TEST_F(OracleVectors, Cubics) {
    for (const Row& row : readTable("vectors/cubics.tsv")) {
        const auto point = [&](const std::string& i) {
            return Vec2{std::stof(row.at("x" + i)), std::stof(row.at("y" + i))};
        };
        const Path path(Curve::cubic(point("0"), point("1"), point("2"), point("3")));
        const Real length = std::stold(row.at("length"));
        const Point expected(std::stold(row.at("x")), std::stold(row.at("y")), 0);
        EXPECT_LT(std::abs(path.length() - length), 1e-11L * length) << row.at("name");
        // The file gives twelve digits.
        EXPECT_LT(distance(path.at(length * std::stold(row.at("fraction"))), expected),
                  1e-11L * (length + distance(expected, {})))
            << row.at("name");
    }
}

}  // namespace
}  // namespace arcwalk::properties::oracle
