// Cases: their text, their generators and their shrinking.
#include <map>
#include <numeric>

#include <gtest/gtest.h>

#include <arcwalk/properties/law.h>

#include "arcwalk_adapters.h"
#include "cases/cases.h"
#include "cases/curves.h"
#include "kinds/kind.h"
#include "search/search.h"

namespace arcwalk::properties {
namespace {

using namespace std::chrono_literals;

// Version 1 of the format, with every key. Users have saved such text: it must always read alike.
constexpr std::string_view versionOne = R"(arcwalk-case 1
move 1,2
line 3,4,5
quadratic 0.5,-1 2,2
cubic 1e-06,0 nan,inf 1,2
closed
repeats 3
fraction 0.25
point 7,8
alpha 0.5
period 16742706ns
tween 1
then 9 1500ms OutBack
mode times 3
ticks 18446744073709551615
advance 2 for 3s
play
pause
stop
restart
seek -1ns
copy
repath-first
repath-turned
repath-point
repath-empty
curve-point 4 1,2,3
links 5 -1 -2 0
flags 3
type 36
action 1
tangent -128 5 200
gates 7 -1
backward
path-index -1
seed 9
may-turn-back
linear-links
came-from 5
want-type 36
want-action 2
max-distance 50
gated
bytes x006e0d00 xff
)";

TEST(CaseText, VersionOneReadsWhole) {
    const Result<Case> c = parseCase(versionOne);
    ASSERT_TRUE(c) << c.error().message;
    EXPECT_EQ(toText(*c), "arcwalk-case 3" + std::string(versionOne.substr(versionOne.find('\n'))));
    EXPECT_EQ(c->curve.segments.at(1),
              Curve3::quadratic({3, 4, 5}, {0.5f, -1}, {2, 2}).segments[0]);
    EXPECT_EQ(c->tween, Tween<float>::of(1, 9, 1500ms, Easing::OutBack));
    EXPECT_EQ(c->script.at(0).mode, PlaybackMode::playForDuration(3s));
    EXPECT_EQ(c->network.at(0).magnitude, 200);
    EXPECT_EQ(c->payload, (rom::Bytes{0, 0x6E, 0x0D, 0, 0xFF}));
}

TEST(CaseText, VersionTwoAddsWaypointsAndFollowers) {
    const std::string text =
        "\nwaypoint 1,2\nwaypoint 3,4\nwaypoint 3,4\nclosed\nspeed 5\nends "
        "bounce\nupdate 16ms\nset-speed -2\nupdate 1s 60\n";
    const Result<Case> c = parseCase("arcwalk-case 2" + text);
    ASSERT_TRUE(c) << c.error().message;
    EXPECT_EQ(toText(*c), "arcwalk-case 3" + text);
    EXPECT_EQ(c->curve.segments,
              Curve3::polyline(std::vector<Vec3>{{1, 2}, {3, 4}, {3, 4}}, true).segments);
    EXPECT_EQ(c->ends, Ends::Bounce);
    EXPECT_EQ(c->steps.at(1).speed, -2);
    EXPECT_EQ(c->steps.at(2).times, 60U);
}

TEST(CaseText, VersionThreeAddsWaitsAndPauses) {
    constexpr std::string_view text =
        "arcwalk-case 3\nwaypoint 1,2\nwaypoint 3,4\nwait 1 250ms\nset-paused 1\nupdate 1s\n"
        "set-paused 0\n";
    const Result<Case> c = parseCase(text);
    ASSERT_TRUE(c) << c.error().message;
    EXPECT_EQ(toText(*c), text);
    EXPECT_EQ(c->waits, (std::vector<std::chrono::nanoseconds>{0ms, 250ms}));
    EXPECT_EQ(c->steps.at(0).paused, true);
    EXPECT_EQ(c->steps.at(2).paused, false);
}

TEST(CaseText, VersionThreeAddsGraphs) {
    constexpr std::string_view text =
        "arcwalk-case 3\nnode 1,2\nnode 3,4,5\nway 0 1\nway 1 0 0.5\nspeed 9\nupdate 1s\nset-open "
        "1 0\nchoice-seed 7\n";
    const Result<Case> c = parseCase(text);
    ASSERT_TRUE(c) << c.error().message;
    EXPECT_EQ(toText(*c), text);
    EXPECT_EQ(c->ways.at(1).weight, 0.5f);
    EXPECT_FALSE(c->steps.at(1).gate.value_or(Step::Gate{}).isOpen);
    EXPECT_EQ(c->seed, 7U);
}

TEST(CaseText, ReadsAsEditorsSaveIt) {
    const Result<Case> c =
        parseCase("\xEF\xBB\xBF\r\n  arcwalk-case 1\r\n\teased 2s InQuad  # why\r\n");
    ASSERT_TRUE(c) << c.error().message;
    EXPECT_EQ(c->pacing, PathPacing::eased(2s, Easing::InQuad));
}

TEST(CaseText, ALoneCarriageReturnEndsALineAndItsComment) {
    const Result<Case> c = parseCase("arcwalk-case 1 # saved\rline 3,4\rticks 2\r");
    ASSERT_TRUE(c) << c.error().message;
    EXPECT_EQ(toText(*c), "arcwalk-case 3\nline 3,4\nticks 2\n");
}

TEST(CaseText, AnErrorNamesItsLine) {
    const auto errorOf = [](const std::string& text) {
        const Result<Case> c = parseCase(text);
        return c ? "none" : c.error().message;
    };
    EXPECT_EQ(errorOf(""), "the case is empty");
    EXPECT_EQ(errorOf("line 1,1"), "line 1: expected 'arcwalk-case' and a version, not 'line'");
    EXPECT_EQ(errorOf("arcwalk-case 4"),
              "line 1: expected a version that this release knows, not '4'");
    for (const char* bad : {"lime 1,1",
                            "line 1",
                            "line",
                            "closed 1",
                            "ticks -1",
                            "period 5",
                            "period 99999999999s",
                            "eased 1s Wobble",
                            "mode twice",
                            "flags 1",
                            "bytes 00",
                            "ends loop",
                            "update 3",
                            "update 1s -1",
                            "wait 1",
                            "wait -1 1s",
                            "wait 99999999999 1s",
                            "set-paused 2",
                            "way 1",
                            "way -1 0",
                            "set-open 1",
                            "set-open 0 2"}) {
        EXPECT_TRUE(errorOf(std::string("arcwalk-case 1\n\n") + bad).starts_with("line 3: "))
            << bad;
    }
}

// Files of known failures hold these words.
TEST(EdgeCases, OfABranchPickerCoverItsQueryAndItsNetwork) {
    const auto wordsOf = [](const std::string& lines) {
        return detail::wordsFor(detail::edgeCasesOf({.kind = Kind::BranchPicker},
                                                    *parseCase("arcwalk-case 2\n" + lines)));
    };
    EXPECT_TRUE(wordsOf("curve-point 1 0,0\npoint 9,0").empty());
    EXPECT_EQ(wordsOf("curve-point 1 0,0\npoint 9000,0"),
              std::vector<std::string>{"huge coordinates"});
    EXPECT_EQ(wordsOf(""), std::vector<std::string>{"an empty path or list"});
}

TEST(Generators, StayWithinTheTraitsAndSurviveTheirText) {
    Subject modest = walkerSubject<subjects::Walker2>("modest");
    modest.traits = {.maxCoordinate = 50,
                     .maxDegree = CurveDegree::Linear,
                     .maxSegments = 3,
                     .pacings = {PathPacing::Kind::Eased},
                     .modes = {PlaybackMode::Kind::Single},
                     .maxTicks = 99};
    Subject game = modest;
    game.traits = everyday();
    for (const Subject& subject : {modest, game, walkerSubject<subjects::Walker3>("wide")}) {
        for (const Generator generate : {pathCase, splineCase, walkCase, scriptCase}) {
            Entropy entropy(1);
            for (int i = 0; i < 300; ++i) {
                const Case c = generate(entropy, subject);
                ASSERT_TRUE(detail::admits(subject, c)) << toText(c);
                ASSERT_EQ(toText(*parseCase(toText(c))), toText(c));
            }
        }
    }
}

TEST(Generators, KeepABranchPickerWithinItsTicksAndCoordinates) {
    const Subject small{.kind = Kind::BranchPicker, .traits = {.maxCoordinate = 3, .maxTicks = 5}};
    Entropy entropy(1);
    for (int i = 0; i < 300; ++i) {
        const Case c = networkCase(entropy, small);
        ASSERT_LE(std::accumulate(c.ticks.begin(), c.ticks.end(), std::uint64_t{0}), 5U);
        for (const rom::CurvePoint& p : c.network)
            ASSERT_LE(detail::largestCoordinate(p.position), 3);
    }
    EXPECT_FALSE(detail::admits(small, *parseCase("arcwalk-case 1\ncurve-point 1 4,0")));
    EXPECT_FALSE(
        detail::admits(small, *parseCase("arcwalk-case 1\ncurve-point 1 0,0\nticks 3\nticks 3")));
}

// Files of known failures hold the answers to these, and would all be outdated by a change.
TEST(Generators, KeepTheLongCasesThatAreProbed) {
    const auto sizeFor = [](Kind kind, std::string_view law) {
        const Subject subject{.kind = kind, .traits = everyday()};
        const Case c = detail::longCaseToProbe(*findLaw(law), subject).value_or(Case{});
        EXPECT_TRUE(detail::admits(subject, c)) << law;
        return std::pair<int, int>(detail::linesIn(c), toText(c).size());
    };
    EXPECT_EQ(sizeFor(Kind::Path, "clamping/ends_are_exact"), std::pair(260, 2972));
    EXPECT_EQ(sizeFor(Kind::Walker, "playback/speed_is_true"), std::pair(517, 8965));
    EXPECT_EQ(sizeFor(Kind::Follower, "follower/stops_at_the_end"), std::pair(260, 2969));
    EXPECT_EQ(sizeFor(Kind::Graph, "follower/stops_at_the_end"), std::pair(515, 6257));
    EXPECT_EQ(sizeFor(Kind::BranchPicker, "network/keeps_its_speed"), std::pair(520, 10728));
    EXPECT_EQ(sizeFor(Kind::RomlistReader, "romlist/reads_every_field"), std::pair(1260, 171375));
}

TEST(Generators, KeepLongCasesWithinAnyLimitAndNoneAboveIt) {
    const Subject wide = walkerSubject<subjects::Walker3>("wide");
    for (const char* name : {"playback/tween_is_true", "construction/passes_through_knots",
                             "cursor/matches_the_model", "slice/follows_the_path"}) {
        Subject narrow = wide;
        Subject usual = wide;
        usual.traits.maxSegments = 256;
        narrow.traits.maxCoordinate = 1000;
        narrow.traits.maxSegments = 1;
        Entropy entropy(1);
        int longOnes = 0;
        for (int i = 0; i < 200; ++i) {
            EXPECT_TRUE(detail::admits(narrow, detail::drawCase(*findLaw(name), entropy, narrow)));
            Case c = detail::drawCase(*findLaw(name), entropy, usual);
            if (detail::linesIn(c) < 200) continue;
            ++longOnes;
            EXPECT_TRUE(detail::admits(usual, c)) << name;
            if (c.tween) c.curve = Curve3::line({}, {1, 0});
            usual.traits.maxSegments = 100;
            EXPECT_FALSE(detail::admits(usual, c)) << name;
            usual.traits.maxSegments = 256;
        }
        EXPECT_GT(longOnes, 0) << name;
    }
}

TEST(Generators, TakeTheLongestOfAGamesRoutesForALongOne) {
    Subject subject{.kind = Kind::Follower, .traits = everyday()};
    subject.traits.routes = std::vector(9, std::vector<Vec3>{{0, 0}, {50, 0}});
    subject.traits.routes[4].push_back({50, 50});
    const auto c = detail::longCaseToProbe(*findLaw("follower/stops_at_the_end"), subject);
    EXPECT_EQ(detail::waypointsOf(c.value_or(Case{}).curve), subject.traits.routes[4]);
}

TEST(Generators, FitALongRouteOfLongLegsInTheWholePlane) {
    Subject subject{.kind = Kind::Follower, .traits = everyday()};
    subject.traits.minLeg = 100;
    const auto c = detail::longCaseToProbe(*findLaw("follower/stops_at_the_end"), subject);
    EXPECT_EQ(c.value_or(Case{}).curve.count(), 256U);
}

TEST(Generators, MakeEveryPatternOfEqualControlPointsOften) {
    std::map<std::string, int> patterns;
    Entropy entropy(1);
    for (int i = 0; i < 5000; ++i) {
        const Case c = pathCase(entropy, {.dimensions = 2});
        for (const CurveSegment3& segment : c.curve.segments) {
            const std::vector<Vec3> points = detail::pointsOf(segment);
            std::string pattern;
            for (const Vec3 p : points)
                pattern += std::to_string(std::ranges::find(points, p) - points.begin());
            ++patterns[pattern];
        }
    }
    EXPECT_EQ(patterns.size(), 2U + 5 + 15);  // The partitions of 2, 3 and 4 things.
    for (const auto& [pattern, count] : patterns) EXPECT_GE(count, 100) << pattern;
}

TEST(Generators, ReachBothEndsOfTheDeclaredScales) {
    const Subject subject = pathSubject<subjects::Walker2>("wide");
    Entropy entropy(1);
    int tiny = 0;
    float most = 0;
    for (int i = 0; i < 500; ++i) {
        const float size = detail::largestCoordinate(pathCase(entropy, subject).curve);
        tiny += size > 0 && size < 1e-3f ? 1 : 0;
        most = std::max(most, size);
    }
    EXPECT_GE(tiny, 8);
    EXPECT_GT(most, 1e11);
}

TEST(Entropy, SpendsAFuzzersBytesOneChoiceAtATime) {
    const rom::Bytes bytes{7, 1, 2, 1};
    Entropy entropy(bytes);
    EXPECT_EQ(entropy.between(10, 14), 12);
    EXPECT_EQ(entropy.upTo(0xFFFF), 0x102U);
    EXPECT_EQ(entropy.pick({5, 6}), 6);
    EXPECT_EQ(entropy.pick({5, 6}), 5);
}

TEST(Shrinking, EndsOnSmallWholeNumbers) {
    const Case big = *parseCase(
        "arcwalk-case 1\nmove 31.7,-904.25\nline 1234.5,88\ncubic 5.5,6.1 -700,3 41.9,0.003\nticks "
        "77\nticks 9007199254740993\nspeed 3.25");
    Case small;
    detail::shrink(
        {.kind = Kind::Walker, .traits = {.maxCoordinate = 1e4}}, big, [&](const Case& c) {
            const bool fails =
                c.curve.length() > 0 && !c.ticks.empty() && c.ticks.back() >= 4'294'967'296;
            if (fails) small = c;
            return fails;
        });
    EXPECT_EQ(toText(small), "arcwalk-case 3\nline 0,1\nspeed 1\nticks 4294967296\n");
}

}  // namespace
}  // namespace arcwalk::properties
