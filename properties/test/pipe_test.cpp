// verify(), on the subjects of subjects.h.
#include <sstream>

#include <arcwalk/properties/verify.h>

#include "in_process.h"
#include "pipe/reports.h"
#include "subjects.h"

namespace arcwalk::properties {
namespace {

// A subject's name, and its mistake.
using Served = std::pair<std::string, std::string>;
using Pipe = testing::TestWithParam<Served>;

TEST_P(Pipe, GivesTheVerdictsThatTheSubjectGetsInCpp) {
    const auto& [name, mistake] = GetParam();
    test::fault = mistake;
    const Subject subject = test::subjectNamed(name);
    const Settings settings{.seed = 7, .cases = 30};
    std::ostringstream json;
    std::ostringstream printed;
    const VerifyOptions options{
        .command = {SERVE_SUBJECT, name, mistake}, .seed = 7, .cases = 30, .json = &json};
    EXPECT_EQ(verify(options, printed, printed), mistake == "sound" ? 0 : 1) << printed.str();
    const auto verdicts = [](const std::string& report) {
        return report.substr(0, report.find("\"onPurpose\""));
    };
    EXPECT_EQ(verdicts(json.str()),
              verdicts(detail::jsonReport({subject, "", settings, runAll(subject, settings)})));
}

INSTANTIATE_TEST_SUITE_P(, Pipe,
                         testing::Values(Served{"path", "sound"}, Served{"path3", "sound"},
                                         Served{"path", "wrong"}, Served{"follower", "sound"},
                                         Served{"follower", "wrong"}, Served{"patrol", "sound"},
                                         Served{"patrol", "wrong"}, Served{"tram", "sound"},
                                         Served{"tram", "wrong"}, Served{"tram", "lost"}),
                         [](const auto& each) {
                             return each.param.first + '_' + each.param.second;
                         });

}  // namespace
}  // namespace arcwalk::properties
