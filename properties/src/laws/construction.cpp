#include <algorithm>
#include <cmath>

#include "curves.h"
#include "families.h"
#include "trial.h"

namespace arcwalk::properties::detail {
namespace {

// The case's knots as the subject's spline.
struct Spline {
    Trial& t;
    std::vector<Vec3> knots = t.input.points;
    bool closed = t.input.curve.closed;
    std::size_t segments = closed ? knots.size() : knots.size() - 1;
    // A handle reaches up to twice as far out as the knots.
    double tolerance = t.tolerance(2 * largestCoordinate(knots), largestCoordinate(knots));

    Point at(double u) const {
        t.require(knots.size() >= 2);
        t.at("at parameter ", u);
        return t.subject.calls.splineAt(knots, closed, t.input.alpha, u);
    }

    Real leg(std::size_t i) const {
        return oracle::distance(knots[i % knots.size()], knots[(i + 1) % knots.size()]);
    }

    // Whether every segment has a knot interval, so that the textbook formula applies.
    bool isRegular() const {
        bool regular = knots.size() >= 2;
        for (std::size_t i = 0; regular && i < segments; ++i)
            regular = t.input.alpha == 0 || leg(i) > 0;
        return regular;
    }

    std::vector<double> parameters() const {
        std::vector<double> found{0.5, static_cast<double>(segments) - 0.5};
        for (const float fraction : t.input.fractions)
            found.push_back(fraction * static_cast<double>(segments));
        return found;
    }
};

void passesThroughKnots(Trial& t) {
    t.require(t.input.points.size() >= 2);
    const Spline spline{t};
    for (std::size_t i = 0; i <= spline.segments; ++i) {
        t.expectNear("the point", spline.knots[i % spline.knots.size()],
                     spline.at(static_cast<double>(i)), spline.tolerance);
    }
}

void joinsSmoothly(Trial& t) {
    const Spline spline{t};
    t.require(spline.isRegular() && spline.segments > 1);
    // Exact for a cubic, from four points a quarter apart; it magnifies their errors 27 times.
    const auto slope = [&](double u, double h) {
        return (spline.at(u + 3 * h) * 2 - spline.at(u + 2 * h) * 9 + spline.at(u + h) * 18 -
                spline.at(u) * 11) *
               (1 / (6 * h));
    };
    for (std::size_t i = 1; i < spline.segments + (spline.closed ? 1 : 0); ++i) {
        const Real before = std::pow(spline.leg(i - 1), Real{t.input.alpha});
        const Real after = std::pow(spline.leg(i), Real{t.input.alpha});
        const Real shorter = std::min(before, after);
        const Point out = slope(static_cast<double>(i % spline.segments), 0.25) * (shorter / after);
        const Point in = slope(static_cast<double>(i), -0.25) * (shorter / before);
        t.expectNear("the outgoing velocity, against the incoming,", in, out,
                     2 * 27 * spline.tolerance);
    }
}

void reversesSymmetrically(Trial& t) {
    t.require(t.input.points.size() >= 2);
    const Spline spline{t};
    Spline back{t};
    std::reverse(back.knots.begin() + (spline.closed ? 1 : 0), back.knots.end());
    for (const double u : spline.parameters()) {
        const Point mirrored = back.at(static_cast<double>(spline.segments) - u);
        t.expectNear("the reversed spline's point", spline.at(u), mirrored, 2 * spline.tolerance);
    }
}

void isCatmullRom(Trial& t) {
    const Spline spline{t};
    t.require(spline.isRegular());
    for (const double u : spline.parameters()) {
        t.expectNear("the point", oracle::splineAt(spline.knots, spline.closed, t.input.alpha, u),
                     spline.at(u), spline.tolerance);
    }
}

void takesRepeatedKnots(Trial& t) {
    const Spline spline{t};
    t.require(spline.knots.size() >= 2 && t.input.alpha >= 0.5f && !spline.isRegular());
    for (std::size_t i = 0; i < spline.segments; ++i) {
        const Point middle = spline.at(static_cast<double>(i) + 0.5);
        t.expectNear("the point, against its segment's start,", spline.knots[i], middle,
                     static_cast<double>(2 * spline.leg(i)) + spline.tolerance);
    }
}

}  // namespace

std::vector<Definition> constructionLaws() {
    return {
        {.name = "construction/passes_through_knots",
         .statement =
             "A spline passes through each knot in turn, and returns to the first if closed.",
         .generate = splineCase,
         .body = passesThroughKnots,
         .needs = {Capability::Spline}},
        {.name = "construction/joins_smoothly",
         .statement = "A spline has one velocity at each inner knot, and at its seam, unless alpha "
                      "gives a segment no interval.",
         .generate = splineCase,
         .body = joinsSmoothly,
         .needs = {Capability::Spline}},
        {.name = "construction/reverses_symmetrically",
         .statement = "The knots in reverse give the same spline in reverse.",
         .generate = splineCase,
         .body = reversesSymmetrically,
         .needs = {Capability::Spline}},
        {.name = "construction/is_catmull_rom",
         .statement = "A spline is the Catmull-Rom of its alpha, with an open end mirroring its "
                      "neighbour, unless alpha gives a segment no interval.",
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
         .ruledOut = [](const Traits& t) { return t.splineAlpha ? nullptr : "splineAlpha"; }},
    };
}

}  // namespace arcwalk::properties::detail
