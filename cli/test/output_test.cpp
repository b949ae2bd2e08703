// What the command's output may replace, and what it must not.

#include <sys/stat.h>
#include <unistd.h>

#include "command.h"

namespace arcwalk::test {
namespace {

using Output = Command;

TEST_F(Output, AFailedWriteLeavesTheOldFileWhole) {
    write("maps/old", "old");
    write("bad.json", "{\n\"formatVersion\": 1, \"objects\": [{}]}");
    EXPECT_EQ(run("arcwalk build bad.json -o maps/old"), 2);
    EXPECT_EQ(err, "arcwalk: bad.json: line 2: objects[0]: \"id\" is missing\n");
    EXPECT_EQ(run("ulimit -f 1; arcwalk plot ell -o maps/old"), 2);
    EXPECT_TRUE(has(err, "maps/old: cannot write it"));
    EXPECT_EQ(read("maps/old"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / "maps"), {}), 1);
    EXPECT_EQ(run("arcwalk plot ell -o ./ell"), 2);
    EXPECT_EQ(read("ell").size(), 156U);
}

TEST_F(Output, WritingKeepsALinkAndAMode) {
    EXPECT_EQ(run("touch real; chmod 640 real; ln -s real link; arcwalk plot ell -o link"), 0);
    EXPECT_TRUE(read("real").starts_with("<svg"));
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms{0640});
}

TEST_F(Output, ALinkToADescriptorIsWrittenThrough) {
    if (!fs::exists("/proc/self/fd")) GTEST_SKIP() << "needs /proc";
    ASSERT_EQ(
        run("arcwalk plot ell -o x.svg; ln -s /proc/self/fd/1 one; ln -s /proc/self/fd/3 three\n"
            "echo first > log; arcwalk plot ell -o one >> log\n"
            "{ arcwalk plot ell -o three 3>&1; echo last; } >> log"),
        0);
    EXPECT_EQ(read("log"), "first\n" + read("x.svg") + read("x.svg") + "last\n");
    EXPECT_EQ(run("exec 3> gone 4< gone; rm gone; arcwalk plot ell -o three; cat <&4"), 0);
    EXPECT_EQ(out, read("x.svg"));
    EXPECT_EQ(run("arcwalk plot ell -o three 3< log"), 2);
    EXPECT_TRUE(fs::is_symlink(folder / "one") && fs::is_symlink(folder / "three"));
}

TEST_F(Output, ALinkToAMissingFileIsKept) {
    EXPECT_EQ(run("ln -s new.svg maps/link; arcwalk plot ell -o maps/link"), 0);
    EXPECT_TRUE(read("maps/new.svg").starts_with("<svg"));
    EXPECT_EQ(run("ln -s no/folder lost; arcwalk plot ell -o lost"), 2);
    EXPECT_EQ(run("ln -s ring ring; arcwalk plot ell -o ring"), 2);
    for (const char* link : {"maps/link", "lost", "ring"})
        EXPECT_TRUE(fs::is_symlink(folder / link));
}

TEST_F(Output, AForgottenNameCostsNoFile) {
    ASSERT_EQ(run("arcwalk dump ell > a.json; cp a.json b.json; arcwalk build a.json -o a.zlb\n"
                  "cp a.zlb b.zlb; cp ell raw; echo table > MAPS.BIN"),
              0);
    EXPECT_EQ(run("arcwalk plot -o *.zlb"), 2);
    EXPECT_EQ(err, "arcwalk: a.zlb: it is a romlist, which would be lost: name another output\n");
    EXPECT_EQ(read("a.zlb"), read("b.zlb"));
    for (const char* script :
         {"build -o *.json", "plot -o raw ell", "plot -o a.json ell", "build a.json -o MAPS.BIN"}) {
        EXPECT_EQ(run(std::string("arcwalk ") + script), 2) << script;
        EXPECT_TRUE(has(err, "would be lost"));
    }
    EXPECT_EQ(run("arcwalk build a.json -o raw; arcwalk plot ell -o x; arcwalk plot ell -o x"), 0);
}

