#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include <arcwalk/frames.h>

namespace arcwalk {
namespace {

using Points = std::vector<Vec3>;
using Rolls = std::vector<float>;

constexpr float pi = std::numbers::pi_v<float>;
constexpr Vec3 yAxis{0, 1, 0};

float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

::testing::AssertionResult near(Vec3 actual, Vec3 expected, float tolerance = 0.001f) {
    if (dot(actual - expected, actual - expected) <= tolerance * tolerance)
        return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << actual.x << ", " << actual.y << ", " << actual.z;
}

ArcLengthTable3 through(const Points& points, bool closed = false) {
    return Curve3::polyline(points, closed).arcTable();
}

Points scatter(std::mt19937& random, std::size_t count) {
    Points points(count);
    for (Vec3& p : points) p = {float(random() % 99), float(random() % 99), float(random() % 99)};
    return points;
}

// Up after the least rotation from one facing to another.
Vec3 carried(Vec3 up, Vec3 from, Vec3 to) {
    return up - (from + to) * (dot(up, to) / (1 + dot(from, to)));
}

// Round the z axis at radius 10, rising by `rise` a radian, in 32 pieces a turn.
Curve3 helix(double rise, int turns) {
    constexpr double step = std::numbers::pi / 16;
    const auto vec = [](double x, double y, double z) {
        return Vec3{float(x), float(y), float(z)};
    };
    const auto at = [&](double a) { return vec(10 * std::sin(a), -10 * std::cos(a), rise * a); };
    const auto pace = [&](double a) {
        return vec(10 * std::cos(a), 10 * std::sin(a), rise) * float(step);
    };
    Curve3 curve;
    for (int i = 0; i < 32 * turns; ++i) {
        const double a = i * step;
        curve.segments.push_back(
            Curve3::hermite(at(a), pace(a), at(a + step), pace(a + step)).segments[0]);
    }
    return curve;
}

TEST(Frames, StartAsNearToTheHintAsTheyCan) {
    const Frames frames(through({{0, 0, 0}, {0, 3, 4}}), yAxis);
    for (const float s : {NAN, 0.0f, 2.0f, 9.0f}) {
        EXPECT_TRUE(near(frames.upAtDistance(s), {0, 0.8f, -0.6f}, 1e-6f));
    }
    EXPECT_TRUE(near(Frames(through({{}, {}, {0, 3, 4}}), {-9, 0, 0}).upAtDistance(0), {-1, 0, 0}));
}

TEST(Frames, StayUprightOnLevelGroundThroughFoldsAndCusps) {
    const Curve3 level = Curve3::cubic({}, {9, 0, 9}, {0, 0, 9}, {9, 0, 0})
                             .lineTo({20, 0, 0})
                             .lineTo({12, 0, 0})
                             .quadraticTo({0, 0, -30}, {});
    for (const bool closed : {false, true}) {
        const Frames frames(Curve3{level.segments, closed}.arcTable(), yAxis);
        for (int s = 0; s < 700; ++s) ASSERT_EQ(frames.upAtDistance(float(s) / 8), yAxis) << s;
    }
}

TEST(Frames, PointToTheCentreOfALoopTheLoop) {
    const ArcLengthTable3 table = helix(0, 1).arcTable();
    const Frames frames(table, yAxis);
    EXPECT_TRUE(near(frames.upAtDistance(table.length() / 2), {0, -1, 0}));
    for (int s = 0; s < 63; ++s) {
        EXPECT_TRUE(near(frames.upAtDistance(float(s)), table.atDistance(float(s)) / -10));
    }
}

TEST(Frames, TurnAgainstAHelixsNormalByTorsionTimesDistance) {
    const ArcLengthTable3 table = helix(5, 20).arcTable();
    const Frames frames(table, yAxis);
    for (int s = 0; s < 1400; ++s) {
        const auto [position, facing, up] = frames.sample(float(s));
        const Vec3 normal = Vec3{position.x, position.y, 0} / -10;
        const float angle = -5.0f / 125 * float(s);
        ASSERT_TRUE(near(up, normal * std::cos(angle) + cross(facing, normal) * std::sin(angle)))
            << s;
    }
}

TEST(Frames, MatchSmallStepsOfTransportOnWildCurves) {
    std::mt19937 random(5);
    for (int round = 0; round < 6; ++round) {
        const Points points = scatter(random, 13);
        Curve3 curve = Curve3::line(points[0], points[0]);
        for (std::size_t i = 1; i < 13; i += 3)
            curve.cubicTo(points[i], points[i + 1], points[i + 2]);
        const ArcLengthTable3 table = curve.arcTable(round % 2 == 0 ? 0.001f : 1.0f);
        const Frames frames(table, yAxis);
        Frame truth = frames.sample(0);
        for (int step = 1; step <= 40'000; ++step) {
            const float s = table.length() * float(step) / 40'000;
            const Frame frame = frames.sample(s);
            ASSERT_EQ((PathSample3{frame.position, frame.facing}), table.sample(s));
            // Passing a corner, it must first reach it, and then turn.
            const float joint = table.jointDistance(table.segmentAt(s));
            const bool passes = joint > table.length() * float(step - 1) / 40'000;
            for (const float at : {passes ? joint : s, passes ? std::nextafter(joint, s) : s, s}) {
                const Vec3 facing = table.tangentAtDistance(at);
                truth = {{}, facing, carried(truth.up, truth.facing, facing)};
            }
            truth.up /= std::sqrt(dot(truth.up, truth.up));
            ASSERT_TRUE(near(frame.up, truth.up)) << round << " at " << s;
            ASSERT_NEAR(dot(frame.up, frame.up), 1, 1e-6);
            ASSERT_NEAR(dot(frame.up, frame.facing), 0, 1e-6);
        }
    }
}

TEST(Frames, SpreadTheTwistOfAClosedCurveEvenly) {
    for (const float mirror : {1.0f, -1.0f}) {
        Curve3 curve = Curve3::polyline(Points{{}, {4, 0, 0}, {4, 4, 0}, {4, 4, 4 * mirror}}, true);
        const float length = curve.length();
        const Frames closed(curve.arcTable(), yAxis);
        curve.closed = false;
        const Frames plain(curve.arcTable(), yAxis);
        const Frame last = closed.sample(length);
        EXPECT_TRUE(near(carried(last.up, last.facing, {1, 0, 0}), yAxis, 1e-5f));
        for (const float s : {0.0f, 3.0f, 10.0f, length}) {
            EXPECT_NEAR(dot(closed.upAtDistance(s), plain.upAtDistance(s)),
                        std::cos(pi / 3 * s / length), 1e-5);
        }
    }
}

TEST(Frames, CloseTheSeamByTheLeastTwist) {
    std::mt19937 random(6);
    for (int round = 0; round < 50; ++round) {
        const Points points = scatter(random, 6);
        Curve3 curve = Curve3::throughPoints(points, true);
        const Frames closed(curve.arcTable(), yAxis);
        curve.closed = false;
        const float half = curve.length() / 2;
        EXPECT_TRUE(near(closed.upAtDistance(INFINITY), closed.upAtDistance(0)));
        EXPECT_GE(dot(closed.upAtDistance(half), Frames(curve.arcTable()).upAtDistance(half)), 0);
    }
}

TEST(Frames, BlendEachJointsRollByDistance) {
    const ArcLengthTable3 table = through({{}, {2, 0, 0}, {2, 0, 0}, {10, 0, 0}, {10, 0, 0}});
    const Frames frames(table, yAxis, Rolls{0.5f, 1, -2, 30, 4});
    EXPECT_FALSE(frames.error());
    for (const auto& [s, roll] :
         {std::pair{0.f, 0.5f}, {1, 0.75f}, {2, 1}, {3, 2}, {9, 26}, {10, 4}}) {
        EXPECT_TRUE(near(frames.upAtDistance(s), {0, std::cos(roll), std::sin(roll)}, 1e-6f)) << s;
    }
    const ArcLengthTable3 loop = through({{}, {3, 0, 0}, {3, 0, 4}}, true);
    EXPECT_EQ(Frames(loop, yAxis, Rolls{1, 2, 3}).sample(11),
              Frames(loop, yAxis, Rolls{1, 2, 3, 1}).sample(11));
}

TEST(Frames, RollAsExactlyByALittleAsByALot) {
    const Frames frames(through({{}, {128, 0, 0}}), yAxis, Rolls{0, -2});
    for (int s = 0; s <= 128; ++s) {
        const float roll = float(s) / -64;
        EXPECT_TRUE(near(frames.upAtDistance(float(s)), {0, std::cos(roll), std::sin(roll)}, 3e-7f))
            << s;
    }
}

TEST(Frames, SayWhyTheyLeaveRollsOut) {
    const ArcLengthTable3 table = through({{}, {1, 0, 0}, {2, 0, 0}});
    EXPECT_EQ(Frames(table, yAxis, Rolls{1, 2}).error()->message, "there are 2 rolls for 3 joints");
    EXPECT_TRUE(Frames(through({{}, {3, 0, 0}, {3, 0, 4}}, true), yAxis, Rolls{1, 2}).error());
    for (const Rolls& rolls : {Rolls{1, 2, 3, 4}, Rolls{1, NAN, 3}}) {
        const Frames frames(table, yAxis, rolls);
        EXPECT_TRUE(frames.error());
        EXPECT_EQ(frames.upAtDistance(1), yAxis);
    }
}

TEST(Frames, AreSoundWhenTheHintOrThePathSaysNothing) {
    EXPECT_EQ(Frames(through({{}, {0, 5, 0}}), yAxis).upAtDistance(1), (Vec3{0, 0, 1}));
    for (const Vec3 hint : {Vec3{}, Vec3{-2, 0, 0}, Vec3{NAN, 0, 0}}) {
        EXPECT_EQ(Frames(through({{}, {5, 0, 0}}), hint).upAtDistance(1), yAxis);
    }
    EXPECT_EQ(Frames(through({{1, 2, 3}, {1, 2, 3}}), {0, 0, 2}).sample(1),
              (Frame{{1, 2, 3}, {}, {0, 0, 1}}));
    EXPECT_EQ(Frames().sample(1), Frame{.up = yAxis});
    EXPECT_FALSE(Frames().error());
}

TEST(Frames, FollowABendThatOneSpanCovers) {
    const ArcLengthTable3 table = Curve3::arc({}, 0.1f, 0, 0.85f).lineTo({-75, 66, 0}).arcTable();
    const Frames frames(table, {1, 0, 0});
    for (const float s : {0.01f, 0.05f, 0.08f})
        EXPECT_TRUE(near(frames.upAtDistance(s), {std::cos(10 * s), std::sin(10 * s), 0})) << s;
}

TEST(LevelFrame, StaysUprightOnASpiralRamp) {
    Points helix(49);
    for (std::size_t i = 0; i < helix.size(); ++i) {
        const auto step = static_cast<float>(i);
        helix[i] = {50 * std::cos(step * pi / 8), step * 5, 50 * std::sin(step * pi / 8)};
    }
    const ArcLengthTable3 ramp = Curve3::throughPoints(helix).arcTable();
    const float twoTurns = ramp.jointDistance(32);
    EXPECT_LT(Frames(ramp).upAtDistance(twoTurns).y, -0.9f);
    const Frame frame = Frame::level(ramp.sample(twoTurns));
    EXPECT_NEAR(frame.up.y, 0.97, 0.005);
    EXPECT_NEAR(frame.right().y, 0, 1e-6);
    EXPECT_EQ((PathSample3{frame.position, frame.facing}), ramp.sample(twoTurns));
}

TEST(LevelFrame, RightIsFacingCrossUp) {
    EXPECT_EQ(Frame::level({{}, {0, 0, -1}}).right(), (Vec3{1, 0, 0}));
    EXPECT_EQ(Frame::level({{}, {1, 0, 0}}, {0, 0, 7}).right(), (Vec3{0, -1, 0}));
}

TEST(LevelFrame, HasAnUpWhereThePathRunsAlongTheGivenOne) {
    EXPECT_EQ(Frame::level({{}, -yAxis}).up, (Vec3{0, 0, 1}));
    EXPECT_EQ(Frame::level({{}, {1, 0, 0}}, {3, 0, 0}).up, yAxis);
    EXPECT_EQ(Frame::level({{}, {1, 0, 0}}, {NAN, 0, 0}).up, yAxis);
    EXPECT_EQ(Frame::level({}, {0, 0, -2}).up, (Vec3{0, 0, -1}));
}

}  // namespace
}  // namespace arcwalk
