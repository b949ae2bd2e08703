// The optional folder of real maps and outside right answers, named by $ARCWALK_SHARED_DIR.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace arcwalk::test {

inline std::filesystem::path sharedDir() {
    const char* dir = std::getenv("ARCWALK_SHARED_DIR");
    return dir != nullptr ? dir : "../shared";
}

/// A fixture whose tests are reported as skipped when the folder is not there.
class SharedData : public ::testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::is_directory(sharedDir() / "vectors")) {
            GTEST_SKIP() << "needs the reference data in " << sharedDir();
        }
    }
};

/// Splits at every separator, keeping empty parts.
inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator) {
            parts.emplace_back();
        } else {
            parts.back() += c;
        }
    }
    return parts;
}

using Row = std::map<std::string, std::string>;

/// The rows of a tab-separated file in the folder, by column name. Finding none is a failure.
inline std::vector<Row> readTable(const std::filesystem::path& relative) {
    std::ifstream file(sharedDir() / relative);
    std::string text;
    std::getline(file, text);
    const auto columns = split(text, '\t');
    std::vector<Row> rows;
    while (std::getline(file, text)) {
        const auto cells = split(text, '\t');
        Row& row = rows.emplace_back();
        for (std::size_t i = 0; i < columns.size(); ++i) row[columns[i]] = cells.at(i);
    }
    EXPECT_FALSE(rows.empty()) << "no rows in " << relative;
    return rows;
}

}  // namespace arcwalk::test
