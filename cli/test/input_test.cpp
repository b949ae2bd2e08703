// Which files the command takes for maps, and what it refuses to guess.

#include "command.h"

namespace arcwalk::test {
namespace {

using Input = Command;

const std::array<std::string, 4> readers{"arcwalk check ", "arcwalk paths ", "arcwalk plot -o - ",
                                         "arcwalk walk --from 1 --speed 1 --ticks 0 "};

TEST_F(Input, AFolderStandsForItsRomlistsEachOnce) {
    write("maps/notes.txt", "no map");
    EXPECT_EQ(run("arcwalk check maps"), 2);
    EXPECT_TRUE(has(err, "maps: the folder has no *.romlist.zlb, *.romlist or *.romlist.bin"));
    writeMap("maps/A.ROMLIST.ZLB", {point(1, {}, {2})});
    writeMap("maps/b.romlist", {point(2, {1, 0, 0}, {}, {1})});
    ASSERT_EQ(run("arcwalk dump maps/A* > a.json; arcwalk build a.json -o maps/A*"), 0);
    EXPECT_EQ(run("arcwalk check maps ./maps/b.romlist --strict"), 0);
    EXPECT_TRUE(out.starts_with("2 files, 2 objects"));
}

TEST_F(Input, AnUnreadableFileIsNamedAndTheOthersAreChecked) {
    write("cut", read("ell").substr(0, 100));
    EXPECT_EQ(run("arcwalk dump ell > ell.json; arcwalk check absent cut ell.json /dev/zero ell"),
              2);
    EXPECT_TRUE(has(err, "absent: cannot read it: No such file"));
    EXPECT_TRUE(has(err, "cut: record 1 claims 52 bytes"));
    EXPECT_TRUE(has(err, "(at byte 0x34 of the payload)"));
    EXPECT_TRUE(has(err, "ell.json: this is JSON"));
    EXPECT_TRUE(has(err, "/dev/zero: the file is far over the payload limit of 4 MiB"));
    EXPECT_TRUE(out.starts_with("1 file, 3 objects"));
    EXPECT_EQ(run("arcwalk plot ell cut -o x.svg"), 2);
    EXPECT_FALSE(fs::exists(folder / "x.svg"));
}

TEST_F(Input, JsonIsNeverTakenForARomlist) {
    std::string json = "{\"formatVersion\": 1}";
    json.resize(std::size_t{4} * json[2], ' ');  // One record, by the length in its third byte.
    ASSERT_TRUE(rom::readRomlist(rom::Bytes(json.begin(), json.end())));
    std::string wide;
    for (const char c : json) wide += {c, '\0'};
    for (const std::string& text : {json, wide}) {
        write("text", text);
        EXPECT_EQ(run("arcwalk check text"), 2);
        EXPECT_TRUE(has(err, "text: this is JSON"));
    }
}

TEST_F(Input, ABackupInAFolderIsNamedAndNotRead) {
    write("maps/ell.Romlist.BIN", read("ell"));
    write("maps/notes.txt", "no map");
    for (const std::string& reader : readers) {
        ASSERT_EQ(run("rm -f maps/.e* maps/*Copy* maps/*.bak; " + reader + "maps"), 0);
        const std::string alone = out;
        for (const char* name : {"ell.romlist - Copy.zlb", "ell.romlist.zlb.bak", ".ell.romlist"})
            writeMap(std::string("maps/") + name, {point(1, {7, 7, 7})});
        EXPECT_EQ(run(reader + "maps maps/"), 0) << reader;
        EXPECT_EQ(out, alone);
        const std::string why = ": it is not named *.romlist.zlb, *.romlist or *.romlist.bin\n";
        EXPECT_EQ(err,
                  "arcwalk: skipped maps/.ell.romlist: it is hidden\n"
                  "arcwalk: skipped maps/ell.romlist - Copy.zlb" +
                      why + "arcwalk: skipped maps/ell.romlist.zlb.bak" + why);
    }
    EXPECT_EQ(run("arcwalk check maps maps/*.bak"), 1);
    EXPECT_TRUE(has(out, "duplicate-id") && !has(err, ".bak"));
}

TEST_F(Input, TheScriptsTakeTheSameFilesFromAFolder) {
    const std::string list = "bash -c '. \"$0\"; romlists maps; basename -a \"${maps[@]}\"' '" +
                             (sourceDir / "scripts/common.sh").string() + "'";
    for (const char* name : {"a.ROMLIST.zlb", "b.romlist.bin", "a.romlist.zlb.bak", "._a.romlist"})
        write(std::string("maps/") + name, read("ell"));
    write("maps/c.romlist", "");
    EXPECT_EQ(run(list), 0);
    EXPECT_EQ(out, "a.ROMLIST.zlb\nb.romlist.bin\nc.romlist\n");
    EXPECT_TRUE(has(err, "a.romlist.zlb.bak\n") && has(err, "._a.romlist\n"));
    write("maps/d.romlist.zlb", "");
    EXPECT_EQ(run(list), 2);
    EXPECT_TRUE(has(err, "d.romlist.zlb is empty"));
}

TEST_F(Input, NothingChoosesBetweenTwoPointsOfOneId) {
    writeMap("copy", {point(2, {7, 7, 7}), point(3, {})});
    writeMap("twice", {point(1, {}), point(1, {7, 7, 7})});
    for (const std::string& reader : std::span(readers).subspan(1)) {
        EXPECT_EQ(run(reader + "ell copy"), 2) << reader;
        EXPECT_EQ(out, "");
        EXPECT_TRUE(has(err, "copy: curve point 0x2 is in ell too") && !has(err, "0x3"));
        EXPECT_EQ(run(reader + "twice" + (has(reader, "plot") ? " --from 1" : "")), 2) << reader;
        EXPECT_TRUE(has(err, "twice: curve point 0x1 is there twice"));
    }
    EXPECT_EQ(run("arcwalk plot twice -o -"), 0);
    EXPECT_TRUE(has(out, "class='ring error'"));
    EXPECT_EQ(run("arcwalk check twice --baseline ell --baseline copy"), 2);
}

TEST_F(Input, AFileOfNoBytesIsAMapOnlyIfItIsNamedAsAPayload) {
    for (const std::string name : {"a.romlist.zlb", "mine"}) {
        write(name, "");
        for (const std::string& reader : readers) {
            EXPECT_EQ(run(reader + "ell " + name), 2) << reader;
            EXPECT_EQ(err, "arcwalk: " + name + ": the file is empty\n");
        }
        EXPECT_EQ(run("arcwalk dump " + name), 2);
    }
    EXPECT_EQ(run("true | arcwalk check /dev/stdin"), 2);
    EXPECT_EQ(run("touch a.romlist b.ROMLIST.bin; arcwalk check a.romlist b.ROMLIST.bin"), 0);
}

TEST_F(Input, ABaselineLeavesOnlyWhatAnEditBrought) {
    writeMap("old", {point(1, {}, {8}), point(2, {})});
    writeMap("moved", {point(2, {}), point(1, {5, 0, 0}, {8})});
    writeMap("worse", {point(1, {}, {8, 9}), point(2, {})});
    EXPECT_EQ(run("arcwalk check --baseline old moved --strict"), 0);
    EXPECT_TRUE(out.ends_with("0 errors, 0 warnings, 0 notes; 2 old findings left out\n")) << out;
    EXPECT_EQ(run("arcwalk check worse --baseline old"), 1);
    EXPECT_TRUE(has(out, "to 0x9") && !has(out, "to 0x8"));
    EXPECT_EQ(run("arcwalk check old --baseline absent"), 2);
}

TEST_F(Input, NoFileIsItsOwnBaseline) {
    writeMap("maps/bad.romlist", {point(9, {}, {8})});
    ASSERT_EQ(run("ln -s maps/bad.romlist soft; ln maps/bad.romlist hard; cp ell old"), 0);
    for (const std::string baseline : {"maps", "./maps/bad.romlist", "soft", "hard"}) {
        EXPECT_EQ(run("arcwalk check maps/bad.romlist --baseline " + baseline), 2) << baseline;
        EXPECT_TRUE(has(err, "--baseline needs a copy of the maps from before the edit"));
    }
    // A neighbour may be on both sides, but is then checked in full.
    EXPECT_EQ(run("arcwalk check ell maps --baseline old --baseline maps"), 1);
    EXPECT_TRUE(has(out, "dangling-link") && has(out, "2 old findings left out"));
    EXPECT_TRUE(has(err, "maps/bad.romlist: it is its own baseline"));
}

}  // namespace
}  // namespace arcwalk::test
