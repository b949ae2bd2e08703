// Adopting the harness with the bugs still in.
#include "faults/plain_follower.h"
#include "in_process.h"
#include "known/file.h"
#include "sample_run.h"

namespace arcwalk::properties {
namespace {

struct KnownFailures : SampleRun {
    std::string run(const std::string& variables) {
        return suite(
            "Polyline.*/ends_are_exact:Polyline.*/outside_follows_policy:"
            "Polyline.*/point_is_true",
            "ARCWALK_KNOWN=known " + variables);
    }
};

TEST_F(KnownFailures, PassOnceRecordedAndShowAsKnown) {
    EXPECT_HAS(run("DIVIDE=1 ARCWALK_RECORD=1"), "Recorded in known");
    EXPECT_TRUE(failed);  // Or a stray ARCWALK_RECORD would pass anything.
    const std::string recorded = contentsOf(dir / "known");
    const std::string log = run("DIVIDE=1");
    EXPECT_FALSE(failed) << log;
    EXPECT_HAS(log, "known: the position");
    EXPECT_HAS(log, "3 known to fail");
    EXPECT_HAS(log, "[  PASSED  ] 0 tests");
    run("DIVIDE=1 ARCWALK_RECORD=1");
    EXPECT_FALSE(failed);
    EXPECT_EQ(contentsOf(dir / "known"), recorded);
}

TEST_F(KnownFailures, HideNoNewFailureOfTheSameLaw) {
    run("DIVIDE=1 ARCWALK_RECORD=1");
    const std::string log = run("DIVIDE=1 SKIP_LONG=1");
    EXPECT_TRUE(failed);
    EXPECT_HAS(log, "[  FAILED  ] Polyline.arc_length/point_is_true");
    EXPECT_HAS(log, "1. A wrong position on everyday input");
    EXPECT_EQ(countOf(log, "NaN or infinity"), 0U) << log;
}

TEST_F(KnownFailures, FailOnceFixedUntilRecordedAgain) {
    run("DIVIDE=1 RUN_ON=1 ARCWALK_RECORD=1");
    EXPECT_HAS(run(""), "A known failure no longer fails");
    EXPECT_TRUE(failed);
    EXPECT_HAS(run("RUN_ON=1"), "It breaks clamping/outside_follows_policy");
    EXPECT_TRUE(failed);
    run("RUN_ON=1 ARCWALK_RECORD=1");
    EXPECT_EQ(countOf(contentsOf(dir / "known"), "\nfailure "), 1U) << contentsOf(dir / "known");
    EXPECT_HAS(run("RUN_ON=1"), "1 known to fail, 2 held");
    EXPECT_FALSE(failed);
}

TEST_F(KnownFailures, AreRecordedByLawsThatRunAtOnce) {
    run("DIVIDE=1 ARCWALK_RECORD=1");
    const std::string inTurn = contentsOf(dir / "known");
    fs::remove(dir / "known");
    shell(
        "(for law in clamping/ends_are_exact clamping/outside_follows_policy "
        "arc_length/point_is_true; do DIVIDE=1 ARCWALK_RECORD=1 "
        "ARCWALK_KNOWN=known \"" SAMPLE_SUITE "\" --gtest_filter=Polyline.$law & done; wait)");
    EXPECT_EQ(contentsOf(dir / "known"), inTurn);
}

TEST_F(KnownFailures, KeepTheirCommentsAndTheFilesMode) {
    run("DIVIDE=1 RUN_ON=1 ARCWALK_RECORD=1");
    shell(R"((sed -i -e 's/^failure .*point_is_true$/# Above.\n& # Beside./' \
        -e 's/^failure .*outside_follows_policy$/# Of a mended one.\n&/' known &&
        echo '# Last.' >>known && chmod 640 known && echo mine >known.new))");
    run("DIVIDE=1 ARCWALK_RECORD=1");
    const std::string text = contentsOf(dir / "known");
    EXPECT_HAS(text, "# Above.\n# Beside.\nfailure \"Polyline\" arc_length/point_is_true\n");
    for (const char* comment : {"# Of a mended one.\n", "# Last.\n"}) EXPECT_HAS(text, comment);
    EXPECT_EQ(fs::status(dir / "known").permissions(), fs::perms{0640});
    EXPECT_EQ(contentsOf(dir / "known.new"), "mine\n");
}

TEST_F(KnownFailures, ReadAsEditorsSaveThem) {
    run("DIVIDE=1 ARCWALK_RECORD=1");
    shell(R"(sed -i -e '1s/^/\xEF\xBB\xBF/' -e 's/^  */\t/' -e 's/$/ \r/' known)");
    EXPECT_HAS(run("DIVIDE=1"), "3 known to fail");
    EXPECT_FALSE(failed);
}

// Users have committed such text: it must always open.
TEST_F(KnownFailures, OfVersionOneExcuseWhatTheirCasesShowUntilRecordedAgain) {
    std::ofstream(dir / "known")
        << "\xEF\xBB\xBF"
           "arcwalk-known 1\r\n\r\nfailure Polyline arc_length/point_is_true  # Ours.\r\n"
           "\tnot-finite the position\r\n  needs a segment of no length\r\n  arcwalk-case 1\r\n  "
           "line 0,0\r\n  line 0,1";
    const std::string log = run("DIVIDE=1");
    EXPECT_HAS(log, "1 known to fail");
    EXPECT_HAS(log, "Record once more, with ARCWALK_RECORD=1");
    run("DIVIDE=1 ARCWALK_RECORD=1");
    EXPECT_TRUE(contentsOf(dir / "known").starts_with("arcwalk-known 2\n"));
    EXPECT_HAS(contentsOf(dir / "known"), "# Ours.");
    EXPECT_HAS(run("DIVIDE=1"), "3 known to fail");
    EXPECT_FALSE(failed);
}

TEST_F(KnownFailures, ABadFileIsRefusedAndKept) {
    const std::string old = "arcwalk-known 1\nfailure Polyline arc_length/scales\n";
    const std::string entry = "arcwalk-known 2\nfailure \"Polyline\" arc_length/scales\n";
    for (const auto& [text, why] :
         {std::pair<std::string, std::string>{"arcwalk-known 3", "line 1: expected a version"},
          {"arcwalk-known 1\nfailure Polyline no/law", "line 2: expected the name of a law"},
          {old + "wrong the length\narcwalk-case 1\nlime 1,1", "line 5: expected a field"},
          {old, "line 2: the failure has no lines"},
          {entry + "shows wrong length\nneeds luck", "line 4: expected something odd"},
          {entry + "shows wrong lenght", "line 3: expected the name of a quantity"},
          {entry + "shows wrong length nowhere", "line 3: expected a place"},
          {entry + "<<<<<<< HEAD", "line 3: expected 'shows'"},
          {"arcwalk-known 2\nsubject \"Polyline path", "line 2: expected a subject's name"},
          {"arcwalk-known 2\nsubject \"A\" path\ntrait luck 1", "line 3: expected the name"}}) {
        std::ofstream(dir / "known") << text;
        const std::string log = run("DIVIDE=1 ARCWALK_RECORD=1");
        EXPECT_HAS(log, why);
        EXPECT_TRUE(failed);
        EXPECT_EQ(contentsOf(dir / "known"), text);
    }
    fs::remove(dir / "known");
    EXPECT_HAS(run(""), "ARCWALK_KNOWN: cannot read known");
}

using faults::Slip;
using Dropping = faults::PlainFollower<double, Slip::RestDroppedAtWaypoint>;

// One law of a follower that drops the rest of a step.
struct KnownBug : SampleRun {
    const Law& law = *findLaw("follower/is_speed_times_time");
    Subject subject = followerSubject<Dropping>("敵の \"道\" #1");
    const detail::KnownFile file{dir / "known", subject, ""};

