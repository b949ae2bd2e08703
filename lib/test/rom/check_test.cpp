#include <cmath>
#include <string>

#include <gtest/gtest.h>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/network.h>
#include <arcwalk/rom/shape.h>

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

CurvePoint typed(int type, CurvePoint made) {
    made.type = static_cast<std::uint8_t>(type);
    made.tail.resize(usualTailBytes(made.type));
    return made;
}

/// Points 1, 2... of these types, 100 units apart along x, each leading to the next.
std::vector<CurvePoint> chain(std::initializer_list<int> types) {
    std::vector<CurvePoint> points;
    for (const int type : types) {
        const auto id = static_cast<ObjectId>(points.size() + 1);
        const ObjectId next = id < types.size() ? id + 1 : noLink;
        points.push_back(typed(type, point(id, {100.0f * static_cast<float>(id), 0, 0}, {next},
                                           {id > 1 ? id - 1 : noLink})));
    }
    return points;
}

TEST(Check, TheRulesAreListedInOrder) {
    ASSERT_EQ(rules().size(), 30U);
    for (const RuleInfo& info : rules()) EXPECT_EQ(&ruleInfo(info.rule), &info);
    for (const int value : {30, 255}) EXPECT_EQ(ruleInfo(static_cast<Rule>(value)).name, "unknown");
}

TEST(Check, ASoundLoopHasNoFindings) {
    EXPECT_TRUE(check(std::vector{mapOf(test::triangle())}).empty());
}

