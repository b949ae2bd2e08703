#include <algorithm>
#include <cfloat>

#include "support/movers.h"

namespace arcwalk {
namespace {

using namespace test;
using namespace std::chrono_literals;

const Curve corner = Curve::line({0, 0}, {100, 0}).lineTo({100, 100});

TEST(Halting, EndsExactlyOnTheMarkAndGivesTheTimeLeft) {
    Mover mover = moverOn(corner, Ends::Stop, 190);
    const Stride step = mover.advanceUntil(1s, Marks{100});
    EXPECT_EQ(mover.position(), (Vec2{100, 0}));
    EXPECT_EQ(mover.facing(), (Vec2{1, 0}));
    EXPECT_EQ(step.haltedAt(), 0U);
    EXPECT_EQ(step.unspent(), 473'684'210ns);
    EXPECT_EQ(crossed(step, {50, 100, 101}), (Marks{50, 100}));
}

TEST(Halting, ComesInTheNanosecondThatReachesTheMark) {
    Mover mover = moverOn(line, Ends::Stop);
    EXPECT_FALSE(mover.advanceUntil(4s - 1ns, Marks{4}).haltedAt());
    Mover late = mover;
    const Stride step = mover.advanceUntil(1ns, Marks{4});
    EXPECT_EQ(step.haltedAt(), 0U);
    EXPECT_EQ(step.unspent(), 0ns);
    EXPECT_EQ(late.advanceUntil(3ns, Marks{4}).unspent(), 2ns);
}

TEST(Halting, WithNoMarkAheadIsAPlainStep) {
    Mover mover = moverOn(line, Ends::Stop, 1, 4);
    const Stride step = mover.advanceUntil(9s, Marks{-1, 2, 4, 11, NAN});
    EXPECT_FALSE(step.haltedAt());
    EXPECT_EQ(step.unspent(), 0ns);
    EXPECT_EQ(step.leftover(), 3);
    EXPECT_FALSE(mover.advanceUntil(9s, Marks{10}).haltedAt());
    EXPECT_FALSE(Mover().advanceUntil(9s, Marks{0}).haltedAt());
}

TEST(Halting, OnTheEndLeavesTimeAndNoDistance) {
    Mover mover = moverOn(line, Ends::Stop, -1, 4);
    const Stride step = mover.advanceUntil(9s, Marks{0, 10});
    EXPECT_TRUE(mover.finished());
    EXPECT_EQ(step.unspent(), 5s);
    EXPECT_EQ(step.leftover(), 0);
}

TEST(Halting, TheMarkThatItStandsOnHaltsItOnComingRound) {
    Mover looper = moverOn(line, Ends::Wrap, -1, 4);
    EXPECT_EQ(looper.advanceUntil(35s, Marks{4}).unspent(), 25s);
    EXPECT_EQ(looper.laps(), -1);
    Mover bouncer = moverOn(line, Ends::Bounce, 1, 4);
    EXPECT_EQ(bouncer.advanceUntil(35s, Marks{4}).unspent(), 23s);
    EXPECT_EQ(bouncer.facing(), (Vec2{-1, 0}));
    EXPECT_EQ(bouncer.advanceUntil(35s, Marks{4}).unspent(), 27s);
    EXPECT_EQ(bouncer.laps(), 1);
}

TEST(Halting, CrossesAllTheMarksAtOnePlaceAndNamesTheFirst) {
    const Marks seam{0, 10};
    for (const float speed : {1.0f, -1.0f}) {
        Mover mover = moverOn(line, Ends::Wrap, speed);
        const Stride step = mover.advanceUntil(25s, seam);
        EXPECT_EQ(step.haltedAt(), speed > 0 ? 1U : 0U);
        EXPECT_EQ(step.unspent(), 15s);
        EXPECT_EQ(crossed(step, seam).size(), 2U);
        EXPECT_EQ(mover.distance(), 0);
        Mover between = moverOn(line, Ends::Stop, speed, 5);
        EXPECT_EQ(between.advanceUntil(9s, Marks{2, 2, 7, 7}).haltedAt(), speed > 0 ? 2U : 1U);
    }
}

TEST(Halting, TakesAnySpeedAndAnyStep) {
    Mover swift = moverOn(line, Ends::Wrap, FLT_MAX);
    EXPECT_EQ(swift.advanceUntil(1h, Marks{7}).unspent(), 1h - 1ns);
    EXPECT_EQ(swift.distance(), 7);
    EXPECT_EQ(swift.laps(), 0);
    EXPECT_EQ(swift.advanceUntil(std::chrono::hours::max(), Marks{8}).unspent(),
              std::chrono::nanoseconds::max());
}

TEST(Halting, ACrowdsStrideKeepsNothingOfAnEarlierHalt) {
    Mover mover = moverOn(line, Ends::Stop);
    Stride step = mover.advanceUntil(9s, Marks{2});
    Mover::advanceAll({&mover, 1}, 1s, {&step, 1});
    EXPECT_FALSE(step.haltedAt());
    EXPECT_EQ(step.unspent(), 0ns);
}

TEST(Halting, APatrolWithWaitsHasTheSameBitsAt10HzAnd250Hz) {
    const auto afterAnHour = [](std::chrono::nanoseconds frame) {
        Mover guard = moverOn(corner, Ends::Bounce, 190);
        const Marks posts{0, 100, 200};
        auto wait = 0ns;
        int waits = 0;
        for (auto time = 0ns; time < 1h; time += frame) {
            for (auto left = frame; left > 0ns;) {
                const auto waited = std::min(left, wait);
                const Stride step = guard.advanceUntil(left - waited, posts);
                wait = step.haltedAt() ? 30ms : wait - waited;
                waits += step.haltedAt() ? 1 : 0;
                left = step.unspent();
            }
        }
        EXPECT_EQ(waits, 1h / (526'315'790ns + 30ms));
        return std::pair{guard.save(), wait};
    };
    EXPECT_EQ(afterAnHour(100ms), afterAnHour(4ms));
}

}  // namespace
}  // namespace arcwalk
