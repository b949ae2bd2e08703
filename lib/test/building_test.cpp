// Arcs, and curves made of other curves.
#include <cfloat>
#include <numbers>

#include "support/paths.h"

namespace arcwalk {
namespace {

using namespace test;

constexpr float pi = std::numbers::pi_v<float>;

TEST(Arc, RunsFromXTowardYAndItsQuarterTurnsAreExact) {
    const Curve quarter = Curve::arc({0, 0}, 100, 0, pi / 2);
    EXPECT_EQ(quarter.at(0), (Vec2{100, 0}));
    EXPECT_EQ(quarter.at(1), (Vec2{0, 100}));
    EXPECT_EQ(quarter.tangent(1), (Vec2{-1, 0}));
    EXPECT_FALSE(quarter.closed);
    EXPECT_EQ(Curve::arc({0, 0}, 100, pi, -3 * pi / 2).at(1), (Vec2{0, -100}));
    EXPECT_EQ(Curve3::arc({1, 2, 3}, -5, 0, pi).at(1), (Vec3{6, 2, 3}));
    EXPECT_NE(Curve::arc({0, 0}, 100, 0, 3.141592f).at(1).y, 0);
}

TEST(Arc, WholeTurnsAreClosed) {
    for (const float turns : {1.0f, -1.0f, 3.0f}) {
        const Curve circle = Curve::arc({7, 9}, 50, 0.3f, 2 * pi * turns);
        EXPECT_TRUE(circle.closed);
        EXPECT_EQ(circle.at(0), circle.at(1));
        EXPECT_NEAR(circle.length() / std::abs(turns), 100 * pi, 0.002);
    }
    EXPECT_FALSE(Curve::arc({}, 50, 0, 3 * pi).closed);
}

TEST(Arc, HasNoMoreCubicsThanItNeeds) {
    EXPECT_EQ(Curve::arc({}, 1, 0, 2 * pi).count(), 4U);
    EXPECT_EQ(Curve::arc({}, 100, 0, 2 * pi).count(), 8U);
    EXPECT_EQ(Curve::arc({}, -100, 0, 0.1f).count(), 1U);
    EXPECT_LT(Curve::arc({}, FLT_MAX / 2, 0, 2 * pi).count(), 60U);
}

TEST(Arc, OfNoSweepOrRadiusIsAPoint) {
    const Curve none = Curve::arc({1, 2}, 3, 0, 0);
    EXPECT_EQ(none.length(), 0);
    EXPECT_EQ(none.atDistance(0), (Vec2{4, 2}));
    EXPECT_FALSE(none.closed);
    EXPECT_EQ(Curve::arc({1, 2}, 0, 1, 1).atDistance(9), (Vec2{1, 2}));
}

TEST(Arc, ThatIsNotFiniteOrIsEndlessBakesToAnError) {
    for (const float bad : {NAN, INFINITY, -INFINITY}) {
        EXPECT_TRUE(Curve::arc({bad, 0}, 1, 0, 1).arcTable().error());
        EXPECT_TRUE(Curve::arc({}, bad, 0, 1).arcTable().error());
        EXPECT_TRUE(Curve::arc({}, 1, bad, 1).arcTable().error());
        EXPECT_TRUE(Curve::arc({}, 1, 0, bad).arcTable().error());
    }
    EXPECT_TRUE(Curve::arc({}, 1, 0, -6300).arcTable().error());
    EXPECT_FALSE(Curve::arc({}, 1, FLT_MAX, 2000 * pi).arcTable().error());
}

TEST(Append, AddsNoJoiningLineAndOpensTheCurve) {
    Curve both = Curve(line).close().append(ell);
    EXPECT_EQ(both.length(), 27);
    EXPECT_FALSE(both.closed);
    EXPECT_EQ(both.append(both).count(), 8U);
    EXPECT_EQ(both.segments[7], ell.segments[1]);
}

TEST(Close, AddsALineOnlyIfItIsNeeded) {
    Curve triangle = Curve(ell).close();
    EXPECT_TRUE(triangle.closed);
    EXPECT_EQ(triangle.length(), 12);
    EXPECT_EQ(triangle.close().count(), 3U);
    EXPECT_EQ(Curve(line).lineTo({0, 1e-5f}).close().count(), 3U);
    EXPECT_EQ(Curve().close(), (Curve{.closed = true}));
}

TEST(Close, LeavesTheSeamItsFacingWhereOnlyRoundingPartsTheEnds) {
    const Curve ring = Curve::arc({}, 100, 0, 1).append(Curve::arc({}, 100, 1, 2 * pi - 1)).close();
    ASSERT_NE(ring.segments.back().end(), ring.segments.front().p0);
    EXPECT_EQ(ring.segments.back().degree, CurveDegree::Cubic);
}

TEST(Transformed, MapsTheControlPointsAndNoOthers) {
    const Curve curve = Curve(line).quadraticTo({1, 2}, {3, 4}).cubicTo({5, 6}, {7, 8}, {0, 0});
    int calls = 0;
    const Curve moved = Curve(curve).close().transformed([&](Vec2 p) {
        ++calls;
        return p * 2 + Vec2{1, 0};
    });
    EXPECT_EQ(calls, 2 + 3 + 4);
    EXPECT_EQ(moved, Curve::line({1, 0}, {21, 0})
                         .quadraticTo({3, 4}, {7, 8})
                         .cubicTo({11, 12}, {15, 16}, {1, 0})
                         .close());
    EXPECT_EQ(line.transformed([](Vec2 p) {
        return Vec3{p.y, 5, p.x};
    }),
              Curve3::line({0, 5, 0}, {0, 5, 10}));
}

TEST(Segment, PointsThatAreLeftOutRepeatTheLast) {
    Curve curve;
    curve.segments.push_back({{100, 100}, {200, 100}});
    EXPECT_EQ(curve.length(), 100);
    EXPECT_EQ((CurveSegment{{1, 1}, {2, 1}, {2, 2}}.end()), (Vec2{2, 2}));
}

TEST(Segment, IsComparedByItsDegreeAndThePointsThatItUses) {
    for (const auto degree : {CurveDegree::Linear, CurveDegree::Quadratic, CurveDegree::Cubic}) {
        const CurveSegment segment{.degree = degree};
        int index = 0;
        for (const auto point :
             {&CurveSegment::p0, &CurveSegment::p1, &CurveSegment::p2, &CurveSegment::p3}) {
            CurveSegment other = segment;
            other.*point = {1, 1};
            EXPECT_EQ(other == segment, index++ > static_cast<int>(degree));
        }
        EXPECT_EQ(segment == CurveSegment{}, degree == CurveDegree::Cubic);
    }
}

}  // namespace
}  // namespace arcwalk
