#include <map>
#include <string>

#include <gtest/gtest.h>

#include <arcwalk/rom/branch.h>

#include "support/retail.h"

namespace arcwalk::rom {
namespace {

using RetailReading = test::SharedData;
using test::parseId;

TEST_F(RetailReading, EveryMapHasItsCountsAndIsWrittenBackByteForByte) {
    for (const test::Row& row : test::readTable("retail/maps.tsv")) {
        SCOPED_TRACE(row.at("map"));
        const Bytes file = test::retailFile(row.at("map"));
        const Bytes payload = *unpack(file);
        Romlist romlist = *readRomlist(file);
        EXPECT_EQ(payload.size(), std::stoul(row.at("bytes")));
        EXPECT_EQ(romlist.objects.size(), std::stoul(row.at("objects")));
        EXPECT_EQ(curvePoints(romlist).size(), std::stoul(row.at("curve_points")));
        for (Object& object : romlist.objects) {
            if (const auto point = toCurvePoint(object)) object = toObject(*point);
        }
        EXPECT_TRUE(*writePayload(romlist) == payload);
        EXPECT_TRUE(*unpack(payload) == payload);
        EXPECT_TRUE(*unpack(*packZlb(payload)) == payload);
        EXPECT_FALSE(hasStoredBlock(file));
        EXPECT_EQ(whyNotLoadable(*packZlb(payload)), "");
    }
}

TEST_F(RetailReading, TheNextPointIsTheGames) {
    std::map<std::string, std::map<ObjectId, CurvePoint>> maps;
    Random random;
    for (const test::Row& row : test::readTable("vectors/next_point.tsv")) {
        auto& points = maps[row.at("map")];
        if (points.empty()) {
            for (const CurvePoint& point :
                 curvePoints(*readRomlist(test::retailFile(row.at("map"))))) {
                points[point.id] = point;
            }
        }
        const Branch branch{
            row.at("direction") == "forward" ? Direction::Forward : Direction::Backward,
            parseId(row.at("came_from")), std::stoi(row.at("path_index"))};
        ASSERT_EQ(*nextPoint(points.at(parseId(row.at("id"))), branch, random),
                  parseId(row.at("next")))
            << testing::PrintToString(row);
    }
}

}  // namespace
}  // namespace arcwalk::rom
