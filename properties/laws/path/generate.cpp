// Every draw is a statement of its own, or inside braces: the order in which a call's arguments are
// evaluated differs between compilers, and a seed must not.
#include <algorithm>
#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// Draws points at one scale: on a coarse grid, where coincidences are exact, or anywhere.
class Pen {
public:
    Pen(Entropy& entropy, const Subject& subject)
        : entropy_(entropy), subject_(subject), onGrid_(!entropy.oneIn(2)) {
        const Traits& traits = subject.traits;
        const double most = largestScale(traits) / 32;
        const double least = std::min(smallestScale(traits) / 4, most);
        const double scale = entropy.oneIn(3)
                                 ? least * std::pow(most / least, entropy.unit())
                                 : std::clamp(entropy.pick({1.0, 1.0, 16.0, 100.0}), least, most);
        unit_ = static_cast<float>(onGrid_ ? std::exp2(std::floor(std::log2(scale))) : scale);
        if (entropy.oneIn(3)) at = step();
        if (entropy.oneIn(8)) at = within(at * 4096);
    }

    Vec3 at{};

    Vec3 step() {
        Vec3 v{coordinate(), coordinate(), subject_.dimensions == 3 ? coordinate() : 0};
        if (entropy_.oneIn(6)) (entropy_.oneIn(2) ? v.x : v.y) = 0;
        return v * unit_;
    }

    float share() {
        return onGrid_ ? static_cast<float>(entropy_.between(-4, 8)) / 4
                       : static_cast<float>(3 * entropy_.unit() - 1);
    }

    Vec3 within(Vec3 p) const {
        const auto most = static_cast<float>(subject_.traits.maxCoordinate);
        return byAxis(p, [most](float x) { return std::clamp(x, -most, most); });
    }

    // Offsets from `at` for a segment's points after its first.
    std::vector<Vec3> shape(CurveDegree degree) {
        const Vec3 a = step();
        const Vec3 b = step();
        const Vec3 c = step();
        const int kind = entropy_.between(0, 12);
        if (kind == 12) return std::vector<Vec3>(static_cast<std::size_t>(degree));
        if (degree == CurveDegree::Linear) return {a};
        if (kind >= 8) return patternOf({Vec3{}, a, b, c}, degree);
        if (degree == CurveDegree::Quadratic) {
            if (kind < 6) return {a, b};
            return {a, a * (kind == 6 ? 2 : share())};  // Straight: evenly, or with a fold.
        }
        const float nearly = std::exp2(-static_cast<float>(entropy_.between(3, 22)));
        switch (kind) {
        case 4: return {a + b, b, a};                  // A cusp half way,
        case 5: return {a + b, b, a + c * nearly};     // nearly one,
        case 6: return cusp(a, b);                     // and one anywhere.
        case 7: return {a * share(), a * share(), a};  // Folds along a line.
        default: return {a, b, c};
        }
    }

private:
    float coordinate() {
        if (!onGrid_) return static_cast<float>(16 * entropy_.unit() - 8);
        // The first choice is 0.
        return static_cast<float>((entropy_.between(0, 16) + 8) % 17 - 8);
    }

    // Every way for some of a segment's points to be equal. A digit says which place a point
    // after the first is on, and the first is on place 0.
    std::vector<Vec3> patternOf(const std::array<Vec3, 4>& places, CurveDegree degree) {
        const std::string_view pattern =
            degree == CurveDegree::Quadratic
                ? entropy_.pick({"01", "10", "11"})
                : entropy_.pick({"001", "010", "011", "012", "100", "101", "102", "110", "111",
                                 "112", "120", "121", "122"});
        std::vector<Vec3> points;
        for (const char digit : pattern) points.push_back(places.at(digit - '0'));
        return points;
    }

    // The velocity is (t - r) times a straight blend of a and b.
    std::vector<Vec3> cusp(Vec3 a, Vec3 b) {
        const auto r = static_cast<float>(entropy_.unit());
        const Vec3 first = a * -r;
        const Vec3 second = first + (a * (1 - r) - b * r) / 2;
        return {first, second, second + b * (1 - r)};
    }

