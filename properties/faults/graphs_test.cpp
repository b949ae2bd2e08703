// Sound followers of graphs pass, and faulty ones are told what is wrong.
#include <cmath>
#include <cstdlib>
#include <memory>
#include <tuple>

#include <gtest/gtest.h>

#include "car_designs.h"
#include "fault.h"
#include "reports/causes.h"
#include "test/in_process.h"
#include "trial/shares.h"

namespace arcwalk::faults {
namespace {

using namespace properties;
using namespace properties::detail;
using Source = CarDesign::Source;

int numberIn(const char* variable, int otherwise) {
    const char* given = std::getenv(variable);
    return given != nullptr ? std::stoi(given) : otherwise;
}

// A law that finds no route to check is skipped, which for a sound subject is the harness's fault.
void expectSound(const Subject& subject, std::uint64_t seed) {
    const std::vector<LawResult> results =
        runAll(subject, {.seed = seed, .cases = numberIn("ARCWALK_CASES", 200)});
    for (const LawResult& result : results) {
        EXPECT_EQ(result.status, whySkipped(*result.law, subject) ? Status::Skipped : Status::Holds)
            << result.law->name << " on seed " << seed << ": " << result.reason << '\n'
            << summary(subject, results);
    }
}

class Rules : public ::testing::TestWithParam<std::tuple<int, int>> {};

// The seeds go through each source of random numbers, with and without one-way ways.
TEST_P(Rules, ASoundCarPasses) {
    const auto [choice, turnsBack] = GetParam();
    for (int seed = 1; seed <= numberIn("ARCWALK_SEEDS", 3); ++seed) {
        expectSound(
            carSubject("car", {static_cast<Choice>(choice), static_cast<TurnsBack>(turnsBack),
                               CarSlip::None, static_cast<Source>(seed % 3), seed % 4 != 1}),
            seed);
    }
}

INSTANTIATE_TEST_SUITE_P(EachChoiceAndTurn, Rules,
                         ::testing::Combine(::testing::Range(0, 4), ::testing::Range(0, 4)));

TEST(CarDesigns, Pass) {
    for (const Subject& subject : designs::carDesigns()) {
        SCOPED_TRACE(subject.name);
        for (int seed = 1; seed <= numberIn("ARCWALK_SEEDS", 1); ++seed) expectSound(subject, seed);
    }
}

TEST(CarDesigns, HideNoFaultOfAJunction) {
    for (const Subject& design : designs::carDesigns()) {
        for (const auto& [slip, law] :
             {std::pair(CarSlip::IgnoresGates, "graph/keeps_to_open_ways"),
              {CarSlip::StopsAtAFork, "graph/goes_on_or_rests"},
              {CarSlip::NeverDrawsTheLast, "graph/chooses_by_shares"},
              {CarSlip::ChoosesOnce, "graph/chooses_afresh"}}) {
            Subject faulty =
                carSubject(design.name, {design.traits.choice, design.traits.turnsBack, slip});
            faulty.traits = design.traits;
            if (faulty.traits.maxWays == 1) continue;
            EXPECT_EQ(run(law, faulty, {.shrink = false, .stopAtFirst = true}).status,
                      Status::Broken)
                << design.name << ' ' << law;
        }
    }
}

TEST(Diagnoses, EachFaultOfAGraphIsNamedAndIsAtMostTwoCauses) {
    for (const Fault& fault : graphFaults()) {
        for (int seed = 1; seed <= numberIn("ARCWALK_SEEDS", 1); ++seed) {
            const std::vector<LawResult> results =
                runAll(fault.subject, {.seed = static_cast<std::uint64_t>(seed)});
            const std::vector<Cause> causes = causesOf(results, false);
            const std::string told = "seed " + word(seed) + ", " + summary(fault.subject, results);
            ASSERT_FALSE(causes.empty()) << told;
            EXPECT_LE(causes.size(), 2U) << told;
            EXPECT_EQ(causes[0][0].finding->failure.diagnosis.id, fault.diagnosis) << told;
            EXPECT_EQ(std::ranges::count(results, Status::Faulted, &LawResult::status), 0) << told;
        }
    }
}

// It shows what `shown` makes of its true position and of the time gone, and reports `node`.
struct Unruly : PlainCar {
    using PlainCar::PlainCar;
    static inline Vec2 (*shown)(Vec2, float) = nullptr;
    static inline int node = 0;

