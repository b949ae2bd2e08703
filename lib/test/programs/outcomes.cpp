// Tests that end in each way there is, for a run of CTest that must tell them apart.
#include <cstdlib>

#include <gtest/gtest.h>

TEST(Outcome, Passes) { EXPECT_TRUE(testing::UnitTest::GetInstance()->Passed()); }

TEST(Outcome, IsSkipped) { GTEST_SKIP(); }

TEST(Outcome, FailsAndQuotesASkip) { FAIL() << "[  SKIPPED ] Another.Test"; }

TEST(Outcome, IsSkippedAndThenLeaks) {
    std::atexit([] { std::_Exit(1); });  // As LeakSanitizer ends a program.
    GTEST_SKIP();
}
