#include <cmath>
#include <limits>
#include <set>

#include <gtest/gtest.h>

#include <arcwalk/rom/network_walker.h>

#include "support/networks.h"

namespace arcwalk::rom {
namespace {

using test::point;

constexpr TimingProfile oneSecond{TickPeriodNs{1'000'000'000}};
constexpr std::uint64_t forEver = std::numeric_limits<std::uint64_t>::max();
constexpr Itinerary straight{.start = 1, .shape = LinkShape::Linear};

/// Its network is a temporary, so every test also shows that a walker keeps its own.
NetworkWalker walkerOn(std::vector<CurvePoint> points, float unitsPerTick,
                       const Itinerary& itinerary = straight) {
    return *NetworkWalker::start(Network(std::move(points)), itinerary, unitsPerTick, oneSecond);
}

/// Two curved laps that share a link of no length.
std::vector<CurvePoint> figureOfEight() {
    std::vector points{point(1, {0, 0, 0}, {2}), point(2, {0, 0, 0}, {3, 4}),
                       point(3, {70, 5, 10}, {1}), point(4, {-33, 0, 41}, {1})};
    points[2].magnitude = 50;
    points[3].magnitude = 20;
    points[3].yaw = -40;
    return points;
}

TEST(NetworkWalker, CarriesLeftoverDistanceRoundACorner) {
    NetworkWalker walker = walkerOn(test::ell(), 2);
    EXPECT_EQ(walker.sample(), (NetworkSample{1, 2, {0, 0, 0}, {1, 0, 0}, 0}));
    walker.advance(2);
    EXPECT_EQ(walker.sample(), (NetworkSample{2, 3, {3, 1, 0}, {0, 1, 0}, 4}));
    walker.advance(2);
    EXPECT_EQ(walker.sample(),
              (NetworkSample{3, noLink, {3, 4, 0}, {0, 1, 0}, 7, StopReason::EndOfPath}));
}

TEST(NetworkWalker, OnAPointItHasArrivedAndFacesTheWayItCame) {
    NetworkWalker walker = walkerOn(test::ell(), 1);
    EXPECT_TRUE(walker.advance(2).arrivals.empty());
    EXPECT_EQ(walker.advance().arrivals, (std::vector<Arrival>{{2, 3}}));
    EXPECT_EQ(walker.sample(), (NetworkSample{2, 3, {3, 0, 0}, {1, 0, 0}, 3}));
}

TEST(NetworkWalker, ReportsEachArrivalOnceWithItsTickActionAndRotation) {
    std::vector points = test::ell();
    points[0].action = 9;
    points[0].yaw = -8;
    points[0].pitch = 7;
    points[0].magnitude = 6;
    NetworkWalker walker =
        walkerOn(points, 3, {3, Direction::Backward, 0, 0, true, LinkShape::Linear});
    EXPECT_EQ(walker.advance(100), (Progress{{{2, 2}, {1, 3, 9, -8, 7, 6}}, true}));
    EXPECT_EQ(walker.advance(100), Progress{});
}

TEST(NetworkWalker, ThirdsOfATickAddUpExactly) {
    NetworkWalker walker = walkerOn(test::triangle(), 3);
    const Progress progress = walker.advance(1200);
    ASSERT_EQ(progress.arrivals.size(), 900U);
    EXPECT_EQ(progress.arrivals.back(), (Arrival{1, 1200}));
    EXPECT_EQ(walker.sample().position, Vec3{});
    EXPECT_EQ(walker.sample().distance, 3600.0);
}

TEST(NetworkWalker, DependsOnlyOnTheTotalOfTicks) {
    const auto fresh = *NetworkWalker::start(Network(figureOfEight()),
                                             {.start = 1, .pathIndex = randomPath, .seed = 5},
                                             173.3f, TimingProfile::Hz60);
    NetworkWalker stepped = fresh;
    EXPECT_EQ(stepped.advance(0).arrivals, (std::vector<Arrival>{{2, 0}}));
    EXPECT_EQ(stepped.sample(), fresh.sample());

    std::vector<Arrival> arrivals{{2, 0}};
    Random random{1};
    for (std::uint64_t total = 0; total < 2000;) {
        const std::uint64_t ticks = random.below(40);
        total += ticks;
        for (const Arrival& arrival : stepped.advance(ticks).arrivals) arrivals.push_back(arrival);
        NetworkWalker leaping = fresh;
        ASSERT_EQ(leaping.advance(total).arrivals, arrivals);
        ASSERT_EQ(leaping.sample(), stepped.sample());
    }
    EXPECT_GT(arrivals.size(), 50U);
}

TEST(NetworkWalker, MakesTheSameRandomChoicesAsItsRoute) {
    const Network network(figureOfEight());
    std::set<ObjectId> chosen;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Itinerary itinerary{.start = 2, .pathIndex = randomPath, .seed = seed};
        const NetworkWalker walker = *NetworkWalker::start(network, itinerary, 1, oneSecond);
        EXPECT_EQ(walker.sample().to, route(network, itinerary)->points.at(1));
        chosen.insert(walker.sample().to);
    }
    EXPECT_EQ(chosen, (std::set<ObjectId>{3, 4}));
}

TEST(NetworkWalker, KeepsTheTicksThatOneCallCannotSpend) {
    NetworkWalker walker = walkerOn(test::triangle(), 12);
    const Progress first = walker.advance(500);
    EXPECT_FALSE(first.done);
    EXPECT_EQ(first.arrivals.size(), NetworkWalker::maxArrivals);
    const Progress second = walker.advance(0);
    EXPECT_TRUE(second.done);
    EXPECT_EQ(second.arrivals.size(), 1500 - NetworkWalker::maxArrivals);
    EXPECT_EQ(walker.sample().distance, 6000.0);
}

TEST(NetworkWalker, NoSpeedOrTickCountOverflows) {
    NetworkWalker fast = walkerOn(test::triangle(), std::numeric_limits<float>::max());
    EXPECT_FALSE(fast.advance(forEver).done);
    EXPECT_EQ(fast.sample().distance, 341 * 12 + 3.0);

    NetworkWalker slow = walkerOn(test::ell(), 0x1p-62f);
    EXPECT_EQ(slow.advance(forEver).arrivals, (std::vector<Arrival>{{2, 3ULL << 62U}}));
    EXPECT_EQ(slow.advance(forEver), Progress{});
    EXPECT_EQ(slow.sample().position, (Vec3{3, 1, 0}));

    for (const float speed : {0.0f, std::numeric_limits<float>::denorm_min()}) {
        NetworkWalker parked = walkerOn(test::ell(), speed);
        EXPECT_EQ(parked.advance(forEver), Progress{});
        EXPECT_LT(parked.sample().distance, 1e-20);
    }
}

TEST(NetworkWalker, StopsOnAZeroLengthCycleAndHoldsItsFacing) {
    const Vec3 there{0, 0, 2};
    NetworkWalker walker = walkerOn(
        {point(1, {}, {2}), point(2, there, {3}), point(3, there, {4}), point(4, there, {2})}, 1);
    EXPECT_EQ(walker.advance(5), (Progress{{{2, 2}, {3, 2}, {4, 2}, {2, 2}}, true}));
    EXPECT_EQ(walker.sample(),
              (NetworkSample{2, 3, there, {0, 0, 1}, 2, StopReason::ZeroLengthCycle}));
}

TEST(NetworkWalker, SaysWhyItCannotSetOff) {
    const Vec3 far{3e38f, 0, 0};
    EXPECT_EQ(walkerOn({point(1, far)}, 1).sample(),
              (NetworkSample{1, noLink, far, {}, 0, StopReason::EndOfPath}));
    EXPECT_EQ(walkerOn({point(1, far, {7})}, 1).sample(),
              (NetworkSample{1, 7, far, {}, 0, StopReason::DanglingLink}));
    for (const Vec3 end : {-far, Vec3{0, INFINITY, 0}}) {
        EXPECT_EQ(walkerOn({point(1, far, {2}), point(2, end)}, 1).sample(),
                  (NetworkSample{1, 2, far, {}, 0, StopReason::NonFiniteLink}));
    }
}

TEST(NetworkWalker, ChangesSpeedWithoutAJump) {
    NetworkWalker walker = walkerOn(test::ell(), 2);
    walker.advance();
    const NetworkSample before = walker.sample();
    for (const float speed : {std::numeric_limits<float>::max(), 0.0f, 0.5f}) {
        EXPECT_FALSE(walker.setSpeed(speed));
        walker.advance(speed == 0 ? 5 : 0);
        EXPECT_EQ(walker.sample(), before);
    }
    for (const float speed : {-1.0f, INFINITY, test::notANumber})
        EXPECT_TRUE(walker.setSpeed(speed));
    EXPECT_EQ(walker.advance(3).arrivals, (std::vector<Arrival>{{2, 8}}));
    EXPECT_EQ(walker.sample(), (NetworkSample{2, 3, {3, 0.5f, 0}, {0, 1, 0}, 3.5}));
}

TEST(NetworkWalker, RoundsNothingWhenItsSpeedOrPathIndexIsSet) {
    NetworkWalker steady = walkerOn(figureOfEight(), 0.37f, {.start = 1});
    steady.advance();
    NetworkWalker restless = steady;
    for (int tick = 0; tick < 2000; ++tick) {
        restless.setSpeed(1e6f);
        restless.advance(0);
        restless.setSpeed(0.37f);
        restless.setPathIndex(0);
        ASSERT_EQ(restless.advance(), steady.advance());
        ASSERT_EQ(restless.sample(), steady.sample());
    }
}

template <class T>
constexpr bool advancesBy = requires(NetworkWalker walker, T step) {
    walker.advance(step);
};

TEST(NetworkWalker, TakesOnlyWholeTicksAndNoNegativeOnes) {
    EXPECT_TRUE(advancesBy<int> && !advancesBy<float> && !advancesBy<double>);
    NetworkWalker walker = walkerOn(test::ell(), 1);
    walker.advance(-1);
    EXPECT_EQ(walker.sample().distance, 0);
}

TEST(NetworkWalker, SpendsTheTicksThatItKeptAtItsNewSpeed) {
    NetworkWalker walker = walkerOn(test::triangle(), 6000);
    EXPECT_FALSE(walker.advance(3).done);
    walker.setSpeed(0.25f);
    EXPECT_TRUE(walker.advance(0).done);
    EXPECT_EQ(walker.sample().distance, 6000.5);
}

TEST(NetworkWalker, ChangesItsPathIndexFromTheNextPointOn) {
    NetworkWalker walker = walkerOn({point(1, {}, {2, 4}), point(2, {2, 0, 0}, {3, 4}),
                                     point(3, {9, 0, 0}), point(4, {2, 9, 0})},
                                    1);
    walker.advance();
    EXPECT_FALSE(walker.setPathIndex(1));
    EXPECT_EQ(walker.setPathIndex(-2)->code, ErrorCode::InvalidArgument);
    walker.advance(2);
    EXPECT_EQ(walker.sample(), (NetworkSample{2, 4, {2, 1, 0}, {0, 1, 0}, 3}));
}

TEST(NetworkWalker, TakesEveryPeriodUpToItsLimits) {
    for (const std::int64_t period : {1LL, 1'000'000'000'000LL}) {
        auto walker =
            NetworkWalker::start(Network(test::ell()), straight, 0x1p-9f, {TickPeriodNs{period}});
        ASSERT_TRUE(walker);
        walker->advance(1'000'000'000'000 / period);
        EXPECT_EQ(walker->sample().distance, 1000.0 / 512);
    }
}

TEST(NetworkWalker, OneThatWasMovedFromStops) {
    std::vector walkers{walkerOn(test::ell(), 1)};
    NetworkWalker taker = std::move(walkers.front());
    EXPECT_EQ(walkers.front().advance(5), Progress{});
    EXPECT_TRUE(walkers.front().sample().stop);
    EXPECT_EQ(taker.advance(5).arrivals.size(), 1U);
}

TEST(NetworkWalker, RefusesWhatItCannotWalk) {
    const Network network(test::ell());
    for (const float speed : {-1.0f, INFINITY, test::notANumber}) {
        EXPECT_FALSE(NetworkWalker::start(network, straight, speed, oneSecond));
    }
    for (const std::int64_t period : {0LL, -1LL, 1'000'000'000'001LL}) {
        EXPECT_FALSE(NetworkWalker::start(network, straight, 1, {TickPeriodNs{period}}));
    }
    EXPECT_FALSE(NetworkWalker::start(network, {.start = 9}, 1, oneSecond));
}

}  // namespace
}  // namespace arcwalk::rom
