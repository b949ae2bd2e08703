#include <algorithm>
#include <cmath>
#include <numbers>

#include "laws/path/kind.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {
namespace {

Point cross(Point a, Point b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

void upIsPerpendicular(PathTrial& t) {
    for (const float s : t.probes()) {
        t.atDistance(s);
        const Point up = t.path().upAtDistance(s);
        const Point facing = t.path().tangentAtDistance(s);
        t.expectFinite("the up vector", up);
        if (t.truth().length() == 0) continue;
        t.expectNear(Quantity::FacingSize, "the up vector's length", 1, oracle::distance(up, {}),
                     t.exactlyFacing(1e-5));
        if (dot(facing, facing) > 0)
            t.expectNear(Quantity::Facing, "the angle from the facing to up",
                         std::numbers::pi_v<Real> / 2, oracle::angle(facing, up),
                         t.traits.facingTolerance);
    }
}

// Where a path turns right round, no one way for up to go is the least.
bool turnsRound(PathTrial& t) {
    const std::vector<oracle::Break>& breaks = t.truth().breaks();
    const auto isSharp = [](const oracle::Break& b) {
        return b.stop || oracle::angle(b.incoming, b.outgoing) > 2.8;
    };
    const oracle::Break seam{0, breaks.back().incoming, breaks.front().outgoing};
    return pathFields.classify({.curve = t.shape()})[edge::Fold] ||
           std::ranges::any_of(breaks, isSharp) || (t.shape().closed && isSharp(seam));
}

void upNeverTwists(PathTrial& t) {
    const oracle::Path& path = t.truth();
    const Real length = path.length();
    t.require(length > 100 * t.tolerance() && !hasGaps(t.input.curve) && !turnsRound(t));
    const Point heading = path.tangent(0);
    Point first = Point(t.traits.upHint) - heading * dot(t.traits.upHint, heading);
    // A hint along the path says nothing, so the subject's own first up will do.
    if (oracle::distance(first, {}) <= oracle::distance(t.traits.upHint, {}) / 10) {
        const Point own = t.path().upAtDistance(0);
        first = own - heading * dot(own, heading);
        t.require(oracle::distance(first, {}) > 0.5);
    }
    first = unit(first);

    Real seamTwist = 0;
    if (t.shape().closed) {
        const Point last =
            oracle::turned(path.carried(first, 0, length), path.tangent(length), heading);
        seamTwist = std::atan2(dot(cross(last, first), heading), dot(last, first));
        t.require(std::abs(seamTwist) < 3);
        t.covered.set(Coverage::Seam);
    }
    for (const float s : t.probes()) {
        const auto isNear = [&](const oracle::Break& b) {
            return b.distance > 0 && b.distance < length &&
                   std::abs(b.distance - s) <= 2 * t.tolerance();
        };
        const Point facing = t.path().tangentAtDistance(s);
        const Point tangent = path.tangent(s);
        // A wrong facing is another law's to report.
        if (std::ranges::any_of(path.breaks(), isNear) || dot(facing, facing) == 0 ||
            !(oracle::angle(facing, tangent) < 0.1))
            continue;
        const Point plain = path.carried(first, 0, s);
        const Real twist = seamTwist * std::min<Real>(s / length, 1);
        const Point up = plain * std::cos(twist) + cross(tangent, plain) * std::sin(twist);
        t.atDistance(s);
        t.expectFacing("the up vector", path.at(s), oracle::turned(up, tangent, unit(facing)),
                       t.path().upAtDistance(s),
                       t.traits.facingTolerance + std::abs(seamTwist) * t.tolerance() / length);
    }
}

// Curves of every awkward kind nearly all turn round somewhere.
Case roundCase(Entropy& entropy, const Subject& subject) {
    for (int tries = 1;; ++tries) {
        Case c = pathCase(entropy, subject);
        const EdgeCases edgeCases = pathFields.classify(c);
        if (tries == 8 || !(edgeCases[edge::Fold] || edgeCases[edge::EqualPoints] ||
                            edgeCases[edge::StillSegment]))
            return c;
    }
}

}  // namespace

std::vector<Definition> frameLaws() {
    return {
        {.name = "frames/up_is_perpendicular",
         .statement = "Up is finite, and on a path with any length a unit vector at right angles "
                      "to the facing.",
         .generate = anySizePath,
         .body = upIsPerpendicular,
         .needs = {Capability::Facing, Capability::Up},
         .mustCover = {Coverage::Cusp}},
        {.name = "frames/up_never_twists",
         .statement = "On a path that never turns right round, up starts nearest to its hint and "
                      "never twists, but to spread a closed path's twist evenly.",
         .generate = atTimesLong<roundCase, longPath>,
         .body = upNeverTwists,
         .needs = {Capability::Facing, Capability::Up},
         .mustCover = {Coverage::Seam},
         .truth = Truth::Known},
    };
}

}  // namespace arcwalk::properties::detail
