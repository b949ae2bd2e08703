#include <array>
#include <vector>

#include "support/paths.h"

namespace arcwalk {
namespace {

using namespace test;

TEST(Vec, Arithmetic) {
    Vec3 v = 2 * Vec3{1, 2, 3} - Vec3{1, 1, 1} / 2;
    EXPECT_EQ(v, (Vec3{1.5f, 3.5f, 5.5f}));
    EXPECT_EQ(((v += v) -= Vec3{1, 1, 1}) *= 3, (Vec3{6, 18, 30}));
    EXPECT_EQ(v /= -6, -(Vec3{1, 3, 5}));
    EXPECT_EQ((Vec2{1, 2} * 3 - Vec2{4, 2} / 2), (Vec2{1, 5}));
}

TEST(Vec, LerpIsExactAtItsEndsAndNotClamped) {
    EXPECT_EQ(lerp(Vec2{0.1f, 1e30f}, Vec2{1e30f, 0.3f}, 0), (Vec2{0.1f, 1e30f}));
    EXPECT_EQ(lerp(Vec2{0.1f, 1e30f}, Vec2{1e30f, 0.3f}, 1), (Vec2{1e30f, 0.3f}));
    EXPECT_EQ(lerp(Vec3{}, Vec3{2, 4, 6}, 1.5f), (Vec3{3, 6, 9}));
}

TEST(Curve, ChainsFromTheOriginOrTheLastEnd) {
    Curve curve =
        Curve{}.lineTo({1, 0}).quadraticTo({2, 0}, {2, 1}).cubicTo({2, 2}, {3, 3}, {4, 4});
    curve.lineTo({5, 5});
    ASSERT_EQ(curve.count(), 4U);
    EXPECT_EQ(curve.segments[0].p0, Vec2{});
    EXPECT_EQ(curve.segments[2].p0, (Vec2{2, 1}));
    EXPECT_EQ(curve.segments[3].p0, (Vec2{4, 4}));
}

TEST(Curve, HermiteHandlesAreAThirdOfTheTangents) {
    EXPECT_EQ(Curve::hermite({0, 0}, {0, 30}, {10, 0}, {0, -30}), arch);
}

TEST(Curve, SegmentsShareTheParameterEqually) {
    EXPECT_EQ(ell.at(0.25f), (Vec2{1.5f, 0}));
    EXPECT_EQ(ell.tangent(0.5f), (Vec2{0, 1}));  // A joint is the later segment's.
    EXPECT_EQ(ell.at(7), (Vec2{3, 4}));
    EXPECT_EQ(ell.at(NAN), Vec2{});
    EXPECT_EQ(arch.at(0.25f), (Vec2{1.5625f, 5.625f}));
    EXPECT_EQ(Curve{}.at(0.5f), Vec2{});
}

TEST(Curve, TangentIsZeroOnlyWithoutAnyLength) {
    const Curve padded = Curve{}.lineTo({0, 0}).lineTo({0, 2}).lineTo({0, 2}).lineTo({2, 2});
    EXPECT_EQ(padded.tangent(0.1f), (Vec2{0, 1}));
    EXPECT_EQ(padded.tangent(0.6f), (Vec2{0, 1}));
    EXPECT_EQ(Curve::quadratic({0, 0}, {6, 0}, {0, 0}).tangent(0.5f), (Vec2{1, 0}));
    EXPECT_EQ(Curve::line({1, 1}, {1, 1}).tangent(0.5f), Vec2{});
    EXPECT_EQ(Curve{}.tangent(0), Vec2{});
}

TEST(Curve, EndsExactlyAlongItsLastLegHoweverShort) {
    EXPECT_EQ(Curve::cubic({0, 0}, {0, 9}, {9, 9}, {9, 9}).tangent(1), (Vec2{1, 0}));
    EXPECT_EQ(Curve::cubic({-1e6f, 0}, {-1e6f, 5}, {0, -1e-6f}, {0, 0}).tangent(1), (Vec2{0, 1}));
}

TEST(Curve, AnswersByDistanceAsItsTableDoes) {
    EXPECT_EQ(arch.length(), arch.arcTable().length());
    EXPECT_EQ(arch.atDistance(5), arch.arcTable().atDistance(5));
    EXPECT_EQ(arch.tangentAtDistance(5), arch.arcTable().sample(5).facing);
}

TEST(Spline, HasASegmentBetweenEachTwoPoints) {
    const std::vector<Vec2> points{{0, 0}, {6, 0}, {6, 6}};
    EXPECT_EQ(Curve::throughPoints(points).segments[0],
              (CurveSegment{{0, 0}, {2, 0}, {5, -1}, {6, 0}}));
    EXPECT_EQ(Curve::throughPoints(points, true).count(), 3U);
    EXPECT_TRUE(Curve::throughPoints(points, true).closed);
}

template <AnyVec V>
void expectOneWaypointIsThePath(V point) {
    using C = BasicCurve<V>;
    const std::span one(&point, 1);
    for (const bool closed : {false, true}) {
        for (const C& curve : {C::polyline(one, closed), C::throughPoints(one, closed),
                               C::throughPoints(one, closed, 0.5f)}) {
            EXPECT_EQ(curve.count(), 1U);
            EXPECT_EQ(curve.closed, closed);
            EXPECT_EQ(curve.length(), 0);
            EXPECT_EQ(curve.at(0.5f), point);
            EXPECT_EQ(curve.atDistance(3), point);
            EXPECT_EQ(C(curve).lineTo(point + V{10, 0}).length(), 10);
        }
        EXPECT_TRUE(C::polyline({}, closed).empty() && C::throughPoints({}, closed).empty());
    }
}

TEST(Curve, OfOneWaypointLiesOnIt) {
    expectOneWaypointIsThePath(Vec2{500, 300});
    expectOneWaypointIsThePath(Vec3{500, 300, -7});
}

template <class Second>
concept Splines = requires(std::span<const Vec2> points) {
    Curve::throughPoints(points, Second{});
};

template <class Second>
concept SplinesAList = requires {
    Curve::throughPoints({{0, 0}, {9, 0}}, Second{});
};

TEST(Spline, PointsMayBeListedInBraces) {
    const std::vector<Vec2> points{{0, 0}, {9, 0}, {9, 4}};
    EXPECT_EQ(Curve::polyline({{0, 0}, {9, 0}, {9, 4}}, true), Curve::polyline(points, true));
    EXPECT_EQ(Curve::throughPoints({{0, 0}, {9, 0}, {9, 4}}, true, 0.5f),
              Curve::throughPoints(points, true, 0.5f));
}

TEST(Spline, AnAlphaInPlaceOfClosedDoesNotCompile) {
    EXPECT_TRUE(SplinesAList<bool> && !SplinesAList<float>);
    EXPECT_TRUE(Splines<bool>);
    EXPECT_FALSE(Splines<float>);
}

TEST(Spline, CentripetalDoesNotOvershootAShortLeg) {
    const std::array<Vec2, 4> points{{{0, 0}, {100, 0}, {101, 0}, {200, 0}}};
    EXPECT_GT(Curve::throughPoints(points).length(), 210);
    EXPECT_FLOAT_EQ(Curve::throughPoints(points, false, 0.5f).length(), 200);
    EXPECT_EQ(Curve::throughPoints(points, false, 9), Curve::throughPoints(points, false, 1));
}

TEST(Spline, ARepeatedPointOnlyAddsASegmentOfNoLength) {
    const std::vector<Vec2> once{{0, 0}, {6, 0}, {6, 9}};
    const std::vector<Vec2> twice{{0, 0}, {6, 0}, {6, 0}, {6, 9}};
    Curve curve = Curve::throughPoints(twice, false, 0.5f);
    EXPECT_EQ(Curve{{curve.segments[1]}}.length(), 0);
    curve.segments.erase(curve.segments.begin() + 1);
    EXPECT_EQ(curve, Curve::throughPoints(once, false, 0.5f));
}

TEST(Reversed, RunsTheOtherWay) {
    EXPECT_EQ(ell.reversed(), Curve::line({3, 4}, {3, 0}).lineTo({0, 0}));
    EXPECT_EQ(arch.reversed(), Curve::cubic({10, 0}, {10, 10}, {0, 10}, {0, 0}));
    EXPECT_EQ(Curve::quadratic({0, 0}, {1, 2}, {3, 0}).reversed(),
              Curve::quadratic({3, 0}, {1, 2}, {0, 0}));
    EXPECT_TRUE((Curve{.closed = true}.reversed().closed));
}

TEST(Slice, IsMadeOfTrueSubSegments) {
    EXPECT_EQ(arch.slice(0, 10), Curve::cubic({0, 0}, {0, 5}, {2.5f, 7.5f}, {5, 7.5f}));
    EXPECT_EQ(ell.slice(1, 5), Curve::line({1, 0}, {3, 0}).lineTo({3, 2}));
    EXPECT_EQ(ell.slice(NAN, 99), ell);
    EXPECT_EQ(arch.slice(0, 5.9375f).segments.at(0).p3, arch.at(0.25f));
}

TEST(Slice, LeavesNoSliverAtAJointThatIsNoFloat) {
    const Curve first = Curve::line({0, 0}, {1, 2});
    EXPECT_EQ(Curve(first).lineTo({1, 9}).slice(0, first.length()), first);
}

TEST(Slice, EndsWhereTheTableDoes) {
    Curve curve = Curve::cubic({30, 20}, {0, 10}, {10, 0}, {30, 10})
                      .cubicTo({30, 20}, {10, 10}, {10, 20})
                      .cubicTo({30, 20}, {0, 10}, {30, 0});
    EXPECT_EQ(curve.slice(0, curve.length()), curve);
    curve.closed = true;
    EXPECT_EQ(curve.slice(1e9f, curve.length()).length(), 0);
}

TEST(Slice, ToTheLengthKeepsTheEndExactly) {
    const Curve tailed = Curve(line).lineTo({10, 1e-7f});
    EXPECT_EQ(tailed.slice(0, tailed.length()), tailed);
    for (const Curve& curve : {arch.reversed(), line.reversed()}) {
        EXPECT_EQ(curve.slice(3, 99).segments.back().end(), Vec2{});
    }
}

TEST(Slice, OfNoLengthIsItsPoint) {
    EXPECT_EQ(ell.slice(5, 5), Curve::line({3, 2}, {3, 2}));
    EXPECT_EQ(ell.slice(-2, -1), Curve::line({0, 0}, {0, 0}));
    EXPECT_EQ(ell.slice(8, 9), Curve::line({3, 4}, {3, 4}));
}

TEST(Slice, PassesOverACubicThatIsAPoint) {
    EXPECT_EQ(Curve::cubic({}, {}, {}, {}).lineTo({8, 0}).slice(2, 6), Curve::line({2, 0}, {6, 0}));
}

TEST(Slice, CutsEvenASubnormalPath) {
    EXPECT_EQ(Curve::line({}, {0x1p-140f, 0}).slice(0, 0x1p-141f), Curve::line({}, {0x1p-141f, 0}));
}

TEST(Slice, BackwardCrossesOnlyASeam) {
    Curve triangle = Curve(ell).lineTo({0, 0});
    EXPECT_TRUE(triangle.slice(7, 1).empty());
    triangle.closed = true;
    EXPECT_EQ(triangle.slice(7, 1), Curve::line({3, 4}, {0, 0}).lineTo({1, 0}));
}

TEST(Slice, OfACurveThatCannotBeBakedIsEmpty) {
    EXPECT_TRUE(Curve{}.slice(0, 1).empty());
    EXPECT_TRUE(Curve::quadratic({0, 0}, {NAN, 0}, {1, 0}).slice(0, 1).empty());
}

}  // namespace
}  // namespace arcwalk