    Entropy& entropy_;
    const Subject& subject_;
    bool onGrid_;
    float unit_ = 1;
};

std::size_t segmentCount(Entropy& entropy, const Traits& traits) {
    const int count = entropy.oneIn(16) ? entropy.between(5, 24) : entropy.between(1, 4);
    return std::min<std::size_t>(count, traits.maxSegments);
}

std::vector<float> someFractions(Entropy& entropy) {
    std::vector<float> fractions;
    for (int i = entropy.between(2, 6); i > 0; --i) {
        const float tiny = std::exp2(-static_cast<float>(entropy.between(4, 24)));
        const float eighth = static_cast<float>(entropy.between(0, 8)) / 8;
        fractions.push_back(entropy.oneIn(2) ? static_cast<float>(entropy.unit())
                                             : entropy.pick({eighth, eighth, tiny, 1 - tiny}));
    }
    return fractions;
}

Curve3 drawWhole(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    // Well above the tolerance, or every place would be as good as on a joint.
    const double wanted =
        std::exp2(std::ceil(std::log2(std::max({1.0, traits.minScale, 16 * traits.tolerance}))));
    const auto unit = static_cast<float>(
        std::min(wanted, std::exp2(std::floor(std::log2(largestScale(traits) / 32)))));
    Curve3 curve;
    Vec3 at{};
    for (const std::size_t count = std::min<std::size_t>(entropy.between(1, 4), traits.maxSegments);
         curve.count() < count;) {
        Vec3 step{};
        const std::array axes{&step.x, &step.y, &step.z};
        const float size = unit * entropy.pick({1.0f, 2.0f, 3.0f, 4.0f, -1.0f, -2.0f, -5.0f, 0.0f});
        *axes.at(entropy.between(1, subject.dimensions) - 1) = size;
        if (traits.maxDegree >= CurveDegree::Quadratic && entropy.oneIn(6)) {
            curve.quadraticTo(at + step * 2, at);
        } else if (traits.maxDegree == CurveDegree::Cubic && entropy.oneIn(5)) {
            curve.cubicTo(at, at + step, at + step);
        } else {
            curve.lineTo(at + step);
        }
        at = curve.segments.back().end();
    }
    return curve;
}

Curve3 drawPoint(Entropy& entropy, const Subject& subject) {
    if (subject.traits.emptyPaths && entropy.oneIn(4)) return {};
    Pen pen(entropy, subject);
    const Vec3 point = pen.within(pen.at + pen.step());
    Curve3 curve;
    for (const std::size_t count = segmentCount(entropy, subject.traits); curve.count() < count;) {
        const int degree = entropy.between(1, static_cast<int>(subject.traits.maxDegree));
        curve.segments.push_back(segmentOf(std::vector<Vec3>(degree + 1, point)));
    }
    return curve;
}

// Legs to one side of an axis and then the other. Mostly it is -x, where headings wrap.
Curve3 drawWeave(Entropy& entropy, const Subject& subject) {
    Pen pen(entropy, subject);
    const int turns = entropy.pick({0, 0, 0, 1, 2, 3});
    const std::size_t legs =
        std::min<std::size_t>(entropy.between(2, 4), subject.traits.maxSegments);
    std::vector points{pen.at};
    for (float side = entropy.pick({0.25f, -0.25f, 0.01f}); points.size() <= legs; side = -side) {
        const float size = largestCoordinate(pen.step());
        Vec3 step{-size, side * size, 0};
        for (int i = 0; i < turns; ++i) step = quarterTurn(step);
        points.push_back(pen.within(points.back() + step));
    }
    return polylineOf(points, false);
}