    float time = 0;
    void update(double seconds) {
        time += static_cast<float>(seconds);
        PlainCar::update(seconds);
    }
    Vec2 position() const { return shown(PlainCar::position(), time); }
    std::vector<int> reached() const { return std::vector(PlainCar::reached().size(), node); }
};

TEST(Graphs, NoAnswerIsAFaultOfTheHarness) {
    Unruly::node = -1;
    for (const auto shown : {+[](Vec2, float) { return Vec2{}; },
                             +[](Vec2 p, float t) {
                                 return p + Vec2{t, t} * 300;
                             },
                             +[](Vec2 p, float t) {
                                 return t > 0.3f ? Vec2{NAN, 0} : p;
                             },
                             +[](Vec2 p, float t) {
                                 return t > 0.3f ? Vec2{3e38f, -3e38f} : p;
                             },
                             +[](Vec2 p, float t) { return p * std::cos(99 * t); },
                             +[](Vec2 p, float) { return p; }}) {
        Unruly::shown = shown;
        const Subject subject = carSubject<Unruly>("unruly");
        const std::vector<LawResult> results = runAll(subject, {.cases = 50, .shrink = false});
        EXPECT_EQ(std::ranges::count(results, Status::Faulted, &LawResult::status), 0)
            << summary(subject, results);
        EXPECT_GT(std::ranges::count(results, Status::Broken, &LawResult::status), 0);
    }
    const LawResult result = run("follower/reports_each_waypoint", carSubject<Unruly>("unruly"));
    EXPECT_EQ(causesOf({&result, 1}, false).at(0).at(0).finding->failure.diagnosis.headline,
              "It reports node -1 when the next that it reaches is 1.");
}

TEST(Graphs, AFaultThatShowsByChanceIsShrunkAndReplayed) {
    const Subject subject =
        carSubject("", {.slip = CarSlip::IgnoresOneWays, .source = Source::Shared});
    const Law& law = *findLaw("graph/keeps_to_open_ways");
    EXPECT_LE(run(law, subject).findings.at(0).input.nodes.size(), 3U);

    // Of three ways out of node 1, it takes the one against its direction a third of the time.
    const Case fork = *parseCase(
        "arcwalk-case 3\nnode 0,0\nnode 100,0\nnode 200,0\nnode 100,100\nnode 100,-100\n"
        "way 0 1\nway 1 2\nway 1 3\nway 4 1\nspeed 100\nupdate 100ms 17");
    for (int i = 0; i < 20; ++i) {
        EXPECT_EQ(check(law, subject, fork).status, Verdict::Status::Broken);
        EXPECT_EQ(run(law, subject, {.onlyCase = fork}).status, Status::Broken);
    }
}

// Each run of either begins with the same choice, and only its later forks tell them apart.
TEST(Graphs, AFixedSourceIsToldFromACarThatNeverDraws) {
    CarDesign design{Choice::Weighted, TurnsBack::Unspecified, CarSlip::None, Source::Fixed, false};
    for (const std::uint64_t seed : {5, 29, 41}) {
        design.slip = CarSlip::None;
        EXPECT_EQ(run("graph/chooses_by_shares", carSubject("car", design), {.seed = seed}).status,
                  Status::Holds);
        design.slip = CarSlip::TakesTheSecond;
        EXPECT_EQ(run("graph/chooses_by_shares", carSubject("car", design), {.seed = seed}).status,
                  Status::Broken);
    }
}

TEST(Graphs, OnlyASubjectThatKeepsToItsSeedIsPinned) {
    const Law& law = *findLaw("follower/carries_the_rest");
    for (const Source source : {Source::Seed, Source::Shared}) {
        const Subject subject = carSubject("", {.slip = CarSlip::DropsTheRest, .source = source});
        const std::unique_ptr<Executor> here = inThisProcess(subject);
        const Known known{
            runLaw(law, subject, {.cases = 100}, *here, {.isRecording = true}).entries};
        ASSERT_FALSE(known.entries.empty());
        for (const Entry& entry : known.entries)
            EXPECT_EQ(entry.pins.empty(), source == Source::Shared);
        EXPECT_EQ(runLaw(law, subject, {.seed = 2, .cases = 100}, *here, known).status,
                  Status::Known);

        const Subject mended = carSubject("");
        EXPECT_EQ(runLaw(law, mended, {.cases = 10}, *inThisProcess(mended), known).status,
                  source == Source::Seed ? Status::Outdated : Status::Holds);
    }
}

TEST(Graphs, AReportGivesTheSharesExpectedAndSeen) {
    const Case fork = *parseCase(
        "arcwalk-case 3\nnode 0,0\nnode 100,0\nnode 0,100\nway 0 1\nway 0 2 3\nway 1 0\n"
        "speed 100\nupdate 100ms");
    const Subject subject =
        carSubject("", {Choice::Weighted, TurnsBack::Freely, CarSlip::DrawsFromZeroToOne});
    const Failure failure =
        run("graph/chooses_by_shares", subject, {.onlyCase = fork}).findings.at(0).failure;
    EXPECT_EQ(failure.expected, "way 0: 25%, way 1: 75%");
    EXPECT_EQ(failure.actual, "way 0: 100%, way 1: 0% of 64");
}

TEST(Graphs, ThePictureShowsEachWayItsGateAndTheTrail) {
    const Subject subject = carSubject("", {.slip = CarSlip::IgnoresGates});
    const Case closed = *parseCase(
        "arcwalk-case 3\nnode 0,0\nnode 100,0\nnode 100,100\nway 0 1\nway 1 2\nspeed 100\n"
        "update 100ms 3\nset-open 1 0\nupdate 100ms 12");
    const Finding finding =
        run("graph/keeps_to_open_ways", subject, {.onlyCase = closed}).findings.at(0);
    const std::string svg = picture(subject, closed, finding.failure.marks);
    for (const char* part :
         {">way 0<", ">way 1, closed after update 3<", ">start: 0<", "Dots are its frames"})
        EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, svg);
}

TEST(Graphs, ACaseThatIsNoGraphIsRefused) {
    const Subject subject = carSubject("");
    for (const char* lines :
         {"", "way 0 2", "way 0 0", "way 0 1 0", "way 0 1 nan", "way 0 1\nway 0 1",
          "way 0 1\nnode 0,0", "way 0 1\nset-open 1 0", "way 0 1\nchoice-seed 2147483648",
          "way 0 1\nset-speed -5", "way 0 1\nline 9,9"}) {
        const Case c = *parseCase(
            std::string("arcwalk-case 3\nnode 0,0\nnode 100,0\nspeed 9\nupdate 9ms\n") + lines);
        EXPECT_EQ(run("graph/goes_on_or_rests", subject, {.onlyCase = c}).reason,
                  *lines == 0 ? "" : "the case is outside the adapter's traits")
            << lines;
    }
}

TEST(Graphs, TraitsThatMeanNothingOnOneAreRefused) {
    const auto reason = [](void (*declare)(Traits&)) {
        return run("graph/goes_on_or_rests", with(carSubject(""), declare)).reason;
    };
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "waits is not",
                        reason([](Traits& t) { t.waits = true; }));
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "must be finite",
                        reason([](Traits& t) { t.cornerRadius = INFINITY; }));
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "room for a graph",
                        reason([](Traits& t) { t.cornerRadius = 40; }));
    EXPECT_TRUE(passes(with(carSubject(""),
                            [](Traits& t) {
                                t.ends = {};
                                t.shape = Shape::CatmullRom;
                                t.negatives = true;
                            }),
                       {.cases = 30}));
}

