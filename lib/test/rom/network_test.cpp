#include <cmath>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

#include <arcwalk/rom/route.h>

#include "support/networks.h"

namespace arcwalk::rom {
namespace {

using test::notANumber;
using test::point;
using Ids = std::vector<ObjectId>;

ObjectId nearestId(const std::vector<CurvePoint>& points, const PointQuery& query) {
    const Network network(points);
    const CurvePoint* found = network.nearest(query);
    return found != nullptr ? found->id : noLink;
}

TEST(Network, FindsTheFirstPointWithAnIdOverAllItsMaps) {
    const std::vector maps{test::mapOf({point(9, {1, 0, 0}), point(noLink, {})}),
                           test::mapOf({point(9, {2, 0, 0}), point(4, {3, 0, 0})})};
    const Network network(maps);
    ASSERT_EQ(network.points().size(), 4U);
    EXPECT_EQ(network.find(9), network.points().data());
    EXPECT_EQ(network.find(4), &network.points()[3]);
    for (const ObjectId absent : {0U, 5U, 10U, noLink}) EXPECT_EQ(network.find(absent), nullptr);
}

TEST(Network, IsEmptyByDefault) {
    const Network network;
    EXPECT_TRUE(network.points().empty());
    EXPECT_EQ(network.find(0), nullptr);
    EXPECT_EQ(network.nearest({}), nullptr);
}

TEST(Network, NearestFiltersByTypeAndDistanceAndPrefersTheAction) {
    const std::vector<CurvePoint> points{{.id = 1, .position = {1, 0, 0}, .type = 1},
                                         {.id = 2, .position = {0, 2, 0}, .type = 2},
                                         {.id = 3, .position = {0, 0, 9}, .type = 2, .action = 7}};
    EXPECT_EQ(nearestId(points, {}), 1U);
    EXPECT_EQ(nearestId(points, {.types = {5, 2}}), 2U);
    EXPECT_EQ(nearestId(points, {.types = {5}}), noLink);
    EXPECT_EQ(nearestId(points, {.action = 7}), 3U);
    EXPECT_EQ(nearestId(points, {.types = {1}, .action = 7}), 1U);
    EXPECT_EQ(nearestId(points, {.action = 7, .maxDistance = 9}), 3U);
    EXPECT_EQ(nearestId(points, {.action = 7, .maxDistance = 8}), 1U);
    EXPECT_EQ(nearestId(points, {.maxDistance = -2}), noLink);
}

TEST(Network, NearestBreaksTiesByIdAndPassesOverNonFinitePoints) {
    const std::vector points{point(1, {notANumber, 0, 0}), point(2, {INFINITY, 0, 0}),
                             point(8, {3e38f, 0, 0}), point(7, {-3e38f, 0, 0})};
    EXPECT_EQ(nearestId(points, {}), 7U);
    EXPECT_EQ(nearestId(points, {.position = {0, notANumber, 0}}), noLink);
}

TEST(Network, GatesApplyOnlyWhenAskedFor) {
    const std::vector<CurvePoint> points{{.id = 1, .position = {1, 0, 0}, .enableBit = 10},
                                         {.id = 2, .position = {2, 0, 0}, .disableBit = 20},
                                         {.id = 3, .position = {3, 0, 0}}};
    const auto withBits = [&](std::set<int> set) {
        return nearestId(points, {.gameBit = [&](std::int16_t bit) { return set.contains(bit); }});
    };
    EXPECT_EQ(nearestId(points, {}), 1U);
    EXPECT_EQ(withBits({10}), 1U);
    EXPECT_EQ(withBits({}), 2U);
    EXPECT_EQ(withBits({20, -1}), 3U);
}

TEST(Network, NamesIdsAndTheKnownTypes) {
    EXPECT_EQ(idText(0x4A50E), "0x4A50E");
    EXPECT_EQ(idText(noLink), "0xFFFFFFFF");
    EXPECT_EQ(typeName(0x24), "Tricky");
    Ids named;
    for (ObjectId type = 0; type < 256; ++type) {
        if (!typeName(static_cast<std::uint8_t>(type)).empty()) named.push_back(type);
    }
    EXPECT_EQ(named, (Ids{0x01, 0x02, 0x03, 0x08, 0x09, 0x15, 0x19, 0x1A, 0x1B, 0x1F, 0x23, 0x24,
                          0x26, 0x28, 0x2A}));
}

TEST(LinkCurve, HasTheGamesTangentAtEveryAngle) {
    for (int angle = -128; angle < 128; ++angle) {
        const CurvePoint from{.yaw = static_cast<std::int8_t>(angle),
                              .pitch = static_cast<std::int8_t>(~angle),
                              .magnitude = 240};
        const Vec3 handle = linkCurve(from, {}).segments.at(0).p1;
        const double unit = std::numbers::pi / 128;
        EXPECT_NEAR(handle.x, 160 * std::sin(angle * unit), 2e-5) << angle;
        EXPECT_NEAR(handle.y, 160 * std::sin(~angle * unit), 2e-5) << angle;
        EXPECT_NEAR(handle.z, 160 * std::cos(angle * unit), 2e-5) << angle;
    }
}

TEST(LinkCurve, BackwardRetracesForwardAndOutlinesAreStraight) {
    const CurvePoint a{.position = {0, 0, 0}, .magnitude = 30};
    const CurvePoint b{.position = {90, 0, 0}, .yaw = 64, .magnitude = 15};
    EXPECT_EQ(linkCurve(a, b), Curve3::cubic({0, 0, 0}, {0, 0, 20}, {80, 0, 0}, {90, 0, 0}));
    EXPECT_EQ(linkCurve(b, a, Direction::Backward),
              Curve3::cubic({90, 0, 0}, {80, 0, 0}, {0, 0, 20}, {0, 0, 0}));

    const CurvePoint outline{.position = b.position, .type = 0x26, .magnitude = 99};
    const Curve3 line = Curve3::line(a.position, b.position);
    EXPECT_EQ(linkCurve(a, b, Direction::Forward, LinkShape::Linear), line);
    EXPECT_EQ(linkCurve(a, outline), line);
    EXPECT_EQ(linkCurve(outline, a), line.reversed());
}

TEST(SplineCurve, EachFormGivesItsBezierPoints) {
    const std::vector<Vec3> values{{0, 0, 6}, {6, 0, 6}, {6, 6, 6}, {18, 6, 6}};
    EXPECT_EQ(*splineCurve(SplineForm::Bezier, values),
              Curve3::cubic(values[0], values[1], values[2], values[3]));
    EXPECT_EQ(*splineCurve(SplineForm::Hermite, values),
              Curve3::cubic({0, 0, 6}, {2, 2, 8}, {0, -2, 4}, {6, 0, 6}));
    EXPECT_EQ(*splineCurve(SplineForm::CatmullRom, values),
              Curve3::cubic({6, 0, 6}, {7, 1, 6}, {4, 5, 6}, {6, 6, 6}));
    EXPECT_EQ(*splineCurve(SplineForm::BSpline, values),
              Curve3::cubic({5, 1, 6}, {6, 2, 6}, {6, 4, 6}, {8, 5, 6}));
}

TEST(SplineCurve, GroupsAndWindowsNeedTheRightCount) {
    const auto segments = [](SplineForm form, std::size_t count) {
        const auto curve = splineCurve(form, std::vector<Vec3>(count));
        return curve ? std::to_string(curve->count()) : curve.error().message;
    };
    EXPECT_EQ(segments(static_cast<SplineForm>(4), 4), "there is no such form of spline");
    EXPECT_EQ(segments(SplineForm::Bezier, 8), "2");
    EXPECT_EQ(segments(SplineForm::CatmullRom, 7), "4");
    EXPECT_TRUE(segments(SplineForm::Bezier, 0).ends_with("4, 8, 12... control values, not 0"));
    EXPECT_TRUE(segments(SplineForm::Hermite, 7).ends_with("4, 8, 12... control values, not 7"));
    EXPECT_TRUE(segments(SplineForm::BSpline, 3).ends_with("4 or more control values, not 3"));
}

TEST(Route, RunsToTheEndInEitherDirection) {
    const Network network(test::ell());
    const Curve3 curve = Curve3::line({0, 0, 0}, {3, 0, 0}).lineTo({3, 4, 0});
    EXPECT_EQ(*route(network, {.start = 1, .shape = LinkShape::Linear}),
              (Route{{1, 2, 3}, curve, StopReason::EndOfPath}));
    EXPECT_EQ(
        *route(network, {.start = 3, .direction = Direction::Backward, .shape = LinkShape::Linear}),
        (Route{{3, 2, 1}, curve.reversed(), StopReason::EndOfPath}));
    EXPECT_EQ(route(network, {.start = 3})->curve.atDistance(0), (Vec3{3, 4, 0}));
}

TEST(Route, IsClosedOnlyIfItLoopsToItsStart) {
    std::vector points = test::triangle();
    points.push_back(point(4, {-5, 0, 0}, {1}));
    const Route lap = *route(Network(points), {.start = 1});
    const Route lasso = *route(Network(points), {.start = 4});
    EXPECT_EQ(lap.points, (Ids{1, 2, 3, 1}));
    EXPECT_TRUE(lap.curve.closed);
    EXPECT_EQ(lasso.points, (Ids{4, 1, 2, 3, 1}));
    EXPECT_EQ(lasso.stop, StopReason::Loop);
    EXPECT_FALSE(lasso.curve.closed);
}

TEST(Route, BouncesOnlyIfThePreviousPointIsKept) {
    const Network network({point(1, {}, {2}), point(2, {1, 0, 0}, {1})});
    EXPECT_EQ(route(network, {.start = 1})->points, (Ids{1, 2}));
    EXPECT_EQ(route(network, {.start = 1, .leaveOutPrevious = false})->points, (Ids{1, 2, 1}));
}

TEST(Route, StopsBeforeALinkItCannotTake) {
    const Network network({point(1, {}, {99, 2}), point(2, {notANumber, 0, 0})});
    EXPECT_EQ(route(network, {.start = 1})->stop, StopReason::DanglingLink);
    EXPECT_EQ(route(network, {.start = 1, .pathIndex = 1})->stop, StopReason::NonFiniteLink);
    EXPECT_EQ(route(network, {.start = 99}).error().code, ErrorCode::NotFound);
    EXPECT_EQ(route(network, {.start = 2}).error().code, ErrorCode::InvalidArgument);
    EXPECT_EQ(route(network, {.start = 1, .pathIndex = -2}).error().code,
              ErrorCode::InvalidArgument);
}

}  // namespace
}  // namespace arcwalk::rom
