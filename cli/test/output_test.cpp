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

}  // namespace
}  // namespace arcwalk::test
