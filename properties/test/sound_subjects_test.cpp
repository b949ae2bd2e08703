// Sound code that is not shaped like ours, which must raise no alarm once it has declared so.
#include <cmath>

#include "in_process.h"

namespace arcwalk::properties {
namespace {

using namespace std::chrono_literals;
using subjects::Walker2;

struct Table {
    using Point = Vec2;
    static Traits traits() { return {}; }
    ArcLengthTable table;
    explicit Table(const Curve& curve) : table(curve.arcTable()) {}
    float length() const { return table.length(); }
    Vec2 atDistance(float s) const { return table.atDistance(s); }
    Vec2 tangentAtDistance(float s) const { return table.tangentAtDistance(s); }
};

// A textbook uniform Catmull-Rom. It needs three knots to close, and four if the outer ones steer.
template <OpenEnds Ends>
struct Textbook : Table {
    using Table::Table;
    static Traits traits() { return {.minClosedWaypoints = 3, .openEnds = Ends}; }
    static Vec2 splineAt(std::span<const Vec2> knots, bool closed, float /*alpha*/, double u) {
        const auto count = static_cast<int>(knots.size());
        if (closed && count < 3) throw std::invalid_argument("too few knots");
        const int steer = !closed && Ends == OpenEnds::Handles ? 1 : 0;
        const int i =
            std::clamp(static_cast<int>(u), steer, closed ? count - 1 : count - 2 - steer);
        const double t = u - i;
        const std::array weights{((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2,
                                 ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t};
        double x = 0;
        double y = 0;
        for (int k = 0; k < 4; ++k) {
            const Vec2 p =
                knots[closed ? (i + k - 1 + count) % count : std::clamp(i + k - 1, 0, count - 1)];
            x += weights.at(k) * p.x / 2;
            y += weights.at(k) * p.y / 2;
        }
        return {static_cast<float>(x), static_cast<float>(y)};
    }
};

TEST(SoundSubjects, ASplineIsHeldToTheEndsAndKnotsThatItDeclares) {
    const Subject repeated = pathSubject<Textbook<OpenEnds::Repeated>>("Repeated");
    EXPECT_TRUE(passes(repeated, {}, "construction/"));
    EXPECT_TRUE(passes(pathSubject<Textbook<OpenEnds::Handles>>("Handles"), {}, "construction/"));
    EXPECT_TRUE(
        passes(pathSubject<Textbook<OpenEnds::Unspecified>>("Unspecified"), {}, "construction/"));
    EXPECT_FALSE(passes(with(repeated, [](Traits& t) { t.openEnds = OpenEnds::Mirrored; }), {},
                        "construction/"));
    EXPECT_FALSE(
        passes(with(repeated, [](Traits& t) { t.minClosedWaypoints = 2; }), {}, "construction/"));
    EXPECT_FALSE(
        passes(with(pathSubject<Walker2>(""), [](Traits& t) { t.openEnds = OpenEnds::Repeated; }),
               {}, "construction/"));
}

// Near a joint, its facing is the chord between the points a little way to each side.
struct Blends : Table {
    using Table::Table;
    static Traits traits() { return everyday(); }
    Vec2 tangentAtDistance(float s) const {
        const Vec2 chord = table.atDistance(s + 0.2f) - table.atDistance(s - 0.2f);
        const float size = std::hypot(chord.x, chord.y);
        const bool isNear = table.segmentAt(s - 0.2f) != table.segmentAt(s + 0.2f);
        return isNear && size > 0.01f ? chord / size : table.tangentAtDistance(s);
    }
};

TEST(SoundSubjects, AFacingMayBlendTheHeadingsOfACorner) {
    EXPECT_TRUE(passes(pathSubject<Blends>("Blends"), {.cases = 5000}, "facing/"));
}

TEST(SoundSubjects, AnInfiniteToleranceRaisesNoAlarmOnAPathOfNoLength) {
    for (const auto edit : std::initializer_list<void (*)(Traits&)>{
             [](Traits& t) { t.relativeTolerance = INFINITY; },
             [](Traits& t) { t.lengthTolerance = t.lengthSlack = INFINITY; }}) {
        EXPECT_TRUE(passes(with(pathSubject<Table>(""), edit), {.cases = 200}, "arc_length/"));
    }
    const Subject follower = with(followerSubject<subjects::Following2>(""),
                                  [](Traits& t) { t.lengthTolerance = t.lengthSlack = INFINITY; });
    EXPECT_TRUE(passes(follower, {.cases = 200}, "follower/is"));
}

// A cursor that adds up its distance frame by frame.
template <class Number>
struct Integrator : Table {
    using Table::Table;
    static inline std::uint64_t frames = 0;

    static Traits traits() {
        Traits traits = everyday();
        traits.pacings = {PathPacing::Kind::Speed};
        traits.modes = {PlaybackMode::Kind::Single, PlaybackMode::Kind::LoopIndefinitely};
        traits.maxTicks = 20'000;
        traits.onChange = OnChange::CarryOn;
        return traits;
    }

    struct Cursor {
        ArcLengthTable table;
        Number step;
        Number s = 0;
        bool finished = false;

        Cursor(const Integrator& path, const PathPacing& pacing, const TimingProfile& timing)
            : table(path.table),
              step(pacing.pxPerSecond *
                   std::chrono::duration<Number>(timing.tickPeriod()).count()) {}
        void advance(PlaybackMode mode, std::uint64_t ticks) {
            const Number length = table.length();
            const bool loops = mode.kind == PlaybackMode::Kind::LoopIndefinitely;
            frames += ticks;
            for (; ticks > 0 && length > 0; --ticks) {
                s += step;
                if (s >= length) s = loops ? std::fmod(s, length) : length;
            }
            finished = !loops && s >= length;
        }
        WalkSample sample() const {
            const auto distance = static_cast<float>(s);
            return {table.atDistance(distance), table.tangentAtDistance(distance), distance,
                    finished};
        }
    };
};

TEST(SoundSubjects, AnIntegratorPassesUnderEveryday) {
    EXPECT_TRUE(passes(walkerSubject<Integrator<float>>("float")));
    EXPECT_TRUE(passes(walkerSubject<Integrator<double>>("double")));
}

TEST(SoundSubjects, ACursorIsHeldToItsPolicyForAChangeOfMode) {
    const Subject integrator = walkerSubject<Integrator<double>>("");
    const Subject ours = walkerSubject<Walker2>("");
    EXPECT_FALSE(passes(with(integrator, [](Traits& t) { t.onChange = OnChange::Recompute; }), {},
                        "cursor/"));
    EXPECT_FALSE(passes(with(ours,
                             [](Traits& t) {
                                 t.onChange = OnChange::CarryOn;
                                 t.pacings = {PathPacing::Kind::Speed};
                             }),
                        {}, "cursor/"));
    for (const Subject& subject : {integrator, ours})
        EXPECT_TRUE(passes(with(subject, [](Traits& t) { t.onChange = OnChange::Unspecified; }), {},
                           "cursor/"));
}

TEST(SoundSubjects, ACursorThatCannotLoseItsFacingIsNotAskedToHoldIt) {
    using Stepping = Integrator<double>;
    const Subject subject = walkerSubject<Stepping>("");
    Stepping::frames = 0;
    EXPECT_EQ(run("facing/is_held_where_there_is_none", subject).status, Status::Skipped);
    EXPECT_EQ(Stepping::frames, 0U);
    const Subject mayLoseIt = with(subject, [](Traits& t) { t.zeroFacingAtStops = true; });
    EXPECT_EQ(run("facing/is_held_where_there_is_none", mayLoseIt).status, Status::Skipped);
    EXPECT_LT(Stepping::frames, 10'000'000U);
}

// Expo and Elastic, stretched so that they meet both ends.
struct Mended : Walker2 {
    using Walker2::Walker;
    WalkSample sampleWalk(const PathPacing& pacing, std::uint64_t ticks,
                          const TimingProfile& profile, PlaybackMode mode) const {
        WalkSample sample = Walker2::sampleWalk(pacing, ticks, profile, mode);
        const double jump = pacing.easing == Easing::InExpo      ? 0x1p-10
                            : pacing.easing == Easing::InElastic ? -0x1p-11
                                                                 : 0;
        if (sample.distance > 0)
            sample.distance =
                static_cast<float>(std::max((sample.distance - jump * length()) / (1 - jump), 0.0));
        return sample;
    }
};

TEST(SoundSubjects, AnEasingMayHaveItsJumpMended) {
    EXPECT_TRUE(passes(walkerSubject<Mended>("Mended"), {}, "playback/eased_is_true"));
}

// A Mover on a uniform spline, built in each of the ways that a follower may declare.
template <OpenEnds Rule, bool Closes>
struct Glider : subjects::Following<Vec2> {
    static Traits traits() {
        Traits traits = everyday();
        traits.openEnds = Rule;
        traits.shape = Shape::CatmullRom;
        traits.walksClosingLeg = Closes;
        return traits;
    }

    static Curve routeOf(std::span<const Vec2> waypoints, bool closed) {
        Curve curve = Curve::throughPoints(waypoints, closed);
        if (Rule == OpenEnds::Handles)
            curve.segments = {curve.segments.begin() + 1, curve.segments.end() - 1};
        return curve;
    }

    std::size_t count;

    Glider(std::span<const Vec2> waypoints, float speed, Ends ends)
        : Following(routeOf(waypoints, Closes && ends == Ends::Wrap), speed, ends),
          count(waypoints.size()) {}

    std::vector<std::size_t> reached() const {
        std::vector<std::size_t> indices = Following::reached();
        std::erase(indices, count);  // The closing leg ends on waypoint 0, which is reported.
        for (std::size_t& index : indices) index += Rule == OpenEnds::Handles ? 1 : 0;
        return indices;
    }
};

TEST(SoundSubjects, AFollowerOfASplinePassesWithItsShapeDeclaredOrNot) {
    for (const Subject& subject : {followerSubject<Glider<OpenEnds::Mirrored, true>>("Closing"),
                                   followerSubject<Glider<OpenEnds::Handles, false>>("Handles")}) {
        EXPECT_TRUE(passes(subject, {.cases = 200}));
        EXPECT_TRUE(
            passes(with(subject, [](Traits& t) { t.shape = Shape::Unspecified; }), {.cases = 200}));
        EXPECT_FALSE(passes(with(subject, [](Traits& t) { t.shape = Shape::Polyline; }), {},
                            "follower/is_speed"));
    }
}

TEST(SoundSubjects, ACurveThatSetsOutBackwardIsNoClearLeg) {
    const Case hook = *parseCase("arcwalk-case 3\ncubic 24,32 0,0 -96,-128\nspeed 1\nupdate 1s");
    EXPECT_TRUE(passes(followerSubject<subjects::Following3>(""), {.onlyCase = hook}));
}

TEST(SoundSubjects, AZigzagWithinTwoFramesIsNoSlowness) {
    const Case zigzag =
        *parseCase("arcwalk-case 2\nline 0,0,3\nquadratic 0,0 0,0,39\nspeed 222\nupdate 1ms 24");
    EXPECT_EQ(run("follower/moves_evenly", followerSubject<subjects::Following3>(""),
                  {.onlyCase = zigzag})
                  .status,
              Status::Holds);
}

// It takes hundreds of frames to come to its first corner.
void beSlow(Traits& t) {
    t = everyday();
    t.shape = Shape::Polyline;
    t.minLeg = 200;
    t.maxSpeed = 30;
    t.maxPeriod = 17ms;
}

struct NeverReaches : subjects::Following2 {
    using Following2::Following2;
    std::vector<std::size_t> none;
    std::vector<std::size_t> reached() const { return none; }
};

TEST(SoundSubjects, ASlowFollowerIsGivenTimeToReachAWaypoint) {
    EXPECT_TRUE(passes(with(followerSubject<subjects::Following2>("Sound"), beSlow)));
    EXPECT_EQ(
        run("follower/reports_each_waypoint", with(followerSubject<NeverReaches>(""), beSlow), {})
            .status,
        Status::Broken);
}

class OddTraits : public ::testing::TestWithParam<int> {};

const auto oddTraits = std::to_array<void (*)(Traits&)>({
    [](Traits& t) { t = everyday(); },
    [](Traits& t) { t = {.maxDegree = CurveDegree::Linear, .maxSegments = 1, .maxTicks = 1}; },
    [](Traits& t) {
        t = {.minScale = 0,
             .maxCoordinate = INFINITY,
             .maxSegments = 2,
             .pacings = {PathPacing::Kind::DistanceTween},
             .modes = {PlaybackMode::Kind::LoopIndefinitely}};
    },
    [](Traits& t) {
        t = {.tolerance = 5,
             .minScale = 100,
             .maxSegments = 4,
             .modes = {PlaybackMode::Kind::Single},
             .maxTicks = 100,
             .exactLaps = false};
    },
    [](Traits& t) {
        t = {.minScale = 0.01,
             .maxCoordinate = 1,
             .minSpeed = 1,
             .maxSpeed = 1,
             .minPeriod = 20ms,
             .maxPeriod = 20ms,
             .maxDuration = 1s,
             .maxTime = 1min,
             .maxLoops = 1,
             .minWaypoints = 4,
             .closedPaths = false};
    },
});

TEST_P(OddTraits, StarveNoLawAndRaiseNoAlarm) {
    EXPECT_TRUE(passes(with(walkerSubject<Walker2>("Walker"), oddTraits.at(GetParam()))));
    EXPECT_TRUE(
        passes(with(followerSubject<subjects::Following2>("Mover"), oddTraits.at(GetParam()))));
    EXPECT_TRUE(passes(with(pathSubject<subjects::Spline>("Spline"), oddTraits.at(GetParam()))));
    EXPECT_TRUE(passes(
        with(branchPickerSubject<subjects::Branches>("Branches"), oddTraits.at(GetParam()))));
}

INSTANTIATE_TEST_SUITE_P(SoundSubjects, OddTraits,
                         ::testing::Range(0, static_cast<int>(oddTraits.size())));

}  // namespace
}  // namespace arcwalk::properties