    LawResult check(const detail::Known& known, const Settings& settings = {}) {
        return detail::runLaw(law, subject, settings, *detail::inThisProcess(subject), known);
    }
    void record() { file.record(law, check({.isRecording = true}).entries, 3); }
};

TEST_F(KnownBug, PassesOnOtherSeedsAndCountsWhatItExcused) {
    record();
    for (std::uint64_t seed = 2; seed < 6; ++seed) {
        const LawResult result = check(file.read(), {.seed = seed, .cases = 200});
        EXPECT_EQ(result.status, Status::Known);
        EXPECT_GT(result.excused, 0);
        EXPECT_EQ(result.cases, 200);
    }
}

TEST_F(KnownBug, ExcusesNoSecondBug) {
    record();
    for (const Slip slip : {Slip::TooFast, Slip::FacesSideways}) {
        faults::addedSlip = slip;
        const LawResult result = check(file.read());
        faults::addedSlip = Slip::None;
        EXPECT_TRUE(result.isFailure());
        EXPECT_HAS(detail::summary(subject, {&result, 1}), "A known failure has changed");
    }
}

TEST_F(KnownBug, AtTheEndExcusesNoneInALongFrame) {
    subject = followerSubject<faults::PlainFollower<double, Slip::Overshoots>>("Overshoots");
    record();
    faults::addedSlip = Slip::OneWrapAFrame;
    const LawResult result = check(file.read());
    faults::addedSlip = Slip::None;
    EXPECT_HAS(detail::summary(subject, {&result, 1}), "Among its long-steps");
}

TEST_F(KnownBug, ExcusesNoneThatNeedsLongInput) {
    record();
    for (const Slip slip : {Slip::KeepsAHundredWaypoints, Slip::ReportsInAByte}) {
        faults::addedSlip = slip;
        const LawResult result = check(file.read());
        faults::addedSlip = Slip::None;
        EXPECT_HAS(detail::summary(subject, {&result, 1}), "answers on long input have changed");
    }
}

TEST_F(KnownBug, ThatIsInTheWayOfAHardCaseIsNoFaultOfTheHarness) {
    subject = followerSubject<faults::PlainFollower<double, Slip::TestsTheWholeStep>>("Overshoots");
    subject.traits.shape = Shape::Unspecified;  // With these, this law takes no long route.
    subject.traits.minLeg = 20;
    const auto executor = detail::inThisProcess(subject);
    const auto run = [&](const detail::Known& known) {
        return detail::runLaw(*findLaw("follower/wraps_or_bounces"), subject, {}, *executor, known);
    };
    const LawResult result = run({.entries = run({.isRecording = true}).entries});
    EXPECT_EQ(result.status, Status::Known);
    EXPECT_HAS(result.reason, "no case had any motion");
}

TEST_F(KnownBug, ExcusesNoOtherSubject) {
    record();
    subject.name = "敵の \"道\" #2";
    EXPECT_EQ(check(file.read()).status, Status::Broken);
}

TEST_F(KnownBug, IsOutdatedByAChangeOfTraits) {
    record();
    subject.traits.maxSegments = 5;
    const LawResult result = check(file.read());
    ASSERT_EQ(result.status, Status::Outdated);
    EXPECT_HAS(result.outdated.at(0), "it has maxSegments 5");
}

// It says that it hung on every other case that has a repeated waypoint.
struct HangsOnRepeats final : detail::Executor {
    int repeats = 0;

