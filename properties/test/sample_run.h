// Running sample_suite.cpp as its user would, and reading what it says.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <gtest/gtest.h>
#include <unistd.h>

namespace arcwalk::properties {

namespace fs = std::filesystem;

inline std::string contentsOf(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

inline std::size_t countOf(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
    return count;
}

inline bool holds(const std::string& text, const std::string& part) {
    return countOf(text, part) > 0;
}

#define EXPECT_HAS(text, part) EXPECT_PRED2(holds, text, part)

class SampleRun : public ::testing::Test {
protected:
    void SetUp() override { fs::create_directories(dir); }
    void TearDown() override { fs::remove_all(dir); }

    // Runs a shell command in a folder of its own, with nothing inherited that steers a run.
    std::string shell(const std::string& command) {
        const std::string line = "cd \"" + dir.string() +
                                 "\" && unset ARCWALK_SEED ARCWALK_CASES ARCWALK_ISOLATE "
                                 "ARCWALK_REPORT_DIR ARCWALK_TIMEOUT_MS && " +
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

}  // namespace arcwalk::properties
