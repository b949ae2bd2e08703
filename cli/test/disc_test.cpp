// The commands that read the disc's tables.

#include "formats/disc.h"

#include "command.h"
#include "support/retail.h"

namespace arcwalk::test {
namespace {

void put(std::string& file, std::size_t offset, std::size_t width, std::size_t value) {
    for (; width-- > 0; value >>= 8U) file.at(offset + width) = static_cast<char>(value);
}

/// The sample disc, whose maps are empty but for animtest. examples/sample_map/README.md has its
/// offsets.
class Disc : public Command {
protected:
    void SetUp() override {
        Command::SetUp();
        fs::copy(sourceDir / "examples/sample_map/disc", folder / "disc");
        original = read("disc/MAPS.bin");
        writeZlb("disc/hollow.romlist.zlb", mapOf(ell()));
    }

    void writeZlb(const std::string& name, const rom::Romlist& romlist) const {
        const rom::Bytes file = *rom::packZlb(*rom::writePayload(romlist));
        write(name, {file.begin(), file.end()});
    }

    /// After the script has spoilt the disc, patch says why, and writes nothing.
    void expectRefusal(const std::string& script, const std::string& cause) {
        ASSERT_EQ(run("rm -rf bad; cp -r disc bad; cd bad; " + script), 0) << err;
        const std::string before = read("bad/MAPS.bin");
        EXPECT_EQ(run("arcwalk patch bad"), 2) << script;
        EXPECT_TRUE(has(err, cause));
        EXPECT_TRUE(read("bad/MAPS.bin") == before && !fs::exists(folder / "bad/MAPS.bin.orig"));
    }

