// Right answers from outside the project.
#include <chrono>
#include <cmath>
#include <string>

#include <gtest/gtest.h>

#include <arcwalk/path_walker.h>

#include "support/shared_data.h"

namespace arcwalk {
namespace {

using std::chrono::nanoseconds;
using test::readTable;
using test::split;
using Vectors = test::SharedData;

Easing easingNamed(const std::string& name) {
    int index = 0;
    for (const char* family :
         {"Quad", "Cubic", "Quart", "Quint", "Sine", "Expo", "Circ", "Back", "Elastic", "Bounce"}) {
        for (const std::string way : {"In", "Out", "InOut"}) {
            ++index;
            if (name == way + family) return static_cast<Easing>(index);
        }
    }
    EXPECT_EQ(name, "Linear");
    return Easing::Linear;
}

Curve polyline(const std::string& text) {
    Curve curve;
    const auto points = split(text, ' ');
    const auto point = [&](std::size_t i) {
        const auto xy = split(points[i], ',');
        return Vec2{std::stof(xy.at(0)), std::stof(xy.at(1))};
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        curve.segments.push_back(Curve::line(point(i - 1), point(i)).segments[0]);
    }
    return curve;
}

PathPacing pacingOf(const std::string& text, Tween<float>& tween) {
    const auto words = split(text, ' ');
    if (words[0] == "speed") return PathPacing::speed(std::stof(words[1]));
    if (words[0] == "eased")
        return PathPacing::eased(nanoseconds{std::stoll(words[1])}, easingNamed(words[2]));
    if (words.size() == 1) return {.kind = PathPacing::Kind::DistanceTween};
    tween.from = std::stof(words[1]);
    for (std::size_t i = 2; i < words.size(); ++i) {
        const auto leg = split(words[i], ':');
        tween.then(std::stof(leg[0]), nanoseconds{std::stoll(leg[1])}, easingNamed(leg[2]));
    }
    return PathPacing::distanceTween(tween);
}

PlaybackMode modeOf(const std::string& text) {
    const auto words = split(text, ' ');
    if (words[0] == "single") return PlaybackMode::single();
    if (words[0] == "loop") return PlaybackMode::loopIndefinitely();
    if (words[0] == "for") return PlaybackMode::playForDuration(nanoseconds{std::stoll(words[1])});
    return PlaybackMode::loopNTimes(static_cast<std::uint32_t>(std::stoul(words[1])));
}

TEST_F(Vectors, Walk) {
    for (const auto& row : readTable("vectors/walk.tsv")) {
        SCOPED_TRACE(::testing::PrintToString(row));
        Tween<float> tween;
        const WalkSample sample = sampleWalk(
            polyline(row.at("path")).arcTable(), pacingOf(row.at("pacing"), tween),
            std::stoull(row.at("ticks")),
            {static_cast<TickPeriodNs>(std::stoll(row.at("period_ns")))}, modeOf(row.at("mode")));
        EXPECT_NEAR(sample.distance, std::stod(row.at("distance")), 1e-4);
        EXPECT_NEAR(sample.position.x, std::stod(row.at("x")), 1e-4);
        EXPECT_NEAR(sample.position.y, std::stod(row.at("y")), 1e-4);
        EXPECT_NEAR(sample.facing.x, std::stod(row.at("facing_x")), 1e-5);
        EXPECT_NEAR(sample.facing.y, std::stod(row.at("facing_y")), 1e-5);
        EXPECT_EQ(sample.finished, row.at("finished") == "1");
    }
}

TEST_F(Vectors, Easing) {
    for (const auto& row : readTable("vectors/easing.tsv")) {
        EXPECT_NEAR(ease(easingNamed(row.at("easing")), std::stof(row.at("t"))),
                    std::stod(row.at("value")), 1e-6)
            << row.at("easing") << " at " << row.at("t");
    }
}

TEST_F(Vectors, Cubics) {
    const auto ulp = [](float x) { return double{std::nextafter(x, INFINITY) - x}; };
    for (const auto& row : readTable("vectors/cubics.tsv")) {
        SCOPED_TRACE(row.at("name") + " at " + row.at("fraction"));
        float largest = 0;
        const auto point = [&](const std::string& i) {
            const Vec2 p{std::stof(row.at("x" + i)), std::stof(row.at("y" + i))};
            largest = std::max({largest, std::abs(p.x), std::abs(p.y)});
            return p;
        };
        const ArcLengthTable table =
            Curve::cubic(point("0"), point("1"), point("2"), point("3")).arcTable();
        const double length = std::stod(row.at("length"));
        EXPECT_NEAR(table.length(), length, 1e-6 * length);

        const Vec2 p = table.atDistance(static_cast<float>(length * std::stod(row.at("fraction"))));
        const double tolerance = std::max(std::min(0.001, 1e-4 * length), 4 * ulp(largest));
        EXPECT_LE(std::hypot(p.x - std::stod(row.at("x")), p.y - std::stod(row.at("y"))),
                  tolerance + ulp(table.length()));
    }
}

}  // namespace
}  // namespace arcwalk
