// Adopting the harness with the bugs still in.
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
    const std::string log = run("RUN_ON=1");
    EXPECT_TRUE(failed);
    EXPECT_HAS(log, "A known failure no longer fails");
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

// Version 1 of the format. Users have committed such text: it must always read alike.
TEST_F(KnownFailures, VersionOneReadsAsEditorsSaveIt) {
    std::ofstream(dir / "known")
        << "\xEF\xBB\xBF"
           "arcwalk-known 1\r\n\r\nfailure Polyline arc_length/point_is_true  # Ours.\r\n"
           "\tnot-finite the position\r\n  needs a segment of no length\r\n  arcwalk-case 1\r\n  "
           "line 0,0\r\n  line 0,1";
    const std::string log =
        suite("Polyline.arc_length/point_is_true", "DIVIDE=1 ARCWALK_KNOWN=known");
    EXPECT_HAS(log, "1 known to fail");
}

TEST_F(KnownFailures, ABadFileIsRefusedAndKept) {
    const std::string entry = "arcwalk-known 1\nfailure Polyline arc_length/scales\n";
    for (const auto& [text, why] :
         {std::pair<std::string, std::string>{"arcwalk-known 2", "line 1: expected"},
          {"arcwalk-known 1\nfailure Polyline no/law", "line 2: expected the name of a law"},
          {entry + "wrong the length\narcwalk-case 1\nlime 1,1", "line 5: expected a field"},
          {entry + "wrong the length\nneeds luck", "line 4: expected something odd"},
          {entry, "lacks its symptom or its case"}}) {
        std::ofstream(dir / "known") << text;
        const std::string log = run("DIVIDE=1 ARCWALK_RECORD=1");
        EXPECT_HAS(log, why);
        EXPECT_TRUE(failed);
        EXPECT_EQ(contentsOf(dir / "known"), text);
    }
    fs::remove(dir / "known");
    EXPECT_HAS(run(""), "ARCWALK_KNOWN: cannot read known");
}

}  // namespace
}  // namespace arcwalk::properties