    detail::Observation run(const Law& /*law*/, const Case& input, detail::Manner /*manner*/,
                            detail::milliseconds /*limit*/) override {
        detail::Observation seen;
        const detail::EdgeCases odd = detail::edgeCasesOf(followerSubject<Dropping>(""), input);
        if (!odd[detail::edge::RepeatedKnot] || ++repeats % 2 == 0) return seen;
        seen.addFirst(detail::callFailure(detail::Symptom::Hang, "hung",
                                          {.edgeCases = odd, .call = "update"}));
        return seen;
    }
};

TEST_F(KnownBug, ThatHangsOnOddInputIsNotWaitedForAgainAndAgain) {
    detail::Key key{.symptom = detail::Symptom::Hang, .aspect = "answer"};
    key.needs.set(detail::edge::RepeatedKnot);
    HangsOnRepeats executor;
    const LawResult result = detail::runLaw(law, subject, {}, executor, {.entries = {{&law, key}}});
    EXPECT_EQ(result.status, Status::Known) << result.reason;
    EXPECT_EQ(result.excused, 3);
    EXPECT_GT(result.unchecked, 10);
    EXPECT_GT(result.cases, 200);
}

// It says that its first case hung, and that each after the hundredth takes so long.
struct SlowsDown final : detail::Executor {
    explicit SlowsDown(detail::milliseconds time) : later(time) {}
    detail::milliseconds later;
    int runs = 0;

