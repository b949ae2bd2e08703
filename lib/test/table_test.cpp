#include <cfloat>
#include <vector>

#include "support/paths.h"

namespace arcwalk {
namespace {

using namespace test;

TEST(Table, StepsEvenlyInDistance) {
    EXPECT_FLOAT_EQ(arch.length(), 20);
    EXPECT_TRUE(near(arch.atDistance(5), {1.0589254f, 4.8352395f}));
}

TEST(Table, KeepsATighterToleranceWhenAsked) {
    // The arch's distance is 30t - 30t² + 20t³.
    const ArcLengthTable table = arch.arcTable(1e-5f);
    for (int i = 0; i <= 64; ++i) {
        const float t = static_cast<float>(i) / 64;
        EXPECT_TRUE(near(table.atDistance(t * (30 + t * (20 * t - 30))), arch.at(t), 1e-5f)) << t;
    }
}

TEST(Table, BakesWithAnyTolerance) {
    for (const float tolerance : {0.0f, -1.0f, NAN, INFINITY, FLT_TRUE_MIN}) {
        EXPECT_TRUE(near(arch.arcTable(tolerance).atDistance(10), {5, 7.5f}, 0.002f)) << tolerance;
    }
}

TEST(Table, BakesAtAnyScale) {
    for (const float k : {1e-30f, 1e-6f, 1e7f, 1e37f}) {
        const ArcLengthTable table =
            Curve::cubic({0, 0}, {0, 10 * k}, {10 * k, 10 * k}, {10 * k, 0}).arcTable();
        EXPECT_FLOAT_EQ(table.length() / k, 20);
        EXPECT_TRUE(near(table.atDistance(5 * k) / k, {1.0589254f, 4.8352395f}, 0.002f)) << k;
        EXPECT_TRUE(near(table.tangentAtDistance(10 * k), {1, 0})) << k;
    }
}

TEST(Table, MeasuresFoldsAndStraightQuadratics) {
    EXPECT_FLOAT_EQ(Curve::quadratic({0, 0}, {6, 0}, {0, 0}).length(), 6);
    EXPECT_FLOAT_EQ(Curve::quadratic({0, 0}, {3, 4}, {6, 8}).length(), 10);
}

// A game may take the arc cosine of one, or the angle of both.
TEST(Table, AFacingIsUnitWithNoAxisOverOneAndNoNegativeZeroOnALine) {
    const ArcLengthTable table = Curve(arch).quadraticTo({40, 0.01f}, {90, 0}).arcTable(1);
    for (int i = 0; i < 100'000; ++i) {
        const float s = static_cast<float>(i) / 1000;
        const Vec2 facing = table.tangentAtDistance(s);
        ASSERT_NEAR(std::hypot(double{facing.x}, double{facing.y}), 1, 6e-7) << s;
        ASSERT_LE(std::max(std::abs(facing.x), std::abs(facing.y)), 1) << s;
    }
    for (const float s : {0.0f, 1.0f, 9.0f, 10.0f}) {
        const Vec2 facing = line.reversed().tangentAtDistance(s);
        EXPECT_EQ(facing.x, -1);
        EXPECT_GT(std::atan2(facing.y, facing.x), 0) << s;
    }
}

TEST(Table, FacesTheWayInAtCornersAndAtTheEnd) {
    EXPECT_EQ(ell.tangentAtDistance(3), (Vec2{1, 0}));
    EXPECT_EQ(ell.tangentAtDistance(7), (Vec2{0, 1}));
    EXPECT_EQ(Curve::quadratic({0, 0}, {6, 0}, {0, 0}).tangentAtDistance(3), (Vec2{1, 0}));
}

TEST(Table, FacesTheWayInAtACornerWhoseDistanceRoundsUp) {
    const Curve first = Curve::line({0, 0}, {1, 2});
    ASSERT_GT(double{first.length()}, std::sqrt(5.0));
    EXPECT_TRUE(near(Curve(first).lineTo({1, -9}).tangentAtDistance(first.length()),
                     Vec2{1, 2} / first.length()));
}

TEST(Table, FacingDoesNotRunOnPastATightCorner) {
    const ArcLengthTable table = Curve{}
                                     .lineTo({1, 0})
                                     .lineTo({-700, -576})
                                     .quadraticTo({-704.1875f, -576.4375f}, {-704.25f, -576.375f})
                                     .lineTo({0, 0})
                                     .arcTable();
    EXPECT_TRUE(near(table.tangentAtDistance(912.5602f), {0.7738655f, 0.63335f}));
}

TEST(Table, GapsAddNoLength) {
    Curve curve = line;
    curve.segments.push_back(Curve::line({50, 50}, {50, 60}).segments[0]);
    EXPECT_EQ(curve.length(), 20);
    EXPECT_EQ(curve.atDistance(10), (Vec2{10, 0}));
    EXPECT_EQ(curve.atDistance(11), (Vec2{50, 51}));
}

TEST(Table, ADefaultOneIsEmpty) {
    const ArcLengthTable table;
    EXPECT_EQ(table.length(), 0);
    EXPECT_EQ(table.sample(1), PathSample{});
    EXPECT_EQ(table.atDistance(1), Vec2{});
    EXPECT_EQ(table.closestDistance({1, 1}), 0);
    EXPECT_FALSE(table.error());
}

TEST(Table, SaysWhyItCouldNotBake) {
    const ArcLengthTable poisoned = Curve(ell).lineTo({INFINITY, 0}).arcTable();
    EXPECT_EQ(poisoned.sample(1), PathSample{});
    EXPECT_EQ(poisoned.error(),
              (Error{ErrorCode::InvalidArgument, "segment 2 has a point that is not finite"}));

    const ArcLengthTable endless = Curve::line({-FLT_MAX, 0}, {FLT_MAX, 0}).arcTable();
    EXPECT_EQ(endless.length(), 0);
    EXPECT_EQ(endless.error().value_or(Error{}).code, ErrorCode::TooLarge);

    EXPECT_TRUE(Curve::line({FLT_MAX, 0}, {1e38f, 1e38f}).arcTable().error());
    EXPECT_FALSE((
        Curve{{{{0, 0}, {1, 0}, {NAN, NAN}, {NAN, NAN}, CurveDegree::Linear}}}.arcTable().error()));
}

TEST(Table, FindsTinySegmentsBesideHugeOnes) {
    Curve stairs;
    Vec2 at;
    for (int i = 0; i < 1000; ++i)
        stairs.lineTo(at += (i % 2 == 0 ? Vec2{1, 0} : Vec2{0, 1}) / 1024);
    const ArcLengthTable table = Curve(stairs).lineTo({1e5f, 0}).arcTable();
    std::vector<float> joints(stairs.count());
    for (std::size_t i = 0; i < joints.size(); ++i) joints[i] = static_cast<float>(i + 1) / 1024;
    std::vector<Vec2> positions(joints.size());
    std::vector<Vec2> facings(joints.size());
    table.sample(joints, positions, facings);
    for (std::size_t i = 0; i < joints.size(); ++i) {
        EXPECT_EQ(table.atDistance(joints[i]), stairs.segments[i].p1);
        EXPECT_EQ(positions[i], stairs.segments[i].p1);
    }
}

TEST(Table, ABatchDoesWhatTheShortestSpanHolds) {
    const std::vector<float> distances(40, 5);
    std::vector<Vec2> positions(40);
    std::vector<Vec2> facings(33);
    EXPECT_EQ(ell.arcTable().sample(distances, positions, facings), 33U);
    EXPECT_EQ(positions[32], (Vec2{3, 2}));
    EXPECT_EQ(positions[33], Vec2{});
}

TEST(Table, ABatchLeavesOutWhatIsNotWanted) {
    const std::vector<float> distances(300, 5);
    std::vector<Vec2> positions(301);
    std::vector<Vec2> facings(299);
    EXPECT_EQ(ell.arcTable().sample(distances, positions), 300U);
    EXPECT_EQ(positions[299], (Vec2{3, 2}));
    EXPECT_EQ(positions[300], Vec2{});
    EXPECT_EQ(ell.arcTable().sample(distances, {}, facings), 299U);
    EXPECT_EQ(facings, std::vector<Vec2>(299, {0, 1}));
    EXPECT_EQ(ell.arcTable().sample(distances, {}, {}), 0U);
}

TEST(Closest, IsRightInTheLastInterval) {
    EXPECT_EQ(Curve::line({0, 0}, {11, 0}).arcTable().closestDistance({10, 1}), 10);
}

TEST(Closest, LooksPastARepeatedFirstPoint) {
    EXPECT_EQ(Curve::line({2, 2}, {2, 2}).lineTo({5, 6}).arcTable().closestDistance({5, 6}), 5);
}

TEST(Closest, GivesATieToTheEarlier) {
    EXPECT_EQ(Curve(line).lineTo({0, 0}).arcTable().closestDistance({4, 1}), 4);
    EXPECT_EQ(arch.arcTable().closestDistance({5, -3}), 0);
}

TEST(Closest, HoldsForAFarQuery) {
    const ArcLengthTable table = Curve::line({0, 0}, {0, -1e-20f}).arcTable();
    EXPECT_EQ(table.closestDistance({0, -1}), table.length());
    for (const float x : {NAN, INFINITY}) EXPECT_EQ(line.arcTable().closestDistance({x, 0}), 0);
}

TEST(Closest, LandsOnTheNearSideOfAGap) {
    Curve curve = line;
    curve.segments.push_back(Curve::line({50, 50}, {50, 60}).segments[0]);
    const ArcLengthTable table = curve.arcTable();
    EXPECT_TRUE(near(table.atDistance(table.closestDistance({50, 45})), {50, 50}));
    EXPECT_TRUE(near(table.atDistance(table.closestDistance({15, 0})), {10, 0}));
}

TEST(Closest, IsNotDrawnToAnEndWhoseHandleIsOnIt) {
    const Vec2 end{8.6f, 8.9f};
    const Vec2 target{8, 2.3f};
    const ArcLengthTable table = Curve::cubic({-5.8f, 5.8f}, {7.5f, 8.2f}, end, end).arcTable();
    const auto [position, facing] = table.sample(table.closestDistance(target));
    const Vec2 way = target - position;
    EXPECT_NEAR(way.x * facing.x + way.y * facing.y, 0, 0.01);
}

TEST(Closest, TellsPointsApartFromFurtherOffThanADoubleCan) {
    const ArcLengthTable table = Curve::line({0, 0}, {3, 4}).lineTo({6, 0}).arcTable();
    for (const float far : {1e15f, 1e30f}) {
        EXPECT_EQ(table.closestDistance({far, 0}), 10);
        EXPECT_EQ(table.closestDistance({-far, 0}), 0);
    }
}

// Far along a path, the float nearest to a joint may lie beyond it by a good part of a tight bend.
TEST(Table, ABendDoesNotTurnOnPastItsEnd) {
    for (int i = 0; i < 200; ++i) {
        const Curve bend =
            Curve::arc({0, 0.02f}, 0.02f, -1.5707964f, 0.5f + static_cast<float>(i) / 1000);
        const Vec2 out = bend.tangent(1);
        const Curve path =
            Curve::line({-600, 0}, {600, 0}).lineTo({0, 0}).append(bend).lineTo(out * 9);
        const ArcLengthTable table = path.arcTable();
        const Vec2 facing = table.tangentAtDistance(table.jointDistance(3));
        EXPECT_LT(out.x * facing.y - out.y * facing.x, 1e-3f) << i;
    }
}

}  // namespace
}  // namespace arcwalk
