// Joints, curvature and the nearest point within a window.
#include <cfloat>
#include <random>
#include <vector>

#include "support/paths.h"

namespace arcwalk {
namespace {

using namespace test;
using Points = std::vector<Vec2>;

const Points square{{0, 0}, {10, 0}, {10, 10}, {0, 10}};

Points scatter(std::mt19937& random, std::size_t count) {
    Points points(count);
    for (Vec2& p : points) p = Vec2{float(random() % 16384), float(random() % 16384)} / 8;
    return points;
}

float gap(Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y); }

TEST(Polyline, JoinsThePointsAndClosesIfAsked) {
    EXPECT_EQ(Curve::polyline(Points{{0, 0}, {3, 0}, {3, 4}}), ell);
    EXPECT_EQ(Curve::polyline(Points{{0, 0}, {10, 0}}), line);
    const Curve loop = Curve::polyline(square, true);
    EXPECT_TRUE(loop.closed);
    EXPECT_EQ(loop.length(), 40);
}

TEST(Joints, SayWhereSegmentsStartAndWhichOwnsADistance) {
    const ArcLengthTable table =
        Curve::polyline(Points{{0, 0}, {0, 0}, {3, 0}, {3, 0}, {3, 4}, {3, 4}}).arcTable();
    const std::array<float, 7> joints{0, 0, 3, 3, 7, 7, 7};
    for (std::size_t i = 0; i < joints.size(); ++i) EXPECT_EQ(table.jointDistance(i), joints[i]);
    for (const float s : {-1.0f, NAN, 0.0f, 3.0f}) EXPECT_EQ(table.segmentAt(s), 1U);
    for (const float s : {std::nextafter(3.0f, 4.0f), 7.0f, 9.0f})
        EXPECT_EQ(table.segmentAt(s), 3U);
    for (const ArcLengthTable& none : {ArcLengthTable{}, Curve::line({1, 1}, {1, 1}).arcTable()}) {
        EXPECT_EQ(none.jointDistance(0), 0);
        EXPECT_EQ(none.segmentAt(1), 0U);
        EXPECT_EQ(none.curvatureAtDistance(1), 0);
        EXPECT_EQ(none.closestDistanceWithin({1, 1}, 1, 2), 0);
    }
}

TEST(Joints, ACornerFacesTheWayItCameInHoweverItIsFound) {
    std::mt19937 random(3);
    for (int round = 0; round < 600; ++round) {
        const Points points =
            round == 0 ? Points{{0, 0}, {1400, 200}, {1400, 0}} : scatter(random, 5);
        Curve curve = Curve::polyline(points);
        if (round % 2 == 1) curve.segments[0] = {points[0], {-99, -99}, {0, -99}, points[1]};
        const ArcLengthTable table = curve.arcTable();
        for (std::size_t i = 1; i < curve.count(); ++i) {
            const float s = table.jointDistance(i);
            const Vec2 wayIn = Curve{{curve.segments[i - 1]}}.tangent(1);
            ASSERT_TRUE(near(table.atDistance(s), points[i], 0.002f));
            ASSERT_TRUE(near(table.tangentAtDistance(s), wayIn));
            ASSERT_EQ(table.segmentAt(s), i - 1);
            ASSERT_EQ(table.closestDistance(points[i]), s);
            ASSERT_EQ(table.closestDistanceWithin(points[i], s - 20, s + 20), s);
        }
        ASSERT_EQ(table.jointDistance(curve.count()), table.length());
        ASSERT_EQ(curve.slice(table.jointDistance(1), table.jointDistance(2)),
                  Curve{{curve.segments[1]}});
    }
}

TEST(Joints, ASliceOfNoLengthAtARepeatedOneIsThatPoint) {
    const Curve curve = Curve::polyline(Points{{0, 0}, {3, 0}, {3, 0}, {3, 0}, {3, 4}});
    EXPECT_EQ(curve.slice(3, 3), Curve::line({3, 0}, {3, 0}));
}

TEST(ClosestWithin, KeepsToItsBranchAtACrossing) {
    const ArcLengthTable table =
        Curve::polyline(Points{{0, 0}, {10, 0}, {10, 5}, {5, 5}, {5, -5}}).arcTable();
    EXPECT_FLOAT_EQ(table.closestDistanceWithin({5, 0.001f}, 4, 7), 5);
    EXPECT_FLOAT_EQ(table.closestDistance({5, 0.001f}), 24.999f);
    EXPECT_EQ(table.closestDistanceWithin({5, 0}, 0, 30), 5);
}

TEST(ClosestWithin, ClampsItsBoundsOnAnOpenCurve) {
    const ArcLengthTable table = line.arcTable();
    EXPECT_EQ(table.closestDistanceWithin({1, 1}, 4, 7), 4);
    EXPECT_EQ(table.closestDistanceWithin({9, 1}, 7, 4), 7);
    EXPECT_EQ(table.closestDistanceWithin({9, 1}, 5, 5), 5);
    EXPECT_EQ(table.closestDistanceWithin({99, 1}, -3, INFINITY), 10);
    EXPECT_EQ(table.closestDistanceWithin({1, 1}, NAN, 2), 1);
    EXPECT_EQ(table.closestDistanceWithin({NAN, 1}, 4, 7), 4);
}

TEST(ClosestWithin, WrapsItsBoundsOnAClosedCurve) {
    const ArcLengthTable table = Curve::polyline(square, true).arcTable();
    for (const auto& [from, to] : {std::pair{36.f, 3.f}, {-4, 3}, {36, 43}, {116, 123}}) {
        EXPECT_EQ(table.closestDistanceWithin({2, -1}, from, to), 2);
        EXPECT_EQ(table.closestDistanceWithin({-1, 2}, from, to), 38);
        EXPECT_EQ(table.closestDistanceWithin({2, 2}, from, to), 38);  // A tie.
        EXPECT_EQ(table.closestDistanceWithin({10, 5}, from, to), 3);
        EXPECT_EQ(table.closestDistanceWithin({NAN, 5}, from, to), 36);
    }
    EXPECT_EQ(table.closestDistanceWithin({10, 5}, 0, 40), 15);
    EXPECT_EQ(table.closestDistanceWithin({10, 5}, 0, 4), 4);
    EXPECT_EQ(table.closestDistanceWithin({2, 1}, NAN, 4), 2);
    EXPECT_EQ(table.closestDistanceWithin({10, 5}, 44, 44), 4);
    EXPECT_EQ(table.closestDistanceWithin({10, 5}, -INFINITY, INFINITY), 15);
}

TEST(ClosestWithin, HalfALapEachWayIsTheWholePath) {
    const ArcLengthTable table = Curve::polyline(square, true).arcTable();
    for (int step = 1; step < 4000; ++step) {
        const float s = static_cast<float>(step) / 100;
        ASSERT_NEAR(table.closestDistanceWithin(table.atDistance(s), s - 20, s + 20), s, 1e-3);
    }
}

TEST(ClosestWithin, CrossesAGapOnlyIfTheWindowDoes) {
    const ArcLengthTable table =
        Curve{{line.segments[0], Curve::line({50, 0}, {60, 0}).segments[0]}}.arcTable();
    EXPECT_EQ(table.closestDistanceWithin({49, 0}, 5, 10), 10);
    EXPECT_TRUE(near(table.atDistance(table.closestDistanceWithin({49, 0}, 5, 11)), {50, 0}));
}

TEST(ClosestWithin, FindsWhatSlicingTheWindowOutFinds) {
    std::mt19937 random(4);
    Curve curve = Curve::throughPoints(scatter(random, 70));
    const Vec2 end = curve.segments.back().end();
    curve.cubicTo(end, end + Vec2{900, 0}, end + Vec2{900, 0});  // Straight, at an uneven pace.
    const ArcLengthTable table = curve.arcTable();
    for (int round = 0; round < 200; ++round) {
        const float from = table.length() - float(random() % (round % 4 == 0 ? 900 : 70'000));
        const float to = from + float(random() % (round % 2 == 0 ? 400 : 30'000));
        const Vec2 point = table.atDistance(from + 90) + scatter(random, 1)[0] / 20;
        const ArcLengthTable part = curve.slice(from, to).arcTable();
        const float s = table.closestDistanceWithin(point, from, to);
        ASSERT_TRUE(s >= from && s <= to);
        ASSERT_NEAR(gap(table.atDistance(s), point),
                    gap(part.atDistance(part.closestDistance(point)), point), 0.01);
    }
}

TEST(ClosestWithin, FindsTheLeastOfSeveralMinimaAndWorksAtCuspsAndFolds) {
    // On a grid of four by four, cusps, folds, handles on their anchors and ties are all common.
    std::mt19937 random(7);
    const auto point = [&](unsigned steps) {
        return Vec2{float(random() % (steps + 1)), float(random() % (steps + 1))} *
               (90 / float(steps));
    };
    for (int round = 0; round < 300; ++round) {
        const ArcLengthTable table = Curve{{{point(3), point(3), point(3), point(3)}}}.arcTable();
        const float from = round % 2 == 0 ? 0 : table.length() * float(random() % 50) / 100;
        const float to = round % 3 == 0 ? table.length() : from + table.length() / 2;
        std::vector<float> distances;
        for (int i = 0; i <= 200; ++i) distances.push_back(from + (to - from) * float(i) / 200);
        for (const Vec2 target :
             {point(3), point(6), point(900), table.atDistance(distances[99])}) {
            const float s = table.closestDistanceWithin(target, from, to);
            ASSERT_TRUE(s >= from && s <= to);
            float least = INFINITY;
            for (const float at : distances)
                least = std::min(least, gap(table.atDistance(at), target));
            ASSERT_LE(gap(table.atDistance(s), target), least + 0.001f) << round;
        }
    }
}

TEST(Closest, IsNotHeldByAnEndThatIsNearlyFlat) {
    // Beside a handle this near to its anchor, the distance hardly changes, but is not least.
    for (int power = -30; power < -10; ++power) {
        const float handle = std::ldexp(1.0f, power);
        const Curve curve = Curve::cubic({0, 0}, {handle, 0}, {3, 0}, {9, 3});
        const Vec2 target = curve.at(0.5f);
        for (const ArcLengthTable& table : {curve.arcTable(), curve.reversed().arcTable()})
            EXPECT_TRUE(near(table.atDistance(table.closestDistance(target)), target)) << handle;
    }
}

TEST(Closest, PassesOverAStrayPointThatNoDistanceReaches) {
    const Curve curve{{line.segments[0], Curve::line({4, 5}, {4, 5}).segments[0],
                       Curve::line({10, 0}, {20, 0}).segments[0]}};
    EXPECT_EQ(curve.arcTable().closestDistance({4, 5}), 4);
}

TEST(Closest, IsWithinTheToleranceOfTheTrueDistance) {
    // The arch is 30t - 30t² + 20t³ long up to t, where it heads along (2t(1 - t), 1 - 2t).
    const ArcLengthTable table = arch.arcTable();
    for (int i = 1; i < 64; ++i) {
        const float t = static_cast<float>(i) / 64;
        const Vec2 outside = arch.at(t) + Vec2{2 * t - 1, 2 * t * (1 - t)} * 3;
        const float s = t * (30 + t * (20 * t - 30));
        EXPECT_NEAR(table.closestDistance(outside), s, 0.001);
        EXPECT_NEAR(table.closestDistanceWithin(outside, s - 1, s + 2), s, 0.001);
    }
}

TEST(Closest, GivesATieToTheEarlierPassOverACurve) {
    Curve curve;
    for (int lap = 0; lap < 20; ++lap) curve.cubicTo({0, 10}, {10, 10}, {10, 0}).lineTo({0, 0});
    const ArcLengthTable table = curve.arcTable();
    for (const Vec2 target : {Vec2{5, 9}, Vec2{-1, 3}, arch.at(0.25f), Vec2{4, -1}}) {
        const float first = table.closestDistance(target);
        EXPECT_LT(first, 30);
        EXPECT_NEAR(table.closestDistanceWithin(target, 90, 500), first + 90, 0.002);
        curve.closed = true;  // The part of a window before the seam is the earlier.
        const ArcLengthTable loop = curve.arcTable();
        for (int from = 541; from < 570; ++from)
            ASSERT_GT(loop.closestDistanceWithin(target, float(from), 50), 540);
    }
}

TEST(Slice, IsTheSameHoweverMuchPathFollowsIt) {
    std::mt19937 random(8);
    const Curve curve = Curve::throughPoints(scatter(random, 40));
    const ArcLengthTable table = curve.arcTable();
    for (std::size_t i = 0; i < curve.count(); ++i) {
        const float joint = table.jointDistance(i);
        ASSERT_EQ(curve.slice(joint, table.jointDistance(i + 1)), Curve{{curve.segments[i]}});
        ASSERT_EQ(curve.slice(0, std::nextafter(joint + 0.01f, INFINITY)).count(), i + 1);
        ASSERT_TRUE(near(curve.slice(0, joint + 5).at(1), table.atDistance(joint + 5), 0.004f));
    }
}

TEST(Slice, IsEmptyIfAnyPartOfTheCurveCannotBeBaked) {
    EXPECT_EQ(Curve{ell}.lineTo({NAN, 0}).slice(1, 2), Curve{});
    EXPECT_EQ(Curve{ell}.lineTo({3e38f, 0}).lineTo({0, 0}).slice(1, 2), Curve{});
    EXPECT_EQ(Curve{ell}.lineTo({3e38f, 0}).slice(1, 2), Curve::line({1, 0}, {2, 0}));
}

TEST(Curvature, IsOneOverTheRadiusAndSignedIn2D) {
    const ArcLengthTable table = arch.arcTable();
    const ArcLengthTable3 upright =
        Curve3::cubic({}, {0, 0, 10}, {0, 10, 10}, {0, 10, 0}).arcTable();
    for (int i = 0; i <= 64; ++i) {
        // The arch's speed is 30q, where q = 1 - 2t + 2t², and its curvature 1 / 15q².
        const float t = static_cast<float>(i) / 64;
        const float s = t * (30 + t * (20 * t - 30));
        const float q = 1 - 2 * t * (1 - t);
        EXPECT_NEAR(table.curvatureAtDistance(s) * 15 * q * q, -1, 1e-3);
        EXPECT_NEAR(upright.curvatureAtDistance(s) * 15 * q * q, 1, 1e-3);
    }
    EXPECT_GT(arch.reversed().arcTable().curvatureAtDistance(NAN), 0);
    EXPECT_EQ(ell.arcTable().curvatureAtDistance(3), 0);
}

TEST(Curvature, HoldsOnACurveThatIsAlmostStraightOrStartsWithAPoint) {
    // The parabola y = x² / 2^30, turned by 45 degrees and stretched by √2.
    const Curve flat =
        Curve::line({}, {}).quadraticTo({512, 512}, {1024 - 0x1p-10f, 1024 + 0x1p-10f});
    for (const float s : {0.0f, 700.0f, INFINITY}) {
        EXPECT_NEAR(flat.arcTable().curvatureAtDistance(s) * 0x1p30f / std::sqrt(2.0f), 1, 1e-3);
    }
}

TEST(Curvature, TurnsTheWayOfTheCurveAtAHandleOnItsStart) {
    for (const float side : {9.0f, -9.0f}) {
        const ArcLengthTable table = Curve::cubic({0, 0}, {0, 0}, {9, 0}, {9, side}).arcTable();
        EXPECT_GT(table.curvatureAtDistance(0) * side, 9);
    }
}

TEST(Curvature, IsFiniteAndGreatAtACusp) {
    const ArcLengthTable cusp = Curve::cubic({0, 0}, {10, 10}, {0, 10}, {10, 0}).arcTable();
    const ArcLengthTable anchored = Curve::cubic({0, 0}, {0, 9}, {9, 9}, {9, 9}).arcTable();
    for (const float curvature : {cusp.curvatureAtDistance(cusp.length() / 2),
                                  anchored.curvatureAtDistance(anchored.length())}) {
        EXPECT_TRUE(std::isfinite(curvature));
        EXPECT_GT(std::abs(curvature), 1);
    }
    const Curve speck = Curve::quadratic({0, 0}, {1e-42f, 0}, {1e-42f, 1e-42f});
    EXPECT_EQ(speck.arcTable().curvatureAtDistance(0), FLT_MAX);
}

}  // namespace
}  // namespace arcwalk
