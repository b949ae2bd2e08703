#include <vector>

#include "support/paths.h"

namespace game {

// A type of the user's own, with its lerp beside it.
struct Volume {
    int percent = 0;
};

Volume lerp(Volume a, Volume b, float t) {
    return {a.percent + static_cast<int>(static_cast<float>(b.percent - a.percent) * t)};
}

}  // namespace game

namespace arcwalk {
namespace {

using namespace std::chrono_literals;
using namespace test;

const auto yoyo = Tween<float>::of(0, 8, 4s, Easing::Linear).then(0, 2s, Easing::Linear);

TEST(Timing, RoundsToTheNearestTickHalvesUp) {
    EXPECT_EQ(everySecond.ticksForDuration(1499ms), 1U);
    EXPECT_EQ(everySecond.ticksForDuration(1500ms), 2U);
    EXPECT_EQ(TimingProfile{TickPeriodNs{3}}.ticksForDuration(4ns), 1U);
    EXPECT_EQ(TimingProfile::Hz60.ticksForDuration(1s), 60U);
    EXPECT_EQ(everySecond.ticksForDuration(-5s), 0U);
    EXPECT_EQ(TimingProfile{TickPeriodNs{0}}.ticksForDuration(5s), 0U);
}

TEST(Easing, FollowsPennersFormulas) {
    // In, Out and InOut of each family at 0.42, worked out apart from the library.
    const std::vector<std::array<double, 3>> families{
        {0.176400, 0.663600, 0.352800},  {0.074088, 0.804888, 0.296352},
        {0.031117, 0.886835, 0.248936},  {0.013069, 0.934364, 0.209106},
        {0.209845, 0.612907, 0.375655},  {0.017948, 0.945591, 0.164938},
        {0.092476, 0.814616, 0.228707},  {-0.100004, 1.045301, 0.149875},
        {0.016397, 1.044018, -0.101546}, {0.240975, 0.869025, 0.403200}};
    for (std::size_t i = 0; i < 30; ++i)
        EXPECT_NEAR(ease(static_cast<Easing>(i + 1), 0.42f), families[i / 3][i % 3], 1e-6) << i;
}

TEST(Easing, IsClampedAndExactAtItsEnds) {
    for (int i = 0; i <= static_cast<int>(Easing::InOutBounce); ++i) {
        for (const float before : {0.0f, -1.0f, NAN})
            EXPECT_EQ(ease(static_cast<Easing>(i), before), 0) << i;
        for (const float after : {1.0f, 2.0f})
            EXPECT_EQ(ease(static_cast<Easing>(i), after), 1) << i;
    }
    EXPECT_EQ(ease(Easing::InOutQuad, 0.25f), 0.125f);
    EXPECT_EQ(ease(static_cast<Easing>(200), 0.25f), 0.25f);
}

TEST(Tween, PlaysItsSegmentsInTurn) {
    EXPECT_EQ(yoyo.count(), 2U);
    EXPECT_EQ(totalTicks(yoyo, everySecond), 6U);
    EXPECT_EQ(sampleTweenValue(yoyo, 5, everySecond, {}), 4);
    EXPECT_EQ(sampleTween(yoyo, 7, everySecond, {}), (TweenSample<float>{2, false}));
    EXPECT_EQ(sampleTween(yoyo, 7, everySecond, PlaybackMode::single()),
              (TweenSample<float>{0, true}));
    EXPECT_EQ(sampleTween(yoyo, 9, everySecond, PlaybackMode::playForDuration(4s)),
              (TweenSample<float>{6, true}));
}

TEST(Tween, MayBeLongerThanAnyClock) {
    constexpr auto ages = std::chrono::nanoseconds::max();
    const auto tween = Tween<float>::of(0, 1, ages).then(2, ages).then(3, ages);
    const TimingProfile everyNanosecond{TickPeriodNs{1}};
    EXPECT_EQ(totalTicks(tween, everyNanosecond), UINT64_MAX);
    EXPECT_EQ(sampleTween(tween, UINT64_MAX, everyNanosecond, PlaybackMode::single()),
              (TweenSample<float>{2, false}));
}

TEST(Tween, MovesVectorsAndAUsersOwnType) {
    EXPECT_EQ(sampleTweenValue(Tween<Vec2>::of({0, 0}, {4, 8}, 2s), 1, everySecond, {}),
              (Vec2{2, 4}));
    EXPECT_EQ(sampleTweenValue(Tween<game::Volume>::of({20}, {60}, 2s), 1, everySecond, {}).percent,
              40);
}

void expectBatchToMatch(const Tween<float>& tween, const std::vector<std::uint64_t>& ticks,
                        const TimingProfile& profile) {
    const ArcLengthTable table = line.arcTable();
    std::vector<WalkSample> batch(ticks.size());
    for (const PlaybackMode mode :
         {PlaybackMode{}, PlaybackMode::single(), PlaybackMode::playForDuration(900s)}) {
        sampleWalk(table, PathPacing::distanceTween(tween), ticks, profile, mode, batch);
        for (std::size_t i = 0; i < ticks.size(); ++i) {
            ASSERT_EQ((TweenSample<float>{batch[i].distance, batch[i].finished}),
                      sampleTween(tween, ticks[i], profile, mode))
                << tween.count() << " segments, at tick " << ticks[i];
        }
    }
}

TEST(Tween, PacesABatchAsItDoesOneWalk) {
    for (const int count : {0, 1, 2, 7, 1023, 1024, 2500}) {
        Tween<float> tween{.from = 3};
        for (int i = 0; i < count; ++i)  // Some take no time, and some of those are neighbours.
            tween.then(float(i * 7 % 11), std::chrono::seconds{i % 7 / 2}, Easing::InQuad);
        const std::uint64_t total = totalTicks(tween, everySecond);
        std::vector<std::uint64_t> ticks{total - 1, total, total + 1};
        for (std::uint64_t tick = 0; tick < total; tick += 1 + tick / 16) ticks.push_back(tick);
        expectBatchToMatch(tween, ticks, everySecond);
    }
    constexpr auto ages = std::chrono::nanoseconds::max();
    expectBatchToMatch(Tween<float>::of(0, 1, ages).then(2, ages).then(3, ages).then(4, 1s),
                       {5, UINT64_MAX / 3, UINT64_MAX / 4 * 3, UINT64_MAX}, {TickPeriodNs{1}});
}

TEST(TweenPlayer, HasTheWalkersControls) {
    TweenPlayer<float> player{.tween = &yoyo, .profile = everySecond};
    player.advance();
    EXPECT_EQ(player.value(), 2);
    player.pause();
    player.advance(PlaybackMode::single(), 2);
    EXPECT_EQ(player.value(), 2);
    player.seek(7s);
    EXPECT_TRUE(player.finished());
    player.restart();
    player.advance(PlaybackMode::single(), 3);
    EXPECT_EQ(player.value(), 6);
    player.stop();
    player.advance();
    EXPECT_EQ(player.value(), 0);
}

TEST(TweenPlayer, WithNoTweenFinishesInTheFiniteModes) {
    TweenPlayer<float> player;
    player.advance();
    EXPECT_FALSE(player.finished());
    player.advance(PlaybackMode::single());
    EXPECT_EQ(player.sample, (TweenSample<float>{0, true}));
}

TEST(EngineConfig, SetsTheTimingOfEveryNewPlayer) {
    const PathWalker earlier;
    EngineConfig::setActive({.timing = TimingProfile::SnesPal});
    EXPECT_EQ(PathWalker{}.profile, TimingProfile::SnesPal);
    EXPECT_EQ(PathWalker3{}.profile, TimingProfile::SnesPal);
    EXPECT_EQ(TweenPlayer<game::Volume>{}.profile, TimingProfile::SnesPal);
    EXPECT_EQ(earlier.profile, TimingProfile::GameBoyColor);
    EngineConfig::setActive({});
}

}  // namespace
}  // namespace arcwalk
