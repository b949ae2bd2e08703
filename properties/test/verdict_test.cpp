// What a law's result is when little or nothing could be checked, and when much goes wrong.
#include <cmath>
#include <filesystem>
#include <fstream>

#include "cases/cases.h"
#include "in_process.h"
#include "tram.h"
#include "trial/trial.h"

namespace arcwalk::properties {
namespace {

using namespace std::chrono_literals;
using namespace detail;
using subjects::Walker2;

const Subject sound = walkerSubject<Walker2>("Sound");

TEST(Verdict, TraitsThatAllowNoCaseAreAFaultOfTheSetUp) {
    for (const auto edit : std::initializer_list<void (*)(Traits&)>{
             [](Traits& t) { t.maxSegments = 0; }, [](Traits& t) { t.maxCoordinate = -1; },
             [](Traits& t) { t.maxCoordinate = NAN; }, [](Traits& t) { t.tolerance = NAN; },
             [](Traits& t) { t.minScale = NAN; }, [](Traits& t) { t.maxTicks = 0; },
             [](Traits& t) { t.maxTravel = 0; }, [](Traits& t) { t.modes = {}; },
             [](Traits& t) { t.pacings = {}; }, [](Traits& t) { t.maxPeriod = 0s; },
             [](Traits& t) { t.maxUnevenness = 1; },
             [](Traits& t) {
                 for (const Law& law : laws()) t.waivers.push_back({std::string(law.name), "no"});
             }}) {
        const LawResult result = run("arc_length/point_is_true", with(sound, edit));
        EXPECT_EQ(result.status, Status::Faulted);
        EXPECT_TRUE(result.reason.starts_with("the adapter's ")) << result.reason;
    }
}

TEST(Verdict, ACatmullRomMustSayHowItEnds) {
    const Subject vague = with(pathSubject<subjects::Spline>(""),
                               [](Traits& t) { t.openEnds = OpenEnds::Unspecified; });
    EXPECT_EQ(run("arc_length/point_is_true", vague).status, Status::Faulted);
}

TEST(Verdict, AGeneratorThatFailsIsAFaultOfTheHarness) {
    const std::initializer_list<std::pair<Generator, const char*>> generators{
        {[](Entropy&, const Subject&) {
             return Case{.curve = Curve3::line({}, {1, 0, 0})};
         },
         "no case had a cusp"},
        {[](Entropy&, const Subject&) { return Case{.curve = Curve3::line({}, {})}; }, "gave up"},
        {[](Entropy& e, const Subject& s) {
             return e.oneIn(99) ? throw std::range_error("oops") : pathCase(e, s);
         },
         "oops"}};
    for (const auto& [generate, why] : generators) {
        Law law = *findLaw("facing/follows_tangent");
        law.generate = generate;
        const LawResult result = run(law, sound);
        EXPECT_EQ(result.status, Status::Faulted);
        EXPECT_TRUE(result.findings.empty());
        EXPECT_PRED_FORMAT2(testing::IsSubstring, why, result.reason);
    }
}

TEST(Verdict, ALawThatGetsFewerCasesMayStillStarve) {
    Law law = *findLaw("long_run/keeps_its_pace");
    law.generate = [](Entropy& e, const Subject& s) {
        Case c = findLaw("long_run/keeps_its_pace")->generate(e, s);
        c.curve = Curve3::line({}, {0.25f, 0, 0});
        return c;
    };
    const LawResult result = run(law, with(sound, [](Traits& t) { t = everyday(); }));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "starved", result.reason);
}

TEST(Verdict, AThrowOutsideTheSubjectIsAFaultOfTheHarness) {
    const Definition careless{.name = "careless", .statement = "", .body = +[](Trial&) {
                                  throw std::out_of_range("the oracle's");
                              }};
    const LawResult result =
        run({.name = "careless", .statement = "", .generate = pathCase, .definition = &careless},
            sound);
    EXPECT_EQ(result.status, Status::Faulted);
    EXPECT_TRUE(result.findings.empty());
}

TEST(Verdict, ACaseThatLeavesNothingToCheckDoesNotCount) {
    const Case looping = *parseCase("arcwalk-case 1\nline 5,0\nspeed 1\nticks 3");
    EXPECT_EQ(check(*findLaw("playback/finished_is_permanent"), sound, looping).status,
              Verdict::Status::NotApplicable);
    const Subject blind = with(sound, [](Traits& t) { t.maxTravel = 1e-30; });
    EXPECT_EQ(run("playback/speed_is_true", blind).status, Status::Faulted);
}

TEST(Verdict, HoldsTheLibraryToEveryLaw) {
    for (const Law& law : laws()) {
        if (law.name == "follower/stands_while_paused" ||
            law.name == "follower/waits_at_waypoints" || law.name == "graph/chooses_the_first")
            continue;  // arcwalk_laws.cpp builds a subject for these.
        const auto isHeld = [&](const Subject& subject) { return !whySkipped(law, subject); };
        EXPECT_TRUE(isHeld(walkerSubject<subjects::Walker3>("")) ||
                    isHeld(pathSubject<subjects::Spline>("")) ||
                    isHeld(pathSubject<subjects::SteeredSpline>("")) ||
                    isHeld(followerSubject<subjects::Following2>("")) ||
                    isHeld(followerSubject<subjects::Tram<Vec2>>("")) ||
                    isHeld(branchPickerSubject<subjects::Branches>("")) ||
                    isHeld(romlistReaderSubject<subjects::Romlists>("")))
            << law.name;
    }
}

// Two bugs that show in one check of one law, and two more that show in one check of another.
struct Troubled : Walker2 {
    using Walker2::Walker;
    WalkSample sampleWalk(PathPacing pacing, std::uint64_t ticks, const TimingProfile& profile,
                          PlaybackMode mode) const {
        if (pacing.duration > std::chrono::nanoseconds::max() - profile.tickPeriod() / 2)
            pacing.duration = {};
        WalkSample sample = Walker2::sampleWalk(pacing, ticks, profile, mode);
        const std::uint64_t pass = profile.ticksForDuration(pacing.duration);
        if (pass > 0 && mode.loopCount > 0 && ticks >= pass * mode.loopCount)
            sample.finished = true;
        if (pacing.pxPerSecond < 0)
            sample.distance = pacing.pxPerSecond * static_cast<float>(ticks);
        if (pass > 0 && !sample.finished && pacing.easing >= Easing::InBack)
            sample.distance = length() * ease(pacing.easing, static_cast<float>(ticks % pass) /
                                                                 static_cast<float>(pass));
        return sample;
    }
};

TEST(Findings, OneHidesNoOther) {
    const Subject subject = walkerSubject<Troubled>("Troubled");
    const auto has = [](const LawResult& result, auto test) {
        return std::ranges::any_of(
            result.findings, [&](const Finding& f) { return test(f.failure.focus.edgeCases); });
    };
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const LawResult offPath = run("clamping/distance_stays_on_path", subject, {.seed = seed});
        EXPECT_TRUE(has(offPath, [](EdgeCases o) { return o.none(); })) << seed;
        EXPECT_TRUE(has(offPath, [](EdgeCases o) { return o.test(edge::NegativeSpeed); })) << seed;
        const LawResult eased = run("playback/eased_is_true", subject, {.seed = seed});
        EXPECT_TRUE(has(eased, [](EdgeCases o) { return o.test(edge::Centuries); })) << seed;
        EXPECT_TRUE(has(eased, [](EdgeCases o) {
            return o[edge::ManyLoops] && !o[edge::Centuries];
        })) << seed;
    }
}

