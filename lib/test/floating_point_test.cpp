// Games trap invalid operations and division by zero, and some change the rounding mode.
#include "support/floating_point.h"

#include <cfloat>
#include <random>
#include <vector>

#include <arcwalk/frames.h>
#include <arcwalk/mover.h>

#include "support/paths.h"

namespace arcwalk::test {
namespace {

using namespace std::chrono_literals;

// Points on a grid of three by three make repeats, straight lines, folds and cusps common.
template <AnyVec V>
class AwkwardPaths {
public:
    explicit AwkwardPaths(float scale) : scale_(scale) {}

    float number() { return static_cast<float>(static_cast<int>(random_() % 3) - 1) * scale_; }

    V point() {
        V p{number(), number()};
        if constexpr (std::same_as<V, Vec3>) p.z = random_() % 2 == 0 ? number() : 0;
        return p;
    }

    BasicCurve<V> curve() {
        BasicCurve<V> made{.closed = random_() % 2 == 0};
        for (auto count = random_() % 4; count-- > 0;) {
            const V start =
                made.empty() || random_() % 8 == 0 ? point() : made.segments.back().end();
            const auto degree = static_cast<CurveDegree>(1 + random_() % 3);
            made.segments.push_back({start, point(), point(), point(), degree});
        }
        return made;
    }