TEST(Check, EachAxisOfAPositionMustBeFinite) {
    for (const Vec3 position : {Vec3{NAN, 0, 0}, {0, INFINITY, 0}, {0, 0, -INFINITY}})
        EXPECT_EQ(found(mapOf({point(1, position)})), "non-finite-position 0x1");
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
    points.reserve(1300);
    for (ObjectId id = 0; id < 1300; ++id) points.push_back(point(id, {}));
    EXPECT_EQ(found(mapOf(points)), "payload-too-large map");
    points.push_back(point(1300, {}));
    EXPECT_EQ(found(mapOf(points)), "payload-too-large map, too-many-points map");

    Romlist map{std::vector<Object>(2730)};
    map.objects[0].parameters.resize(12);
    EXPECT_EQ(found(map), "");
    map.objects[0].parameters.resize(16);
    EXPECT_EQ(found(map), "payload-too-large map");
    map.objects[0].parameters.resize(39);  // The last record now starts on the limit itself.
    EXPECT_EQ(found(map), "payload-too-large map");

    map.objects.assign(200, {.type = 5});
    EXPECT_EQ(found(map), "");
    map.objects.resize(202, {.type = 5});
    EXPECT_EQ(found(map), "too-many-checkpoints map");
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

TEST(Check, ALinkInASlotMarkedBackwardIsToldOfItsBit) {
    std::vector points{point(1, {}, {noLink, noLink}, {2}), point(2, {5, 0, 0})};
    const auto message = [&] {
        std::vector findings = check(std::vector{mapOf(points)});
        std::erase_if(findings, [](const Finding& each) { return each.rule == Rule::DeadEnd; });
        return findings.at(0).message;
    };
    EXPECT_EQ(message(),
              "link 3, to 0x2, has no link back, and runs backward: its slot's backward bit is set "
              "(4 in the flags)");
    points[1] = point(2, {5, 0, 0}, {}, {1});
    EXPECT_TRUE(message().ends_with("is set (4 in the flags), and so is the far end's (1)"));
}

TEST(Check, ADanglingLinkIsOnlyAWarningFromTypesThatCrossMaps) {
    for (const int type : {0x23, 0x24, 0x26}) {
        const CurvePoint from = point(1, {}, {2});
        const auto findings = check(std::vector{mapOf({typed(type, from)})});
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

TEST(Check, ObjectsComeLooseThenByGroupThenCurves) {
    const auto grouped = [](ObjectId id, std::uint8_t group) {
        return Object{.loading = {0, 0x10, 0, group, 0}, .id = id};
    };
    const Object loose{.loading = {0, 0xEF, 0, 40, 0}, .id = 7};
    const Object checkpoint{.type = 5, .id = 8};
    const Object curve = toObject(point(9, {}));
    EXPECT_EQ(found({{loose, grouped(1, 0), grouped(2, 0), grouped(3, 31), checkpoint, curve,
                      checkpoint}}),
              "");
    EXPECT_EQ(found({{grouped(1, 5), grouped(2, 3), grouped(3, 4)}}), "group-order 0x2");
    EXPECT_EQ(found({{grouped(1, 0), loose, grouped(2, 32)}}), "group-order 0x7, bad-group 0x2");
    EXPECT_EQ(found({{curve, loose}}), "object-after-curves 0x7");
    EXPECT_EQ(found({{checkpoint, loose}}), "object-after-curves 0x7");
    const Romlist misplaced{{curve, loose, grouped(1, 0), checkpoint, grouped(2, 0)}};
    EXPECT_EQ(found(misplaced), "object-after-curves 0x7, object-after-curves 0x2");
    const std::vector findings = check({&misplaced, 1});
    EXPECT_EQ(findings.at(0).message,
              "2 objects from here on follow curve point 0x9, so they never spawn");
    EXPECT_EQ(findings.at(1).message, "the object follows checkpoint 0x8, so it never spawns");
    EXPECT_EQ(found({{loose, toObject(point(7, {}))}}), "shared-id 0x7");
    EXPECT_EQ(found({{Object{}, toObject(point(0, {}))}}), "");
}

TEST(Check, AnOutlineNeedsItsTailAndAWalkGroupOfItsOwn) {
    std::vector points = chain({0x26, 0x26});
    EXPECT_EQ(found(mapOf(points)), "bad-walk-group 0x2");
    EXPECT_EQ(check(std::vector{mapOf({points[0]}), mapOf({points[1]})}).size(),
              1U);  // A dead end.
    points[0].walkGroups[0] = 180;
    EXPECT_EQ(found(mapOf(points)), "");
    points[0].walkGroups[0] = 181;
    points[1].tail.resize(12);
    EXPECT_EQ(found(mapOf(points)), "bad-walk-group 0x1, short-tail 0x2");
}

TEST(Check, ATunnelHasTwoPointsAndAPatrolMore) {
    EXPECT_EQ(found(mapOf(chain({0x1F, 0x1F}))), "");
    EXPECT_EQ(found(mapOf(chain({0x1F, 0x1F, 0x1F}))), "bad-tunnel 0x2");
    EXPECT_EQ(check(std::vector{mapOf(chain({0x1F, 0x1F, 0x1F}))}).at(0).severity,
              Severity::Warning);
    EXPECT_EQ(check(std::vector{mapOf(chain({0x1F}))}).at(0).severity, Severity::Error);
    EXPECT_EQ(found(mapOf(chain({2, 2}))), "short-path 0x1");
    EXPECT_EQ(found(mapOf(chain({2, 2, 2}))), "");
}

TEST(Check, OnlyThePointWithTheOddTypeIsBlamed) {
    EXPECT_EQ(found(mapOf(chain({0x24, 24, 0x24}))), "odd-type 0x2");
    EXPECT_EQ(found(mapOf(chain({0x24, 0x24, 24}))), "odd-type 0x3");
    EXPECT_EQ(found(mapOf(chain({0x24, 24}))), "odd-type 0x1");
    EXPECT_EQ(found(mapOf(chain({3, 2, 3, 0, 0x19}))), "");
}

TEST(Check, TypesThatTheDiscJoinsFitInAnyPair) {
    for (const auto& family : {std::vector{0x02, 0x24, 0x28}, {0x01, 0x19, 0x29, 0x2A}}) {
        for (const int a : family) {
            for (const int b : family)
                EXPECT_EQ(found(mapOf(chain({a, b, a}))), "") << a << ' ' << b;
        }
    }
    EXPECT_EQ(found(mapOf(chain({0x2A, 0x28, 0x2A}))), "odd-type 0x2");
}

TEST(Check, AnEnemysPathNeedsAPointToStartOn) {
    EXPECT_EQ(found(mapOf(chain({3, 3, 3}))), "no-start-point 0x1");
    EXPECT_EQ(found(mapOf(chain({3, 3, 2}))), "");
    EXPECT_EQ(found(mapOf(chain({3}))), "");
    std::vector points = chain({3, 3, 2});
    points.pop_back();  // It may be in another map.
    EXPECT_EQ(found(mapOf(points)), "dangling-link 0x2");
}

TEST(Check, ALinkIsLongOnlyWithinAMap) {
    std::vector points = chain({0, 0});
    points[1].position.x = 10'100;
    EXPECT_EQ(found(mapOf(points)), "");
    points[1].position.x = 10'101;
    EXPECT_EQ(found(mapOf(points)), "long-link 0x1");
    EXPECT_EQ(check(std::vector{mapOf({points[0]}), mapOf({points[1]})}).at(0).rule, Rule::DeadEnd);
}

TEST(Check, PositionsInTwoMapsAreNotCompared) {
    std::vector points = chain({0, 0});
    points[0].magnitude = points[1].magnitude = 127;
    points[0].yaw = points[1].yaw = -64;
    for (const float x : {100.0f, 101.0f}) {
        points[1].position.x = x;
        EXPECT_EQ(found(mapOf(points)), x == 100 ? "zero-length-link 0x1" : "doubles-back 0x1");
        EXPECT_EQ(check(std::vector{mapOf({points[0]}), mapOf({points[1]})}).size(), 1U);
    }
}

TEST(Check, AFewMapsShareTheLimitOfPoints) {
    std::vector<Romlist> maps(3);
    for (ObjectId id = 0; id < 1300; ++id) maps[id % 2].objects.push_back(toObject(point(id, {})));
    EXPECT_TRUE(check(maps).empty());
    maps[2] = mapOf({point(1300, {})});
    EXPECT_EQ(
        check(maps),
        (std::vector<Finding>{
            {Rule::TooManyPoints, Severity::Warning, {2, 0}, {}, check(maps).at(0).message}}));
    maps.emplace_back();
    EXPECT_TRUE(check(maps).empty());
}

TEST(Check, JudgesACameraByItsOwnShape) {
    std::vector points = chain({0x1A, 0x08, 0x08});
    points[1].magnitude = 255;
    points[1].yaw = -64;
    EXPECT_EQ(found(mapOf(points)), "");
}

TEST(Check, APointWithABadIdIsNeverLinkedBackTo) {
    const auto target = point(2, {9, 0, 0});
    EXPECT_EQ(found(mapOf({point(noLink, {}, {2}), target})),
              "negative-id 0xFFFFFFFF, one-way-link 0xFFFFFFFF");
}

TEST(Check, OnlyTheFirstPointWithAnIdSpeaksForItsPair) {
    const CurvePoint twice = point(1, {}, {2});
    EXPECT_EQ(found(mapOf({twice, point(2, {9, 0, 0}, {1}), twice})),
              "direction-conflict 0x1, duplicate-id 0x1");
}

TEST(Check, ADeadEndHasLinksButNoneForward) {
    std::vector points = test::ell();
    points.push_back(point(4, {}));
    const auto findings = check(std::vector{mapOf(points)});
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].rule, Rule::DeadEnd);
    EXPECT_EQ(findings[0].place, (Place{0, 104, 3}));
}

TEST(Check, ALinkInTwoSlotsRunsBothTheirWays) {
    EXPECT_EQ(found(mapOf({point(1, {}, {2}, {2}), point(2, {9, 0, 0}, {1})})),
              "direction-conflict 0x1");
}

}  // namespace
}  // namespace arcwalk::rom