Curve3 drawAny(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    if (entropy.oneIn(40)) return drawPoint(entropy, subject);
    if (entropy.oneIn(10)) return drawWhole(entropy, subject);
    if (traits.maxDegree == CurveDegree::Linear && entropy.oneIn(16))
        return drawWeave(entropy, subject);
    Pen pen(entropy, subject);
    Curve3 curve;
    for (const std::size_t count = segmentCount(entropy, traits); curve.count() < count;) {
        if (traits.gaps && entropy.oneIn(20)) pen.at = pen.within(pen.at + pen.step());
        const auto degree = static_cast<CurveDegree>(entropy.pick({1, 2, 3, 3}));
        std::vector<Vec3> points = pen.shape(std::min(degree, traits.maxDegree));
        const float shrunk =
            entropy.oneIn(12) ? std::exp2(-static_cast<float>(entropy.between(4, 24))) : 1;
        const float factor = largestCoordinate(points) * shrunk >= traits.minScale ? shrunk : 1;
        for (Vec3& point : points) point = pen.within(pen.at + point * factor);
        if (!curve.empty() && entropy.oneIn(16))  // Back to where it has been.
            points.back() = curve.segments[entropy.upTo(curve.count() - 1)].p0;
        points.insert(points.begin(), pen.at);
        curve.segments.push_back(segmentOf(points));
        pen.at = points.back();
    }
    if (curve.count() == traits.maxSegments) return curve;
    if (traits.closedPaths && entropy.oneIn(5)) {
        curve.lineTo(curve.segments[0].p0).closed = true;
    } else if (curve.count() > 1 && entropy.oneIn(8)) {  // It has come by its end before.
        const CurveSegment3 earlier = curve.segments[entropy.upTo(curve.count() - 2)];
        const bool isMidway = isLine(earlier) && entropy.oneIn(2);
        curve.lineTo(isMidway ? earlier.p0 / 2 + earlier.p1 / 2 : earlier.end());
    }
    return curve;
}

using Draw = Curve3 (*)(Entropy&, const Subject&);

// The same kind of curve as a polyline, with as many waypoints as the subject needs. A few have
// many more, since a table of a fixed size is coarser the more there are.
Curve3 asWaypoints(Entropy& entropy, const Subject& subject, Draw make) {
    Subject straight{.dimensions = subject.dimensions, .traits = subject.traits};
    Traits& traits = straight.traits;
    traits.maxDegree = CurveDegree::Linear;
    traits.emptyPaths = traits.gaps = false;
    const Curve3 curve = make(entropy, straight);
    const bool closed = curve.closed && fewestWaypoints(traits, true) <= traits.maxSegments;
    std::vector<Vec3> points = waypointsOf(curve);
    std::size_t count = fewestWaypoints(traits, closed);
    if (make == drawAny && entropy.oneIn(40))
        count = std::max(count, std::min<std::size_t>(64, traits.maxSegments));
    for (Pen pen(entropy, straight); points.size() < count;)
        points.push_back(make == drawPoint ? points.back()
                                           : pen.within(points.back() + pen.step()));
    return polylineOf(points, closed);
}

// Brings points up to a size, by a power of two so that their coincidences stay exact. About the
// origin, none then has a coordinate beyond that size.
auto enlarging(const Bounds& bounds, double wanted, const Traits& traits) {
    const double ratio = std::min(wanted, largestScale(traits)) / bounds.size();
    const auto factor = static_cast<float>(std::exp2(std::ceil(std::log2(ratio))));
    return [factor, centre = (bounds.low + bounds.high) / 2](Vec3 p) {
        return factor > 1 && std::isfinite(factor) ? (p - centre) * factor : p;
    };
}