TEST(OnPurpose, NamesTheRuleThatACarKeeps) {
    const auto declared = [](CarDesign design, void (*declare)(Traits&)) {
        return declarationFor(with(carSubject("", design), declare));
    };
    EXPECT_EQ(declared({}, [](Traits& t) { t.turnsBack = TurnsBack::Never; }),
              "turnsBack = Traits::TurnsBack::AtDeadEnds");
    EXPECT_EQ(declared({}, [](Traits& t) { t.choice = Choice::Weighted; }),
              "choice = Traits::Choice::Evenly");
    EXPECT_EQ(declared({.slip = CarSlip::IgnoresOneWays}, [](Traits&) {}), "oneWays = false");
    EXPECT_EQ(declared({.slip = CarSlip::RoundsItsDraw}, [](Traits&) {}), "none");
}

// The exact chance of every count that is taken for unfair, against the bound that the docs give.
TEST(Shares, FairDrawsFailNoMoreOftenThanIsClaimed) {
    for (const std::size_t draws : {16, 64, 499, 2000, 4096}) {
        for (const double chance : {0.5, 1 / 3.0, 0.1, 0.01}) {
            double unlucky = 0;
            for (std::size_t times = 0; times <= draws; ++times) {
                const auto n = static_cast<double>(draws);
                const auto k = static_cast<double>(times);
                if (isUnfair({{"", chance, times}, {"", 1 - chance, draws - times}}, 1))
                    unlucky +=
                        std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) +
                                 k * std::log(chance) + (n - k) * std::log(1 - chance));
            }
            EXPECT_LT(unlucky, 5e-10) << draws << " at " << chance;
            EXPECT_GT(unlucky, draws < 64 ? -1 : 1e-13) << draws << " at " << chance;
        }
    }
}

}  // namespace
}  // namespace arcwalk::faults