    detail::Observation run(const Law& /*law*/, const Case& /*input*/, detail::Manner /*manner*/,
                            detail::milliseconds limit) override {
        detail::Observation seen;
        ++runs;
        if (runs == 1 || (runs > 100 && later > limit))
            seen.addFirst(detail::callFailure(detail::Symptom::Hang, "hung", {.call = "update"}));
        return seen;
    }
};

// What took nearly the timeout when it was recorded may take a little more today.
TEST_F(KnownBug, PassesARareHangAmongSlowCasesButNotAmongOtherHangs) {
    using namespace std::chrono_literals;
    detail::Key key{.symptom = detail::Symptom::Hang, .aspect = "answer"};
    key.needs.set(detail::edge::RepeatedKnot);
    const auto statusIfLaterTake = [&](detail::milliseconds time) {
        SlowsDown executor(time);
        return detail::runLaw(law, subject, {.cases = 20, .timeout = 5s, .shrink = false}, executor,
                              {.entries = {{&law, key}}, .rounds = 1})
            .status;
    };
    EXPECT_EQ(statusIfLaterTake(1s), Status::Known);
    EXPECT_EQ(statusIfLaterTake(6s), Status::Known);
    EXPECT_EQ(statusIfLaterTake(11s), Status::Broken);
}

struct Restless : Dropping {
    using Dropping::Dropping;
    static inline float made = 0;
    float turn = ++made;
    Vec2 facing() const { return {std::cos(turn), std::sin(turn)}; }
};

TEST_F(KnownBug, KeepsOnlyItsKeyIfItsAnswersVary) {
    subject = followerSubject<Restless>("Restless");
    record();
    EXPECT_EQ(countOf(contentsOf(file.path), "arcwalk-case"), 0U);
    EXPECT_EQ(check(file.read()).status, Status::Known);
}

struct StartsAside : Dropping {
    static inline float at = 0;
    Vec2 aside;
    StartsAside(std::span<const Vec2> waypoints, float speed, Ends ends)
        : Dropping(waypoints, speed, ends), aside{at == 0 || at == speed ? 50.0f : 0, 0} {}
    Vec2 position() const { return Dropping::position() + aside; }
};

// With no pin to show a change, all that tells the two apart is how often they show.
TEST_F(KnownBug, PassesARareSideEffectButNoCommonOne) {
    record();
    detail::Known known = file.read();
    for (detail::Entry& entry : known.entries) entry.pins.clear();
    subject = followerSubject<StartsAside>("Aside");
    const LawResult common = check(known);
    ASSERT_EQ(common.status, Status::Broken);

    Settings settings{.shrink = false};
    for (StartsAside::at = 0; std::trunc(StartsAside::at) == StartsAside::at; ++settings.seed) {
        StartsAside::at = 0;
        StartsAside::at = check(known, settings).findings.at(0).input.pacing.pxPerSecond;
    }
    const LawResult rare = check(known, {.seed = settings.seed - 1});
    EXPECT_EQ(rare.status, Status::Known);
    EXPECT_HAS(detail::summary(subject, {&rare, 1}), "so rare that they are taken for side");
}

}  // namespace
}  // namespace arcwalk::properties