// The nearest curve on the grid, without the segments that are too short.
Curve3 laidOut(const Curve3& drawn, const Traits& traits) {
    if (drawn.empty() || !declaresLayout(traits)) return drawn;
    const double grid = traits.grid;
    const auto snap = [&](Vec3 p) {
        return grid > 0 ? byAxis(p, [&](float x) { return x - std::fmod(x, grid); }) : p;
    };
    const Vec3 start = snap(drawn.segments[0].p0);
    Vec3 at = start;
    Curve3 curve;
    const auto add = [&](CurveSegment3 segment) {
        segment.p0 = at;
        if (grid > 0) {
            const Vec3 to = snap(segment.end());
            const Vec3 way = to - at;
            const float most = largestCoordinate(way);
            const auto axis = std::abs(way.x) == most   ? &Vec3::x
                              : std::abs(way.y) == most ? &Vec3::y
                                                        : &Vec3::z;
            segment = segmentOf({at, at});
            segment.p1.*axis = to.*axis;
        }
        if (meetsMinLeg(traits, segment)) at = curve.segments.emplace_back(segment).end();
    };
    for (std::size_t i = 0; i < drawn.count(); ++i) {
        const CurveSegment3& segment = drawn.segments[i];
        if (i > 0 && segment.p0 != drawn.segments[i - 1].end()) at = snap(segment.p0);
        add(segment);
    }
    for (int i = 0; i < 2 && drawn.closed && at != start; ++i) add(drawn.segments.back());
    curve.closed = drawn.closed && at == start;
    return curve;
}

Curve3 runOfARoute(Entropy& entropy, const Traits& traits) {
    const std::vector<Vec3>& route = traits.routes[entropy.upTo(traits.routes.size() - 1)];
    const std::size_t fewest = fewestWaypoints(traits, false);
    std::vector<Vec3> run = route;
    if (route.size() > fewest && entropy.oneIn(4)) {
        const std::size_t count = fewest + entropy.upTo(route.size() - fewest);
        const auto first = route.begin() + entropy.upTo(route.size() - count);
        if (const std::vector part(first, first + count); meetsMinScale(traits, Bounds(part)))
            run = part;
    }
    Curve3 curve = polylineOf(run, false);
    curve.closed = traits.closedPaths && curve.count() >= fewestWaypoints(traits, true) &&
                   run.front() == run.back() && !entropy.oneIn(3);
    return curve;
}

// To and fro along x, which any traits allow.
Curve3 shuttle(const Traits& traits) {
    double reach =
        std::max(traits.minLeg, std::min(smallestScale(traits), largestScale(traits))) / 2;
    if (traits.grid > 0) reach = std::ceil(reach / traits.grid) * traits.grid;
    std::vector<Vec3> points(std::min(fewestWaypoints(traits, false) - 1, traits.maxSegments) + 1);
    for (Vec3& point : points) point.x = static_cast<float>(reach = -reach);
    return polylineOf(points, false);
}

Curve3 withinTraits(Entropy& entropy, const Subject& subject, Draw make) {
    const Traits& traits = subject.traits;
    if (!traits.routes.empty()) return runOfARoute(entropy, traits);
    if (!subject.takesWaypoints && traits.shape != Shape::Unspecified)
        return withinTraits(entropy, outlineOf(subject), make);
    const double leg = std::max(traits.minLeg, traits.grid);
    for (int tries = 0; tries < 16; ++tries) {
        Curve3 curve =
            subject.takesWaypoints ? asWaypoints(entropy, subject, make) : make(entropy, subject);
        const double size =
            std::max(traits.minScale, leg > 0 ? leg * entropy.pick({4, 2, 8, 16}) : 0);
        curve = laidOut(mapped(curve, enlarging(Bounds(curve), size, traits)), traits);
        if (admits(subject, curve) && meetsMinScale(traits, Bounds(curve))) return curve;
    }
    return shuttle(traits);
}

}  // namespace

Curve3 detail::anyCurve(Entropy& entropy, const Subject& subject) {
    return withinTraits(entropy, subject, drawAny);
}

Curve3 detail::wholeCurve(Entropy& entropy, const Subject& subject) {
    return withinTraits(entropy, subject, drawWhole);
}

Curve3 detail::pointCurve(Entropy& entropy, const Subject& subject) {
    return withinTraits(entropy, subject, subject.traits.minLeg > 0 ? drawWhole : drawPoint);
}

