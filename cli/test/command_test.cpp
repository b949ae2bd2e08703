#include "command.h"

#include <nlohmann/json.hpp>

#include <arcwalk/rom/branch.h>

namespace arcwalk::test {
namespace {

TEST_F(Command, HelpHasExamplesAndBadUsageIsStatusTwo) {
    for (const std::string command :
         {"", "check", "dump", "build", "patch", "paths", "walk", "plot"}) {
        EXPECT_EQ(run("arcwalk " + command + " --help"), 0);
        EXPECT_TRUE(has(out, "\n  arcwalk " + command));
        EXPECT_EQ(run("arcwalk " + command), 2);
        EXPECT_EQ(out, "");
    }
    EXPECT_EQ(run("arcwalk --version"), 0);
    EXPECT_TRUE(out.starts_with("arcwalk 2."));
    EXPECT_EQ(run("arcwalk chek ell"), 2);
    EXPECT_TRUE(has(err, "there is no command chek"));
    for (const std::string line : {"plot ell -o", "paths ell --world", "check ell --baseline"}) {
        EXPECT_EQ(run("arcwalk " + line + " ''"), 2);
        EXPECT_TRUE(has(err, "expected a name"));
    }
}

TEST_F(Command, CheckFailsOnErrorsAndOnWarningsIfStrict) {
    writeMap("warned", {point(1, {}), point(2, {1, 0, 0}, {1})});
    writeMap("broken", {point(1, {}), point(0x2A, {}, {9})});
    EXPECT_EQ(run("arcwalk check ell --strict"), 0);
    EXPECT_EQ(out,
              "1 file, 3 objects, 3 curve points: 0 errors, 0 warnings, 2 notes (see --notes)\n");
    EXPECT_EQ(run("arcwalk check ell --notes"), 0);
    EXPECT_TRUE(has(out, "note [dead-end]"));
    EXPECT_EQ(run("arcwalk check warned"), 0);
    EXPECT_EQ(run("arcwalk check warned --strict"), 1);
    EXPECT_EQ(run("arcwalk check broken"), 1);
    EXPECT_TRUE(has(out, "broken: point 0x2A at byte 0x34: error [dangling-link]\n"));
    EXPECT_TRUE(has(out, "Correct or remove the link."));
}

TEST_F(Command, ABaselineShowsALoopThatWasOpened) {
    writeMap("loop", triangle());
    EXPECT_EQ(run("arcwalk check ell --strict --baseline loop"), 1);
    EXPECT_TRUE(has(
        out,
        "point 0x3 at byte 0x68: warning [loop-opened]\n    its path looped, and now ends here"));
    EXPECT_EQ(run("arcwalk check loop --strict --baseline ell"), 0) << out;
    EXPECT_EQ(run("cp loop same; arcwalk check same --strict --baseline loop"), 0) << out;

    // The loop goes on through a map that is not being checked.
    const std::vector points = triangle();
    writeMap("maps/a.romlist", {points[0], points[1]});
    writeMap("maps/b.romlist", {points[2]});
    EXPECT_EQ(run("cp maps/a.romlist part; arcwalk check part --strict --baseline maps"), 0) << out;
    EXPECT_TRUE(has(out, "2 curve points: 0 errors"));
}

TEST_F(Command, ALargerBaselineExcusesNoLinkToAPointThatWasDeleted) {
    const std::vector points = triangle();
    writeMap("maps/a.romlist", {points[0], points[1]});
    writeMap("maps/b.romlist", {points[2]});
    writeMap("maps/c.romlist", {point(9, {})});
    writeMap("less", {points[0]});
    EXPECT_EQ(run("arcwalk check less --baseline maps"), 1);
    EXPECT_TRUE(has(out, "to 0x2, leads to no") && !has(out, "to 0x3")) << out;
    writeMap("b.romlist", {});
    EXPECT_EQ(run("cp maps/a.romlist part; arcwalk check part b.romlist --baseline maps"), 1);
    EXPECT_TRUE(has(out, "to 0x3, leads to no"));
}

TEST_F(Command, DumpWritesAFileButNotOverAMap) {
    EXPECT_EQ(run("arcwalk dump ell -o ell.json; arcwalk dump ell | cmp - ell.json"), 0) << err;
    EXPECT_EQ(run("cp ell other; arcwalk dump ell -o other"), 2);
    EXPECT_EQ(read("other"), read("ell"));
}

TEST_F(Command, APlotIsNotNamedAsAnotherKindOfPicture) {
    EXPECT_EQ(run("arcwalk plot ell -o map.PNG"), 2);
    EXPECT_TRUE(has(err, "a plot is SVG") && !fs::exists(folder / "map.PNG"));
}

TEST_F(Command, ATypeThatNoPathHasIsShownInHexAndDecimal) {
    EXPECT_EQ(run("arcwalk paths ell --type 24"), 0);
    EXPECT_TRUE(has(err, "no point has type 0x18 (24 in decimal)"));
}

TEST_F(Command, ABaselineShowsALinkTypedIntoASlotMarkedBackward) {
    std::vector points = ell();
    points[1].flags |= 4;
    writeMap("old", points);
    points[1].links[2] = 4;
    points.push_back(point(4, {9, 0, 0}, {2}));
    writeMap("new", points);
    EXPECT_EQ(run("arcwalk check new --strict --baseline ell"), 0) << out;
    EXPECT_EQ(run("arcwalk check new --strict --baseline old"), 1);
    EXPECT_TRUE(has(out,
                    "link 3, to 0x4, is new, and runs backward: its slot's backward bit was "
                    "already set (4 in the flags)"));
}

TEST_F(Command, ANameIsTakenAsItIsTyped) {
    write("old", read("ell"));
    for (const std::string name : {"[old]", "[a,b]", "[]", "{}", "%%", "++", "paths", "patch"}) {
        write(name, read("ell"));
        EXPECT_EQ(run("arcwalk check '" + name + "'; arcwalk check old --baseline '" + name + "'"),
                  0)
            << name;
        EXPECT_TRUE(out.starts_with("1 file, 3 objects") && has(out, "2 old findings")) << name;
    }
}

TEST_F(Command, PathsListsEachWithItsShapeAndNearestObjects) {
    rom::Romlist map = mapOf({point(7, {100, 0, 10}, {}, {5}), point(5, {100, 0, 0}, {6, 7}, {4}),
                              point(6, {120, 0, 0}, {}, {5}), point(4, {70, 0, 0}, {5})});
    for (rom::CurvePoint each : triangle()) {
        each.type = 0x23;
        map.objects.push_back(rom::toObject(each));
    }
    map.objects.push_back({.type = 0x10, .position = {0, -2, 0}, .id = 0xA});
    map.objects.push_back({.type = 0x11, .position = {123, 0, 4}, .id = 0xB});
    const rom::Bytes payload = *rom::writePayload(map);
    write("two", {payload.begin(), payload.end()});
    EXPECT_EQ(run("arcwalk paths two --near -4,0,3"), 0);
    EXPECT_EQ(out, R"(Path from 0x1 in two, 5 units away
    0x23 CurveFish: 3 points, 12 units long, loops
    2 units from object 0xA, of type 0x0010
    120 units from object 0xB, of type 0x0011

Path from 0x4 in two, 74 units away
    0x00: 4 points, 60 units long, forks
    5 units from object 0xB, of type 0x0011
    70 units from object 0xA, of type 0x0010

2 paths
)");
    EXPECT_EQ(run("arcwalk paths two --type 0"), 0);
    EXPECT_TRUE(out.starts_with("Path from 0x4 in two\n") && out.ends_with("\n1 path\n"));
    for (const std::string near : {"1,2", "1,2,3,", "1,2,x", "1,2,nan", "1,2,3,4"}) {
        EXPECT_EQ(run("arcwalk paths two --near " + near), 2) << near;
    }
}

TEST_F(Command, CheckPrintsJsonWhateverAFileIsCalled) {
    writeMap("maps/\"\n.romlist", {point(3, {})});
    EXPECT_EQ(run("arcwalk check ell maps --json"), 1);
    EXPECT_EQ(nlohmann::json::parse(out), R"json({
  "files": [
    {"path": "ell", "objects": 3, "curvePoints": 3},
    {"path": "maps/\"\n.romlist", "objects": 1, "curvePoints": 1}
  ],
  "findings": [
    {"rule": "duplicate-id", "severity": "error", "file": "maps/\"\n.romlist", "id": "0x3", "offset": 0, "message": "an earlier curve point has the same id (see byte 0x68 of ell)", "remedy": "Give one an unused id, and update the links to it. An older copy of a map is a --baseline."}
  ]
})json"_json);
}

TEST_F(Command, ARecordThatIsNoCurvePointIsCalledAnObject) {
    const rom::Bytes payload = *rom::writePayload({{{.type = 0x491, .id = 5}}});
    write("odd", {payload.begin(), payload.end()});
    run("arcwalk check odd");
    EXPECT_TRUE(has(out, "odd: object 0x5 at byte 0x0"));
}

TEST_F(Command, DumpThenBuildGivesTheSameMap) {
    EXPECT_EQ(run("arcwalk dump ell > a.json; arcwalk build a.json -o zlb; mkfifo pipe\n"
                  "arcwalk dump zlb | arcwalk build /dev/stdin --raw -o pipe & cat pipe"),
              0);
    EXPECT_EQ(err, "");
    EXPECT_TRUE(read("zlb").starts_with("ZLB"));
    EXPECT_EQ(out, read("ell"));
    EXPECT_EQ(run("arcwalk dump ell >&-"), 2);
}

TEST_F(Command, BuildWarnsOfWhatTheGameCannotTake) {
    EXPECT_EQ(run("arcwalk dump ell | sed s/156/104/ > a.json; arcwalk build a.json -o a"), 0);
    EXPECT_TRUE(
        has(err, "has 156 bytes, and had 104 bytes. The game takes the length from MAPS.bin"));

    rom::Bytes noise(std::size_t{70} * 1020);
    rom::Random random;
    for (auto& byte : noise) byte = static_cast<std::uint8_t>(random.below(256));
    for (std::size_t length = 2; length < noise.size(); length += 1020) noise[length] = 255;
    write("noise.json", formats::toJson(*rom::readPayload(noise)));
    EXPECT_EQ(run("arcwalk build noise.json -o noise"), 0);
    EXPECT_TRUE(has(err, "cannot count past 65,535 bytes"));
    run("arcwalk check noise --notes");
    EXPECT_TRUE(has(out, "payload-too-large") && !has(out, "not-loadable"));
}

TEST_F(Command, WalkPrintsTickZeroEveryKthTickAndTheLast) {
    EXPECT_EQ(
        run("arcwalk walk ell --from 0x3 --speed 3 --ticks 150 --every 060 --backward --linear"),
        0);
    EXPECT_EQ(out,
              "tick,from,to,x,y,z,facing_x,facing_y,facing_z,distance,finished\n"
              "0,0x3,0x2,3,4,0,0,-1,0,0,0\n"
              "60,0x3,0x2,3,1,0,0,-1,0,3.00000006,0\n"
              "120,0x2,0x1,0.99999976,0,0,-1,0,0,6.00000012,0\n"
              "150,0x1,,0,0,0,-1,0,0,7,1\n");
    EXPECT_EQ(err, "arcwalk: the walk stopped at 0x1: the path ends\n");
}

TEST_F(Command, WalkChoosesByIndexOrBySeed) {
    writeMap("fork", {point(1, {}, {2, 3}), point(2, {1, 0, 0}, {1}), point(3, {2, 0, 0})});
    const std::string walk = "arcwalk walk fork --from 1 --speed 60 --ticks 0 ";
    const auto firstTarget = [&](const std::string& options) {
        EXPECT_EQ(run(walk + options + " | tail -n 1 | cut -d, -f3"), 0);
        return out;
    };
    EXPECT_EQ(firstTarget(""), "0x2\n");
    EXPECT_EQ(firstTarget("--path-index 9"), "0x3\n");
    EXPECT_EQ(firstTarget("--path-index -1"), "0x3\n");
    EXPECT_EQ(firstTarget("--seed 0"), "0x3\n");
    EXPECT_EQ(firstTarget("--seed 0 --path-index 0"), "0x2\n");
    EXPECT_EQ(firstTarget("--seed 2"), "0x2\n");
    EXPECT_EQ(run("arcwalk walk fork --from 1 --speed 60 --ticks 9 --keep-previous"), 0);
    EXPECT_EQ(err, "");
}

TEST_F(Command, WalkGoesAsFarAsPathsSays) {
    for (const auto& [type, length] : {std::pair(0x08, "218"), {0x1F, "233"}}) {
        std::vector points{point(1, {0, 0, 0}, {2}), point(2, {100, 0, 60}, {3}, {1}),
                           point(3, {200, 0, 0}, {}, {2})};
        for (rom::CurvePoint& each : points) {
            each.type = static_cast<std::uint8_t>(type);
            each.magnitude = 255;
        }
        writeMap("bend", points);
        EXPECT_EQ(run("arcwalk paths bend"), 0);
        EXPECT_TRUE(has(out, std::string(length) + " units long"));
        for (const std::string way : {"--from 1", "--from 3 --backward"}) {
            EXPECT_EQ(run("arcwalk walk bend --speed 6000 --ticks 60 " + way +
                          " | tail -n 1 | cut -d, -f10"),
                      0);
            EXPECT_NEAR(std::stod(out), std::stod(length), 0.5);
        }
    }
}

TEST_F(Command, WalkRefusesWhatItCannotDo) {
    for (const std::string options :
         {"--from 9 --speed 1 --ticks 1", "--from x --speed 1 --ticks 1",
          "--from 1 --speed -1 --ticks 1", "--from 1 --speed nan --ticks 1",
          "--from 1 --speed 1 --ticks -1", "--from 1 --speed 1 --ticks 1 --every 0",
          "--from 1 --speed 1 --ticks 1 --path-index -2"}) {
        EXPECT_EQ(run("arcwalk walk ell " + options), 2) << options;
        EXPECT_EQ(out, "");
    }
    writeMap("loop", triangle());
    EXPECT_EQ(run("arcwalk walk loop --from 1 --speed 1e30 --ticks 1"), 2);
    EXPECT_TRUE(has(err, "lower --speed or --every"));
}

}  // namespace
}  // namespace arcwalk::test
