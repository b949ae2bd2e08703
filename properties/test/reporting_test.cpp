// What a user of the harness sees.
#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>
#include <unistd.h>

#include <arcwalk/properties/law.h>

#include "arcwalk_adapters.h"
#include "runner.h"

namespace arcwalk::properties {
namespace {

namespace fs = std::filesystem;

std::string contentsOf(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

std::size_t countOf(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
    return count;
}

#define EXPECT_HAS(text, part) EXPECT_GT(countOf(text, part), 0U) << (text)

class Reporting : public ::testing::Test {
protected:
    void SetUp() override { fs::create_directories(dir); }
    void TearDown() override { fs::remove_all(dir); }

    // Runs a shell command in a folder of its own, with nothing inherited that steers a run.
    std::string shell(const std::string& command) {
        const std::string line =
            "cd \"" + dir.string() +
            "\" && unset ARCWALK_SEED ARCWALK_CASES ARCWALK_ISOLATE ARCWALK_REPORT_DIR && " +
            command + " >log 2>&1";
        fs::remove(dir / "log");
        failed = std::system(line.c_str()) != 0;
        return contentsOf(dir / "log");
    }

    std::string suite(const std::string& filter, const std::string& variables = "") {
        return shell(variables + " \"" SAMPLE_SUITE "\" --gtest_filter='" + filter + "'");
    }

    const fs::path dir =
        fs::temp_directory_path() / ("arcwalk's reports " + std::to_string(getpid()));
    bool failed = false;
};

TEST_F(Reporting, AFailureIsAFinishedBugReport) {
    const std::string log = suite("Drifts.arc_length/point_is_true");
    EXPECT_TRUE(failed);
    for (const char* part :
         {"Drifts breaks arc_length/point_is_true", "a true arc length of s", "expected  (",
          "actual    (", "the tolerance is 0.001", "ARCWALK_SEED=1", "TEST(DriftsRegression, "}) {
        EXPECT_HAS(log, part);
    }
    EXPECT_EQ(log.find("\n\nResult") - log.find("Input"), std::string("Input\n  line 2,1").size())
        << log;
    const std::string svg = contentsOf(dir / "arcwalk-reports/Drifts_arc_length_point_is_true.svg");
    EXPECT_HAS(svg, ">expected (");
    EXPECT_HAS(svg, ">actual (");

    const std::size_t command = log.find("ARCWALK_CASE=");
    const std::string again = shell(log.substr(command, log.find('\n', command) - command));
    const auto result = [](const std::string& text) {
        return text.substr(text.find("Input"), text.find("Replay") - text.find("Input"));
    };
    EXPECT_TRUE(failed);
    EXPECT_EQ(result(again), result(log));
    EXPECT_EQ(countOf(again, "the whole search"), 0U) << again;
}

TEST_F(Reporting, ADeadSubjectStillGetsItsLawAndAShrunkCase) {
    for (const auto& [subject, cause] : {std::pair{"Crashes", "crashed: Killed"},
                                         {"Quits", "ended the process"},
                                         {"Throws", "threw: too far"},
                                         {"Hangs", "hung"}}) {
        const std::string log =
            suite(subject + std::string(".clamping/ends_are_exact:Sound.clamping/*"),
                  subject == std::string("Hangs") ? "ARCWALK_TIMEOUT_MS=500" : "");
        EXPECT_TRUE(failed);
        EXPECT_HAS(log, subject + std::string(" breaks clamping/ends_are_exact"));
        EXPECT_HAS(log, std::string("the subject ") + cause);
        const std::size_t input = log.find("Input\n  ");
        EXPECT_LT(log.find("Result") - input, 40U) << log;
        EXPECT_HAS(log, "[  PASSED  ] 2 tests");
    }
}

TEST_F(Reporting, WhatDidNotRunIsASkipWithItsReason) {
    const std::array<std::array<std::string, 3>, 4> skips{{
        {"Sound.facing/is_unit", "", "lacks the capability Facing (tangentAtDistance)"},
        {"Sound.degenerate/non_finite_is_harmless", "", "Traits::nonFinite rules it out"},
        {"Waives.arc_length/point_is_true", "", "waived: it is meant to drift"},
        {"Drifts.arc_length/point_is_true", "ARCWALK_CASES=0", "no case was run"},
    }};
    for (const auto& [test, variables, reason] : skips) {
        const std::string log = suite(test, variables);
        EXPECT_HAS(log, reason);
        EXPECT_HAS(log, "[  PASSED  ] 0 tests");
        EXPECT_HAS(log, "[  SKIPPED ] 1 test");
    }
}

TEST_F(Reporting, BadWaiversAndSettingsFail) {
    const std::array<std::array<std::string, 3>, 4> mistakes{{
        {"Mistypes", "", "waives 'arc_length/pont_is_true', which is no law"},
        {"GivesNoReason", "", "without a reason"},
        {"Sound", "ARCWALK_SEED=soon", "ARCWALK_SEED must be a whole number"},
        {"Sound", "ARCWALK_CASE=nowhere", "cannot read nowhere"},
    }};
    for (const auto& [subject, variables, message] : mistakes) {
        const std::string log = suite(subject + ".arc_length/scales", variables);
        EXPECT_HAS(log, message);
        EXPECT_TRUE(failed);
    }
}

TEST_F(Reporting, ShardsShareTheLawsAndWriteJUnitXml) {
    std::string xml;
    for (const std::string shard : {"0", "1"}) {
        suite("Sound.arc_length/*",
              "ARCWALK_SEED=5 ARCWALK_CASES=20 GTEST_OUTPUT=xml:out.xml GTEST_TOTAL_SHARDS=2 "
              "GTEST_SHARD_INDEX=" +
                  shard);
        EXPECT_FALSE(failed);
        EXPECT_EQ(countOf(contentsOf(dir / "out.xml"), "<testcase "), 4U);
        xml += contentsOf(dir / "out.xml");
    }
    EXPECT_EQ(countOf(xml, "arc_length/scales"), 1U);
    EXPECT_EQ(countOf(xml, "name=\"cases\" value=\"20\""), 8U);
    EXPECT_EQ(countOf(xml, "name=\"seed\" value=\"5\""), 8U);
}

TEST_F(Reporting, APastedRegressionTestPassesOnlyIfTheLawWasCheckedAndHeld) {
    const std::string log = suite("Replay.*");
    EXPECT_HAS(log, "[  PASSED  ] 1 test");
}

struct Long : subjects::Walker2 {
    using subjects::Walker2::Walker;
    float length() const { return table.length() > 5 ? table.length() * 1.01f : table.length(); }
    static Traits traits() { return {}; }
};

TEST(Runner, NoticesAGeneratorThatStarves) {
    const Subject subject = walkerSubject<subjects::Walker2>("sound");
    Law law = *findLaw("facing/follows_tangent");
    EXPECT_EQ(detail::starvedClass(law, subject, detail::run(law, subject, {}).tally),
              std::nullopt);
    law.generate = [](Entropy&, const Subject&) {
        return Case{.curve = Curve3::line({}, {1, 0, 0})};
    };
    EXPECT_EQ(detail::starvedClass(law, subject, detail::run(law, subject, {}).tally), "a cusp");
}

TEST(Runner, HoldsTheLibraryToEveryLaw) {
    for (const Law& law : laws()) {
        const auto isHeld = [&](const Subject& subject) { return !whySkipped(law, subject); };
        EXPECT_TRUE(isHeld(walkerSubject<subjects::Walker2>("")) ||
                    isHeld(branchPickerSubject<subjects::Branches>("")) ||
                    isHeld(romlistReaderSubject<subjects::Romlists>("")))
            << law.name;
    }
}

TEST(FuzzBridge, ReportsAShrunkCaseOnlyForAFaultySubject) {
    Entropy entropy(1);
    std::string reports;
    for (int round = 0; round < 40; ++round) {
        rom::Bytes bytes(200);
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(entropy.upTo(255));
        EXPECT_EQ(checkBytes(pathSubject<subjects::Walker2>("Sound"), bytes), std::nullopt);
        if (reports.empty()) reports = checkBytes(pathSubject<Long>("Long"), bytes).value_or("");
    }
    EXPECT_HAS(reports, "Long breaks ");
    EXPECT_LT(reports.find("Result") - reports.find("Input"), 60U) << reports;
}

TEST(Docs, ListEveryLawAsTheCodeStatesIt) {
    constexpr std::array kinds{"path", "walker", "branch picker", "romlist reader"};
    std::string table = "| Law | Subject | Statement |\n|---|---|---|\n";
    for (const Law& law : laws()) {
        table += "| `" + std::string(law.name) + "` | " +
                 kinds.at(static_cast<std::size_t>(law.kind)) + " | " + std::string(law.statement) +
                 " |\n";
    }
    EXPECT_EQ(countOf(contentsOf(SOURCE_DIR "/docs/laws.md"), "\n\n" + table + "\n"), 1U)
        << "docs/laws.md should hold:\n"
        << table;
}

}  // namespace
}  // namespace arcwalk::properties
