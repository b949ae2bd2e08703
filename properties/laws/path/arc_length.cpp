#include <algorithm>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

void lengthIsTrue(PathTrial& t) {
    const Real length = t.truth().length();
    t.expectLength("the length", length, t.path().length(), t.lengthTolerance(length));
}

void pointIsTrue(PathTrial& t) {
    t.require(t.truth().length() > 0);
    for (const float s : t.probes()) {
        t.atDistance(s);
        t.expectOnPath("the position", s < t.path().length() ? s : t.truth().length(),
                       t.path().atDistance(s), t.tolerance());
    }
}

void liesBetweenChordAndPolygon(PathTrial& t) {
    const Curve3& curve = t.shape();
    t.require(t.truth().length() > 0 && !hasGaps(curve));
    const Real chord = oracle::distance(curve.segments.front().p0, curve.segments.back().end());
    Real polygon = 0;
    for (const CurveSegment3& segment : curve.segments) {
        const std::vector<Vec3> points = pointsOf(segment);
        for (std::size_t i = 1; i < points.size(); ++i)
            polygon += oracle::distance(points[i - 1], points[i]);
    }
    const Real length = t.path().length();
    t.expectLength("the length, against the nearer bound",
                   std::max(chord, std::min(length, polygon)), length,
                   t.lengthTolerance(t.truth().length()));
}

Reason lacksOneSegment(const Subject& s) {
    return unless(!s.takesWaypoints || fewestWaypoints(s.traits, false) <= 2,
                  &Traits::minWaypoints);
}

void isAdditive(PathTrial& t) {
    t.require(t.truth().length() > 0 && t.input.curve.count() > 1);
    const float whole = t.path().length();
    Real sum = 0;
    for (const CurveSegment3& segment : t.input.curve.segments)
        sum += t.build({{segment}})->length();
    const double slack = t.traits.lengthSlack * static_cast<double>(t.input.curve.count());
    t.expectLength("the length, against the sum of the segments'", sum, whole,
                   2 * t.lengthTolerance(t.truth().length()) + slack);
}

// That the subject on an exact image of the case's curve gives the image of its results.
// `along` and `place` map distances and points.
template <class Along, class Place>
void expectImage(PathTrial& t, const Curve3& image, Real scale, Along along, Place place) {
    const Real length = t.truth().length();
    t.require(length > 0 && !hasGaps(t.input.curve));
    const std::unique_ptr<AnyPath> other = t.build(image);
    t.expectLength("the other path's length", t.path().length() * scale, other->length(),
                   scale * t.lengthTolerance(length) + t.lengthTolerance(length * scale));
    const double allowed = scale * (t.tolerance() + ulp(length)) +
                           t.tolerance(largestCoordinate(image), length * scale);
    for (const float fraction : t.input.fractions) {
        const auto s = static_cast<float>(fraction * length);
        const auto there = static_cast<float>(along(s));
        if (s >= t.path().length() || there >= other->length() || there < 0) continue;
        t.atDistance(s);
        t.expectPosition("the other path's position, mapped back,", t.path().atDistance(s),
                         place(other->atDistance(there)), allowed / scale);
    }
}

void survivesRigidMotion(PathTrial& t) {
    // A shift that rounds would change the shape.
    Vec3 shift = t.input.points.empty() ? Vec3{} : t.input.points[0];
    const auto move = [&](Vec3 p) { return quarterTurn(p) + shift; };
    const auto moveBack = [&](Point p) {
        return Point(p.y - shift.y, Real{shift.x} - p.x, p.z - shift.z);
    };
    const bool exact = std::ranges::all_of(controlPointsOf(t.input.curve), [&](Vec3 p) {
        return oracle::distance(moveBack(move(p)), p) == 0 &&
               largestCoordinate(move(p)) <= t.traits.maxCoordinate;
    });
    if (!exact || !admits(t.subject, mapped(t.input.curve, move))) shift = {};
    expectImage(
        t, mapped(t.input.curve, move), 1, [](Real s) { return s; }, moveBack);
}

void survivesReversal(PathTrial& t) {
    expectImage(
        t, backward(t.input.curve), 1, [&](Real s) { return t.truth().length() - s; },
        [](Point p) { return p; });
}

void scales(PathTrial& t) {
    for (const float k : {16.0f, 0.25f, 2.0f}) {
        const Curve3 image = mapped(t.input.curve, [k](Vec3 p) { return p * k; });
        if (!admits(t.subject, image)) continue;
        return expectImage(
            t, image, k, [k](Real s) { return s * k; }, [k](Point p) { return p * (1 / k); });
    }
}

