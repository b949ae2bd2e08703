#include <string>

#include <gtest/gtest.h>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/network.h>

#include "support/networks.h"

namespace arcwalk::rom {
namespace {

using test::mapOf;
using test::point;

/// Each finding as "rule id", but for dead ends, which most small maps have.
std::string found(const Romlist& map) {
    std::string text;
    for (const Finding& finding : check({&map, 1})) {
        if (finding.rule == Rule::DeadEnd) continue;
        text += (text.empty() ? "" : ", ") + std::string(ruleInfo(finding.rule).name) + " " +
                (finding.place.id ? idText(*finding.place.id) : "map");
    }
    return text;
}

TEST(Check, TheRulesAreListedInOrder) {
    ASSERT_EQ(rules().size(), 14U);
    for (const RuleInfo& info : rules()) EXPECT_EQ(&ruleInfo(info.rule), &info);
}

TEST(Check, ASoundLoopHasNoFindings) {
    EXPECT_TRUE(check(std::vector{mapOf(test::triangle())}).empty());
}

TEST(Check, FaultsOfARecord) {
    EXPECT_EQ(found({{{.type = curvePointType, .id = 1, .parameters = Bytes(24)}}}),
              "short-record 0x1");
    EXPECT_EQ(found({{{.type = 0x491, .id = 1}, {.type = -0x491, .id = 2}, {.id = 2}}}),
              "untranslated-type 0x1, untranslated-type 0x2");
    EXPECT_EQ(found(mapOf({point(0x7FFF'FFFF, {}), point(0x8000'0000, {})})),
              "negative-id 0x80000000");
    EXPECT_EQ(found(mapOf({point(1, {0, 0, test::notANumber}, {2}), point(2, {}, {}, {1})})),
              "non-finite-position 0x1");
}

TEST(Check, ADuplicateIdNamesBothRecordsAcrossMaps) {
    const auto findings =
        check(std::vector{mapOf({point(1, {}), point(2, {})}), mapOf({point(2, {})})});
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].rule, Rule::DuplicateId);
    EXPECT_EQ(findings[0].place, (Place{1, 0, 2}));
    EXPECT_EQ(findings[0].other, (Place{0, 52, 2}));
}

TEST(Check, TheGamesLimitsAreExact) {
    std::vector<CurvePoint> points;
    for (ObjectId id = 0; id < 1300; ++id) points.push_back(point(id, {}));
    EXPECT_EQ(found(mapOf(points)), "payload-too-large map");
    points.push_back(point(1300, {}));
    EXPECT_EQ(found(mapOf(points)), "payload-too-large map, too-many-points map");

    Romlist map{std::vector<Object>(2730)};
    map.objects[0].parameters.resize(12);
    EXPECT_EQ(found(map), "");
    map.objects[0].parameters.resize(16);
    EXPECT_EQ(found(map), "payload-too-large map");
}

TEST(Check, FaultsOfALinkAreReportedOnce) {
    const Vec3 away{5, 0, 0};
    EXPECT_EQ(found(mapOf({point(1, {}, {1, 1})})), "self-link 0x1");
    EXPECT_EQ(found(mapOf({point(1, {}), point(2, away, {1})})), "one-way-link 0x2");
    EXPECT_EQ(found(mapOf({point(2, {}, {1}), point(1, away, {2})})), "direction-conflict 0x1");
    EXPECT_EQ(found(mapOf({point(1, {}, {}, {2}), point(2, away, {}, {1})})),
              "direction-conflict 0x1");
    EXPECT_EQ(found(mapOf({point(1, {}, {2}), point(2, {}, {}, {1})})), "zero-length-link 0x1");
    EXPECT_EQ(found(mapOf({point(1, {}), point(2, {}, {1})})),
              "one-way-link 0x2, zero-length-link 0x2");
}

TEST(Check, ADanglingLinkIsOnlyAWarningFromTypesThatCrossMaps) {
    for (const int type : {0x23, 0x24, 0x26}) {
        CurvePoint from = point(1, {}, {2});
        from.type = static_cast<std::uint8_t>(type);
        const auto findings = check(std::vector{mapOf({from})});
        ASSERT_EQ(findings.size(), 1U);
        EXPECT_EQ(findings[0].rule, Rule::DanglingLink);
        EXPECT_EQ(findings[0].severity, type == 0x23 ? Severity::Error : Severity::Warning);
    }
}

TEST(Check, ALinkDoublesBackByMoreThanTenUnits) {
    // Both tangents point back along the chord, so the link backs up at each end.
    const auto withMagnitude = [](std::uint8_t magnitude) {
        std::vector points{point(1, {0, 0, 100}, {2}), point(2, {}, {}, {1})};
        points[0].magnitude = points[1].magnitude = magnitude;
        return mapOf(points);
    };
    EXPECT_EQ(found(withMagnitude(40)), "");
    EXPECT_EQ(found(withMagnitude(60)), "doubles-back 0x1");
    EXPECT_EQ(check(std::vector{withMagnitude(200)}).at(0).message,
              "link 1, to 0x2, travels 59 units back on a chord of 100");
}

TEST(Check, ADeadEndHasLinksButNoneForward) {
    std::vector points = test::ell();
    points.push_back(point(4, {}));
    const auto findings = check(std::vector{mapOf(points)});
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].rule, Rule::DeadEnd);
    EXPECT_EQ(findings[0].place, (Place{0, 104, 3}));
}

}  // namespace
}  // namespace arcwalk::rom
