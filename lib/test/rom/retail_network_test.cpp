#include <algorithm>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/network.h>
#include <arcwalk/rom/shape.h>

#include "support/retail.h"

namespace arcwalk::rom {
namespace {

using RetailNetwork = test::SharedData;
using test::parseId;

Romlist retailMap(const std::string& name) { return *readRomlist(test::retailFile(name)); }

std::vector<Romlist> retailMaps() {
    std::vector<Romlist> maps;
    for (const test::Row& row : test::readTable("retail/maps.tsv")) {
        maps.push_back(retailMap(row.at("map")));
    }
    return maps;
}

Vec3 position(const test::Row& row, const std::string& suffix) {
    return {std::stof(row.at("x" + suffix)), std::stof(row.at("y" + suffix)),
            std::stof(row.at("z" + suffix))};
}

TEST_F(RetailNetwork, LinksHaveTheGamesShape) {
    const Network network(retailMaps());
    for (const test::Row& row : test::readTable("vectors/links.tsv")) {
        SCOPED_TRACE(row.at("from") + " to " + row.at("to"));
        const Curve3 link =
            linkCurve(*network.find(parseId(row.at("from"))), *network.find(parseId(row.at("to"))));
        const double length = std::stod(row.at("length"));
        ASSERT_NEAR(link.length(), length, std::max(1e-5 * length, 0.01));
        for (const Vec3 miss :
             {link.at(0.25f) - position(row, "_25"), link.at(0.5f) - position(row, "_50")}) {
            ASSERT_LE(std::max({std::abs(miss.x), std::abs(miss.y), std::abs(miss.z)}), 0.01f);
        }
    }
}

TEST_F(RetailNetwork, TheNearestPointIsTheGames) {
    for (const test::Row& row : test::readTable("vectors/nearest.tsv")) {
        const auto byte = [&](const char* column) {
            return static_cast<std::uint8_t>(parseId(row.at(column)));
        };
        PointQuery query{position(row, "")};
        if (row.at("type") != "any") query.types = {byte("type")};
        if (row.at("action") != "any") query.action = byte("action");
        const Network network(curvePoints(retailMap(row.at("map"))));
        const CurvePoint* found = network.nearest(query);
        ASSERT_EQ(found != nullptr ? found->id : noLink, parseId(row.at("id")))
            << testing::PrintToString(row);
    }
}

TEST_F(RetailNetwork, AllMapsTogetherHaveTheKnownFindings) {
    std::map<std::string_view, int> counts;
    for (const Finding& finding : check(retailMaps())) ++counts[ruleInfo(finding.rule).name];
    const std::map<std::string_view, int> known{
        {"one-way-link", 2}, {"direction-conflict", 8}, {"doubles-back", 23}, {"dead-end", 139}};
    EXPECT_EQ(counts, known);
}

TEST_F(RetailNetwork, NoMapAloneHasAnError) {
    for (const Romlist& map : retailMaps()) {
        EXPECT_EQ(std::ranges::count(check({&map, 1}), Severity::Error, &Finding::severity), 0);
    }
    const auto findings = check(std::vector{retailMap("capeclaw")});
    EXPECT_EQ(std::ranges::count(findings, Rule::DanglingLink, &Finding::rule), 6);
}

}  // namespace
}  // namespace arcwalk::rom