    std::string original;
};

TEST_F(Disc, PatchChangesThreeFieldsOnceAndKeepsTheFirstOriginal) {
    const std::string changes =
        "disc/hollow.romlist.zlb:\n    payload bytes at 0x40: 0 to 156\n"
        "    records at 0x54: 0 to 3\n    buffer bytes at 0x5C: 0 to 156\n";
    EXPECT_EQ(run("arcwalk patch disc --dry-run"), 0);
    EXPECT_EQ(out, changes + "disc/MAPS.bin was not changed: this is a dry run.\n");
    EXPECT_TRUE(read("disc/MAPS.bin") == original && !fs::exists(folder / "disc/MAPS.bin.orig"));

    EXPECT_EQ(run("arcwalk patch disc"), 0);
    EXPECT_TRUE(out.starts_with(changes));
    std::string expected = original;
    put(expected, 0x40, 2, 156);
    put(expected, 0x54, 2, 3);
    put(expected, 0x5C, 4, 156);
    EXPECT_TRUE(read("disc/MAPS.bin") == expected);
    EXPECT_EQ(run("arcwalk patch disc"), 0);
    EXPECT_EQ(out, "disc/MAPS.bin already agrees with 1 romlist.\n");

    writeZlb("disc/hollow.romlist.zlb", {std::vector<rom::Object>(2730)});
    EXPECT_EQ(run("arcwalk patch disc"), 0);
    EXPECT_TRUE(has(out, "156 to 65,520"));
    EXPECT_TRUE(read("disc/MAPS.bin.orig") == original);
}

TEST_F(Disc, AFolderThatDolphinExtractedIsTakenAsItsFiles) {
    ASSERT_EQ(run("mkdir -p game/sys; cp -r disc game/files; cp -r game old"), 0);
    for (const std::string line :
         {"check $d", "check ell --baseline $d", "patch $d --dry-run", "paths $d --world $d",
          "walk $d --world $d --from 1 --speed 60 --ticks 2",
          "plot $d --world $d -o - | grep '<title>0x'"}) {
        const int status = run("d=game/files; arcwalk " + line);
        const std::string expected = out;
        EXPECT_EQ(run("d=game; arcwalk " + line), status) << line;
        EXPECT_TRUE(status < 2 && out == expected && err.empty()) << line << out << err;
    }
    EXPECT_EQ(run("arcwalk patch game; arcwalk check game game/files --baseline old"), 0) << err;
    EXPECT_TRUE(has(out, "game/files/MAPS.bin is patched"));

    for (const std::string command : {"check", "patch"}) {
        EXPECT_EQ(run("cp disc/hollow* game; arcwalk " + command + " game"), 0);
        EXPECT_TRUE(
            has(err, "skipped game/hollow.romlist.zlb: the game reads only what is in game/files"));
    }
    EXPECT_EQ(run("arcwalk paths game --world maps"), 2);
    EXPECT_TRUE(has(err, "the folder has no globalma.bin"));
}

TEST_F(Disc, AFolderNamedTwiceIsCheckedOnce) {
    EXPECT_EQ(run("arcwalk check disc disc/"), 1);
    EXPECT_TRUE(has(out, ": 1 error,"));
}

TEST_F(Disc, ABaselineExcusesNoLinkToAMapThatTheDiscHasLost) {
    writeMap("disc/near.romlist", {point(0x71, {}, {0x72})});
    writeMap("disc/far.romlist", {point(0x72, {}, {}, {0x71})});
    run("cp -r disc old; rm disc/far.romlist; arcwalk check disc --baseline old");
    EXPECT_TRUE(has(out, "to 0x72, leads to no curve point"));
}

TEST_F(Disc, PatchFindsNamesInAnyCaseAndTellsOfOthers) {
    EXPECT_EQ(run("cd disc; mv MAPS.bin maps.BIN; mv MAPS.tab Maps.Tab\n"
                  "echo old | cat maps.BIN - > MAPS.BIN.ORIG; touch linke.romlist.zlb.bak "
                  "linke.zlb x.zlb\n"
                  "cp hollow* mine.romlist.zlb; mv hollow* HOLLOW.Romlist.ZLB; arcwalk patch ."),
              0);
    EXPECT_TRUE(has(out, "./maps.BIN is patched. The original is ./MAPS.BIN.ORIG."));
    EXPECT_TRUE(has(err, "never opens them: linke.romlist.zlb.bak linke.zlb mine.romlist.zlb\n"));
    EXPECT_TRUE(read("disc/MAPS.BIN.ORIG") == original + "old\n");
    EXPECT_EQ(run("arcwalk patch disc/maps.BIN"), 2);
    EXPECT_TRUE(has(err, "give the disc's folder"));
}

TEST_F(Disc, PatchWritesAllOrNothing) {
    writeZlb("huge", {std::vector<rom::Object>(2731)});
    expectRefusal("cp ../huge linke.romlist.zlb", "65,544 bytes, and MAPS.bin cannot count");
    expectRefusal("cp hollow* KamColumn.romlist.zlb",
                  "no header in MAPS.bin, so it must stay at 0");
    expectRefusal("cp ../ell linke.romlist.zlb", "it is not a ZLB file");
    expectRefusal("echo >> hollow.romlist.zlb", "it is not padded");
    expectRefusal("echo junk > linke.romlist.zlb", "linke.romlist.zlb: record 0");
    expectRefusal("cp hollow* Hollow.romlist.zlb", "but for letter case");
    expectRefusal("cp MAPS.tab maps.tab", "MAPS.tab in several letter cases");
    expectRefusal("rm hollow*", "no romlist of the game's");
    expectRefusal("rm MAPS.tab", "the folder has no MAPS.tab");
    expectRefusal("cp MAPS.bin MAPS.tab", "too few for 117 maps");
    expectRefusal("head -c 1000 ../disc/MAPS.bin > MAPS.bin", "leads past the end");
    expectRefusal("cp MAPS.tab MAPS.bin", "frontend leads to no 0xFACEFEED");
    EXPECT_EQ(run("cp disc/MAPS.bin disc/MAPS.bin.orig; ulimit -f 1; arcwalk patch disc"), 2);
    EXPECT_TRUE(read("disc/MAPS.bin") == original);
}

TEST_F(Disc, PatchChangesNothingUnlessTheOriginalIsKept) {
    for (const std::string make :
         {"ln -s nowhere", "ln -s MAPS.bin", "ln -s /dev/null", "mkdir", "touch", "echo old >"}) {
        for (const std::string option : {"", " --dry-run"}) {
            EXPECT_EQ(
                run("cd disc; rm -rf *.orig; " + make + " MAPS.bin.orig; arcwalk patch ." + option),
                2)
                << make;
            EXPECT_TRUE(has(err, "MAPS.bin.orig: it is no copy of MAPS.bin"));
            ASSERT_TRUE(read("disc/MAPS.bin") == original);
        }
    }
}

TEST_F(Disc, PatchTakesAUsersOwnFileInAnyGroupButNotAnotherUsers) {
    const std::string arcwalk = asAUserOutsideTheGroup();
    if (arcwalk.empty()) GTEST_SKIP() << "needs the right to be another user";
    EXPECT_EQ(run("chmod 666 disc/MAPS.bin; chown 99 disc/MAPS.bin; " + arcwalk + "patch disc"), 2);
    EXPECT_TRUE(read("disc/MAPS.bin") == original && !fs::exists(folder / "disc/MAPS.bin.orig"));
    EXPECT_EQ(run("chmod 444 disc/MAPS.bin; chown 1234 disc/MAPS.bin; " + arcwalk +
                  "patch disc; arcwalk check disc"),
              0)
        << err;
    EXPECT_TRUE(read("disc/MAPS.bin.orig") == original);
    EXPECT_EQ(fs::status(folder / "disc/MAPS.bin").permissions(), fs::perms{0444});
}

TEST_F(Disc, CheckFailsIfItHasOnlyOneOfTheTables) {
    for (const std::string table : {"MAPS.tab", "MAPS.bin"}) {
        EXPECT_EQ(run("rm -rf part; cp -r disc part; rm part/" + table + "; arcwalk check part"),
                  2);
        EXPECT_EQ(
            err, "arcwalk: part: the folder has no " + table + ", so MAPS.bin cannot be checked\n");
        EXPECT_EQ(run("arcwalk check disc/hollow* --baseline part"), 0);
    }
}

TEST_F(Disc, EntriesMayNotOverlap) {
    const auto faultWith = [&](std::size_t word, std::size_t offset) {
        std::string tab = read("disc/MAPS.tab");
        put(tab, (std::size_t{7} * 7 + word) * 4, 4, offset);
        const auto maps = formats::MapsBin::read(tab, original);
        return maps ? "" : maps.error().message;
    };
    EXPECT_TRUE(has(faultWith(0, 0x37), "hollow is out of order"));
    EXPECT_TRUE(has(faultWith(3, 0x59), "hollow is out of order"));
    EXPECT_TRUE(has(faultWith(0, 0x3B), "hollow has too short a header"));
    EXPECT_EQ(faultWith(0, 0x3A), "");
}

TEST_F(Disc, CheckFindsAStaleMapsBinAndFilesThatCannotLoad) {
    EXPECT_EQ(run("arcwalk check disc"), 1);
    EXPECT_TRUE(has(out,
                    "disc/hollow.romlist.zlb: error [stale-maps-bin]\n    MAPS.bin gives 0 payload "
                    "bytes, not 156; 0 records, not 3;"));
    EXPECT_EQ(run("arcwalk check disc/hollow*; arcwalk patch disc; arcwalk check disc --strict"),
              0);
    EXPECT_EQ(run("cp ell ell.ZLB; arcwalk check ell.ZLB --strict"), 1);
    EXPECT_TRUE(has(out, "ell.ZLB: warning [not-loadable]"));
    EXPECT_EQ(run("arcwalk check ell --notes"), 0);
    EXPECT_TRUE(has(out, "ell: note [not-loadable]"));
    EXPECT_EQ(run("echo > disc/MAPS.tab; arcwalk check disc"), 2);
}

TEST_F(Disc, TheWorldPutsMapsInTheirPlaces) {
    // The sample has hollow at (-640, 1280), and linke at (640, 1280).
    writeMap("maps/hollow.romlist", {point(1, {600, 0, 0}, {2})});
    writeMap("maps/LinkE.romlist", {point(2, {-580, 0, 0}, {}, {1})});
    const std::string walk = "arcwalk walk maps --from 1 --speed 6000 --ticks 60 --every 60";
    const std::string world = " --world disc/globalma.bin";
    EXPECT_EQ(run(walk + world), 0);
    EXPECT_TRUE(has(out, "\n60,0x2,,60,0,1280,1,0,0,100,1\n"));
    EXPECT_FALSE(has(err, "warning"));
    EXPECT_EQ(run("arcwalk paths maps" + world), 0);
    EXPECT_TRUE(has(out + err, "2 points, 100 units long\n\n1 path\n") && err.empty());
    EXPECT_EQ(run("arcwalk plot maps -o - --from 1" + world), 0);
    EXPECT_TRUE(has(out, "at -40, 0, 1280") && has(out, "· 1 link ·") && !has(out, "overlaid"));

    EXPECT_EQ(run("mv maps/LinkE.romlist maps/mine.romlist; " + walk + world), 2);
    EXPECT_TRUE(has(err, "mine.romlist keeps its own coordinates") && has(err, "crosses maps"));
    EXPECT_EQ(run(walk + " --world disc/MAPS.tab"), 2);
    EXPECT_TRUE(has(err, "this is no globalma.bin"));
}

TEST_F(Disc, WithoutTheWorldNothingMeasuresALinkBetweenMaps) {
    writeMap("maps/hollow.romlist", {point(1, {}, {2}), point(2, {60, 0, 0}, {3}, {1})});
    writeMap("maps/linke.romlist", {point(3, {-580, 0, 0}, {}, {2})});
    const std::string walk = "arcwalk walk maps --from 1 --ticks 600 --every 30 --speed ";
    EXPECT_EQ(run(walk + "1"), 0);
    for (const std::string speed : {"100", "6000"}) {
        EXPECT_EQ(run(walk + speed), 2);
        EXPECT_TRUE(has(err, "the walk crosses maps at 0x3") && !has(out, "0x3"));
    }
    EXPECT_EQ(run("arcwalk paths maps"), 0);
    EXPECT_TRUE(has(out, "3 points, 60 units long and 1 unmeasured link between maps\n"));
    EXPECT_TRUE(has(err, "--world globalma.bin"));
    EXPECT_EQ(run("arcwalk plot maps -o -"), 0);
    EXPECT_TRUE(has(out, "· 1 link ·") && has(out, "maps overlaid"));
    EXPECT_EQ(run("arcwalk plot maps -o - --from 1"), 2);
    EXPECT_TRUE(has(err, "the route crosses maps at 0x3"));
}

class RetailDisc : public Command {
protected:
    void SetUp() override {
        Command::SetUp();
        if (!fs::exists(shared / "disc")) GTEST_SKIP() << "needs the reference data in " << shared;
    }