// A subject that declares no limit still has only so much memory.
std::size_t longestPath(const Traits& traits) {
    return std::min(traits.maxSegments, std::size_t{1} << 20U);
}

void holdsOnLongPaths(PathTrial& t) {
    const Curve3& out = t.input.curve;
    const Real once = t.truth().length();
    const std::size_t passes = 2 * std::size_t{t.input.repeats} + 1;
    t.require(once > 0 && !hasGaps(out) && passes * out.count() <= longestPath(t.traits));
    const Curve3 back = backward(out);
    Curve3 whole;
    for (std::size_t pass = 0; pass < passes; ++pass) {
        const auto& segments = (pass % 2 == 0 ? out : back).segments;
        whole.segments.insert(whole.segments.end(), segments.begin(), segments.end());
    }
    if (4 * whole.count() > longestPath(t.traits)) t.covered.set(Coverage::LongestPath);
    const std::unique_ptr<AnyPath> path = t.build(whole);
    const Real length = once * static_cast<Real>(passes);
    t.expectLength("the length", length, path->length(), t.lengthTolerance(length));
    for (const float fraction : t.input.fractions) {
        const auto s = static_cast<float>(length - once * fraction);
        if (s >= std::min(path->length(), static_cast<float>(length)) || s < length - once)
            continue;
        t.atDistance(s);
        t.expectPosition("the position", t.truth().at(s - (length - once)), path->atDistance(s),
                         t.tolerance(largestCoordinate(out), length));
    }
}

// The longest paths are mostly straight, which is quick to build and sums no better.
Case longPathCase(Entropy& entropy, const Subject& subject) {
    Subject base = outlineOf(subject);
    const std::size_t longest = longestPath(subject.traits);
    base.traits.maxSegments =
        std::max(longest / 3, subject.takesWaypoints ? fewestWaypoints(base.traits, false) : 1);
    base.traits.gaps = false;
    const bool isLongest = entropy.oneIn(12);
    if (isLongest && longest > 2048 && !entropy.oneIn(16))
        base.traits.maxDegree = CurveDegree::Linear;
    Case c = pathCase(entropy, base);
    const std::size_t segments =
        isLongest ? longest : std::min(longest, std::size_t{2} << entropy.between(2, 9));
    const std::size_t passes = segments / std::max<std::size_t>(c.curve.count(), 1);
    c.repeats = static_cast<std::uint32_t>((std::max<std::size_t>(passes, 3) - 1) / 2);
    return c;
}

}  // namespace

std::vector<Definition> arcLengthLaws() {
    return {
        {.name = "arc_length/length_is_true",
         .statement = "The length is the true arc length.",
         .body = lengthIsTrue,
         .mustCover = {Coverage::Cusp, Coverage::ZeroLength},
         .truth = Truth::Known},
        {.name = "arc_length/point_is_true",
         .statement = "The point at distance s lies a true arc length of s from the start.",
         .body = pointIsTrue,
         .mustCover = {Coverage::Cusp},
         .truth = Truth::Known},
        {.name = "arc_length/lies_between_chord_and_polygon",
         .statement =
             "Without gaps, the length is at least the chord and at most the control polygon.",
         .body = liesBetweenChordAndPolygon,
         .truth = Truth::Known},
        {.name = "arc_length/is_additive",
         .statement = "A path is as long as its segments are on their own.",
         .body = isAdditive,
         .ruledOut = either<lacksSegments<2>, lacksOneSegment>,
         .truth = Truth::AsGiven},
        {.name = "arc_length/survives_rigid_motion",
         .statement = "Turning and shifting a path without gaps keeps its length, and moves its "
                      "points with it.",
         .body = survivesRigidMotion,
         .ruledOut = takesOnlyRoutes,
         .truth = Truth::Known},
        {.name = "arc_length/survives_reversal",
         .statement = "A path without gaps, given in reverse, has the same length and the same "
                      "points in reverse.",
         .body = survivesReversal,
         .ruledOut = takesOnlyRoutes,
         .truth = Truth::Known},
        {.name = "arc_length/scales",
         .statement = "Scaling a path without gaps scales its length and its points.",
         .body = scales,
         .ruledOut = takesOnlyRoutes,
         .truth = Truth::Known},
        {.name = "arc_length/holds_on_long_paths",
         .statement = "After many passes out and back over one curve, the length and the points "
                      "are still true.",
         .generate = longPathCase,
         .body = holdsOnLongPaths,
         .mustCover = {Coverage::LongestPath},
         .ruledOut = either<takesOnlyRoutes, lacksSegments<3>>,
         .truth = Truth::AsGiven},
    };
}

}  // namespace arcwalk::properties::detail
