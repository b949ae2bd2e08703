// What the summary says of each planted fault of a follower.
#include <cstdlib>
#include <iostream>

#include <gtest/gtest.h>

#include "fault.h"
#include "reports/causes.h"
#include "test/in_process.h"

namespace arcwalk::faults {
namespace {

using namespace properties;
using namespace properties::detail;

TEST(Diagnoses, MostFaultsAreOneCauseWithANameAndNoneHasAWrongOne) {
    const std::vector<Fault> faults = followerFaults();
    const char* given = std::getenv("ARCWALK_SEED");
    const std::uint64_t seed = given != nullptr ? std::stoull(given) : 1;
    std::size_t single = 0;
    std::size_t named = 0;
    for (const Fault& fault : faults) {
        const std::vector<LawResult> results = runAll(fault.subject, {.seed = seed});
        const std::vector<Cause> causes = causesOf(results, false);
        const std::string told = summary(fault.subject, results);
        ASSERT_FALSE(causes.empty()) << told;
        EXPECT_EQ(std::ranges::count(results, Status::Faulted, &LawResult::status), 0) << told;
        for (const Cause& cause : causes) {
            const std::string& id = cause[0].finding->failure.diagnosis.id;
            EXPECT_TRUE(id.empty() || id == fault.diagnosis) << told;
        }
        single += causes.size() == 1 ? 1 : 0;
        named += causes[0][0].finding->failure.diagnosis.id.empty() ? 0 : 1;
    }
    std::cout << "Of " << faults.size() << ", " << single << " are one cause and " << named
              << " are named.\n";
    EXPECT_GE(10 * single, 9 * faults.size());
    EXPECT_GE(10 * named, 8 * faults.size());
}

}  // namespace
}  // namespace arcwalk::faults