    const fs::path shared = fs::absolute(sharedDir());
};

TEST_F(RetailDisc, APointAddedToAnyMapChangesExactlyItsThreeFields) {
    const std::string tab = read(shared / "disc/MAPS.tab");
    const std::string original = read(shared / "disc/MAPS.bin");
    const auto offsetAt = [&](std::size_t word) {
        std::size_t offset = 0;
        for (const char byte : tab.substr(word * 4, 4)) offset = offset * 256 + (byte & 0xFF);
        return offset;
    };
    write("maps/MAPS.tab", tab);
    int patched = 0;
    for (const Row& row : readTable("disc/ids.tsv")) {
        SCOPED_TRACE(row.at("map"));
        const std::size_t id = std::stoul(row.at("id"));
        EXPECT_EQ(formats::mapId(row.at("map")), id);
        const std::size_t header = offsetAt(id * 7);
        const std::size_t stub = offsetAt(id * 7 + 6);
        const rom::Bytes file = retailFile(row.at("map"));
        if (file.empty() || header == stub) continue;

        rom::Romlist romlist = *rom::readRomlist(file);
        romlist.objects.push_back(rom::toObject(point(0x7000'0000, {})));
        write("edit.json", formats::toJson(romlist));
        write("maps/MAPS.bin", original);
        const std::string built = "maps/" + row.at("map") + ".romlist.zlb";
        ASSERT_EQ(
            run("arcwalk build edit.json -o " + built + "; arcwalk patch maps; arcwalk check maps"),
            0)
            << out << err;
        std::string expected = original;
        put(expected, header + 0x08, 2, rom::unpack(file)->size() + 52);
        put(expected, header + 0x1C, 2, romlist.objects.size());
        put(expected, stub + 0x04, 4, rom::unpack(file)->size() + 52);
        EXPECT_TRUE(read("maps/MAPS.bin") == expected);
        fs::remove(folder / built);
        ++patched;
    }
    EXPECT_EQ(patched, 102);
}

}  // namespace
}  // namespace arcwalk::test
