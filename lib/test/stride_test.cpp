#include <algorithm>
#include <cfloat>
#include <random>

#include "support/movers.h"

namespace arcwalk {
namespace {

using namespace test;
using namespace std::chrono_literals;

TEST(Stride, AMarkIsCrossedOnReachingItAndNotOnLeaving) {
    Mover mover = moverOn(line, Ends::Stop);
    EXPECT_EQ(crossed(mover.advance(5s - 1ns), {0, FLT_TRUE_MIN, 5}), Marks{FLT_TRUE_MIN});
    EXPECT_EQ(mover.advance(1ns).crossings(5), 1U);
    const Stride rest = mover.advance(9s);
    for (const float mark : {5.0f, -6.0f, 11.0f, NAN, INFINITY})
        EXPECT_EQ(rest.crossings(mark), 0U);
    EXPECT_EQ(crossed(moverOn(line, Ends::Bounce).advance(20s), {0, 10}), (Marks{10, 0}));
    EXPECT_EQ(crossed(moverOn(line, Ends::Wrap, 1, 9).advance(1s), {0, 10}), (Marks{10, 0}));
    EXPECT_EQ(crossed(moverOn(line, Ends::Wrap, -1, 1).advance(1s), {0, 10}), (Marks{0, 10}));
}

TEST(Stride, NeverCrossesAMarkThatIsNotANumber) {
    EXPECT_EQ(crossed(moverOn(line, Ends::Stop).advance(20s), {2, NAN}), Marks{2});
}

// The rules of movers.md on the line, one unit at a time.
struct Pacer {
    Ends ends;
    int at = 0;
    int leg = 1;
    int way = 1;
    Marks reached{};

    void step(int sign) {
        const int ahead = at + sign * leg;
        if (ahead < 0 || ahead > 10) {
            if (ends == Ends::Stop) return;
            if (ends == Ends::Wrap) at = 10 - at;
            if (ends == Ends::Bounce) leg = -leg;
        }
        way = sign * leg;
        at += way;
        reached.push_back(static_cast<float>(at));
        if (ends == Ends::Wrap && at % 10 == 0) reached.push_back(static_cast<float>(10 - at));
        if (ends == Ends::Wrap) at %= 10;
        if (ends == Ends::Bounce && at % 10 == 0) leg = at == 0 ? 1 : -1;
    }
};

TEST(Stride, MatchesPacingItOut) {
    const Marks marks{-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    std::mt19937 random(2);
    for (const Ends ends : everyEnds) {
        Mover mover = moverOn(line, ends);
        Pacer pacer{ends};
        for (int round = 0; round < 1000; ++round) {
            const int sign = random() % 3 == 0 ? -1 : 1;
            const auto units = random() % (round % 2 == 0 ? 8 : 45);
            pacer.reached.clear();
            for (std::size_t i = 0; i < units; ++i) pacer.step(sign);
            mover.setSpeed(static_cast<float>(sign));
            const Stride stride = mover.advance(std::chrono::seconds(units));
            ASSERT_EQ(mover.distance(), pacer.at) << round;
            ASSERT_EQ(mover.facing().x, pacer.way) << round;
            ASSERT_EQ(crossed(stride, marks), pacer.reached) << round;
            for (const float mark : marks) {
                ASSERT_EQ(stride.crossings(mark), std::ranges::count(pacer.reached, mark) + 0ULL);
            }
        }
    }
}

}  // namespace
}  // namespace arcwalk
