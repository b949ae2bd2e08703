// The generators, as a user's own RapidCheck property meets them.
#include <gtest/gtest.h>

#include <arcwalk/properties/rapidcheck.h>

#include "arcwalk_adapters.h"
#include "cases/cases.h"
#include "kinds/kind.h"

namespace arcwalk::properties {
namespace {

TEST(OwnProperty, RunsAsTheManualHasIt) {
    const Subject input{.dimensions = 2, .traits = {.shape = Shape::Polyline}};
    EXPECT_TRUE(rc::check([&] {
        const Case c = *cases(pathCase, input);
        RC_ASSERT(std::abs(oracle::Path(c.curve).length() - c.curve.length()) < 0.5);
    }));
}

TEST(OwnProperty, ShrinksToNoPathThatTheTraitsRuleOut) {
    const rc::Gen<Case> paths = cases(pathCase, Subject{.dimensions = 2});
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        rc::Shrinkable<Case> smallest = paths(rc::Random(seed));
        while (const auto simpler = smallest.shrinks().next()) smallest = *simpler;
        EXPECT_EQ(smallest.value().curve.count(), 1) << toText(smallest.value());
    }
}

TEST(OwnProperty, ShrinksTheFieldsOfAnyGeneratorsCases) {
    for (const Generator generate : {walkCase, networkCase}) {
        rc::Shrinkable<Case> smallest = cases(generate, Subject{})(rc::Random(3));
        while (const auto simpler = smallest.shrinks().next()) smallest = *simpler;
        EXPECT_LE(smallest.value().ticks.size(), 1U) << toText(smallest.value());
        EXPECT_LE(smallest.value().network.size(), 1U) << toText(smallest.value());
        EXPECT_EQ(smallest.value().mode, Case{}.mode) << toText(smallest.value());
    }
}

TEST(OwnProperty, TraitsAloneGiveAPolylineSubjectWhatItTakes) {
    Subject whole = followerSubject<subjects::Following2>("");
    whole.traits.minWaypoints = 3;
    const Subject outline{.dimensions = 2, .traits = whole.traits};
    for (const Generator generate : {followerCase, pathCase, walkCase}) {
        whole.kind = generate == followerCase ? Kind::Follower : Kind::Path;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Entropy entropy(seed);
            const Case c = generate(entropy, outline);
            ASSERT_TRUE(detail::admits(whole, c)) << toText(c);
        }
        rc::Shrinkable<Case> smallest = cases(generate, outline)(rc::Random(3));
        while (const auto simpler = smallest.shrinks().next()) smallest = *simpler;
        EXPECT_EQ(smallest.value().curve.count(), 2) << toText(smallest.value());
    }
}

TEST(OwnProperty, AShapeTakesNoBeziersFromASubjectThatIsBuiltFromCurves) {
    const Subject subject = followerSubject<subjects::Following3>("");
    ASSERT_EQ(subject.traits.shape, Shape::Polyline);
    std::string drawn;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Entropy entropy(seed);
        drawn +=
            toText(detail::drawCase(*findLaw("follower/is_speed_times_time"), entropy, subject));
    }
    EXPECT_NE(drawn.find("cubic"), std::string::npos);
}

}  // namespace
}  // namespace arcwalk::properties
