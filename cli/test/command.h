// The command itself, run by a shell in a folder of its own.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include <gtest/gtest.h>
#include <sys/wait.h>

#include "formats/json_form.h"
#include "support/networks.h"

namespace arcwalk::test {

namespace fs = std::filesystem;

inline const fs::path sourceDir = ARCWALK_SOURCE_DIR;

inline testing::AssertionResult has(const std::string& text, const std::string& part) {
    return testing::AssertionResult(text.find(part) != std::string::npos) << "in: " << text;
}

class Command : public testing::Test {
protected:
    void SetUp() override {
        std::string name = fs::temp_directory_path() / "arcwalk-test-XXXXXX";
        ASSERT_NE(mkdtemp(name.data()), nullptr);
        folder = name;
        fs::create_directory(folder / "maps");
        writeMap("ell", ell());
    }
    void TearDown() override { fs::remove_all(folder); }

    /// The exit status of a script. What it printed is in `out` and `err`.
    int run(const std::string& script) {
        write(".script", script);
        const std::string line = "cd '" + folder.string() + "' && PATH='" +
                                 fs::path(ARCWALK_COMMAND).parent_path().string() +
                                 "':\"$PATH\" sh -e .script >.out 2>.err";
        const int status = std::system(line.c_str());
        out = read(".out");
        err = read(".err");
        return WEXITSTATUS(status);
    }

    /// Gives the folder to user 1234 and to a group that they are not in. The result starts a copy
    /// of the command as that user, and is empty if this one may not do so.
    std::string asAUserOutsideTheGroup() {
        const std::string start = "setpriv --reuid=1234 --regid=1234 --clear-groups ./arcwalk ";
        const std::string setUp = "cp '" ARCWALK_COMMAND "' .; chown -R 1234:5678 .\n";
        return run(setUp + start + "--version") == 0 ? start : "";
    }

    std::string read(const fs::path& name) const {
        std::ifstream file(folder / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    void write(const std::string& name, const std::string& bytes) const {
        std::ofstream(folder / name, std::ios::binary) << bytes;
    }

    void writeMap(const std::string& name, const std::vector<rom::CurvePoint>& points) const {
        const rom::Bytes payload = *rom::writePayload(mapOf(points));
        write(name, {payload.begin(), payload.end()});
    }

    fs::path folder;
    std::string out;
    std::string err;
};

}  // namespace arcwalk::test
