// A mover that changes its path or its speed under way.
#include <cfloat>
#include <cmath>
#include <vector>

#include "support/movers.h"

namespace arcwalk {
namespace {

using namespace test;
using namespace std::chrono_literals;

template <AnyVec V = Vec2>
BasicArcLengthTable<V> lineOf(float length) {
    return BasicCurve<V>::line({}, {length, 0}).arcTable();
}

TEST(Repath, ForgetsItsSpanWithItsTable) {
    const std::vector<Vec2> points{{0, 0}, {90, 10}, {5, 70}, {80, 95}, {0, 0}};
    Mover mover = moverOn(Curve::throughPoints(points), Ends::Stop, -1, 300);
    mover.repath(line.arcTable());
    mover.advance(1s);
    EXPECT_EQ(mover.position(), (Vec2{9, 0}));
}

TEST(Repath, GoesToItsDistanceAndHoldsItsFacingOnAPoint) {
    for (const Ends ends : everyEnds) {
        Mover mover = moverOn(line, ends, 1, 9);
        mover.repath(ell.arcTable());
        EXPECT_EQ(mover.position(), ends == Ends::Wrap ? (Vec2{2, 0}) : (Vec2{3, 4}));
        const Vec2 facing = mover.facing();
        mover.repath(Curve::line({8, 8}, {8, 8}).arcTable());
        EXPECT_EQ(mover.advance(2s).leftover(), ends == Ends::Stop ? 2 : 0);
        EXPECT_EQ(mover.finished(), ends == Ends::Stop);
        EXPECT_EQ(mover.position(), (Vec2{8, 8}));
        EXPECT_EQ(mover.facing(), facing);
        EXPECT_EQ(Mover::restore(mover.table(), mover.save())->facing(), facing);
    }
    EXPECT_EQ(Mover().advanceBy(1).crossings(0), 0U);
}

TEST(Repath, CarriesItsLeftoverOverAJunctionEitherWay) {
    for (const float speed : {2.0f, -2.0f}) {
        Mover train = moverOn(line, Ends::Stop, speed, 5);
        const float leftover = train.advance(3s).leftover();
        train.repath(ell.arcTable());
        train.moveTo(speed > 0 ? 0 : 7);
        train.advanceBy(leftover);
        EXPECT_EQ(train.distance(), speed > 0 ? 1 : 6);
    }
}

// Each table counts in a unit of its own, and the mover never comes near their ends.
template <AnyVec V>
void expectNothingRounded(Ends ends, float speed) {
    const std::array tables{lineOf<V>(1000), lineOf<V>(3e9f), lineOf<V>(777.7f), lineOf<V>(2048)};
    BasicMover<V> steady(tables[0], ends);
    steady.moveTo(500);
    steady.setSpeed(speed);
    BasicMover<V> restless = steady;
    for (std::size_t frame = 1; frame <= 100; ++frame) {
        steady.advance(11'111'111ns);
        restless.advance(11'111'111ns);
        restless.repath(tables.at(frame % 4));
        restless.setSpeed(-speed);
        restless.setSpeed(speed);
    }
    EXPECT_EQ(restless.save(), steady.save()) << speed;
    EXPECT_EQ(restless.position(), steady.position());
}

TEST(Repath, RoundsNothingAndNorDoesAChangeOfSpeed) {
    for (const Ends ends : everyEnds) {
        for (const float speed : {90.0f, -61.7f, 1e-6f}) {
            expectNothingRounded<Vec2>(ends, speed);
            expectNothingRounded<Vec3>(ends, speed);
        }
    }
}

TEST(Repath, NeitherLosesNorDoublesAMarkWithinAFloatOfIt) {
    for (const auto firstStep : {1s - 1ns, 1s + 1ns}) {
        for (const float speed : {1.0f, -1.0f}) {
            Mover mover = moverOn(line, Ends::Stop, speed, 5 - speed);
            const std::uint64_t before = mover.advance(firstStep).crossings(5);
            ASSERT_EQ(mover.distance(), 5);
            mover.repath(lineOf(70));
            EXPECT_EQ(before + mover.advance(1s).crossings(5), 1U);
        }
    }
}

TEST(Repath, OntoALikeTableChangesNoBitEvenOnTheSeam) {
    const Curve loop = Curve::polyline(std::vector<Vec2>{{0, 0}, {3, 0}, {3, 4}}, true);
    for (const Ends ends : everyEnds) {
        for (const float speed : {1.0f, -1.0f, 0.3f}) {
            Mover mover = moverOn(loop, ends, speed);
            for (int second = 0; second < 50; ++second, mover.advance(1s)) {
                const MoverState before = mover.save();
                mover.repath(second % 5 == 0 ? mover.table() : loop.arcTable());
                ASSERT_EQ(mover.save(), before) << speed << ' ' << second;
            }
        }
    }
}

TEST(Repath, CountsTheLapsOfAShorterLoop) {
    struct Row {
        float length;
        std::int64_t laps;
        float distance;
    };
    for (const Row row : {Row{9.5f, 0, 9},
                          {9, 1, 0},
                          {8.75f, 1, 0.25f},
                          {2, 4, 1},
                          {0x7p-50f, (9LL << 50U) / 7, 0x1p-50f}}) {
        Mover mover = moverOn(line, Ends::Wrap);
        mover.advance(29s);
        mover.repath(lineOf(row.length));
        EXPECT_EQ(mover.laps(), 2 + row.laps) << row.length;
        EXPECT_EQ(mover.distance(), row.distance) << row.length;
    }
}

TEST(Repath, BetweenAnySizesItsLapsSaturateAndItsDistanceIsKept) {
    Mover vast(lineOf(0x1p120f), Ends::Wrap);
    vast.moveTo(0x1p119f);
    vast.repath(lineOf(0x3p-100f));
    EXPECT_EQ(vast.laps(), INT64_MAX);
    EXPECT_EQ(vast.distance(), 0x2p-100f);

    // Too near the start for the longer path to measure, it still has the start to reach.
    vast.repath(lineOf(0x1p120f));
    vast.setSpeed(-1e30f);
    EXPECT_EQ(vast.advance(1s).crossings(0), 1U);
}

TEST(Repath, OntoAShorterPathRestsOnItsEndOrTurnsThere) {
    for (const Ends ends : {Ends::Stop, Ends::Bounce}) {
        Mover mover = moverOn(line, ends, 1, 9);
        mover.repath(lineOf(1e-30f));
        EXPECT_EQ(mover.distance(), 1e-30f);
        EXPECT_EQ(mover.finished(), ends == Ends::Stop);
        EXPECT_EQ(mover.laps(), 0);
    }
}

TEST(Repath, FromTheSeamOfALoopOntoNoPathHoldsTheFacing) {
    Mover mover = moverOn(Curve(ell).close(), Ends::Wrap);
    mover.advanceBy(12);
    mover.repath({});
    EXPECT_TRUE(near(mover.facing(), {-0.6f, -0.8f}));
}

}  // namespace
}  // namespace arcwalk
