// The rows of ARCWALK_BENCHMARK: their work and their errors. Nothing here is timed.
#include <algorithm>

#include <gtest/gtest.h>

#include <arcwalk/properties/detail/workload.h>

#include "arcwalk_adapters.h"
#include "laws/path/kind.h"

namespace arcwalk::properties {
namespace {

using detail::Row, detail::rowsOf, detail::subjectOf;
using Sizes = std::vector<std::size_t>;

Row rowOf(const Subject& subject, const std::string& name) {
    const std::vector<Row> rows = rowsOf(subject);
    return rows.at(std::ranges::find(rows, '/' + name, &Row::name) - rows.begin());
}

std::string worksOf(const Subject& subject) {
    std::string names;
    for (const Row& row : rowsOf(subject)) {
        if (row.name.ends_with("/yours")) names += row.name.substr(0, row.name.rfind('/'));
    }
    return names;
}

template <class Adapter>
Subject everydays(Shape shape = Shape::Unspecified) {
    Subject subject = subjectOf<Adapter>("");
    subject.traits = everyday();
    subject.traits.shape = shape;
    return subject;
}

TEST(Timing, EachCapabilityAndPacingHasARow) {
    Subject walker = everydays<subjects::Walker3>();
    walker.traits.pacings = {PathPacing::Kind::Eased};
    EXPECT_EQ(worksOf(walker),
              "/build/lookup/facing/up/batch/closest/closest_within/reverse/slice/spline/walk_eased"
              "/batch_eased/cursor_eased/pause/stop/restart/seek/repath/copy");
    EXPECT_EQ(worksOf(everydays<subjects::Spline>()), "/build/lookup/facing");
    EXPECT_EQ(worksOf(everydays<subjects::Following2>()),
              "/build/update/facing/finished/set_speed/reached");
}

// Chords are exact on a polyline, so any error beyond rounding would be in the row's own sums.
TEST(Timing, EverySideOfEveryRowGivesTheTrueAnswers) {
    for (Subject subject : {everydays<subjects::Walker3>(), everydays<subjects::Following3>()}) {
        subject.traits.maxDegree = CurveDegree::Linear;
        for (const Row& row : rowsOf(subject)) EXPECT_LT(row.workload(4).error, 0.01) << row.name;
    }
}

TEST(Timing, AWrongAnswerShowsAsAnError) {
    const Subject walker = everydays<subjects::Walker2>();
    for (const char* work :
         {"build", "lookup", "batch", "walk_speed", "walk_eased", "walk_tween"}) {
        EXPECT_GT(rowOf(walker, work + std::string("/chords")).workload(4).error, 0.1) << work;
        EXPECT_LT(rowOf(walker, work + std::string("/yours")).workload(4).error, 0.01) << work;
    }
}

TEST(Timing, TheSizesGoBeyondOnlyTheDefaultLimit) {
    Subject subject = everydays<subjects::Spline>();
    EXPECT_EQ(rowOf(subject, "lookup/yours").segments, (Sizes{4, 64, 4096}));
    subject.traits.maxSegments = 20;
    subject.traits.minWaypoints = 7;
    EXPECT_EQ(rowOf(subject, "lookup/arcwalk").segments, (Sizes{6, 20}));
    subject.traits = everyday();
    subject.traits.routes = {{{0, 0}, {9, 0}}, {{0, 0}, {9, 0}, {9, 9}}};
    EXPECT_EQ(rowOf(subject, "lookup/yours").segments, Sizes{2});
}

TEST(Timing, ThePathIsWithinTheTraits) {
    Traits onAGrid = everyday();
    onAGrid.grid = 32;
    Traits withLongLegs = everyday();
    withLongLegs.minLeg = 500;
    for (const Traits& traits : {onAGrid, withLongLegs, everyday().inMetres()}) {
        Subject subject = everydays<subjects::Spline>();
        subject.traits = traits;
        subject.calls.path = [plain = subject](const Curve3& curve) {
            EXPECT_TRUE(detail::admits(plain, curve)) << toText({.curve = curve});
            return plain.calls.path(curve);
        };
        EXPECT_GT(rowOf(subject, "lookup/yours").workload(64).calls, 0U);
    }
}

TEST(Timing, AFollowerIsTimedAlongMostOfALongPath) {
    static float furthest = 0;
    struct Watched : subjects::Following2 {
        using Following2::Following2;
        void update(double seconds) {
            Following2::update(seconds);
            furthest = std::max(furthest, distance() / table().length());
        }
    };
    rowOf(everydays<Watched>(Shape::Polyline), "update/yours").workload(4096);
    EXPECT_GT(furthest, 0.9);
}

TEST(Timing, AnUndeclaredShapeIsTakenForTheNearest) {
    const Row spline = rowOf(everydays<subjects::Spline>(), "lookup/yours");
    EXPECT_LT(spline.workload(64).error, 0.01);
    EXPECT_EQ(spline.workload(64).caveat, " (taken for Catmull-Rom, alpha 0.5)");
    EXPECT_EQ(rowOf(everydays<subjects::Following2>(), "update/yours").workload(4).caveat,
              " (taken for a polyline)");
}

TEST(Timing, ATimeIsGivenBesideArcwalksAndBesideTheLastSize) {
    const std::vector<Row> rows = rowsOf(everydays<subjects::Spline>());
    rows.at(0).compare(4096, 2);
    rows.at(3).compare(64, 1);
    EXPECT_EQ(rows.at(3).compare(4096, 50), "25x arcwalk's time, 50x that on 64");
}

}  // namespace
}  // namespace arcwalk::properties
