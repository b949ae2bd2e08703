#include <algorithm>
#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

// The case's knots as the subject's spline.
struct Spline {
    explicit Spline(PathTrial& trial) : t(trial) {
        t.require(knots.size() >= fewestWaypoints(t.traits, closed));
    }

    PathTrial& t;
    std::vector<Vec3> knots = t.input.points;
    bool closed = t.input.curve.closed;
    std::size_t segments = closed ? knots.size() : knots.size() - 1;
    // The knots that it runs between.
    std::size_t first = !closed && t.traits.openEnds == OpenEnds::Handles ? 1 : 0;
    std::size_t last = segments - first;
    // A handle reaches up to twice as far out as the knots.
    double tolerance = t.tolerance(2 * largestCoordinate(knots), largestCoordinate(knots));

    Point at(double u) const {
        t.at("at parameter ", u);
        return t.ask("splineAt", t.subject.calls.splineAt, knots, closed, t.input.alpha, u);
    }

    Real leg(std::size_t i) const {
        return oracle::distance(knots[i % knots.size()], knots[(i + 1) % knots.size()]);
    }

    // Whether every segment has a knot interval, so that the textbook formula applies.
    bool isRegular() const {
        bool regular = true;
        for (std::size_t i = 0; regular && i < segments; ++i)
            regular = t.input.alpha == 0 || leg(i) > 0;
        return regular;
    }

    std::vector<double> parameters() const {
        const auto from = static_cast<double>(first);
        const auto to = static_cast<double>(last);
        std::vector<double> found{from + 0.5, to - 0.5, (from + to) / 2 - 0.25};
        for (const float fraction : t.input.fractions)
            found.push_back(from + fraction * (to - from));
        return found;
    }
};

void passesThroughKnots(PathTrial& t) {
    const Spline spline{t};
    for (std::size_t i = spline.first; i <= spline.last; ++i) {
        t.expectPosition("the point", spline.knots[i % spline.knots.size()],
                         spline.at(static_cast<double>(i)), spline.tolerance);
    }
}

void joinsSmoothly(PathTrial& t) {
    const Spline spline{t};
    t.require(spline.isRegular() && spline.segments > 1);
    // Exact for a cubic, from four points a quarter apart; it magnifies their errors 27 times.
    const auto slope = [&](double u, double h) {
        return (spline.at(u + 3 * h) * 2 - spline.at(u + 2 * h) * 9 + spline.at(u + h) * 18 -
                spline.at(u) * 11) *
               (1 / (6 * h));
    };
    for (std::size_t i = spline.first + 1; i < spline.last + (spline.closed ? 1 : 0); ++i) {
        const Real before = std::pow(spline.leg(i - 1), Real{t.input.alpha});
        const Real after = std::pow(spline.leg(i), Real{t.input.alpha});
        const Real shorter = std::min(before, after);
        const Point out = slope(static_cast<double>(i % spline.segments), 0.25) * (shorter / after);
        const Point in = slope(static_cast<double>(i), -0.25) * (shorter / before);
        t.expectPosition("the outgoing velocity, against the incoming,", in, out,
                         2 * 27 * spline.tolerance);
    }
}

void reversesSymmetrically(PathTrial& t) {
    const Spline spline{t};
    Spline back{t};
    std::reverse(back.knots.begin() + (spline.closed ? 1 : 0), back.knots.end());
    for (const double u : spline.parameters()) {
        const Point mirrored = back.at(static_cast<double>(spline.segments) - u);
        t.expectPosition("the reversed spline's point", spline.at(u), mirrored,
                         2 * spline.tolerance);
    }
}

void isCatmullRom(PathTrial& t) {
    const Spline spline{t};
    t.require(spline.isRegular());
    for (const double u : spline.parameters()) {
        Point expected = oracle::splineAt(spline.knots, spline.closed, t.input.alpha, u);
        const bool isOuter =
            !spline.closed && (u < 1 || u > static_cast<double>(spline.segments) - 1);
        if (isOuter && t.traits.openEnds != OpenEnds::Mirrored) {
            // With alpha above 0 a repeated end has no interval, and libraries differ on that.
            if (t.traits.openEnds != OpenEnds::Repeated || t.input.alpha > 0) continue;
            std::vector<Vec3> padded = spline.knots;
            padded.insert(padded.begin(), spline.knots.front());
            padded.push_back(spline.knots.back());
            expected = oracle::splineAt(padded, false, 0, u + 1);
        }
        t.expectPosition("the point", expected, spline.at(u), spline.tolerance);
    }
}

void takesRepeatedKnots(PathTrial& t) {
    const Spline spline{t};
    t.require(t.input.alpha >= 0.5f && !spline.isRegular());
    for (std::size_t i = spline.first; i < spline.last; ++i) {
        const Point middle = spline.at(static_cast<double>(i) + 0.5);
        t.expectPosition("the point, against its segment's start,", spline.knots[i], middle,
                         static_cast<double>(2 * spline.leg(i)) + spline.tolerance);
    }
}

Case longSpline(Entropy& entropy, const Subject& subject) {
    return {.points = waypointsOf(longPath(entropy, subject).curve)};
}

}  // namespace

std::vector<Definition> constructionLaws() {
    return {
        {.name = "construction/passes_through_knots",
         .statement =
             "A spline passes through each knot in turn, and returns to the first if closed.",
         .generate = atTimesLong<splineCase, longSpline>,
         .body = passesThroughKnots,
         .needs = {Capability::Spline}},
        {.name = "construction/joins_smoothly",
         .statement = "A spline has one velocity at each inner knot, and at its seam, unless alpha "
                      "gives a segment no interval.",
         .generate = splineCase,
         .body = joinsSmoothly,
         .needs = {Capability::Spline},
         .ruledOut = lacksRouteWithLegs<2>},
        {.name = "construction/reverses_symmetrically",
         .statement = "The knots in reverse give the same spline in reverse.",
         .generate = splineCase,
         .body = reversesSymmetrically,
         .needs = {Capability::Spline},
         .ruledOut = takesOnlyRoutes},
        {.name = "construction/is_catmull_rom",
         .statement = "A spline is the Catmull-Rom of its alpha, with the open ends that it "
                      "declares, unless alpha gives a segment no interval.",
         .generate = splineCase,
         .body = isCatmullRom,
         .needs = {Capability::Spline}},
        {.name = "construction/takes_repeated_knots",
         .statement =
             "With alpha at least 0.5 and a knot repeated, each segment stays within twice its "
             "chord of its start.",
         .generate = splineCase,
         .body = takesRepeatedKnots,
         .needs = {Capability::Spline},
         .ruledOut = either<when<&Traits::splineAlpha, false>, lacksRepeatedPoints>},
    };
}

}  // namespace arcwalk::properties::detail
