// The shape that each type of point's own follower takes.
#include <cfloat>
#include <cmath>

#include <gtest/gtest.h>

#include <arcwalk/rom/network_walker.h>

#include "support/networks.h"

namespace arcwalk::rom {
namespace {

using test::point;

constexpr std::uint8_t camera = 0x08;
constexpr std::uint8_t crawl = 0x1F;

/// Points of one type, whose tangents would bend a Hermite link far out.
std::vector<CurvePoint> ofType(std::uint8_t type, std::vector<CurvePoint> points) {
    for (CurvePoint& each : points) {
        each.type = type;
        each.magnitude = 255;
    }
    return points;
}

std::vector<CurvePoint> bend(std::uint8_t type) {
    return ofType(type, {point(1, {100, 0, 0}, {2}), point(2, {200, 0, 60}, {3}, {1}),
                         point(3, {300, 0, 0}, {}, {2})});
}

Curve3 firstLink(const std::vector<CurvePoint>& points) {
    return followedCurve(Network(points), points[0], points[1]);
}

/// Walks to the end, a unit at a time, and never moves further than that.
NetworkSample walkedWithoutAJump(const std::vector<CurvePoint>& points, const Itinerary& way) {
    auto walker = *NetworkWalker::start(Network(points), way, 1, {TickPeriodNs{1'000'000'000}});
    while (!walker.sample().stop) {
        const Vec3 before = walker.sample().position;
        walker.advance();
        const Vec3 step = walker.sample().position - before;
        EXPECT_LT(std::hypot(step.x, step.y, step.z), 1.003f) << walker.sample().from;
    }
    return walker.sample();
}

TEST(FollowedCurve, ACameraTakesABSplineAndACrawlAStraightLine) {
    std::vector points = bend(camera);
    points[0].type = 0x1A;
    const Curve3 second = followedCurve(Network(points), points[1], points[2]);
    EXPECT_EQ(firstLink(points).at(0), points[0].position);
    EXPECT_EQ(firstLink(points).at(1), (Vec3{200, 0, 40}));
    EXPECT_EQ(second.at(0), (Vec3{200, 0, 40}));
    EXPECT_EQ(second.at(1), points[2].position);

    for (CurvePoint* end : {points.data(), &points[1]}) {
        end->type = 0x24;
        EXPECT_EQ(firstLink(points), linkCurve(points[0], points[1]));
        end->type = crawl;
        EXPECT_EQ(firstLink(points), Curve3::line(points[0].position, points[1].position));
        end->type = camera;
    }
}

TEST(FollowedCurve, IsWhatARouteAndAWalkTakeEitherWay) {
    for (const std::uint8_t type : {camera, crawl}) {
        const std::vector points = bend(type);
        const Network network(points);
        Curve3 expected = firstLink(points);
        expected.segments.push_back(followedCurve(network, points[1], points[2]).segments[0]);
        const Itinerary back{.start = 3, .direction = Direction::Backward};
        EXPECT_EQ(route(network, {.start = 1})->curve, expected);
        EXPECT_EQ(route(network, back)->curve, expected.reversed());
        EXPECT_NEAR(walkedWithoutAJump(points, {.start = 1}).distance, expected.length(), 1e-3);
        EXPECT_NEAR(walkedWithoutAJump(points, back).distance, expected.length(), 1e-3);
        EXPECT_GT(route(network, {.start = 1, .shape = LinkShape::Hermite})->curve.length(), 400);
    }
}

TEST(FollowedCurve, ACameraPassesThroughAPointThatIsNoPlainBend) {
    std::vector fork = bend(camera);
    fork[1].links[2] = 4;
    fork.push_back(ofType(camera, {point(4, {200, 0, 200}, {}, {2})})[0]);
    std::vector mixed = bend(camera);
    mixed[2].type = 0;
    std::vector oneWay = bend(camera);
    oneWay[1].links[1] = noLink;
    std::vector broken = bend(camera);
    broken[2].position.x = test::notANumber;
    for (const std::vector<CurvePoint>& points : {fork, mixed, oneWay, broken}) {
        EXPECT_EQ(firstLink(points).at(1), points[1].position);
        EXPECT_EQ(firstLink(points).length(), std::hypot(100.0f, 60.0f));
        walkedWithoutAJump(points, {.start = 1, .pathIndex = 1});
    }
}

TEST(FollowedCurve, ACameraMeetsABendAtOnePlaceHoweverItComes) {
    std::vector points = bend(camera);
    points[1].links[2] = 3;
    points.push_back(ofType(camera, {point(4, {200, 0, 200}, {2})})[0]);
    EXPECT_EQ(followedCurve(Network(points), points[3], points[1]).at(1), (Vec3{200, 0, 40}));
    EXPECT_EQ(walkedWithoutAJump(points, {.start = 4, .pathIndex = 1}).from, 3U);

    points[1].flags = 0xF;  // The walk now ends on the bend.
    EXPECT_EQ(walkedWithoutAJump(points, {.start = 1}).position, (Vec3{200, 0, 40}));
}

TEST(FollowedCurve, ACameraAtTheEdgeOfFloatTakesAHermiteLink) {
    std::vector points = bend(camera);
    points[0].position.x = -FLT_MAX;
    EXPECT_EQ(firstLink(points), linkCurve(points[0], points[1]));
}

}  // namespace
}  // namespace arcwalk::rom