struct NarrowClock : Walker2 {
    using Walker2::Walker;
    WalkSample sampleWalk(const PathPacing& pacing, std::uint64_t ticks,
                          const TimingProfile& profile, PlaybackMode mode) const {
        return Walker2::sampleWalk(pacing, static_cast<std::uint32_t>(ticks), profile, mode);
    }
};

TEST(Findings, NameTheTickThatFailed) {
    const LawResult result = run("playback/eased_is_true", walkerSubject<NarrowClock>(""));
    ASSERT_FALSE(result.findings.empty());
    for (const Finding& finding : result.findings) {
        EXPECT_GT(*finding.failure.focus.tick, UINT32_MAX);
        EXPECT_EQ(std::ranges::count(finding.input.ticks, *finding.failure.focus.tick), 1)
            << toText(finding.input);
    }
}

// A little coarse everywhere, and lost on a lone point.
struct Coarse {
    using Point = Vec2;
    static Traits traits() { return {}; }
    ArcLengthTable table;
    explicit Coarse(const Curve& curve) : table(curve.arcTable()) {}
    float length() const { return table.length() * 1.0001f; }
    Vec2 atDistance(float s) const {
        return table.atDistance(s / 1.0001f) * (length() / length()) * (1 + 1e-7f);
    }
};

