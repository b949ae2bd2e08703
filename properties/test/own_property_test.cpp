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

}  // namespace
}  // namespace arcwalk::properties
