#include <cfloat>
#include <random>
#include <vector>

#include "support/movers.h"

namespace arcwalk {
namespace {

using namespace test;
using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr Vec2 right{1, 0};

template <class Step>
constexpr bool advancesBy = requires(Mover mover, Step step) {
    mover.advance(step);
};
static_assert(advancesBy<Seconds> && !advancesBy<float> && !advancesBy<int>);

TEST(Mover, StartsAtRestWithATruePositionAndFacing) {
    Mover3 mover(Curve3::line({1, 2, 3}, {1, 2, 5}).arcTable());
    mover.advance(1s);
    EXPECT_EQ(mover.position(), (Vec3{1, 2, 3}));
    EXPECT_EQ(mover.facing(), (Vec3{0, 0, 1}));
    EXPECT_EQ(mover.distance(), 0);
    EXPECT_FALSE(mover.finished());
}

TEST(Mover, KeepsItsPlaceWhenItsSpeedChanges) {
    Mover mover = moverOn(line, Ends::Stop);
    mover.advance(4s);
    mover.setSpeed(2);
    EXPECT_EQ(mover.distance(), 4);
    mover.advance(1s);
    EXPECT_EQ(mover.position(), (Vec2{6, 0}));
    for (const float speed : {NAN, INFINITY, -INFINITY}) {
        mover.setSpeed(speed);
        EXPECT_EQ(mover.speed(), 0);
    }
}

TEST(Mover, TakesAnyDurationToTheNearestNanosecond) {
    const auto nanosecondsIn = [](auto step) {
        Mover mover = moverOn(Curve::line({0, 0}, {1024, 0}), Ends::Wrap, 1e9f);
        mover.advance(step);
        return static_cast<std::uint64_t>(mover.laps()) * 1024 + std::lround(mover.distance());
    };
    using Picoseconds = std::chrono::duration<int, std::pico>;
    EXPECT_EQ(nanosecondsIn(Picoseconds{2499}), 2U);
    EXPECT_EQ(nanosecondsIn(Picoseconds{2500}), 3U);
    EXPECT_EQ(nanosecondsIn(std::chrono::duration<int, std::ratio<1, 60>>{1}), 16'666'667U);
    EXPECT_EQ(nanosecondsIn(std::chrono::duration<float>{1 / 60.f}), 16'666'668U);
    EXPECT_EQ(nanosecondsIn(Seconds{0x1p25 + 0x1p-27}), 33'554'432'000'000'007U);
    EXPECT_EQ(nanosecondsIn(Seconds{1e-300}), 0U);
    EXPECT_EQ(nanosecondsIn(Seconds{1e300}), UINT64_MAX);
    EXPECT_EQ(nanosecondsIn(std::chrono::hours::max()), UINT64_MAX);
}

TEST(Mover, ANegativeTimeOrAStepThatIsNotFiniteMovesNothing) {
    Mover mover = moverOn(line, Ends::Wrap, -1, 5);
    const MoverState before = mover.save();
    mover.advance(-1s);
    mover.advance(Seconds{-1});
    for (const float step : {-0.0f, 0.0f, NAN, INFINITY, -INFINITY}) {
        EXPECT_EQ(mover.advance(Seconds{step}).crossings(5), 0U);
        EXPECT_EQ(crossed(mover.advanceBy(step), {0, 5}), Marks{});
    }
    EXPECT_EQ(mover.save(), before);
}

TEST(Mover, ANegativeDistanceGoesAgainstItsSpeed) {
    for (const float speed : {1.0f, 0.0f, -1.0f}) {
        Mover mover = moverOn(line, Ends::Stop, speed, 5);
        EXPECT_EQ(crossed(mover.advanceBy(-3), {2, 5, 8}), Marks{speed < 0 ? 8.0f : 2.0f});
        EXPECT_EQ(mover.facing(), speed < 0 ? right : -right);
        EXPECT_EQ(mover.advanceBy(-3).leftover(), 1);
        mover.advance(1s);
        EXPECT_EQ(mover.distance(), speed < 0 ? 9 : speed);
    }
}

TEST(Mover, HasTheSameBitsHoweverTimeIsSplit) {
    std::mt19937_64 random(1);
    for (const Ends ends : everyEnds) {
        for (const float speed : {61.7f, -0.3f, 1e-7f, 1.3e-25f, -3.3e13f, FLT_MAX, FLT_TRUE_MIN}) {
            for (const std::chrono::nanoseconds total : {1s, 31'536'000s}) {
                Mover leaper = moverOn(arch, ends, speed, 7.7f);
                Mover stepper = leaper;
                leaper.advance(total);
                for (auto left = total; left > 0ns;) {
                    const std::chrono::nanoseconds step(1 + random() % (left.count() / 3 + 1));
                    stepper.advance(step);
                    left -= step;
                }
                EXPECT_EQ(stepper.save(), leaper.save()) << speed;
                EXPECT_EQ(stepper.position(), leaper.position());
            }
        }
    }
}

// advance has a short cut for steps that meet no end, and advanceBy has none.
TEST(Mover, ASecondAtASpeedIsAStepOfThatDistance) {
    std::mt19937 random;
    for (const Ends ends : everyEnds) {
        Mover timed = moverOn(ell, ends);
        for (int i = 0; i < 3000; ++i) {
            // In eighths, so that it often lands on the corner or on an end.
            if (i % 7 == 0) timed.setSpeed(static_cast<float>(random() % 32) / 8 - 1.625f);
            if (i % 7 == 0 && timed.speed() == 0) timed.setSpeed(0.3f);
            if (i % 101 == 0) timed.moveTo(static_cast<float>(random() % 8));
            if (i % 31 == 0) timed = *Mover::restore(timed.table(), timed.save());
            Mover measured = timed;
            const Stride expected = measured.advanceBy(std::abs(timed.speed()));
            const Stride stride = timed.advance(1s);
            ASSERT_EQ(timed.save(), measured.save()) << i;
            ASSERT_EQ(timed.position(), measured.position()) << i;
            ASSERT_EQ(stride.leftover(), expected.leftover()) << i;
            ASSERT_EQ(crossed(stride, {0, 1, 3, 6.5, 7}), crossed(expected, {0, 1, 3, 6.5, 7}))
                << i;
        }
    }
}

TEST(Mover, OneThatWasMovedFromStaysPut) {
    Mover mover = moverOn(line, Ends::Wrap, 1, 5);
    const Mover taken = std::move(mover);
    // NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
    mover.advance(1s);
    Mover::advanceAll({&mover, 1}, 1s);
    EXPECT_EQ(mover.distance(), taken.distance());
    // NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
}

TEST(Mover, AgreesWithAWalkAtTheSameSpeed) {
    Mover mover = moverOn(arch, Ends::Wrap, 61.7f);
    for (std::uint64_t tick = 1; tick < 500; ++tick) {
        mover.advance(TimingProfile::Hz60.tickPeriod());
        EXPECT_EQ(
            (WalkSample{mover.position(), mover.facing(), mover.distance()}),
            sampleWalk(mover.table(), PathPacing::speed(61.7f), tick, TimingProfile::Hz60, {}));
    }
}

TEST(Mover, FacesTheWayItLastMoved) {
    Mover mover = moverOn(ell, Ends::Stop);
    mover.advance(3s);
    EXPECT_EQ(mover.facing(), right);
    mover.advance(2s);
    mover.setSpeed(-1);
    EXPECT_EQ(mover.facing(), (Vec2{0, 1}));
    mover.advance(2s);
    EXPECT_EQ(mover.facing(), (Vec2{0, -1}));  // On the corner again.
    mover.advance(1s);
    mover.setSpeed(0);
    mover.advance(1s);
    EXPECT_EQ(mover.facing(), -right);
    mover.moveTo(6);
    EXPECT_EQ(mover.facing(), (Vec2{0, -1}));
}

TEST(Mover, OnTheSeamOfALoopFacesTheWayItCameIn) {
    const Curve loop = Curve::polyline(std::vector<Vec2>{{0, 0}, {3, 0}, {3, 4}}, true);
    Mover mover = moverOn(loop, Ends::Wrap);
    EXPECT_EQ(mover.facing(), right);
    mover.advance(12s);
    EXPECT_TRUE(near(mover.facing(), {-0.6f, -0.8f}));
    mover.advance(1s);
    EXPECT_EQ(mover.facing(), right);
    mover.setSpeed(-1);
    mover.advance(1s);
    EXPECT_EQ(mover.facing(), -right);

    Mover onOpenPath = moverOn(ell, Ends::Wrap);
    onOpenPath.advance(7s);
    EXPECT_EQ(onOpenPath.facing(), right);
}

TEST(Mover, StopsOnTheEndThatItReaches) {
    Mover mover = moverOn(line, Ends::Stop);
    EXPECT_EQ(mover.advance(13s).leftover(), 3);
    EXPECT_EQ(mover.position(), (Vec2{10, 0}));
    EXPECT_TRUE(mover.finished());
    EXPECT_EQ(mover.advance(2s).leftover(), 2);
    mover.setSpeed(-1);
    EXPECT_FALSE(mover.finished());
    EXPECT_EQ(mover.advance(10s - 1ns).leftover(), 0);
    EXPECT_FALSE(mover.finished());
    EXPECT_EQ(mover.advance(1ns).leftover(), 0);
    EXPECT_TRUE(mover.finished());
    mover.setSpeed(0);
    EXPECT_FALSE(mover.finished());
    EXPECT_EQ(mover.advanceBy(1000).leftover(), 990);
    EXPECT_EQ(mover.laps(), 0);
    EXPECT_EQ(moverOn(line, Ends::Stop, FLT_MAX).advance(9s).leftover(), FLT_MAX);
    EXPECT_EQ(moverOn(line, Ends::Stop).advance(10s + 1ns).leftover(), 1e-9f);
}

TEST(Mover, WrapsAndCountsLapsBothWays) {
    Mover mover = moverOn(line, Ends::Wrap);
    EXPECT_EQ(mover.advanceBy(30).leftover(), 0);
    EXPECT_EQ(mover.distance(), 0);
    EXPECT_EQ(mover.laps(), 3);
    mover.setSpeed(-1);
    EXPECT_FALSE(mover.finished());
    mover.advance(1ns);
    EXPECT_EQ(mover.distance(), std::nextafter(10.0f, 0.0f));
    EXPECT_EQ(mover.laps(), 2);
    mover.advance(42s);
    EXPECT_EQ(mover.distance(), 8);
    EXPECT_EQ(mover.laps(), -2);
}

TEST(Mover, IsExactAtAnySizeAndItsLapsSaturate) {
    Mover mover = moverOn(line, Ends::Wrap);
    EXPECT_EQ(mover.advanceBy(0x1p62f).crossings(7), (1ULL << 62U) / 10);
    EXPECT_EQ(mover.laps(), (1LL << 62U) / 10);
    EXPECT_EQ(mover.distance(), 4);
    EXPECT_EQ(mover.advanceBy(0x1p127f).crossings(7), UINT64_MAX);
    EXPECT_EQ(mover.laps(), INT64_MAX);
    EXPECT_EQ(mover.distance(), 2);
    mover.setSpeed(-FLT_MAX);
    EXPECT_EQ(crossed(mover.advance(1h), {-1, 11}), Marks{});
    EXPECT_EQ(mover.laps(), INT64_MIN);
}

TEST(Mover, BouncesAndKeepsTheRestOfTheStep) {
    Mover mover = moverOn(line, Ends::Bounce);
    EXPECT_EQ(crossed(mover.advance(25s), {2, 7}), (Marks{2, 7, 7, 2, 2}));
    EXPECT_EQ(mover.distance(), 5);
    EXPECT_EQ(mover.facing(), right);
    EXPECT_EQ(mover.laps(), 1);
    mover.advance(7s);
    mover.setSpeed(0.5f);  // On the way back, that only slows it.
    mover.advance(2s);
    EXPECT_EQ(mover.distance(), 7);
    EXPECT_EQ(mover.facing(), -right);
}

TEST(Mover, MovesToAClampedOrWrappedDistanceOnItsOwnLeg) {
    EXPECT_EQ(moverOn(line, Ends::Stop, 1, 12).distance(), 10);
    EXPECT_EQ(moverOn(line, Ends::Bounce, 1, -2).distance(), 0);
    EXPECT_EQ(moverOn(line, Ends::Bounce, 1, INFINITY).distance(), 10);
    for (const auto& [to, distance] :
         {std::pair{12.f, 2.f}, {-2, 8}, {10, 0}, {-10, 0}, {NAN, 0}}) {
        const Mover mover = moverOn(line, Ends::Wrap, 1, to);
        EXPECT_EQ(mover.distance(), distance);
        EXPECT_EQ(mover.laps(), 0);
    }
    Mover mover = moverOn(line, Ends::Bounce);
    mover.advance(11s);
    mover.moveTo(0);
    mover.moveTo(4);
    EXPECT_EQ(crossed(mover.advance(1s), {3, 4, 5}), Marks{3});
}

TEST(Mover, PutOnTheStartOnItsWayBackCompletesThatLapOnMoving) {
    for (const int sign : {1, -1}) {
        Mover mover = moverOn(line, Ends::Bounce);
        mover.advance(11s);
        mover.moveTo(0);
        EXPECT_EQ(mover.laps(), 0);
        mover.setSpeed(static_cast<float>(sign));
        EXPECT_EQ(mover.advance(60s).crossings(0), 3U);
        EXPECT_EQ(mover.laps(), 1 + 3 * sign);
        EXPECT_EQ(mover.facing(), -right);
    }
}

TEST(Mover, CompletesNoLapBeyondTheLargestCount) {
    Mover mover = moverOn(line, Ends::Bounce);
    mover.advanceBy(FLT_MAX);
    mover.moveTo(10);
    mover.advance(1s);  // It is now on its way back.
    mover.moveTo(0);
    mover.advance(1s);
    EXPECT_EQ(mover.laps(), INT64_MAX);
    EXPECT_EQ(mover.distance(), 1);
}

TEST(Mover, TakesAVastStepAsTheLongestThereIs) {
    Mover mover = moverOn(line, Ends::Wrap);
    mover.advance(Seconds{1e40});
    EXPECT_EQ(mover.laps(), static_cast<std::int64_t>(UINT64_MAX / 10'000'000'000));
}

TEST(Mover, OneOfACrowdShowsNoEndThatItHasNotReached) {
    Mover alone = moverOn(line, Ends::Wrap, 1, 9);
    Mover crowd = alone;
    alone.advance(1s - 2ns);
    Mover::advanceAll({&crowd, 1}, 1s - 2ns);
    EXPECT_LT(alone.position().x, 10);
    EXPECT_EQ(crowd.position(), alone.position());
}

TEST(Mover, NorDoesItOnAPathOfAFewSubnormalFloats) {
    Mover alone(Curve::line({0, 0}, {0x1p-140f, 0}).arcTable(), Ends::Wrap);
    alone.setSpeed(0x1p-120f);  // A lap takes 953.7 ns.
    alone.advance(900ns);
    Mover crowd = alone;
    alone.advance(53ns);
    Mover::advanceAll({&crowd, 1}, 53ns);
    EXPECT_LT(alone.position().x, 0x1p-140f);
    EXPECT_EQ(crowd.position(), alone.position());
}

TEST(Mover, ACrowdHasTheSameBitsAsOneByOne) {
    const std::array tables{arch.arcTable(), ell.arcTable(), ArcLengthTable{}};
    std::vector<Mover> crowd;
    for (int i = 0; i < 400; ++i) {
        crowd.emplace_back(tables.at(i < 300 ? 0 : i / 7 % 3), everyEnds.at(i % 3));
        crowd.back().setSpeed(static_cast<float>(i < 200 ? 1 + i % 5 : i % 41 - 9) / 2);
    }
    std::vector<Mover> singles = crowd;
    for (int step = 0; step < 12; ++step) {
        std::vector<Stride> strides(step % 2 == 0 ? crowd.size() - 1 : 3);
        Mover::advanceAll(crowd, 1s, strides);
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            const Stride stride = singles[i].advance(1s);
            ASSERT_EQ(crowd[i].save(), singles[i].save()) << i;
            ASSERT_EQ(crowd[i].position(), singles[i].position());
            if (i >= strides.size()) continue;
            ASSERT_EQ(strides[i].leftover(), stride.leftover());
            ASSERT_EQ(strides[i].crossings(3), stride.crossings(3));
        }
    }
}

TEST(Mover, ACrowdThatMeetsNoEndAllMoves) {
    std::vector crowd(130, moverOn(line, Ends::Stop, 2, 1));
    Mover::advanceAll(crowd, 1s);
    for (const Mover& mover : crowd) EXPECT_EQ(mover.position(), (Vec2{3, 0}));
}

}  // namespace
}  // namespace arcwalk
