// Each declared design passes, and its declaration hides no gross bug.
#include <memory>

#include <gtest/gtest.h>

#include <arcwalk/properties.h>

#include "fault.h"
#include "follower_designs.h"
#include "test/in_process.h"

namespace arcwalk::properties {

void PrintTo(const Subject& subject, std::ostream* out) { *out << subject.name; }

namespace {

using namespace faults::designs;
using detail::AnyMover;

Subject undeclared(Subject subject) {
    subject.name += "OfNoShape";
    subject.traits.shape = Shape::Unspecified;
    return subject;
}

std::vector<Subject> soundDesigns() {
    std::vector<Subject> all{
        followerSubject<FixedStep<>>("FixedStep"),
        followerSubject<Blended>("Blended"),
        followerSubject<OneTickAnUpdate>("OneTickAnUpdate"),
        followerSubject<ClampsItsFrame>("ClampsItsFrame"),
        followerSubject<WholePixels<>>("WholePixels"),
        followerSubject<FacesItsStep>("FacesItsStep"),
        followerSubject<TurnsSlowly<>>("TurnsSlowly"),
        followerSubject<Accelerates>("Accelerates"),
        followerSubject<Brakes>("Brakes"),
        followerSubject<HasItsOwnWaits>("HasItsOwnWaits"),
        followerSubject<Waits<>>("Waits"),
        followerSubject<Pauses<>>("Pauses"),
        followerSubject<TurnsWhenNear<Vec2>>("TurnsWhenNear"),
        followerSubject<TurnsWhenNear<Vec3, 30>>("TurnsWhenNearIn3DMetres"),
        followerSubject<RoundsCorners>("RoundsCorners"),
        followerSubject<BSpline>("BSpline"),
        followerSubject<OnTiles>("OnTiles"),
        followerSubject<OnItsOwnLevels>("OnItsOwnLevels"),
        followerSubject<NeedsLegs>("NeedsLegs"),
        followerSubject<InMetres>("InMetres"),
        followerSubject<Patrols>("Patrols"),
        followerSubject<ReportsRepeatsTwice>("ReportsRepeatsTwice"),
        followerSubject<WholePixels<TurnsSlowly<FixedStep<Waits<Pauses<>>>>>>("AllAtOnce"),
        followerSubject<ReportsOnLeaving>("ReportsOnLeaving"),
        followerSubject<Pauses<Accelerates>>("PausesAndAccelerates"),
    };
    for (const std::size_t i : {0, 4, 6, 9, 14, 17, 20}) all.push_back(undeclared(all[i]));
    return all;
}

enum class Flaw : std::uint8_t { Slow, Backward, PastTheEnd };

class Flawed final : public AnyMover {
public:
    Flawed(const Subject& sound, Flaw flaw, const Curve3& curve, float speed, Ends ends)
        : flaw_(flaw), sound_(sound.calls.mover(curve, 1, ends)), last_(curve.segments.back()) {
        setSpeed(speed);
    }