TEST_F(Output, AFileKeepsItsOwner) {
    write("theirs", "old");
    const fs::path path = folder / "theirs";
    if (chown(path.c_str(), 1234, 5678) != 0) GTEST_SKIP() << "needs the right to give a file away";
    EXPECT_EQ(run("arcwalk plot ell -o theirs"), 0);
    struct stat now {};
    ASSERT_EQ(stat(path.c_str(), &now), 0);
    EXPECT_EQ(std::pair(now.st_uid, now.st_gid), std::pair(uid_t{1234}, gid_t{5678}));
    EXPECT_TRUE(read("theirs").starts_with("<svg"));
}

TEST_F(Output, AUsersOwnFileInAnotherGroupIsReplacedWholeAndOpenedToNoOne) {
    ASSERT_EQ(run("echo old > mine; chmod 664 mine; ln mine before"), 0);
    const std::string arcwalk = asAUserOutsideTheGroup();
    if (arcwalk.empty()) GTEST_SKIP() << "needs the right to be another user";
    EXPECT_EQ(run(arcwalk + "plot ell -o mine; stat -c '%u %g %a' mine"), 0) << err;
    EXPECT_EQ(out, "1234 1234 644\n");
    EXPECT_TRUE(read("mine").starts_with("<svg"));
    EXPECT_EQ(run("chmod 444 before; " + arcwalk + "plot ell -o before"), 2);
    EXPECT_TRUE(has(err, "before: cannot write it: it is read-only"));
    EXPECT_EQ(read("before"), "old\n");
}

TEST_F(Output, ADashIsStandardOutput) {
    ASSERT_EQ(run("arcwalk dump ell > a.json"), 0);
    for (const std::string command : {"build a.json", "build a.json --raw", "plot ell"}) {
        EXPECT_EQ(run("rm -f x; arcwalk " + command + " -o x; arcwalk " + command + " -o -"), 0);
        EXPECT_EQ(out, read("x"));
        EXPECT_EQ(run("arcwalk " + command + " --output=- >&-"), 2);
        EXPECT_TRUE(has(err, "standard output: cannot write it"));
    }
    EXPECT_FALSE(fs::exists(folder / "-"));
    EXPECT_EQ(run("arcwalk plot ell -o - >> ell"), 2);
    EXPECT_EQ(run("arcwalk plot ell -o ./-"), 0);
    EXPECT_EQ(read("-"), read("x"));
}

TEST_F(Output, RunningOutOfMemoryIsStatusTwoAndHarmsNoFile) {
    const auto within = [](int megabytes) {
        return "ulimit -c 0; ulimit -v " + std::to_string(megabytes * 1024) + "; arcwalk ";
    };
    int least = 4;
    while (least < 200 && run(within(least) + "--version") != 0) ++least;
    if (least == 200) GTEST_SKIP() << "needs a build that starts under a limit on its memory";

    std::vector<rom::CurvePoint> points;
    for (rom::ObjectId id = 1; id <= 8000; ++id)
        points.push_back(point(id, {static_cast<float>(id), 0, 0}, {id % 8000 + 1}));
    writeMap("big", points);
    ASSERT_EQ(run("arcwalk dump big > big.json"), 0);
    for (const std::string command :
         {"plot big -o maps/x", "build big.json -o maps/x", "dump big", "check big", "paths big"}) {
        const auto attempt = [&](const std::string& arcwalk) {
            return run("echo old > maps/x; " + arcwalk + command);
        };
        const int expected = attempt("arcwalk ");
        const std::string whole = out + read("maps/x");
        int megabytes = least;
        for (int status = 0; (status = attempt(within(megabytes))) != expected; ++megabytes) {
            ASSERT_EQ(status, 2) << command << ' ' << megabytes << err;
            ASSERT_TRUE(has(err, "memory"));
            ASSERT_EQ(read("maps/x"), "old\n");
            ASSERT_EQ(std::distance(fs::directory_iterator(folder / "maps"), {}), 1);
        }
        EXPECT_GT(megabytes, least) << command;
        EXPECT_TRUE(out + read("maps/x") == whole) << command;
    }
}

}  // namespace
}  // namespace arcwalk::test
