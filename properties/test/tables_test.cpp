// The tables that describe traits and kinds, and the wire, leave nothing out.
#include <set>

#include <gtest/gtest.h>

#include "cases/trait_table.h"
#include "kinds/kind.h"
#include "search/finding.h"
#include "subjects/wire.h"

namespace arcwalk::properties::detail {
namespace {

TEST(TraitTable, HasARowForEachMember) {
    const Traits traits;
    std::size_t rows = 0;
    std::set<const void*> members;
    forEachTrait([&](std::string_view /*name*/, auto member, const auto& /*range*/) {
        ++rows;
        members.insert(&(traits.*member));
    });
    EXPECT_EQ(members.size(), fieldCount<Traits>()) << "give each trait a row in trait_table.h";
    EXPECT_EQ(rows, members.size());
}

TEST(TraitTable, NamesATraitThatIsOutOfRange) {
    EXPECT_EQ(problemWith(Traits{}), std::nullopt);
    EXPECT_EQ(problemWith(everyday()), std::nullopt);
    EXPECT_EQ(problemWith({.alpha = 2}), "alpha must be from 0 to 1");
    EXPECT_EQ(problemWith({.tolerance = std::nan("")}), "tolerance must be 0 or more");
}

TEST(TraitTable, NamesAnAbsurdDesign) {
    EXPECT_EQ(problemWith({.cornerRadius = -1}), "cornerRadius must be 0 or more");
    EXPECT_EQ(problemWith({.lag = std::chrono::minutes{1}}), "lag must be from 0 to 10 seconds");
    EXPECT_EQ(problemWith({.turnRate = 0}), "turnRate must be above 0");
    EXPECT_EQ(problemWith({.minLeg = HUGE_VAL}), "minLeg must be finite, and 0 or more");
    EXPECT_EQ(problemWith({.grid = -16}), "grid must be finite, and 0 or more");
}

// A need that its kind did not list would never skip the law, which would then call a null member.
TEST(Kinds, DescribeEachMemberThatTheirLawsNeed) {
    for (const Law& law : laws()) {
        Capabilities described;
        for (const Member& member : infoOf(law.kind).members) described.set(member.capability);
        for (unsigned bit = 0; bit < 64; ++bit) {
            const auto capability = static_cast<Capability>(bit);
            EXPECT_TRUE(described.has(capability) || !law.definition->needs.has(capability))
                << law.name << " needs capability " << bit;
        }
    }
}

TEST(Wire, CarriesEveryFieldWithoutBeingToldOfIt) {
    struct Message {
        std::string text;
        std::vector<Finding> findings;
        std::optional<double> number;
    };
    Finding finding{.input = {.ticks = {7}}, .output = std::string("a\n\0b", 4), .known = true};
    finding.failure.focus = {.tick = 7, .call = "length"};
    finding.failure.marks = Marks{{1, 2, 3}, {}};

    const auto back = Wire::decode<Message>(Wire::encode(Message{"é", {finding}, 0.1}));
    EXPECT_EQ(back.text, "é");
    EXPECT_EQ(back.number, 0.1);
    ASSERT_EQ(back.findings.size(), 1U);
    const Finding& found = back.findings[0];
    EXPECT_EQ(toText(found.input), toText(finding.input));
    EXPECT_EQ(found.output, finding.output);
    EXPECT_TRUE(found.known);
    EXPECT_EQ(found.failure.focus.tick, 7U);
    EXPECT_EQ(found.failure.focus.call, "length");
    EXPECT_EQ(found.failure.marks.value_or(Marks{}).expected.z, 3);
    EXPECT_THROW(Wire::decode<Message>("ab"), std::runtime_error);
}

}  // namespace
}  // namespace arcwalk::properties::detail