Curve3 detail::longCurve(const Subject& subject, double goodLeg, bool straight) {
    const Traits& traits = subject.traits;
    if (!traits.routes.empty())
        return polylineOf(std::ranges::max(traits.routes, {}, std::ranges::size), false);
    const double least = std::max(traits.minLeg, smallestScale(traits) / 4);
    const double room = 0.9 * std::min(largestScale(traits), std::max(2000.0, 32 * least));
    const double most = std::min(static_cast<double>(traits.maxSegments), 1024.0);
    const double wanted = std::max({least, std::min(goodLeg, room / 32), room / most});
    const double leg = traits.grid > 0 ? std::ceil(wanted / traits.grid) * traits.grid
                                       : std::exp2(std::ceil(std::log2(wanted)));
    const auto reach = static_cast<int>(std::min(room / leg, straight ? most : 8));
    const auto lastRow = static_cast<int>(std::min(room / leg, most));
    const int rowsBelow =
        std::clamp(static_cast<int>(most) / (2 * reach + 1) - lastRow, 0, lastRow);
    std::vector<Vec3> points;
    for (int row = -rowsBelow; row <= lastRow; ++row) {
        for (int i = -reach; i <= reach && static_cast<double>(points.size()) <= most; ++i)
            points.push_back({static_cast<float>((row % 2 == 0 ? i : -i) * leg),
                              static_cast<float>(row * leg), 0});
    }
    const Curve3 curve = polylineOf(points, false);
    return !curve.empty() && admits(subject, curve) ? curve : shuttle(traits);
}

Case detail::longPath(Entropy& entropy, const Subject& subject) {
    const Curve3 curve = longCurve(subject, 8 * subject.traits.tolerance, false);
    return {
        .curve = curve, .fractions = someFractions(entropy), .points = {curve.segments.back().p0}};
}

Case pathCase(Entropy& entropy, const Subject& subject) {
    Case c{.curve = anyCurve(entropy, subject), .fractions = someFractions(entropy)};
    if (c.curve.empty() && subject.traits.grid > 0) return c;  // Points would be taken for knots.
    Pen pen(entropy, subject);
    for (int i = entropy.between(1, 3); i > 0; --i) {
        Vec3 point = pen.step();
        if (!c.curve.empty() && !entropy.oneIn(4)) {
            const std::vector<Vec3> near =
                pointsOf(c.curve.segments[entropy.upTo(c.curve.count() - 1)]);
            const Vec3 a = near[entropy.upTo(near.size() - 1)];
            const Vec3 leg = near[entropy.upTo(near.size() - 1)] - a;
            point = a + leg * pen.share();
            point += quarterTurn(leg) * entropy.pick({0.0f, 0.25f, -0.01f, 1.0f});
        }
        c.points.push_back(pen.within(point));
    }
    return c;
}

Case splineCase(Entropy& entropy, const Subject& subject) {
    Case c{.curve = {.closed = subject.traits.closedPaths && entropy.oneIn(2)},
           .fractions = someFractions(entropy)};
    Pen pen(entropy, subject);
    for (auto i = fewestWaypoints(subject.traits, c.curve.closed) + entropy.upTo(4); i > 0; --i) {
        if (!entropy.oneIn(8)) pen.at = pen.within(pen.at + pen.step());
        c.points.push_back(pen.at);
    }
    const Traits& traits = subject.traits;
    std::ranges::transform(c.points, c.points.begin(),
                           enlarging(Bounds(c.points), traits.minScale, traits));
    if (declaresLayout(traits)) {
        Subject ofKnots = outlineOf(subject);
        ofKnots.takesWaypoints = true;
        ofKnots.traits.maxSegments = std::max<std::size_t>(traits.maxSegments, 64);
        const Curve3 legs = anyCurve(entropy, ofKnots);
        c.points = waypointsOf(legs);
        c.curve.closed = legs.closed;
    }
    if (traits.splineAlpha) c.alpha = entropy.pick({0.0f, 0.0f, 0.5f, 0.5f, 1.0f, 0.25f});
    return c;
}

}  // namespace arcwalk::properties
