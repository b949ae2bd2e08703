// A case's curve, its points, and the places to look at.
#include <algorithm>
#include <cmath>

#include "laws/path/kind.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {
namespace {

constexpr Words<CurveDegree> degreeWords{{CurveDegree::Linear, "line"},
                                         {CurveDegree::Quadratic, "quadratic"},
                                         {CurveDegree::Cubic, "cubic"}};

bool isPolyline(const Curve3& curve) {
    return !curve.empty() && !hasGaps(curve) && std::ranges::all_of(curve.segments, isLine);
}

void printSegments(const Curve3& curve, Writer& out) {
    Vec3 pen{};
    for (const CurveSegment3& s : curve.segments) {
        if (word(s.p0) != word(pen)) out.line("move", s.p0);
        const std::string_view key = wordFor(degreeWords, s.degree);
        if (s.degree == CurveDegree::Linear) out.line(key, s.p1);
        if (s.degree == CurveDegree::Quadratic) out.line(key, s.p1, s.p2);
        if (s.degree == CurveDegree::Cubic) out.line(key, s.p1, s.p2, s.p3);
        pen = s.end();
    }
}

void print(const Case& c, Writer& out) {
    if (c.byWaypoints && isPolyline(c.curve)) {
        for (const Vec3 waypoint : waypointsOf(c.curve)) out.line("waypoint", waypoint);
    } else {
        printSegments(c.curve, out);
    }
    if (c.curve.closed) out.line("closed");
    if (c.repeats != 0) out.line("repeats", c.repeats);
    for (const float fraction : c.fractions) out.line("fraction", fraction);
    for (const Vec3 point : c.points) out.line("point", point);
    if (c.alpha != 0) out.line("alpha", c.alpha);
}

bool parse(std::string_view key, Line& line, Draft& c) {
    if (const auto degree = valueFor(degreeWords, key)) {
        std::vector<Vec3> points(static_cast<std::size_t>(*degree) + 1, c.pen);
        for (Vec3& point : std::span(points).subspan(1)) line.read(point);
        c.curve.segments.push_back(segmentOf(points));
        return set(c.pen, points.back());
    }
    if (key == "move") return line.read(c.pen);
    if (key == "waypoint") {
        if (c.curve.closed) refuse(key, "every waypoint before 'closed'");
        const Vec3 from = c.pen;
        line.read(c.pen);
        if (std::exchange(c.byWaypoints, true))
            c.curve.segments.push_back(segmentOf({from, c.pen}));
        return true;
    }
    if (key == "closed") {
        if (c.byWaypoints && !c.curve.empty() && !c.curve.closed)
            c.curve.lineTo(c.curve.segments[0].p0);
        return set(c.curve.closed, true);
    }
    if (key == "repeats") return line.read(c.repeats);
    if (key == "fraction") return line.read(c.fractions.emplace_back());
    if (key == "point") return line.read(c.points.emplace_back());
    return key == "alpha" && line.read(c.alpha);
}

bool admitsGeometry(const Subject& subject, const Case& c) {
    const Traits& traits = subject.traits;
    const bool areKnots = c.curve.empty() && c.points.size() > 1;
    if (areKnots && !meetsLayout(traits, polylineOf(c.points, c.curve.closed))) return false;
    // A spline is drawn with a few knots, or with up to 68 under a layout, whatever maxSegments is.
    const std::size_t few = std::max<std::size_t>(fewestWaypoints(traits, c.curve.closed) + 4, 68);
    if (areKnots && c.points.size() > few && c.points.size() - 1 > traits.maxSegments) return false;
    // A law that needs a path asks again about an empty curve, which here may just be unused.
    return (c.curve.empty() || admits(subject, c.curve)) &&
           (traits.closedPaths || !c.curve.closed) &&
           (c.alpha == 0 || (traits.splineAlpha && c.alpha > 0 && c.alpha <= 1)) &&
           std::ranges::all_of(c.fractions, [](float f) { return f >= 0 && f <= 1; }) &&
           std::ranges::all_of(c.points, [&](Vec3 p) { return isFinite(p) && admits(subject, p); });
}

bool suitsGeometry(const Subject& subject, const Case& c) {
    return std::isinf(largestCoordinate(c.curve)) ||
           meetsMinScale(subject.traits, c.curve.empty() ? Bounds(c.points) : Bounds(c.curve));
}

// Whether the segment turns by over a right angle within a sixteenth of its parameter.
bool folds(const std::vector<Vec3>& points) {
    std::array<oracle::Point, 3> legs{};
    for (std::size_t i = 1; i < points.size(); ++i)
        legs.at(i - 1) = oracle::Point(points[i]) - points[i - 1];
    oracle::Point before{};
    for (int step = 0; step <= 16; ++step) {
        std::array blend = legs;
        for (std::size_t count = points.size() - 1; count > 1; --count) {
            for (std::size_t i = 0; i + 1 < count; ++i)
                blend[i] = blend[i] + (blend[i + 1] - blend[i]) * (step / 16.0);
        }
        if (oracle::dot(blend[0], before) < 0) return true;
        if (!isZero(blend[0])) before = blend[0];
    }
    return false;
}

EdgeCases classify(const Case& c) {
    EdgeCases found;
    const auto note = [&](edge::Case edgeCase, bool present) {
        found[edgeCase] = found[edgeCase] | present;
    };
    float span = 0;
    for (const CurveSegment3& segment : c.curve.segments) {
        const std::vector<Vec3> points = pointsOf(segment);
        const auto isRepeated = [&](Vec3 p) { return std::ranges::count(points, p) > 1; };
        const bool still = std::ranges::count(points, segment.p0) == std::ssize(points);
        note(c.byWaypoints ? edge::RepeatedKnot : edge::StillSegment, still);
        note(edge::EqualPoints, !still && std::ranges::any_of(points, isRepeated));
        note(edge::Fold, points.size() > 2 && folds(points));
        for (const Vec3 p : points) span = std::max(span, largestCoordinate(p - segment.p0));
    }
    const bool areKnots = c.curve.empty();
    for (std::size_t i = 1; areKnots && i < c.points.size() + (c.curve.closed ? 1 : 0); ++i) {
        const Vec3 leg = c.points[i % c.points.size()] - c.points[i - 1];
        note(edge::RepeatedKnot, leg == Vec3{});
        span = std::max(span, largestCoordinate(leg));
    }
    const float largest = std::max(largestCoordinate(c.curve), largestCoordinate(c.points));
    note(edge::NoSegments, areKnots && c.points.empty());
    note(edge::NoLength, !c.curve.empty() && span == 0);
    for (std::size_t i = 1; c.byWaypoints && i < c.curve.count() + (c.curve.closed ? 1 : 0); ++i) {
        const CurveSegment3& in = c.curve.segments[i - 1];
        const CurveSegment3& out = c.curve.segments[i % c.curve.count()];
        note(edge::Fold, oracle::angle(in.p1 - in.p0, out.p1 - out.p0) > 3);
    }
    note(edge::Gap, hasGaps(c.curve));
    note(edge::NotFinite, !std::isfinite(largest));
    note(edge::TinyPath, span > 0 && span < ordinary().minScale / 8);
    note(edge::HugePath, std::isfinite(largest) && largest > ordinary().maxCoordinate);
    note(edge::LongPath,
         c.curve.count() * (2 * std::size_t{c.repeats} + 1) > ordinary().maxSegments);
    return found;
}

// Points are edited wherever they stand, which keeps joints joined and equal points equal.
template <class Map>
Case withPoints(Case c, Map map) {
    c.curve = mapped(c.curve, map);
    for (Vec3& point : c.points) point = map(point);
    return c;
}

Case atTheOrigin(const Case& c) {
    const Vec3 start = c.curve.empty() ? c.points.at(0) : c.curve.segments[0].p0;
    return withPoints(c, [start](Vec3 p) { return p - start; });
}

// The same walk, or the same steps, on a path of another size.
void scalePacing(Case& c, float factor, bool whole) {
    const auto scale = [=](float& x) { x = whole ? std::round(x * factor) + 0.0f : x * factor; };
    if (c.pacing.pxPerSecond != 0) c.pacing.pxPerSecond *= factor;
    for (Step& step : c.steps) {
        if (step.speed) *step.speed *= factor;
    }
    if (!c.tween) return;
    scale(c.tween->from);
    for (TweenSegment<float>& leg : c.tween->segments) scale(leg.to);
}

void proposeScaled(Edits& e, float factor, bool whole) {
    const auto scale = [=](float x) { return whole ? std::round(x * factor) + 0.0f : x * factor; };
    e.proposed.push_back(withPoints(e.c, [&](Vec3 p) {
        return Vec3{scale(p.x), scale(p.y), scale(p.z)};
    }));
    scalePacing(e.proposed.back(), factor, whole);
}

// The curve without some segments. Those after them start where the first of them did.
Curve3 without(Curve3 curve, std::size_t first, std::size_t end) {
    auto& segments = curve.segments;
    if (end < segments.size()) segments[end].p0 = segments[first].p0;
    segments.erase(segments.begin() + first, segments.begin() + end);
    curve.closed = curve.closed && !curve.empty() && segments.front().p0 == segments.back().end();
    return curve;
}

// The case with every point moved a little, and its gaps closed. A failure that survives this does
// not need the coincidence that it was found on.
Case shaken(Case c, float reach, Entropy& entropy) {
    const auto shake = [&](Vec3 p) {
        const auto step = [&] { return reach * static_cast<float>(2 * entropy.unit() - 1); };
        return p + Vec3{step(), step(), 0};
    };
    for (std::size_t i = 0; i < c.curve.count(); ++i) {
        std::vector<Vec3> points = pointsOf(c.curve.segments[i]);
        std::ranges::transform(points, points.begin(), shake);
        if (i > 0) points[0] = c.curve.segments[i - 1].end();
        if (c.curve.closed && i + 1 == c.curve.count() && i > 0)
            points.back() = c.curve.segments[0].p0;
        c.curve.segments[i] = segmentOf(points);
    }
    c.curve.closed = c.curve.closed && c.curve.count() != 1;
    if (c.curve.empty()) std::ranges::transform(c.points, c.points.begin(), shake);
    return c;
}

// Fewer handles.
void flattenSegment(Edits& e, CurveSegment3& segment) {
    const std::vector<Vec3> points = pointsOf(segment);
    e.replace(segment, segmentOf({points.front(), points.back()}));
    for (std::size_t handle = 1; handle + 1 < points.size(); ++handle) {
        std::vector<Vec3> fewer = points;
        fewer.erase(fewer.begin() + handle);
        e.replace(segment, segmentOf(fewer));
    }
}

void proposeShaken(Edits& e) {
    const Case& c = e.c;
    if (classify(c).none() || (c.curve.empty() && c.points.empty())) return;
    const Case centred = atTheOrigin(c);
    const float span =
        c.curve.empty() ? largestCoordinate(centred.points) : largestCoordinate(centred.curve);
    Entropy entropy(1);
    for (const float share : {0.01f, 0.05f, 0.1f, 0.2f, 0.4f, 0.8f}) {
        for (int i = 0; i < 4; ++i)
            e.proposed.push_back(shaken(c, span > 0 ? share * span : 10 * share, entropy));
    }
}

void shrinkBoldly(Edits& e) {
    Case& c = e.c;
    for (const std::uint32_t divisor : {16, 2}) e.replace(c.repeats, c.repeats / divisor);
    e.dropFrom(c.fractions);
    e.dropFrom(c.points);
    for (std::size_t i = 0; i < std::min<std::size_t>(c.curve.count(), 32); ++i)
        e.replace(c.curve, {{c.curve.segments[i]}});
    for (std::size_t i = 1; i < std::min<std::size_t>(c.curve.count(), 32); ++i)
        e.replace(c.curve, {{c.curve.segments[i - 1], c.curve.segments[i]}});
    Edits::forEachRun(c.curve.count(), [&](std::size_t first, std::size_t end) {
        const auto& segments = c.curve.segments;
        e.replace(c.curve, without(c.curve, first, end));
        if (first == 0) e.replace(c.curve, {{segments.begin() + end, segments.end()}});
    });
    proposeShaken(e);
    e.replace(c.curve.closed, false);
    e.replace(c.alpha, 0);

    const float size = std::max(largestCoordinate(c.curve), largestCoordinate(c.points));
    if (size > 0 && std::isfinite(size)) {
        for (const float target : {2.0f, 9.0f, 99.0f}) proposeScaled(e, target / size, true);
        for (const float power : {2.0f, 9.0f})
            proposeScaled(e, std::exp2(power - std::floor(std::log2(size))), false);
        for (const float factor : {0.001f, 0.1f, 0.5f, 1.0f, 10.0f}) proposeScaled(e, factor, true);
    }
    e.proposed.push_back(withPoints(c, [](Vec3 p) { return Vec3{p.x, p.y, 0}; }));
    if (c.curve.empty() && c.points.empty()) return;
    e.proposed.push_back(atTheOrigin(c));
    for (std::size_t i = 0; i < std::min<std::size_t>(c.curve.count(), 32); ++i) {
        flattenSegment(e, c.curve.segments[i]);
        if (i > 0) e.replace(c.curve.segments[i].p0, c.curve.segments[i - 1].end());
    }
}

void shrinkFinely(Edits& e) {
    std::vector<Vec3> points;
    std::vector<float> numbers;
    withPoints(e.c, [&](Vec3 p) {
        if (points.size() < 48 && std::ranges::count(points, p) == 0) points.push_back(p);
        return p;
    });
    for (const Vec3 p : points) numbers.insert(numbers.end(), {p.x, p.y, p.z});
    for (const Vec3 point : points) {
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            const float old = point.*axis;
            for (const float simpler : simplerThan(old)) {
                const auto swap = [&](float x) { return x == old ? simpler : x; };
                if (std::ranges::count(numbers, old) > 1) {
                    e.proposed.push_back(withPoints(e.c, [&](Vec3 p) {
                        return Vec3{swap(p.x), swap(p.y), swap(p.z)};
                    }));
                }
                e.proposed.push_back(withPoints(e.c, [&](Vec3 p) {
                    if (p == point) p.*axis = simpler;
                    return p;
                }));
            }
        }
    }
    for (float& fraction : e.c.fractions) e.simplify(fraction);
    e.simplify(e.c.repeats, e.c.alpha);
}

