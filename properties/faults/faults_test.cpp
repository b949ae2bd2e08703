#include <algorithm>

#include <gtest/gtest.h>

#include "mistaken_walker.h"
#include "reports/report.h"
#include "trial/describe.h"

namespace arcwalk::faults {

void PrintTo(const Fault& fault, std::ostream* out) {
    *out << properties::detail::identifier(fault.subject.name);
}

namespace {

using namespace properties;
using namespace properties::detail;

class Planted : public ::testing::TestWithParam<Fault> {};

void expectCaught(const Fault& fault, std::uint64_t seeds) {
    const Law* law = findLaw(fault.caughtBy);
    ASSERT_NE(law, nullptr) << fault.caughtBy;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const LawResult result = fault.run(*law, {.seed = seed, .shrink = false});
        ASSERT_EQ(result.status, Status::Broken) << "on seed " << seed << ": " << result.reason;
        EXPECT_EQ(result.findings[0].failure.isFatal(), fault.fatal)
            << describe(result.findings[0].failure);
    }
}

TEST_P(Planted, IsCaughtOnEachOfTwentySeeds) { expectCaught(GetParam(), 20); }

INSTANTIATE_TEST_SUITE_P(Faults, Planted, ::testing::ValuesIn(allFaults()));

// Quick enough for the sanitizers, which should see the harness take every kind of wrong answer.
TEST(Faults, AreAllCaughtOnOneSeed) {
    for (const Fault& fault : allFaults()) {
        SCOPED_TRACE(fault.subject.name);
        expectCaught(fault, 1);
    }
}

TEST(Faults, EveryLawAnswersForOne) {
    for (const Law& law : laws()) {
        EXPECT_GT(std::ranges::count(allFaults(), law.name, &Fault::caughtBy), 0) << law.name;
    }
}

TEST(Faults, NineInTenShrinkToTwoSegments) {
    std::vector<std::size_t> segments;
    for (const Fault& fault : allFaults()) {
        if (fault.subject.kind != Kind::Walker || fault.fatal) continue;
        const LawResult result = fault.run(*findLaw(fault.caughtBy), {});
        ASSERT_FALSE(result.findings.empty()) << fault.subject.name;
        const Curve3& curve = result.findings[0].input.curve;
        if (!curve.empty()) segments.push_back(curve.count());
    }
    std::ranges::sort(segments);
    EXPECT_LE(segments.at(segments.size() * 9 / 10), 2U);
}

TEST(Faults, PlainOnesMostlyShrinkToThreeWaypointsAndTwoSteps) {
    int plain = 0;
    int small = 0;
    for (const Fault& fault : allFaults()) {
        if (!fault.subject.takesWaypoints) continue;
        const Case input = fault.run(*findLaw(fault.caughtBy), {}).findings.at(0).input;
        ++plain;
        small += waypointsOf(input.curve).size() <= 3 && input.steps.size() <= 2 ? 1 : 0;
    }
    EXPECT_GE(5 * small, 4 * plain);
}

// What the faults are planted in must itself be sound, or catching them proves nothing.
class Unspoilt : public ::testing::TestWithParam<bool> {};

TEST_P(Unspoilt, BreaksNoLaw) {
    const Fault sound = walkerFault("sound", "", {.zeroFacingAtStops = GetParam()});
    for (const Law& law : laws()) {
        if (whySkipped(law, sound.subject)) continue;
        const LawResult result = sound.run(law, {.cases = 100});
        EXPECT_GT(result.cases, 0) << law.name;
        for (const Finding& finding : result.findings)
            ADD_FAILURE() << report(law, sound.subject, finding);
    }
}

INSTANTIATE_TEST_SUITE_P(WithZeroFacingAtStops, Unspoilt, ::testing::Bool());

}  // namespace
}  // namespace arcwalk::faults

int main(int argc, char** argv) {
    if (arcwalk::faults::servedAsWorker()) return 0;
    ::testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
