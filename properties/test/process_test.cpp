// What the harness asks of the operating system. These need no shell, so they run on Windows too.
#include "system/process.h"

#include <fstream>
#include <system_error>

#include <gtest/gtest.h>

namespace arcwalk::properties::detail {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

class Child : public testing::Test {
protected:
    void SetUp() override { fs::create_directories(folder); }
    void TearDown() override {
        std::error_code stillInUse;
        fs::remove_all(folder, stillInUse);
    }

    Launch playing(const char* part) const {
        return {{CHILD, part}, thisProgram().environment, folder};
    }

    static std::optional<std::string> endOf(Process& child) {
        EXPECT_EQ(child.readLine(30s), std::nullopt);
        return child.ending();
    }

    const fs::path folder = fs::temp_directory_path() / u8"arcwalk 恐竜 " +=
        std::to_string(thisProcessId());
};

TEST_F(Child, GetsItsWordsVariablesAndFolderUnchanged) {
    const std::vector<std::string> words{"",        "a b",      "\"", "C:\\a b\\",
                                         "\\\\\"x", "Ærø 恐竜", "*",  "%PATH%"};
    Launch launch = playing("tell");
    launch.command.insert(launch.command.end(), words.begin(), words.end());
    launch.setVariable("NOTE", "stale");
    launch.setVariable("NOTE", "é竜");
    Process child(launch);
    for (const std::string& word : words) EXPECT_EQ(child.readLine(30s), word);
    EXPECT_EQ(child.readLine(30s), std::to_string(thisProcessId()));
    EXPECT_TRUE(endOf(child) && child.endedWell());
    EXPECT_TRUE(fs::exists(folder / u8"é竜"));
}

#ifdef _WIN32
// As npx.cmd does, it hands its words on to a program.
TEST_F(Child, IsFoundAsABatchFileWithoutItsEndingAndGetsItsWords) {
    const fs::path batch = folder / "a tool (x86).cmd";
    std::ofstream(batch) << "@\"%CHILD%\" tell %*\n";
    const std::vector<std::string> words{"",    "a b", "a&b|c",  "(^)",        "C:\\a b\\",
                                         "a,b", "é竜", "!PATH!", "say \"a&b\""};
    const std::u8string stem = fs::path(batch).replace_extension().u8string();
    Launch launch = playing("");
    launch.command = {std::string(stem.begin(), stem.end())};
    launch.command.insert(launch.command.end(), words.begin(), words.end());
    launch.setVariable("CHILD", CHILD);
    Process child(launch);
    for (const std::string& word : words) EXPECT_EQ(child.readLine(30s), word);
    for (const char* unsafe : {"two\nlines", "%PATH%"}) {
        launch.command.back() = unsafe;
        EXPECT_THROW(Process{launch}, std::system_error);
    }
}
#endif

TEST_F(Child, TakesAnyBytesFasterThanItAnswers) {
    const std::string line = std::string(300'000, 'x') + "\x1A\r" + '\0' + '\r';
    Process child(playing("echo"));
    for (int i = 0; i < 4; ++i) child.send(line);
    for (int i = 0; i < 4; ++i) EXPECT_TRUE(child.readLine(30s) == line);
    EXPECT_EQ(child.readLine(1ms), std::nullopt);
    EXPECT_EQ(child.ending(), std::nullopt);
    child.closeInput();
    EXPECT_TRUE(endOf(child) && child.endedWell());
}

TEST_F(Child, TellsACrashFromAnExit) {
    Process crashed(playing("abort"));
    EXPECT_TRUE(endOf(crashed).value_or("").starts_with("crashed: Abort"));
    EXPECT_TRUE(crashed.takeOutput().starts_with("last words\n"));
    crashed.send("This reaches no one, and does no harm.");
    Process quit(playing("quit"));
    EXPECT_EQ(endOf(quit), "ended the process, with status 7");
    EXPECT_FALSE(quit.endedWell());
    EXPECT_THROW(Process({{"no-such-program"}}), std::system_error);
}

TEST_F(Child, CountsProcessorTime) {
    Process child(playing("spin"));
    while (!child.ending() && child.processorTime() < 50ms) child.readLine(5ms);
    EXPECT_EQ(child.ending(), std::nullopt);
}

// The lock shows whether the child's own child lives, and the child gets no chance to tidy up.
TEST_F(Child, LeavesNoProcessBehind) {
    std::optional<Process> first(playing("delegate"));
    ASSERT_EQ(first->readLine(30s), "locked");
    Process second(playing("lock"));
    EXPECT_EQ(second.readLine(300ms), std::nullopt);
    first.reset();
    EXPECT_EQ(second.readLine(30s), "locked");
}

}  // namespace
}  // namespace arcwalk::properties::detail