void shrink(Edits& e) { e.isFine() ? shrinkFinely(e) : shrinkBoldly(e); }

}  // namespace

const Fields pathFields{print, parse, admitsGeometry, classify, shrink, suitsGeometry};

bool admits(const Subject& subject, Vec3 point) {
    if (subject.dimensions == 2 && point.z != 0) return false;
    if (!isFinite(point)) return subject.traits.nonFinite;
    return largestCoordinate(point) <= static_cast<float>(subject.traits.maxCoordinate);
}

bool admits(const Subject& subject, const Curve3& curve) {
    const Traits& traits = subject.traits;
    if (curve.count() > traits.maxSegments || (!traits.gaps && hasGaps(curve))) return false;
    if (subject.takesWaypoints && !(isPolyline(curve) && curve.count() + (curve.closed ? 0 : 1) >=
                                                             fewestWaypoints(traits, curve.closed)))
        return false;
    if (!meetsLayout(traits, curve)) return false;
    if (curve.empty()) return traits.emptyPaths;
    if (curve.closed && curve.segments.front().p0 != curve.segments.back().end()) return false;
    return std::ranges::all_of(curve.segments, [&](const CurveSegment3& segment) {
        return segment.degree <= traits.maxDegree &&
               std::ranges::all_of(pointsOf(segment), [&](Vec3 p) { return admits(subject, p); });
    });
}

}  // namespace arcwalk::properties::detail
