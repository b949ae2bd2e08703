// The generators, as a user's own RapidCheck property meets them.
#include <gtest/gtest.h>

#include <arcwalk/properties/rapidcheck.h>

namespace arcwalk::properties {
namespace {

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

}  // namespace
}  // namespace arcwalk::properties
