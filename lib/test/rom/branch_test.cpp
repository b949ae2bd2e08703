#include <climits>
#include <map>

#include <gtest/gtest.h>

#include <arcwalk/rom/branch.h>

namespace arcwalk::rom {
namespace {

ObjectId next(const CurvePoint& point, const Branch& branch) {
    Random random{5};
    const ObjectId id = *nextPoint(point, branch, random);
    EXPECT_EQ(random, Random{5}) << "only a random choice may draw";
    return id;
}

TEST(Branch, TheIndexCountsCandidatesAndStopsAtTheLast) {
    const CurvePoint point{.links = {noLink, 0, 0x8000'0000, 40}};
    EXPECT_EQ(next(point, {.pathIndex = 0}), 0U);
    EXPECT_EQ(next(point, {.pathIndex = 1}), 40U);
    EXPECT_EQ(next(point, {.pathIndex = 2}), 40U);
    EXPECT_EQ(next(point, {.pathIndex = INT_MAX}), 40U);
}

TEST(Branch, TheLowFlagBitsTellTheDirection) {
    const CurvePoint point{.links = {10, 20, 30, 40}, .flags = 0xF5};
    EXPECT_EQ(next(point, {Direction::Forward, noLink, 0}), 20U);
    EXPECT_EQ(next(point, {Direction::Forward, noLink, 1}), 40U);
    EXPECT_EQ(next(point, {Direction::Backward, noLink, 0}), 10U);
    EXPECT_EQ(next(point, {Direction::Backward, noLink, 1}), 30U);
}

TEST(Branch, ThePreviousPointIsLeftOutOfEverySlot) {
    EXPECT_EQ(next({.links = {10, 10, 30, 10}}, {.cameFrom = 10, .pathIndex = 3}), 30U);
    EXPECT_EQ(next({.links = {10, 10, 10, 10}}, {.cameFrom = 10}), noLink);
    EXPECT_EQ(next({}, {.pathIndex = randomPath}), noLink);
}

TEST(Branch, AnIndexBelowMinusOneIsAnErrorEvenAtADeadEnd) {
    Random random;
    EXPECT_EQ(nextPoint({}, {.pathIndex = -2}, random).error().code, ErrorCode::InvalidArgument);
    EXPECT_FALSE(nextPoint({.links = {1, 2, 3, 4}}, {.pathIndex = INT_MIN}, random));
}

TEST(Branch, ARandomChoiceIsEvenOverTheCandidates) {
    const CurvePoint point{.links = {10, 20, 30, 40}, .flags = 0x02};
    Random random;
    std::map<ObjectId, int> counts;
    for (int i = 0; i < 9000; ++i) ++counts[*nextPoint(point, {.pathIndex = randomPath}, random)];
    EXPECT_EQ(counts.size(), 3U);
    for (const ObjectId id : {10, 30, 40}) EXPECT_NEAR(counts[id], 3000, 180);  // Four sigma.
}

TEST(Random, IsSplitMix64OnEveryPlatform) {
    Random random;
    EXPECT_EQ(random.below(0), 0U);
    EXPECT_EQ(random.below(1'000'000'007), 0xE220'A839'7B1D'CDAFU % 1'000'000'007);
    EXPECT_EQ(random.below(UINT32_MAX), 0x6E78'9E6A'A1B9'65F4U % UINT32_MAX);
}

}  // namespace
}  // namespace arcwalk::rom