TEST(Summary, PutsTheGravestFirstAndNamesTheToleranceThatWouldPass) {
    Subject subject = pathSubject<Coarse>("Coarse");
    const std::string text = summary(subject, runAll(subject));
    EXPECT_LT(text.find("1. NaN or infinity on degenerate input (a path of no length)"),
              text.find("2. Small errors"))
        << text;
    EXPECT_EQ(text.find("Visibly wrong"), std::string::npos) << text;
    const auto advice = [&](const std::string& trait) {
        return std::stod(text.substr(text.find(' ' + trait + " = ") + trait.size() + 4));
    };
    EXPECT_NE(text.find("exact = false"), std::string::npos) << text;
    subject.traits = {.tolerance = advice("tolerance"),
                      .relativeTolerance = advice("relativeTolerance"),
                      .lengthTolerance = advice("lengthTolerance"),
                      .exact = false};
    const std::string after = summary(subject, runAll(subject));
    EXPECT_EQ(after.find("2. "), std::string::npos) << text << after;
}

struct Long : Walker2 {
    using Walker2::Walker;
    float length() const { return table.length() > 5 ? table.length() * 1.01f : table.length(); }
    static Traits traits() { return {}; }
};

rom::Bytes someBytes(Entropy& entropy) {
    rom::Bytes bytes(200);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(entropy.upTo(255));
    return bytes;
}

TEST(FuzzBridge, ReportsAShrunkCaseOnlyForAFaultySubject) {
    Entropy entropy(1);
    std::string reports;
    for (int round = 0; round < 40; ++round) {
        const rom::Bytes bytes = someBytes(entropy);
        EXPECT_EQ(checkBytes(pathSubject<Walker2>("Sound"), bytes), std::nullopt);
        if (reports.empty()) reports = checkBytes(pathSubject<Long>("Long"), bytes).value_or("");
    }
    EXPECT_TRUE(reports.starts_with("Long breaks ")) << reports;
    EXPECT_LT(reports.find("Result") - reports.find("Input"), 60U) << reports;
}

TEST(FuzzBridge, OneLawMoreOrLessLeavesOtherInputsWithTheirs) {
    const Subject all = pathSubject<Long>("Long");
    const Subject fewer = with(all, [](Traits& t) {
        t.waivers = {{"facing/is_unit", "to have a law less"}};
    });
    Entropy entropy(1);
    int compared = 0;
    for (int round = 0; round < 40; ++round) {
        const rom::Bytes bytes = someBytes(entropy);
        const std::optional<std::string> report = checkBytes(all, bytes);
        if (!report) continue;
        EXPECT_EQ(checkBytes(fewer, bytes), report);
        ++compared;
    }
    EXPECT_GT(compared, 3);
}

TEST(FuzzBridge, RefusesTheWaiversThatASuiteRefuses) {
    const auto verdictWith = [](const std::vector<Waiver>& waivers) {
        Subject subject = pathSubject<Walker2>("Sound");
        subject.traits.waivers = waivers;
        return checkBytes(subject, {});
    };
    EXPECT_EQ(verdictWith({{"facing/is_unit", ""}}),
              "the adapter waives facing/is_unit without a reason");
    EXPECT_EQ(verdictWith({{"facing/unit", "a slip"}}),
              "the adapter waives 'facing/unit', which is no law");
    std::vector<Waiver> all;
    all.reserve(laws().size());
    for (const Law& law : laws()) all.push_back({std::string(law.name), "to leave none"});
    EXPECT_EQ(verdictWith(all), "the adapter's waivers and traits leave no law to check");
}

// Each file is a saved case, named family.law.what-it-found.case.
TEST(FuzzBridge, RegressionsHoldForTheLawThatTheyName) {
    int files = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(SOURCE_DIR "/corpus/laws/regressions")) {
        SCOPED_TRACE(file.path());
        std::string name = file.path().stem().stem().string();
        std::ranges::replace(name, '.', '/');
        ASSERT_NE(findLaw(name), nullptr);
        std::ifstream text(file.path());
        const Result<Case> input = parseCase(std::string(std::istreambuf_iterator<char>(text), {}));
        ASSERT_TRUE(input);
        Subject subject = admits(sound, *input) ? sound : walkerSubject<subjects::Walker3>("");
        if (name.starts_with("follower/")) subject = followerSubject<subjects::Following3>("");
        if (name.starts_with("network/")) subject = branchPickerSubject<subjects::Branches>("");
        EXPECT_EQ(run(name, subject, {.onlyCase = *input}).status, Status::Holds);
        ++files;
    }
    EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace arcwalk::properties
