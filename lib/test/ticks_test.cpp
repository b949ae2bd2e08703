// What the calls that take a count of ticks accept for one.
#include <atomic>

#include "support/paths.h"

namespace arcwalk {
namespace {

using namespace std::chrono_literals;
using namespace test;

struct Seconds {
    operator float() const { return 1; }
};

enum Frames { OneFrame = 1 };

template <class T>
int callsThatTake() {
    constexpr PlaybackMode mode;
    constexpr PathPacing pacing;
    // clang-format off
    return requires(const T& t, PathWalker walker) { walker.advance(mode, t); } +
           requires(const T& t, PathWalker3 walker) { walker.advance(mode, t); } +
           requires(const T& t, TweenPlayer<Vec2> player) { player.advance(mode, t); } +
           requires(const T& t, ArcLengthTable path) { sampleWalk(path, pacing, t, {}, mode); } +
           requires(const T& t, ArcLengthTable3 path) { sampleWalk(path, pacing, t, {}, mode); } +
           requires(const T& t, Tween<float> tween) { sampleTween(tween, t, {}, mode); } +
           requires(const T& t, Tween<float> tween) { sampleTweenValue(tween, t, {}, mode); };
    // clang-format on
}

TEST(Ticks, AreWholeNumbersAndNeverSeconds) {
    EXPECT_EQ(callsThatTake<int>(), 7);
    EXPECT_EQ(callsThatTake<std::uint64_t>(), 7);
    EXPECT_EQ(callsThatTake<std::atomic<unsigned>>(), 7);
    EXPECT_EQ(callsThatTake<Frames>(), 7);

    EXPECT_EQ(callsThatTake<float>(), 0);
    EXPECT_EQ(callsThatTake<double>(), 0);
    EXPECT_EQ(callsThatTake<Seconds>(), 0);
    EXPECT_EQ(callsThatTake<std::chrono::seconds>(), 0);
}

TEST(Ticks, ANegativeCountIsNone) {
    PathWalker walker{line.arcTable(), PathPacing::speed(1), everySecond};
    walker.advance(PlaybackMode::single(), 3);
    walker.advance(PlaybackMode::single(), -1);
    EXPECT_EQ(walker.distance(), 3);
    EXPECT_EQ(sampleTweenValue(Tween<float>::of(2, 7, 1s), -1, {}, PlaybackMode::single()), 2);
}

}  // namespace
}  // namespace arcwalk