    /// Off both ends, on every joint, and between. They fill some vectors and leave a tail.
    std::vector<float> distances(const BasicArcLengthTable<V>& table) {
        std::vector<float> all{-FLT_MAX, -0.0f, FLT_TRUE_MIN, FLT_MAX};
        for (std::size_t i = 0; i < 4; ++i) all.push_back(table.jointDistance(i));
        for (int i = 0; i <= 12; ++i) all.push_back(table.length() * (static_cast<float>(i) / 12));
        return all;
    }

private:
    float scale_;
    std::mt19937 random_;
};

template <AnyVec V>
void queryEveryWay(const BasicArcLengthTable<V>& table, const std::vector<float>& distances,
                   AwkwardPaths<V>& paths) {
    std::vector<V> positions(distances.size());
    std::vector<V> facings(distances.size());
    table.sample(distances, positions, facings);
    ASSERT_TRUE(raisedNothing());
    for (const float s : distances) {
        table.sample(s);
        table.segmentAt(s);
        ASSERT_TRUE(raisedNothing()) << s;
        table.curvatureAtDistance(s);
        ASSERT_TRUE(raisedNothing()) << s;
        table.closestDistance(table.atDistance(s));
        table.closestDistanceWithin(paths.point(), s, table.length() / 2);
        table.closestDistanceWithin(paths.point(), s, s);
        ASSERT_TRUE(raisedNothing()) << s;
    }
    if constexpr (std::same_as<V, Vec3>) {
        std::vector<float> rolls(table.segmentAt(table.length()) + 2);
        for (float& roll : rolls) roll = paths.number();
        const Frames frames(table, paths.point(), rolls);
        ASSERT_TRUE(raisedNothing());
        for (const float s : distances) frames.sample(s);
        for (const float s : distances) Frame::level(table.sample(s), paths.point()).right();
        ASSERT_TRUE(raisedNothing());
    }
}

template <AnyVec V>
void moveEveryWay(const BasicArcLengthTable<V>& table, const std::vector<float>& numbers) {
    std::vector<BasicMover<V>> crowd;
    for (const float number : numbers) {
        BasicMover<V>& mover = crowd.emplace_back(table, static_cast<Ends>(crowd.size() % 3));
        mover.moveTo(number);
        mover.setSpeed(crowd.size() % 2 == 0 ? number : -number);
        mover.advance(0.3s).crossings(number);
        mover.advanceBy(number).crossings(0);
        mover.advanceUntil(9s, {&number, 1});
        ASSERT_TRUE(BasicMover<V>::restore(table, mover.save()));
        ASSERT_TRUE(raisedNothing()) << number;
    }
    BasicMover<V>::advanceAll(crowd, 16ms);
    BasicMover<V>::advanceAll(crowd, std::chrono::duration<double>{DBL_MAX});
    ASSERT_TRUE(raisedNothing());

    const std::vector<std::uint64_t> ticks{0, 1, 2, 3, 4, 5, 6, 7, 8, 1000, UINT64_MAX};
    std::vector<BasicWalkSample<V>> samples(ticks.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::chrono::seconds time{i % 5};
        const auto easing = static_cast<Easing>((i + table.segmentAt(FLT_MAX) * 10) % 31);
        const auto tween = Tween<float>::of(-numbers[i], numbers[i], time, easing);
        const PlaybackMode mode{static_cast<PlaybackMode::Kind>(i % 4), 2, 5s};
        for (const PathPacing& pacing :
             {PathPacing::speed(numbers[i]), PathPacing::eased(time, easing),
              PathPacing::distanceTween(tween)}) {
            sampleWalk(table, pacing, ticks, everySecond, mode, samples);
            sampleWalk(table, pacing, i, everySecond, mode);
            ASSERT_TRUE(raisedNothing()) << numbers[i];
        }
    }
}

template <AnyVec V>
void useAwkwardPaths() {
    std::feclearexcept(FE_ALL_EXCEPT);
    for (const float scale : {FLT_TRUE_MIN, 1e-30f, 1.0f, 0.3f, 1e19f, 2e37f, FLT_MAX}) {
        AwkwardPaths<V> paths(scale);
        for (int round = 0; round < 60 && !::testing::Test::HasFailure(); ++round) {
            SCOPED_TRACE(::testing::Message() << "scale " << scale << ", round " << round);
            const std::vector points{paths.point(), paths.point(), paths.point(), paths.point()};
            BasicCurve<V>::throughPoints(points, round % 2 == 0, static_cast<float>(round % 5) / 4);
            BasicCurve<V>::arc(paths.point(), paths.number(), paths.number(), 3);
            BasicCurve<V>::arc({}, 1, 0, paths.number());
            paths.curve().close();
            const BasicCurve<V> curve = paths.curve();
            for (const float t : {0.0f, 0.25f, 0.5f, 1.0f}) lerp(curve.at(t), curve.tangent(t), t);
            ASSERT_TRUE(raisedNothing());
            const BasicArcLengthTable<V> table = curve.arcTable(round % 2 == 0 ? 0.001f : 0);
            ASSERT_TRUE(raisedNothing());
            static_cast<void>(curve.slice(table.length() / 2, table.length() * 0.75f));
            ASSERT_TRUE(raisedNothing());
            queryEveryWay(table, paths.distances(table), paths);
            moveEveryWay(table, paths.distances(table));
        }
    }
}

TEST(FloatingPoint, FiniteInputRaisesNothingIn2D) { useAwkwardPaths<Vec2>(); }
TEST(FloatingPoint, FiniteInputRaisesNothingIn3D) { useAwkwardPaths<Vec3>(); }

#ifdef __GLIBC__
TEST(FloatingPoint, BakingLeavesTheTrapsOn) {
    if (feenableexcept(FE_INVALID | FE_DIVBYZERO) == -1) GTEST_SKIP() << "this processor has none";
    const ArcLengthTable table = Curve{arch}.lineTo({16, 0}).arcTable();
    const Vec2 end = table.atDistance(26);
    EXPECT_EQ(fedisableexcept(FE_ALL_EXCEPT), FE_INVALID | FE_DIVBYZERO);
    EXPECT_EQ(end, (Vec2{16, 0}));
}
#endif

// Curves, and then so many corners that some lie on the very edge of a bucket of the index. A
// lookup there that took the span beside its own would face the wrong way.
Curve3 longScribble() {
    std::mt19937 random(1);
    const auto point = [&] {
        return Vec3{static_cast<float>(random() % 1000), static_cast<float>(random() % 1000)};
    };
    std::vector<Vec3> points(300);
    for (Vec3& p : points) p = point();
    Curve3 curve = Curve3::throughPoints(points);
    while (curve.count() < 10'000) curve.lineTo(point());
    return curve;
}

float apart(Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }

struct Lookups {
    std::vector<Vec3> positions, facings;

    bool operator==(const Lookups&) const = default;
};

Lookups lookUpAll(const ArcLengthTable3& table, const std::vector<float>& distances) {
    Lookups all{std::vector<Vec3>(distances.size()), std::vector<Vec3>(distances.size())};
    table.sample(distances, all.positions, all.facings);
    return all;
}

TEST(FloatingPoint, NoRoundingModeChangesATableOrSpoilsALookup) {
    const Curve3 curve = longScribble();
    const ArcLengthTable3 table = curve.arcTable();
    std::vector<float> distances;
    for (std::size_t i = 0; i < curve.count(); ++i) {
        const float joint = table.jointDistance(i);
        distances.insert(distances.end(), {joint, std::nextafter(joint, FLT_MAX), joint / 32});
    }
    const Lookups expected = lookUpAll(table, distances);

    for (const int mode : {FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD}) {
        EXPECT_TRUE(lookUpAll(rounding(mode, [&] { return curve.arcTable(); }), distances) ==
                    expected);
        const Lookups found = rounding(mode, [&] { return lookUpAll(table, distances); });
        for (std::size_t i = 0; i < distances.size(); ++i) {
            ASSERT_LT(apart(found.positions[i], expected.positions[i]), 5e-4f) << distances[i];
            ASSERT_LT(apart(found.facings[i], expected.facings[i]), 1e-5f) << distances[i];
        }
    }
}

TEST(FloatingPoint, NoRoundingModeSpoilsWalksOrQueries) {
    const Curve3 curve = Curve3::cubic({0, 0, 0}, {9, 9, 0}, {0, 9, 0}, {9, 0, 0})  // With a cusp.
                             .quadraticTo({9, 0, 7}, {1, 2, 3})
                             .lineTo({0, 0, 0});
    const auto pointsAt = [&curve](float s) {
        const ArcLengthTable3 table = curve.arcTable();
        Mover3 mover(table, Ends::Bounce);
        mover.setSpeed(s);
        mover.advance(3s);
        const auto tick = static_cast<std::uint64_t>(s);
        return std::vector{
            mover.position(),
            table.atDistance(table.closestDistance({s / 4, 3, 1})),
            table.atDistance(table.closestDistanceWithin({4, 3, 1}, s, s + 5)),
            curve.slice(s, 50).at(0),
            Frames(table, {0, 0, 1}).upAtDistance(s),
            sampleWalk(table, PathPacing::speed(s), 7, everySecond, {}).position,
            sampleWalk(table, PathPacing::eased(50s), tick, everySecond, {}).position};
    };
    for (int step = 0; step < 60; ++step) {
        const float s = 0.75f * static_cast<float>(step);
        const std::vector<Vec3> expected = pointsAt(s);
        for (const int mode : {FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD}) {
            const std::vector<Vec3> found = rounding(mode, [&] { return pointsAt(s); });
            for (std::size_t i = 0; i < found.size(); ++i) {
                ASSERT_LT(apart(found[i], expected[i]), 1e-3f) << "result " << i << " at " << s;
            }
        }
    }
}

}  // namespace
}  // namespace arcwalk::test
