// Paths of declared designs, and the input that a game may confine them to.
#include <cmath>

#include "cases/cases.h"
#include "faults/plain_road.h"
#include "in_process.h"
#include "laws/path/kind.h"

namespace arcwalk::properties {
namespace {

using faults::RoadPlan;
using faults::RoadSlip;
using faults::roadSubject;
using Design = RoadPlan::Design;
using Edit = void (*)(Traits&);

const std::vector<std::vector<Vec3>> levels{
    {{0, 0}, {320, 0}, {320, 160}, {64, 160}, {64, 480}, {640, 480}},
    {{32, 32}, {32, 256}, {256, 256}, {256, 32}, {32, 32}}};

const auto layouts = std::to_array<Edit>({
    [](Traits& t) { t.minScale = 100; },
    [](Traits& t) { t.minScale = t.maxCoordinate = 1000; },
    [](Traits& t) { t.minLeg = 40; },
    [](Traits& t) { t.grid = 32; },
    [](Traits& t) { t.routes = levels; },
    [](Traits& t) {
        t.routes = {{{0, 0}, {30, 40}}};
    },
    [](Traits& t) {
        t.maxCoordinate = 2000;
        t.minLeg = t.grid = 500;
    },
    [](Traits& t) {
        t.minLeg = 50;
        t.grid = 32;
        t = t.inMetres();
    },
    [](Traits& t) {
        t.minLeg = t.grid = 32;
        t.routes = levels;
        t = t.inMetres();
    },
});

class Layouts : public ::testing::TestWithParam<int> {
protected:
    static std::vector<Subject> confined() {
        Subject game = walkerSubject<subjects::Walker2>("Game");
        game.traits = everyday();
        game.traits.openEnds = OpenEnds::Mirrored;
        std::vector all{game, walkerSubject<subjects::Walker3>("Strict"), roadSubject("Road", {})};
        for (Subject& subject : all) subject = with(subject, layouts.at(GetParam()));
        all[1].traits.tolerance = subjects::Walker3::traits().tolerance;  // In any unit.
        all[1].traits.maxSegments = 256;
        return all;
    }
};

TEST_P(Layouts, HoldEveryLawsCases) {
    for (const Subject& subject : confined()) {
        for (const Law& law : laws()) {
            Entropy entropy(1);
            for (int i = 0; i < 100 && !whySkipped(law, subject); ++i) {
                const Case c = detail::drawCase(law, entropy, subject);
                ASSERT_TRUE(c.curve.empty() ? detail::admits(subject, c)
                                            : detail::suits(subject, c))
                    << subject.name << ' ' << law.name << '\n'
                    << toText(c);
            }
        }
    }
}

TEST_P(Layouts, StarveNoLawAndRaiseNoAlarm) {
    for (const Subject& subject : confined()) EXPECT_TRUE(passes(subject));
}

TEST_P(Layouts, HideNoGrossFault) {
    for (const RoadSlip slip :
         {RoadSlip::TenthTooLong, RoadSlip::FacesBackward, RoadSlip::ClosestIsAWaypoint}) {
        const Subject road = with(roadSubject("", {.slip = slip}), layouts.at(GetParam()));
        const std::vector<LawResult> results = runAll(road, {.cases = 30, .shrink = false});
        EXPECT_GT(std::ranges::count(results, Status::Broken, &LawResult::status), 0);
    }
}

INSTANTIATE_TEST_SUITE_P(PathDesigns, Layouts,
                         ::testing::Range(0, static_cast<int>(layouts.size())));

Case caseOf(const std::string& lines) { return *parseCase("arcwalk-case 2\n" + lines); }

TEST(PathDesigns, InputOutsideTheLayoutIsRefused) {
    const auto takes = [](Edit edit, const char* lines) {
        return detail::admits(with(pathSubject<subjects::Walker2>(""), edit), caseOf(lines));
    };
    const Edit minLeg = [](Traits& t) { t.minLeg = 5; };
    EXPECT_TRUE(takes(minLeg, "line 3,4\nquadratic 3,10 3,4"));
    EXPECT_FALSE(takes(minLeg, "line 3,4\nline 3,8"));
    EXPECT_FALSE(takes(minLeg, "point 0,0\npoint 0,0"));
    const Edit grid = [](Traits& t) { t.grid = 0.1; };
    EXPECT_TRUE(takes(grid, "line 0.3,0\nline 0.3,-0.7"));
    EXPECT_FALSE(takes(grid, "line 0.35,0"));
    EXPECT_FALSE(takes(grid, "line 1,1"));
    EXPECT_FALSE(takes(grid, "quadratic 1,0 1,1"));
    const Edit routes = [](Traits& t) { t.routes = levels; };
    EXPECT_TRUE(takes(routes, "move 320,0\nline 320,160\nline 64,160"));
    EXPECT_FALSE(takes(routes, "line 320,160"));
    EXPECT_FALSE(takes(routes, "move 320,0\nline 0,0"));
}

TEST(PathDesigns, AnAbsurdLayoutIsRefusedByName) {
    const std::initializer_list<std::pair<Traits, const char*>> absurd{
        {{.minLeg = 300}, "minLeg must be at most"},
        {{.grid = 300}, "grid must be at most"},
        {{.routes = {std::vector<Vec3>{}}}, "fewest waypoints"},
        {{.minWaypoints = 6, .routes = levels}, "fewest waypoints"},
        {{.maxSegments = 4, .routes = levels}, "maxSegments"},
        {{.routes = {{{0, 0}, {NAN, 0}}}}, "finite"},
        {{.routes = {{{0, 0}, {9, 0, 1}}}}, "z of 0"},
        {{.maxCoordinate = 500, .routes = levels}, "maxCoordinate"},
        {{.grid = 64, .routes = levels}, "on the grid"},
        {{.grid = 1, .routes = {{{0, 0}, {3, 4}}}}, "along an axis"},
        {{.minLeg = 200, .routes = levels}, "minLeg"},
        {{.minScale = 300, .routes = levels}, "minScale"},
        {{.routes = {{{1, 1}, {1, 1}}}}, "some length"}};
    for (Subject subject : {roadSubject("", {}), walkerSubject<subjects::Walker2>("")}) {
        for (const auto& [traits, words] : absurd) {
            subject.traits = traits;
            EXPECT_NE(detail::problemWithTraits(subject).value_or("").find(words),
                      std::string::npos)
                << words;
        }
    }
}

TEST(PathDesigns, ALawThatALayoutRulesOutNamesIt) {
    const auto why = [](const char* law, Edit edit) {
        return whySkipped(*findLaw(law), with(walkerSubject<subjects::Walker2>(""), edit));
    };
    EXPECT_EQ(why("degenerate/point_has_no_length", [](Traits& t) { t.minLeg = 1; }),
              "the adapter's Traits::minLeg rules it out");
    EXPECT_EQ(why("arc_length/scales", [](Traits& t) { t.routes = levels; }),
              "the adapter's Traits::routes rules it out");
    EXPECT_EQ(why("arc_length/point_is_true", [](Traits& t) { t.cornerRadius = 1; }),
              "the adapter's Traits::cornerRadius rules it out");
}

TEST(PathDesigns, ShrinkingKeepsWithinTheTraits) {
    const Subject backward = roadSubject("", {.slip = RoadSlip::FacesBackward});
    for (const Edit edit : layouts) {
        const Subject subject = with(backward, edit);
        const Case shown = run("facing/follows_tangent", subject).findings.at(0).input;
        EXPECT_EQ(shown.curve.count(), 1U) << toText(shown);
        EXPECT_GE(
            shown.curve.length(),
            static_cast<float>(std::max(subject.traits.minScale, 0.999 * subject.traits.minLeg)));
    }
}

TEST(PathDesigns, ARouteShrinksToTheRunThatFails) {
    const Subject subject = with(roadSubject("", {}), [](Traits& t) { t.routes = levels; });
    Case smallest{.curve = detail::polylineOf(levels[0], false)};
    detail::shrink(subject, Case(smallest), [&](const Case& c) {
        const bool fails = c.curve.count() >= 3 && c.curve.segments.back().p1 == levels[0].back();
        if (fails) smallest = c;
        return fails;
    });
    EXPECT_EQ(detail::waypointsOf(smallest.curve),
              std::vector(levels[0].begin() + 2, levels[0].end()));
}

TEST(PathDesigns, ASavedCaseBelowMinScaleStillReplays) {
    const Subject subject = with(roadSubject("", {.slip = RoadSlip::FacesBackward}), layouts[0]);
    EXPECT_EQ(
        run("facing/follows_tangent", subject, {.onlyCase = caseOf("waypoint 0,0\nwaypoint 0,1")})
            .status,
        Status::Broken);
}

TEST(PathDesigns, RoutesOftenComeByTheirEndAndCrossWhereHeadingsWrap) {
    int comeBy = 0;
    int cross = 0;
    Entropy entropy(1);
    for (int i = 0; i < 1000; ++i) {
        const Curve3 curve = detail::anyCurve(entropy, roadSubject("", {}));
        if (curve.closed || curve.count() < 2) continue;
        const Vec3 end = curve.segments.back().p1;
        const auto isMidway = [&](const CurveSegment3& s) {
            return s.p0 != s.p1 && (s.p0 + s.p1) / 2 == end;
        };
        comeBy += std::ranges::any_of(curve.segments, isMidway) ? 1 : 0;
        const Vec3 a = curve.segments[0].p1 - curve.segments[0].p0;
        const Vec3 b = curve.segments[1].p1 - curve.segments[1].p0;
        cross += std::abs(std::atan2(a.y, a.x) - std::atan2(b.y, b.x)) > 5.7f ? 1 : 0;
    }
    EXPECT_GE(comeBy, 15);
    EXPECT_GE(cross, 20);
}

class SoundRoads : public ::testing::TestWithParam<int> {};

Subject undeclared(Subject subject) {
    return with(std::move(subject), [](Traits& t) { t.shape = Shape::Unspecified; });
}

// Our own spline, with every member that a path may have, and no shape declared.
Subject ourSpline(const char* name, const Traits& traits) {
    Subject subject = pathSubject<subjects::Walker3>(name);
    subject.traits = traits;
    subject.takesWaypoints = true;
    subject.calls.path = [build = subject.calls.path](const Curve3& legs) {
        return build(Curve3::throughPoints(detail::waypointsOf(legs), legs.closed, 0.5f));
    };
    return subject;
}

std::vector<Subject> soundRoads() {
    Subject segments = walkerSubject<subjects::Walker2>("SegmentsWithARadius");
    segments.traits = everyday();
    segments.traits.cornerRadius = 3;
    segments.capabilities.set(Capability::Spline, false);
    return {roadSubject("Straight", {}),
            roadSubject("Pixels", {.pixel = 0.25}),
            roadSubject("Rounded", {Design::Rounded}),
            undeclared(roadSubject("RoundedAndUndeclared", {Design::Rounded})),
            roadSubject("BlendedFacing", {Design::BlendedFacing}),
            roadSubject("BSpline", {Design::BSpline}),
            roadSubject("Uneven", {.design = Design::CatmullRom, .unevenness = 0.3}),
            roadSubject("Wraps", {.design = Design::CatmullRom, .wrapsIfClosed = true}),
            with(roadSubject("WrapsAndDeclared", {.wrapsIfClosed = true}),
                 [](Traits& t) { t.shape = Shape::Polyline; }),
            with(roadSubject("Metres", {Design::CatmullRom}), [](Traits& t) { t = t.inMetres(); }),
            with(roadSubject("RoundedOnAGrid", {Design::Rounded}),
                 [](Traits& t) { t.minLeg = t.grid = 32; }),
            with(roadSubject("BSplineOnRoutes", {Design::BSpline}),
                 [](Traits& t) { t.routes = levels; }),
            segments,
            ourSpline("Ours", everyday()),
            ourSpline("OursAndStrict", {})};
}

TEST_P(SoundRoads, PassOnTwentySeeds) {
    EXPECT_TRUE(passesOnTwentySeeds(soundRoads().at(GetParam())));
}

INSTANTIATE_TEST_SUITE_P(PathDesigns, SoundRoads,
                         ::testing::Range(0, static_cast<int>(soundRoads().size())));

TEST(OnPurpose, NamesTheOneTraitThatAPathLacks) {
    const auto lacking = [](const RoadPlan& plan) {
        return declarationFor(with(roadSubject("", plan), [](Traits& t) {
            t.cornerRadius = 0;
            t.outside = Outside::Clamp;
        }));
    };
    EXPECT_EQ(lacking({.wrapsIfClosed = true}), "outside = Outside::WrapIfClosed");
    EXPECT_EQ(lacking({Design::Rounded}).substr(0, 15), "cornerRadius = ");
    EXPECT_EQ(lacking({Design::BSpline}), "cornerRadius = INFINITY");
    EXPECT_EQ(lacking({Design::CatmullRom, RoadSlip::TenthTooLong}), "none");
    EXPECT_EQ(lacking({Design::CatmullRom, RoadSlip::ClosestIsNaN}), "none");
}

TEST(PathDesigns, ASegmentMayEndInAHookTooSmallForChords) {
    const Subject subject = with(pathSubject<subjects::Walker2>(""), [](Traits& t) {
        t = everyday();
        t.cornerRadius = 3;
    });
    const Case hook = caseOf("quadratic 112,606 113,606");
    EXPECT_EQ(run("facing/follows_tangent", subject, {.onlyCase = hook}).status, Status::Holds);
}

TEST(PathDesigns, AnUnevennessIsOnlyAsGraveAsItIsLarge) {
    const auto findings = [](double unevenness, const std::string& length) {
        Subject road = roadSubject("", {.design = Design::CatmullRom, .unevenness = unevenness});
        road.traits.relativeTolerance = 0;
        const Case line = caseOf("waypoint 0,0\nwaypoint 0," + length);
        return run("own_curve/speed_is_even", road, {.onlyCase = line}).findings;
    };
    EXPECT_TRUE(findings(0.6, "2").empty());
    EXPECT_EQ(findings(0.6, "150").at(0).failure.symptom, detail::Symptom::Inexact);
    EXPECT_EQ(findings(0.6, "2000").at(0).failure.symptom, detail::Symptom::Wrong);
}

TEST(PathDesigns, AHairOutsideAWindowOrASliceIsInexact) {
    struct Hair : subjects::Walker2 {
        using Walker::Walker;
        float closestDistanceWithin(Vec2 /*point*/, float /*from*/, float to) const {
            return to + 0.0015f;
        }
        Hair reversed() const { return *this; }
        Hair slice(float /*from*/, float /*to*/) const {
            return Hair(Curve::line({}, {0, 0.0015f}));
        }
    };
    const Case line = caseOf("line 0,100\nfraction 0.25\nfraction 0.5\npoint 0,100");
    for (const char* law : {"closest/keeps_to_its_window", "slice/backward_crosses_the_seam"}) {
        const LawResult result = run(law, pathSubject<Hair>(""), {.onlyCase = line});
        EXPECT_EQ(result.findings.at(0).failure.symptom, detail::Symptom::Inexact) << law;
    }
}

}  // namespace
}  // namespace arcwalk::properties
