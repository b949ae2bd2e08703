#include <algorithm>
#include <string>

#include <gtest/gtest.h>

#include "mistaken_walker.h"

namespace arcwalk::faults {

void PrintTo(const Fault& fault, std::ostream* out) {
    *out << properties::detail::identifier(fault.subject.name);
}

namespace {

using namespace properties;
using properties::detail::Outcome;
using properties::detail::run;

class Planted : public ::testing::TestWithParam<Fault> {};

TEST_P(Planted, IsCaughtOnEachOfTwentySeeds) {
    const Fault& fault = GetParam();
    const Law* law = findLaw(fault.caughtBy);
    ASSERT_NE(law, nullptr) << fault.caughtBy;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Outcome outcome = run(*law, fault.subject, fault.settings(seed, false));
        ASSERT_TRUE(outcome.failure) << law->name << " missed it on seed " << seed;
        EXPECT_EQ(outcome.died, fault.fatal) << outcome.failure->verdict.failure;
    }
}

INSTANTIATE_TEST_SUITE_P(Faults, Planted, ::testing::ValuesIn(allFaults()));

TEST(Faults, EveryLawAnswersForOne) {
    for (const Law& law : laws()) {
        EXPECT_GT(std::ranges::count(allFaults(), law.name, &Fault::caughtBy), 0) << law.name;
    }
}

TEST(Faults, NineInTenShrinkToTwoSegments) {
    std::vector<std::size_t> segments;
    for (const Fault& fault : allFaults()) {
        if (fault.subject.kind != Kind::Walker || fault.fatal) continue;
        const Outcome outcome =
            run(*findLaw(fault.caughtBy), fault.subject, fault.settings(1, true));
        ASSERT_TRUE(outcome.failure) << fault.subject.name;
        if (!outcome.failure->input.curve.empty())
            segments.push_back(outcome.failure->input.curve.count());
    }
    std::ranges::sort(segments);
    EXPECT_LE(segments.at(segments.size() * 9 / 10), 2U);
}

// What the faults are planted in must itself be sound, or catching them proves nothing.
class Unspoilt : public ::testing::TestWithParam<bool> {};

TEST_P(Unspoilt, BreaksNoLaw) {
    const Subject sound = walkerFault("sound", "", {.zeroFacingAtStops = GetParam()}).subject;
    for (const Law& law : laws()) {
        if (!appliesTo(law, sound)) continue;
        const Outcome outcome = run(law, sound, {.cases = 100});
        EXPECT_GT(outcome.tally.cases, 0) << law.name;
        if (outcome.failure)
            ADD_FAILURE() << properties::detail::report(law, sound, *outcome.failure);
    }
}

INSTANTIATE_TEST_SUITE_P(WithZeroFacingAtStops, Unspoilt, ::testing::Bool());

}  // namespace
}  // namespace arcwalk::faults