    void update(double seconds, std::uint32_t times) override {
        if (flaw_ == Flaw::PastTheEnd && sound_->finished()) past_ += speed_ * seconds * times;
        sound_->update(seconds, times);
    }
    Vec3 position() override {
        return sound_->position() +
               (last_.end() - last_.p0) * static_cast<float>(std::min(past_, 3.0));
    }
    Vec3 facing() override { return sound_->facing() * (flaw_ == Flaw::Backward ? -1.0f : 1.0f); }
    void setSpeed(float speed) override {
        sound_->setSpeed(speed_ = flaw_ == Flaw::Slow ? 0.9f * speed : speed);
    }
    bool finished() override { return sound_->finished(); }
    std::vector<std::size_t> reached() override { return sound_->reached(); }
    void pause() override { sound_->pause(); }
    void resume() override { sound_->resume(); }
    void setWaits(std::span<const double> seconds) override { sound_->setWaits(seconds); }

private:
    Flaw flaw_;
    std::unique_ptr<AnyMover> sound_;
    CurveSegment3 last_;
    float speed_ = 0;
    double past_ = 0;  // In last legs.
};

class Design : public ::testing::TestWithParam<Subject> {};

TEST_P(Design, PassesOnTwentySeeds) { EXPECT_TRUE(passesOnTwentySeeds(GetParam())); }

TEST_P(Design, StillFailsIfSlowOrBackwardOrPastTheEnd) {
    for (const auto& [flaw, law] : {std::pair(Flaw::Slow, "follower/is_speed_times_time"),
                                    {Flaw::Backward, "follower/faces_its_way"},
                                    {Flaw::PastTheEnd, "follower/stops_at_the_end"}}) {
        Subject flawed = GetParam();
        flawed.calls.mover = [flaw = flaw](const Curve3& curve, float speed, Ends ends) {
            return std::make_unique<Flawed>(GetParam(), flaw, curve, speed, ends);
        };
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const LawResult result =
                run(law, flawed, {.seed = seed, .shrink = false, .stopAtFirst = true});
            EXPECT_EQ(result.status, Status::Broken) << law << " on seed " << seed;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Followers, Design, ::testing::ValuesIn(soundDesigns()));

// What the report would name, for a design that has declared only its input and its members.
template <class Adapter>
std::string declarationFor() {
    Subject subject = followerSubject<Adapter>("");
    subject.traits = Plain::traits();
    subject.traits.ends = Adapter::traits().ends;
    subject.traits.minWaypoints = Adapter::traits().minWaypoints;
    subject.traits.pauses = Adapter::traits().pauses;
    subject.traits.waits = Adapter::traits().waits;
    return properties::declarationFor(subject);
}

TEST(OnPurpose, NamesTheOneTraitThatADesignLacks) {
    EXPECT_EQ(declarationFor<FixedStep<>>(), "lag = 20ms");
    EXPECT_EQ(declarationFor<ClampsItsFrame>(), "maxPeriod = 50ms");
    EXPECT_EQ(declarationFor<WholePixels<>>(), "tolerance = 1");
    EXPECT_EQ(declarationFor<TurnsSlowly<>>(), "turnRate = 5");
    EXPECT_EQ(declarationFor<Accelerates>(), "pace = Traits::Pace::AtMost");
    EXPECT_EQ(declarationFor<HasItsOwnWaits>(), "pace = Traits::Pace::AtMost");
    EXPECT_EQ(declarationFor<RoundsCorners>(), "cornerRadius = 5");
    EXPECT_EQ(declarationFor<BSpline>(), "cornerRadius = INFINITY");
    EXPECT_EQ(declarationFor<OnTiles>(), "grid = 16");
    EXPECT_EQ(declarationFor<NeedsLegs>(), "minLeg = 1");
    EXPECT_EQ((declarationFor<faults::PlainFollower<double, faults::Slip::StopsForBounce>>()),
              "ends = {Ends::Stop, Ends::Wrap}");
    EXPECT_EQ(declarationFor<Patrols>(), "walksClosingLeg = true");
}

TEST(OnPurpose, OffersNothingForABug) {
    using faults::PlainFollower, faults::Slip;
    EXPECT_EQ((declarationFor<PlainFollower<double, Slip::RestDroppedAtWaypoint>>()), "none");
    EXPECT_EQ((declarationFor<PlainFollower<double, Slip::ClockStopsAtAMinute>>()), "none");
    EXPECT_EQ((declarationFor<PlainFollower<double, Slip::PauseToggles>>()), "none");
    EXPECT_EQ((declarationFor<PlainFollower<double, Slip::WaitsForTheNextWaypoint>>()), "none");
    EXPECT_EQ((declarationFor<PlainFollower<double, Slip::TooFast>>()), "none");
    EXPECT_EQ((declarationFor<PlainFollower<double, Slip::ReportsInAByte>>()), "none");
    EXPECT_EQ((declarationFor<PlainFollower<double, Slip::FacesSideways>>()), "none");
}

TEST(Designs, OneThatStopsShortHasNotIgnoredItsNewSpeed) {
    const Subject subject =
        with(followerSubject<TurnsWhenNear<Vec2>>(""), [](Traits& t) { t.cornerRadius = 0; });
    const LawResult result = run("follower/speed_change_never_moves_it", subject, {.cases = 100});
    ASSERT_EQ(result.status, Status::Broken);
    for (const detail::Finding& finding : result.findings)
        EXPECT_NE(finding.failure.diagnosis.id, "ignores-set-speed") << toText(finding.input);
}

TEST(Designs, PassWhereAPlaceIsInDoubt) {
    const auto status = [](const char* law, const Subject& subject, const std::string& lines) {
        return run(law, subject, {.onlyCase = *parseCase("arcwalk-case 3\nwaypoint 0,0\n" + lines)})
            .status;
    };
    EXPECT_EQ(status("follower/faces_its_way", followerSubject<TurnsWhenNear<Vec2>>(""),
                     "waypoint 8,4\nwaypoint 1,9\nwaypoint 0,0\nspeed 500\nupdate 50ms"),
              Status::Holds);
    EXPECT_NE(
        status("follower/waits_at_waypoints", followerSubject<WholePixels<FixedStep<Waits<>>>>(""),
               "waypoint 50,0\nspeed 460\nends wrap\nwait 1 1s\nupdate 20ms 13"),
        Status::Broken);
    EXPECT_EQ(status("follower/reports_each_waypoint", followerSubject<Waits<>>(""),
                     "waypoint 100,0\nwaypoint 100,0\nspeed 900\nwait 1 1s\nupdate 20ms 7"),
              Status::Holds);
    EXPECT_EQ(status("follower/reports_each_waypoint", followerSubject<FixedStep<Pauses<>>>(""),
                     "waypoint 30,0\nwaypoint 0,60\nspeed 200\nupdate 100ms 5\nset-paused 1\n"
                     "update 4ms\nset-paused 0\nupdate 10ms"),
              Status::Holds);
}

TEST(Designs, HideNoPlantedFault) {
    for (const auto declare :
         {+[](Traits& t) { t.lag = 20ms; }, +[](Traits& t) { t.cornerRadius = 1; },
          +[](Traits& t) { t.turnRate = 20; }, +[](Traits& t) { t.grid = 16; },
          +[](Traits& t) { t = t.inMetres(); }}) {
        for (const faults::Fault& fault : faults::followerFaults()) {
            const Subject subject = with(fault.subject, declare);
            // That is 2% slow for 40 frames, which is less than the lag.
            if (subject.traits.lag > 0ms && subject.name == "a follower's clock is a float")
                continue;
            // By then its corners may have gained more than a row of the route.
            if (subject.traits.cornerRadius > 0 && subject.name == "has headings for 100 legs")
                continue;
            const auto isBroken = [&](const Law& law) {
                return appliesTo(law, subject) &&
                       run(law, subject, {.shrink = false, .stopAtFirst = true}).status ==
                           Status::Broken;
            };
            EXPECT_TRUE(std::ranges::any_of(laws(), isBroken)) << subject.name;
        }
    }
}

TEST(Designs, AShortLegMayBeAllBraking) {
    const Case slowly =
        *parseCase("arcwalk-case 3\nwaypoint 0,0\nwaypoint 30,0\nspeed 5\nupdate 100ms 101");
    EXPECT_TRUE(passes(followerSubject<Brakes>(""), {.onlyCase = slowly}));
}

TEST(Designs, OneThatAcceleratesMayBeResumedAgainOnceItHasMoved) {
    const Case twice = *parseCase(
        "arcwalk-case 3\nwaypoint 0,0\nwaypoint 100,0\nspeed 200\nset-paused 1\nset-paused 0\n"
        "update 100ms\nset-paused 0");
    EXPECT_TRUE(passes(followerSubject<Pauses<Accelerates>>(""), {.onlyCase = twice},
                       "follower/stands_while_paused"));
}

TEST(Designs, PausesAndWaitsNeedTheirMembers) {
    struct Bare : Plain {
        using Plain::Plain;
        void resume() = delete;
        void setWaits() = delete;
    };
    const auto reason = [](void (*declare)(Traits&)) {
        return run("follower/stays_on_its_route", with(followerSubject<Bare>(""), declare)).reason;
    };
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "pauses needs pause() and resume()",
                        reason([](Traits& t) { t.pauses = true; }));
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "waits needs setWaits",
                        reason([](Traits& t) { t.waits = true; }));
}

TEST(Views, PassOnTwentySeeds) { EXPECT_TRUE(passesOnTwentySeeds(faults::soundView())); }

TEST(ShortRuns, SayThatTheyDidNotMeetTheHardCase) {
    const Subject sound = followerSubject<Plain>("");
    const auto told = [&](int cases) {
        return detail::summary(sound, runAll(sound, {.cases = cases}, "follower/keeps_its_pace"));
    };
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "did not meet the hard case", told(2));
    EXPECT_PRED_FORMAT2(::testing::IsNotSubstring, "hard case", told(Settings::defaultCases));
}

}  // namespace
}  // namespace arcwalk::properties
