// The reader of replies, and of the one to hello.
#include <cmath>

#include <gtest/gtest.h>

#include "pipe/link.h"

namespace arcwalk::properties::detail {
namespace {

using namespace std::chrono_literals;

const std::string path = R"("kind": "path", "input": "segments", "dimensions": 2)";

Subject greeted(const std::string& members) {
    return readHello(Reply('{' + members + '}').fields()).subject;
}

std::string refusal(const std::string& members) {
    try {
        greeted(members);
    } catch (const ProtocolError& error) {
        return error.what();
    }
    return "";
}

double numberIn(const std::string& text) {
    return Reply("{\"n\": " + text + '}').fields()["n"].number();
}

TEST(Reply, ReadsNumbersAsEachLanguageSpellsThem) {
    for (const char* text : {"null", "NaN", "nan", "-nan", "\"NaN\""})
        EXPECT_TRUE(std::isnan(numberIn(text))) << text;
    for (const char* text : {"Infinity", "inf", "+inf", "\"Infinity\""})
        EXPECT_EQ(numberIn(text), INFINITY) << text;
    for (const char* text : {"-Infinity", "-inf", "\"-inf\""})
        EXPECT_EQ(numberIn(text), -INFINITY) << text;
    for (const char* text : {"nano", "\"1\"", "true", "[1]", "1 2"})
        EXPECT_THROW(numberIn(text), ProtocolError) << text;
}

TEST(Reply, LeavesStringsAlone) {
    EXPECT_EQ(Reply(R"({"s": "a \" NaN \\", "n": NaN})").fields()["s"].text(), "a \" NaN \\");
}

TEST(Reply, MayBeNested64DeepAndNoMore) {
    const auto nested = [](std::size_t depth) {
        return "{\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + '}';
    };
    EXPECT_NO_THROW(Reply{nested(64)});
    EXPECT_THROW(Reply{nested(65)}, ProtocolError);
}

TEST(Hello, GivesTraitsOverTheEverydayOnes) {
    const Subject subject = greeted(R"("kind": "follower", "input": "waypoints", "dimensions": 3.0,
        "can": ["reached"], "traits": {"tolerance": 2, "shape": "Polyline", "ends": ["Wrap"],
        "maxDegree": "Quadratic", "maxPeriod": 0.05, "maxTime": "Infinity", "exact": true,
        "maxTicks": "9007199254740993", "waivers": [{"law": "a/b", "reason": "c"}]})");
    const Traits& traits = subject.traits;
    EXPECT_TRUE(subject.kind == Kind::Follower && subject.takesWaypoints && traits.exact);
    EXPECT_EQ(subject.dimensions, 3);
    EXPECT_TRUE(subject.capabilities.has(Capability::Reached));
    EXPECT_FALSE(subject.capabilities.has(Capability::Facing));
    EXPECT_EQ(traits.tolerance, 2);
    EXPECT_EQ(traits.lengthSlack, everyday().lengthSlack);
    EXPECT_EQ(traits.shape, Shape::Polyline);
    EXPECT_EQ(traits.maxDegree, CurveDegree::Quadratic);
    EXPECT_TRUE(traits.ends.has(Ends::Wrap) && !traits.ends.has(Ends::Stop));
    EXPECT_EQ(traits.maxPeriod, 50ms);
    EXPECT_EQ(traits.maxTime, std::chrono::nanoseconds::max());
    EXPECT_EQ(traits.maxTicks, 9007199254740993U);
    EXPECT_EQ(traits.waivers.at(0).reason, "c");
}

TEST(Hello, TakesItsOwnTraitsInTheUnitsOfItsPreset) {
    const Traits traits = greeted(path + R"(, "preset": "metres", "traits": {"minLeg": 0.5,
        "lag": 0.02, "pace": "AtMost", "routes": [[[0, 0], [3, 4]]]})")
                              .traits;
    EXPECT_EQ(traits.tolerance, 0.005);
    EXPECT_EQ(traits.maxSpeed, 20);
    EXPECT_EQ(traits.minLeg, 0.5);
    EXPECT_EQ(traits.lag, 20ms);
    EXPECT_EQ(traits.pace, Traits::Pace::AtMost);
    EXPECT_EQ(traits.routes, (std::vector<std::vector<Vec3>>{{{0, 0}, {3, 4}}}));
}

TEST(Hello, RefusesWhatItDoesNotKnow) {
    for (const auto& [members, expected] :
         std::initializer_list<std::pair<const char*, const char*>>{
             {R"("cans": [])", "no key \"cans\""},
             {R"("can": ["setSpeed"])", "\"facing\", \"closest\""},
             {R"("can": ["up"])", "3 dimensions"},
             {R"("preset": "meters")", "\"metres\""},
             {R"("traits": {"routes": [[0, 0], [3, 4]]})", "routes"},
             {R"("protocol": 2)", "the only version"},
             {R"("traits": {"tolerence": 1})", "not \"tolerence\""},
             {R"("traits": {"tolerance": null})", "\"Infinity\", in tolerance"},
             {R"("traits": {"tolerance": -1})", "0 or more"},
             {R"("traits": {"maxLoops": 1e10})", "to 4294967295"},
             {R"("traits": {"outside": "clamp"})", "\"Clamp\""}}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, expected, refusal(path + ", " + members));
    }
    EXPECT_EQ(refusal(R"("kind": "path")"), "expected the key \"input\" in the reply");
}

}  // namespace
}  // namespace arcwalk::properties::detail
