#include <cfloat>
#include <utility>

#include "support/paths.h"

namespace arcwalk {
namespace {

using namespace std::chrono_literals;
using namespace test;

constexpr PlaybackMode single = PlaybackMode::single();

WalkSample atSpeed(const Curve& curve, float speed, std::uint64_t ticks, PlaybackMode mode = {}) {
    return sampleWalk(curve.arcTable(), PathPacing::speed(speed), ticks, everySecond, mode);
}

TEST(Pacing, NamedAndAggregateFormsAreEqual) {
    const auto profile = Tween<float>::of(0, 5, 1s);
    EXPECT_EQ(PathPacing::speed(12),
              (PathPacing{.kind = PathPacing::Kind::Speed, .pxPerSecond = 12}));
    EXPECT_EQ(
        PathPacing::eased(2s),
        (PathPacing{.kind = PathPacing::Kind::Eased, .duration = 2s, .easing = Easing::InOutQuad}));
    EXPECT_EQ(PathPacing::distanceTween(profile),
              (PathPacing{.kind = PathPacing::Kind::DistanceTween, .distance = &profile}));
}

TEST(Walk, AShortRunStillReachesTheEnd) {
    EXPECT_EQ(atSpeed(line, 3, 3, single), (WalkSample{{9, 0}, {1, 0}, 9, false}));
    EXPECT_EQ(atSpeed(line, 3, 4, single), (WalkSample{{10, 0}, {1, 0}, 10, true}));
}

TEST(Walk, KeepsTheLeftoverAtAJoint) { EXPECT_EQ(atSpeed(ell, 2, 2).position, (Vec2{3, 1})); }

TEST(Walk, WrapsToZeroAndNeverToTheLength) {
    EXPECT_EQ(atSpeed(line, 2, 5).distance, 0);
    EXPECT_EQ(atSpeed(line, 1, std::uint64_t{1} << 40U).distance, 6);
    EXPECT_LT(atSpeed(line, 0x1p-40f, 10 * (std::uint64_t{1} << 40U) - 1).distance, 10);
}

TEST(Walk, WrapsExactlyAtAnySpeed) {
    EXPECT_EQ(atSpeed(line, 0x1p-60f, 10 * (std::uint64_t{1} << 60U)).distance, 0);
    EXPECT_EQ(atSpeed(line, 0x1p127f, 1).distance, 8);  // 2^127 ends in 8.
    EXPECT_TRUE(atSpeed(line, FLT_MAX, 1, PlaybackMode::loopNTimes(UINT32_MAX)).finished);
    EXPECT_FALSE(atSpeed(line, FLT_MAX, 0, single).finished);
    EXPECT_EQ(atSpeed(Curve::line({}, {1e38f, 0}), FLT_TRUE_MIN, UINT64_MAX).distance, 0);
}

// The rate is found one way for usual speeds and another beyond them, on either side.
TEST(Walk, IsExactAtEveryPowerOfTwo) {
    for (int power = -58; power < 0; ++power) {
        const std::uint64_t ticks = std::uint64_t{9} << -power;
        EXPECT_EQ(atSpeed(line, std::ldexp(1.5f, power), ticks).distance, 3.5f) << power;
    }
    for (int power = 0, lastDigit = 3; power < 120; ++power, lastDigit = 2 * lastDigit % 10) {
        const std::uint64_t ticks = UINT64_MAX - 4;  // It ends in 1.
        EXPECT_EQ(atSpeed(line, std::ldexp(3.0f, power), ticks).distance, lastDigit) << power;
    }
}

// The tick is 10 px over speed times period, rounded up: it takes every bit of both to find.
TEST(Walk, FinishesOnTheExactTickAtACrawl) {
    const auto finishedAt = [](std::uint64_t tick) {
        const TimingProfile profile{TickPeriodNs{3'000'000'000'000'000'001}};
        return sampleWalk(line.arcTable(), PathPacing::speed(0xFFFFFFp-116f), tick, profile, single)
            .finished;
    };
    EXPECT_FALSE(finishedAt(16'505'868'174'298'146'231U));
    EXPECT_TRUE(finishedAt(16'505'868'174'298'146'232U));
}

TEST(Walk, IsParkedUnderAPeriodThatIsNotPositive) {
    EXPECT_EQ(sampleWalk(line.arcTable(), PathPacing::speed(1), 5, {TickPeriodNs{-1}}, single),
              (WalkSample{{}, {1, 0}}));
}

TEST(Walk, WithNoPassesOrNoTweenRestsAtTheStart) {
    const auto tween = Tween<float>::of(4, 8, 1s);
    const WalkSample done{{}, {1, 0}, 0, true};
    for (PathPacing pacing : {PathPacing::speed(1), PathPacing::eased(9s)}) {
        pacing.distance = &tween;  // Only its own kind reads it.
        EXPECT_EQ(sampleWalk(line.arcTable(), pacing, 3, everySecond, PlaybackMode::loopNTimes(0)),
                  done);
    }
    EXPECT_EQ(sampleWalk(line.arcTable(), {.kind = PathPacing::Kind::DistanceTween}, 3, everySecond,
                         single),
              done);
}

TEST(Walker, ABareOneIsParkedWithNoFacing) {
    PathWalker walker;
    walker.advance();
    EXPECT_EQ(walker.sample, WalkSample{});
    EXPECT_EQ(walker.elapsedTicks, 1U);
}

TEST(Walker, LoopsUntilToldAMode) {
    PathWalker walker{
        .table = line.arcTable(), .pacing = PathPacing::speed(1), .profile = everySecond};
    walker.seek(12s);
    EXPECT_EQ(walker.distance(), 2);
    EXPECT_FALSE(walker.finished());
}

TEST(Walker, HoldsItsFacingOnAPathOfNoLength) {
    PathWalker walker{
        .table = ell.arcTable(), .pacing = PathPacing::speed(5), .profile = everySecond};
    walker.advance();
    walker.table = Curve::line({7, 7}, {7, 7}).arcTable();
    walker.restart();
    EXPECT_EQ(walker.position(), (Vec2{7, 7}));
    EXPECT_EQ(walker.facing(), (Vec2{0, 1}));
}

// Where the Retro++ walker goes wrong, each on this path.
const Curve hundred = Curve::line({0, 0}, {100, 0});

WalkSample onHundred(const PathPacing& pacing, std::uint64_t ticks, PlaybackMode mode = {},
                     TimingProfile profile = {}) {
    return sampleWalk(hundred.arcTable(), pacing, ticks, profile, mode);
}

TEST(UnlikeRetro, AnOvershootIsClamped) {
    EXPECT_EQ(onHundred(PathPacing::eased(1s, Easing::OutBack), 35).distance, 100);
}

TEST(UnlikeRetro, ANegativeOrNanSpeedIsParked) {
    for (const float speed : {-40.0f, NAN}) {
        EXPECT_EQ(onHundred(PathPacing::speed(speed), 1000, single), (WalkSample{{0, 0}, {1, 0}}));
    }
}

TEST(UnlikeRetro, TheLongestDurationDoesNotOverflow) {
    EXPECT_EQ(TimingProfile{}.ticksForDuration(std::chrono::nanoseconds::max()), 550'888'968'417U);
}

TEST(UnlikeRetro, LoopsTimesTicksDoesNotOverflow) {
    const auto pacing = PathPacing::eased(std::chrono::seconds{std::int64_t{1} << 33U});
    for (const std::uint64_t ticks : {std::uint64_t{0}, UINT64_MAX}) {
        EXPECT_FALSE(
            onHundred(pacing, ticks, PlaybackMode::loopNTimes(1U << 31U), everySecond).finished);
    }
}

TEST(UnlikeRetro, TheClockSaturates) {
    PathWalker walker{.table = hundred.arcTable(), .pacing = PathPacing::speed(40)};
    walker.advance(single, UINT64_MAX);
    walker.advance(single);
    EXPECT_EQ(walker.elapsedTicks, UINT64_MAX);
    EXPECT_TRUE(walker.finished());
}

TEST(UnlikeRetro, ALoopIsExactNearTick2To53) {
    constexpr std::uint64_t lapNs = 2'500'000'000;
    for (std::uint64_t tick = (std::uint64_t{1} << 53U) - 4; tick < (std::uint64_t{1} << 53U) + 8;
         ++tick) {
        const std::uint64_t intoLap = tick % lapNs * 16'742'706 % lapNs;
        EXPECT_FLOAT_EQ(onHundred(PathPacing::speed(40), tick).distance,
                        static_cast<float>(static_cast<double>(intoLap) * 40e-9));
    }
}

TEST(UnlikeRetro, SeekKeepsTheMode) {
    PathWalker walker{.table = hundred.arcTable(), .pacing = PathPacing::speed(40)};
    walker.advance(single, 1000);
    walker.seek(3s);
    EXPECT_EQ(walker.sample, (WalkSample{{100, 0}, {1, 0}, 100, true}));
}

template <class T>
concept Paces = requires(T&& tween) {
    PathPacing::distanceTween(std::forward<T>(tween));
};

TEST(UnlikeRetro, ATemporaryTweenDoesNotCompile) {
    EXPECT_TRUE(Paces<Tween<float>&>);
    EXPECT_FALSE(Paces<decltype(Tween<float>::of(0, 1, 1s))>);
    EXPECT_FALSE(Paces<decltype(Tween<float>::of(0, 1, 1s).then(0, 1s))>);
}

TEST(UnlikeRetro, HandlesOnTheirAnchorsKeepFacingAndSpeed) {
    const ArcLengthTable table = Curve::cubic({0, 0}, {0, 0}, {1000, 0}, {1000, 0}).arcTable();
    for (int i = 0; i <= 1000; ++i) {
        const auto s = static_cast<float>(i);
        EXPECT_TRUE(near(table.atDistance(s), {s, 0}));
        EXPECT_EQ(table.tangentAtDistance(s), (Vec2{1, 0}));
    }
}

TEST(UnlikeRetro, APointHasNoLength) { EXPECT_EQ(Curve::line({.1f, .1f}, {.1f, .1f}).length(), 0); }

TEST(UnlikeRetro, AHundredThousandSegmentsAddUp) {
    Curve zigzag;
    for (int i = 1; i <= 100'000; ++i)
        zigzag.lineTo({static_cast<float>(i), static_cast<float>(i % 2)});
    EXPECT_FLOAT_EQ(zigzag.length(), 141'421.356f);
}

// At this tick the odometer's estimate of the laps is one too few, which is rare.
TEST(Walk, WrapsExactlyWhereItsDivisionNeedsASecondCorrection) {
    constexpr std::uint64_t tick = 17'209'559'376'462'207'532U;
    EXPECT_EQ(atSpeed(Curve::line({0, 0}, {614, 0}), 526, tick).distance,
              static_cast<float>(tick % 614 * 526 % 614));
    const detail::Lap lap(614);
    EXPECT_EQ(lap.divide(detail::product(lap.steps / 614 * 526, tick)).high,
              tick / 614 * 526 + tick % 614 * 526 / 614);
}

TEST(Walker, StandsStillWhilePaused) {
    PathWalker walker{
        .table = line.arcTable(), .pacing = PathPacing::speed(1), .profile = everySecond};
    walker.advance();
    walker.pause();
    walker.advance();
    EXPECT_EQ(walker.distance(), 1);
}

}  // namespace
}  // namespace arcwalk
