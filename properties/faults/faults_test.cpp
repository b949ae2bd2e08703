#include <algorithm>

#include <gtest/gtest.h>

#include <arcwalk/frames.h>

#include "kinds/kind.h"
#include "known/pins.h"
#include "mistaken_walker.h"
#include "plain_car.h"
#include "plain_follower.h"
#include "reports/report.h"
#include "trial/describe.h"

namespace arcwalk::faults {

void PrintTo(const Fault& fault, std::ostream* out) {
    *out << properties::detail::identifier(fault.subject.name);
}

namespace {

using namespace properties;
using namespace properties::detail;

class Planted : public ::testing::TestWithParam<Fault> {};

void expectCaught(const Fault& fault, std::uint64_t seeds) {
    const Law* law = findLaw(fault.caughtBy);
    ASSERT_NE(law, nullptr) << fault.caughtBy;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const LawResult result = fault.run(*law, {.seed = seed, .shrink = false});
        ASSERT_EQ(result.status, Status::Broken) << "on seed " << seed << ": " << result.reason;
        EXPECT_EQ(result.findings[0].failure.isFatal(), fault.fatal)
            << describe(result.findings[0].failure);
    }
}

TEST_P(Planted, IsCaughtOnEachOfTwentySeeds) { expectCaught(GetParam(), 20); }

INSTANTIATE_TEST_SUITE_P(Faults, Planted, ::testing::ValuesIn(allFaults()));

// Quick enough for the sanitizers, which should see the harness take every kind of wrong answer.
TEST(Faults, AreAllCaughtOnOneSeed) {
    for (const Fault& fault : allFaults()) {
        SCOPED_TRACE(fault.subject.name);
        expectCaught(fault, 1);
    }
}

TEST(Faults, EveryLawAnswersForOne) {
    for (const Law& law : laws()) {
        EXPECT_GT(std::ranges::count(allFaults(), law.name, &Fault::caughtBy), 0) << law.name;
    }
}

TEST(Faults, NineInTenShrinkToTwoSegmentsUnlessTheyNeedAHundred) {
    std::vector<std::size_t> segments;
    for (const Fault& fault : allFaults()) {
        if (fault.subject.kind != Kind::Walker || fault.fatal) continue;
        const LawResult result = fault.run(*findLaw(fault.caughtBy), {});
        ASSERT_FALSE(result.findings.empty()) << fault.subject.name;
        const Finding& finding = result.findings[0];
        const bool needsAHundred = fault.subject.name.find(" 100 ") != std::string::npos;
        EXPECT_EQ(finding.failure.diagnosis.id, needsAHundred ? "fails-when-long" : "")
            << fault.subject.name;
        if (!finding.input.curve.empty() && !needsAHundred)
            segments.push_back(finding.input.curve.count());
    }
    std::ranges::sort(segments);
    EXPECT_LE(segments.at(segments.size() * 9 / 10), 2U);
}

TEST(Faults, PlainOnesMostlyShrinkToThreeWaypointsAndTwoSteps) {
    int plain = 0;
    int small = 0;
    for (const Fault& fault : allFaults()) {
        // To pause and to resume are two steps already.
        if (!fault.subject.takesWaypoints || fault.subject.traits.pauses) continue;
        const Case input = fault.run(*findLaw(fault.caughtBy), {}).findings.at(0).input;
        ++plain;
        small += waypointsOf(input.curve).size() <= 3 && input.steps.size() <= 2 ? 1 : 0;
    }
    EXPECT_GE(5 * small, 4 * plain);
}

TEST(Faults, OfOtherMembersAreNotBlamedOnReversing) {
    const Mistake atTheSeam{.slice = [](const Path& p, float from, float to) {
        return p.curve.slice(std::min(from, to), std::max(from, to));
    }};
    const Mistake atTheStart{.closest = [](const Path&, Vec3) { return 0.0f; }};
    const Case square =
        *parseCase("arcwalk-case 3\nline 9,0\nline 9,9\nline 0,9\nline 0,0\nclosed");
    for (const Mistake& mistake : {atTheSeam, atTheStart}) {
        const Fault fault = walkerFault("", "reverse/retraces_the_path", mistake);
        EXPECT_EQ(fault.run(*findLaw(fault.caughtBy), {.onlyCase = square}).status, Status::Holds);
    }
}

TEST(Faults, OfFacingDoNotHideAmongWaypointsThatCrowdAlongALine) {
    const auto backInTheMiddle = [](const Path& p, float s) {
        return p.table.tangentAtDistance(s) * (s > 2 && s < p.length - 2 ? -1 : 1);
    };
    Case dense;
    for (int i = 1; i <= 30; ++i) dense.curve.lineTo(Vec3{0.1f, 0.3f} * static_cast<float>(i));
    const Fault fault = walkerFault("", "facing/follows_tangent", {.facing = backInTheMiddle});
    EXPECT_EQ(fault.run(*findLaw(fault.caughtBy), {.onlyCase = dense}, true).status,
              Status::Broken);
}

TEST(Faults, OfASlowCursorAreStillMetFarAlong) {
    Fault fault = *std::ranges::find(allFaults(), "a cursor searches 100 segments",
                                     [](const Fault& f) { return f.subject.name; });
    fault.subject = fault.tested(true);
    fault.subject.traits.pacings = {PathPacing::Kind::Speed};
    fault.subject.traits.maxSpeed = 20;
    EXPECT_EQ(fault.run(*findLaw(fault.caughtBy), {.shrink = false}).status, Status::Broken);
}

// Or else a known failure could hide it.
bool changesALongAnswer(const Subject& sound, const Fault& fault) {
    const Law& law = *findLaw(fault.caughtBy);
    const auto answersOf = [&](const Subject& subject) {
        const Case input = longCaseToProbe(law, subject).value_or(Case{});
        return observe(law, subject, input, nullptr, {.probes = true}).answers;
    };
    return changeIn(answersOf(sound), answersOf(fault.subject)).has_value();
}

TEST(Faults, ThatNeedALongPathChangeALongAnswer) {
    const Subject sound = walkerFault("", "", {}).subject;
    for (const Fault& fault : longFaults()) {
        const Mistake none{.dimensions = 3, .up = [](const Path& p, float s) {
                               return Frames(p.table).upAtDistance(s);
                           }};
        const bool hasUp = fault.subject.capabilities.has(Capability::Up);
        EXPECT_TRUE(changesALongAnswer(hasUp ? walkerFault("", "", none).subject : sound, fault))
            << fault.subject.name;
    }
    EXPECT_FALSE(changesALongAnswer(sound, {sound, "cursor/matches_the_model"}));
}

TEST(Faults, ThatNeedALongRouteChangeALongAnswer) {
    int tried = 0;
    for (const Fault& fault : allFaults()) {
        if (fault.diagnosis != "fails-when-long") continue;
        Subject sound = fault.subject;
        sound.calls = (sound.kind == Kind::Graph ? carSubject("")
                                                 : followerSubject<PlainFollower<double>>(""))
                          .calls;
        EXPECT_TRUE(changesALongAnswer(sound, fault)) << fault.subject.name;
        EXPECT_FALSE(changesALongAnswer(sound, {sound, fault.caughtBy}));
        ++tried;
    }
    EXPECT_GT(tried, 8);
}

// What the faults are planted in must itself be sound, or catching them proves nothing.
class Unspoilt : public ::testing::TestWithParam<bool> {};

TEST_P(Unspoilt, BreaksNoLaw) {
    const Fault sound = walkerFault("sound", "", {.zeroFacingAtStops = GetParam()});
    for (const Law& law : laws()) {
        if (whySkipped(law, sound.subject)) continue;
        const LawResult result = sound.run(law, {.cases = 100});
        EXPECT_GT(result.cases, 0) << law.name;
        for (const Finding& finding : result.findings)
            ADD_FAILURE() << report(law, sound.subject, finding);
    }
}

INSTANTIATE_TEST_SUITE_P(WithZeroFacingAtStops, Unspoilt, ::testing::Bool());

}  // namespace
}  // namespace arcwalk::faults

int main(int argc, char** argv) {
    if (arcwalk::faults::servedAsWorker()) return 0;
    ::testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
