#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

void pathStaysFinite(PathTrial& t) {
    t.truth();
    t.expectFinite("the length", t.path().length());
    for (const float s : t.probes()) {
        t.atDistance(s);
        t.expectFinite("the position", t.path().atDistance(s));
        t.expectFinite("the facing", t.path().tangentAtDistance(s));
    }
}

void pointHasNoLength(PathTrial& t) {
    t.require(t.truth().length() == 0);
    t.expectLength("the length", 0, t.path().length(),
                   t.traits.exact ? t.exactly() : t.lengthTolerance(0));
    for (const float s : {0.0f, t.traits.outside == Outside::Unspecified ? 0.0f : 1.0f}) {
        t.atDistance(s);
        t.expectPosition("the position", t.truth().at(0), t.path().atDistance(s), t.tolerance());
    }
}

void zeroSegmentsChangeNothing(PathTrial& t) {
    t.require(t.truth().length() > 0 && !hasGaps(t.input.curve));
    Curve3 padded = t.input.curve;
    padded.segments.clear();
    for (const CurveSegment3& segment : t.input.curve.segments) {
        padded.segments.push_back(segmentOf(std::vector(pointsOf(segment).size(), segment.p0)));
        padded.segments.push_back(segment);
    }
    padded.lineTo(padded.segments.back().end());
    const std::unique_ptr<AnyPath> other = t.build(padded);
    t.expectLength("the padded path's length", t.path().length(), other->length(),
                   t.lengthTolerance(t.truth().length()));
    for (const float s : t.probes()) {
        t.atDistance(s);
        const Vec3 position = t.path().atDistance(s);
        t.expectPosition("the padded path's position", position, other->atDistance(s),
                         t.tolerance());
        const Vec3 facing = other->tangentAtDistance(s);
        if (facing == Vec3{} && t.traits.zeroFacingAtStops) continue;
        t.expectFacing("the padded path's facing", position, t.path().tangentAtDistance(s), facing,
                       t.traits.facingTolerance);
    }
}

void nonFiniteIsHarmless(PathTrial& t) {
    const bool poisoned = !std::isfinite(largestCoordinate(t.input.curve));
    if (poisoned) t.expectLength("the length", 0, t.path().length(), 0);
    for (const float s : {NAN, -INFINITY, INFINITY}) {
        t.atDistance(s);
        const Vec3 expected =
            poisoned ? Vec3{} : t.path().atDistance(s > 0 ? t.path().length() : 0);
        t.expectPosition("the position", expected, t.path().atDistance(s), 0);
    }
}

Case pointCase(Entropy& entropy, const Subject& subject) {
    return {.curve = pointCurve(entropy, subject)};
}

Case poisonedCase(Entropy& entropy, const Subject& subject) {
    Curve3 curve{anyCurve(entropy, subject).segments};
    if (curve.empty() || entropy.oneIn(2)) return {.curve = curve};
    const std::vector<Vec3> points = pointsOf(curve.segments[entropy.upTo(curve.count() - 1)]);
    const Vec3 victim = points[entropy.upTo(points.size() - 1)];
    const Vec3 poison{victim.x, entropy.pick({NAN, INFINITY, -INFINITY}), victim.z};
    const Curve3 poisoned = mapped(curve, [&](Vec3 p) { return p == victim ? poison : p; });
    return {.curve = declaresLayout(subject.traits) ? curve : poisoned};
}

// It mostly just makes the calls. It is the search's deadline that breaks it.
void returnsAtAnyScale(PathTrial& t) {
    const float size = largestCoordinate(t.input.curve);
    t.require(size > 0 && std::isfinite(size));
    for (const double target :
         {std::min(smallestScale(t.traits), largestScale(t.traits)), largestScale(t.traits)}) {
        Curve3 curve;
        for (int power = std::max(std::ilogb(target / size), -149);; power += power < 0 ? 1 : -1) {
            const float k = std::ldexp(1.0f, power);
            t.at("scaled by ", k);
            curve = mapped(t.input.curve, [k](Vec3 p) { return p * k; });
            t.require(std::isfinite(largestCoordinate(curve)));
            if (power == 0 || (meetsLayout(t.traits, curve) &&
                               (power > 0 || meetsMinScale(t.traits, Bounds(curve)))))
                break;
        }
        const std::unique_ptr<AnyPath> path = t.build(curve);
        t.expectFinite("the length", path->length());
        t.expectFinite("the middle of the path", path->atDistance(path->length() / 2));
        if (t.traits.outside != Outside::Unspecified) path->atDistance(path->length() * 0x1p40f);
    }
}

}  // namespace

std::vector<Definition> degenerateLaws() {
    return {
        {.name = "degenerate/path_stays_finite",
         .statement = "A finite curve has a finite length, positions and facings.",
         .body = pathStaysFinite,
         .mustCover = {Coverage::Cusp, Coverage::ZeroLength}},
        {.name = "degenerate/point_has_no_length",
         .statement = "A path that never leaves its first point has length exactly 0, and stays on "
                      "that point.",
         .generate = pointCase,
         .body = pointHasNoLength,
         .ruledOut = lacksRepeatedPoints},
        {.name = "degenerate/zero_segments_change_nothing",
         .statement =
             "A segment of no length, at any joint or end of a path without gaps, changes nothing.",
         .body = zeroSegmentsChangeNothing,
         .ruledOut = either<lacksRepeatedPoints, lacksSegments<3>>,
         .truth = Truth::AsGiven},
        {.name = "degenerate/non_finite_is_harmless",
         .statement = "A curve with a non-finite point behaves as empty; a distance of NaN is 0, "
                      "and infinity an end.",
         .generate = poisonedCase,
         .body = nonFiniteIsHarmless,
         .ruledOut = when<&Traits::nonFinite, false>},
        {.name = "bounded/returns_at_any_scale",
         .statement = "Building and sampling a path returns, at the smallest and the largest "
                      "declared scale.",
         .body = returnsAtAnyScale},
    };
}

}  // namespace arcwalk::properties::detail
