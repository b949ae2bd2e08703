#include "laws/follower/route.h"

#include <algorithm>
#include <cmath>

#include "cases/curves.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {

Projection project(Point point, Point from, Point to) {
    const Real size = oracle::distance(from, to);
    if (size == 0) return {oracle::distance(point, from), 0, 0};
    const Real foot = oracle::dot(point - from, to - from) / size;
    const Real along = std::clamp<Real>(foot, 0, size);
    return {oracle::distance(point, from + (to - from) * (along / size)), along,
            std::abs(foot - along)};
}

Real clearLegOf(const Curve3& shape, bool goesRound) {
    std::vector<Point> chords;
    Real shortest = 0;
    for (const CurveSegment3& segment : shape.segments) {
        const std::vector<Vec3> points = pointsOf(segment);
        const Real chord = chordOf(segment);
        Real hull = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            hull += oracle::distance(points[i - 1], points[i]);
            if (oracle::dot(points[i] - points[i - 1], points.back() - points.front()) < 0)
                return 0;
        }
        if (hull > 1.5 * chord) return 0;
        if (chord == 0) continue;
        shortest = chords.empty() ? chord : std::min(shortest, chord);
        chords.push_back(Point(points.back()) - points.front());
    }
    if (chords.empty()) return 0;
    if (goesRound && shape.segments.front().p0 == shape.segments.back().end())
        chords.push_back(chords.front());
    const auto isSharp = [](Point in, Point out) { return oracle::angle(in, out) > 2.095; };
    return std::ranges::adjacent_find(chords, isSharp) == chords.end() ? shortest : 0;
}

Route Route::of(PathTrial& t, bool withChords) {
    const Curve3& shape = t.shape();
    const std::size_t count = t.input.curve.count() + 1;
    const std::size_t first = shape.count() + 1 < count ? 1 : 0;  // The outer ones may only steer.
    Route route{t.input.ends, t.truth().length(), {{0, shape.segments[0].p0}}, 0, {{0, {first}}}};
    const std::vector<Vec3>& nodes = t.input.nodes;
    route.isOnAGraph = !nodes.empty();
    for (std::size_t i = 0; i < shape.count(); ++i) {
        const CurveSegment3& segment = shape.segments[i];
        const Real start = route.joints.back().distance;
        const Real leg = isLine(segment) ? chordOf(segment) : lengthOf(segment);
        constexpr int chords = 24;
        for (int chord = 1; withChords && !isLine(segment) && leg > 0 && chord <= chords; ++chord) {
            const Real s = start + leg * chord / chords;
            const Point to = t.truth().at(s);
            const Point middle = t.truth().at(s - leg / chords / 2);
            route.coarseness = std::max(
                route.coarseness, 3 * oracle::distance((route.line.back().at + to) * 0.5, middle));
            if (chord < chords) route.line.push_back({s, to});
        }
        if (leg > 0) {
            route.line.push_back({start + leg, segment.end()});
            route.joints.push_back({start + leg});
        }
        const std::size_t node = std::ranges::find(nodes, segment.end()) - nodes.begin();
        const std::size_t waypoint = (first + i + 1) % count;  // A closing leg ends on 0.
        route.joints.back().waypoints.insert(route.isOnAGraph ? node : waypoint);
    }
    route.line.back().distance = route.joints.back().distance = route.length;
    return route;
}

Real Route::passOf(Real progress) const {
    return ends == Ends::Stop || progress == 0 ? 0 : std::ceil(progress / length) - 1;
}

bool Route::isBack(Real pass) const { return ends == Ends::Bounce && std::fmod(pass, 2) != 0; }

Real Route::distanceAt(Real progress) const {
    if (length == 0) return 0;
    const Real pass = passOf(progress);
    const Real gone = std::clamp<Real>(progress - pass * length, 0, length);
    return isBack(pass) ? length - gone : gone;
}

std::vector<Route::Vertex>::const_iterator Route::endOfPiece(Real distance) const {
    return std::ranges::lower_bound(line.begin() + 1, line.end() - 1, distance, {},
                                    &Vertex::distance);
}

Point Route::at(Real progress) const {
    if (length == 0) return line[0].at;
    const Real distance = distanceAt(progress);
    const auto to = endOfPiece(distance);
    const Real piece = to->distance - to[-1].distance;
    return to->at + (to[-1].at - to->at) * (piece > 0 ? (to->distance - distance) / piece : 0);
}

Point Route::wayAt(Real progress) const {
    const bool back = isBack(passOf(progress));
    const auto to = endOfPiece(distanceAt(progress) + (back ? 1e-9 : -1e-9) * length);
    return oracle::unit(to->at - to[-1].at) * (back ? -1 : 1);
}

std::vector<Route::Stretch> Route::stretches(Span progress) const {
    std::vector<Stretch> found;
    const Real first = passOf(progress.least);
    for (int i = 0; i < 3 && first + i <= passOf(progress.most); ++i) {
        const Real pass = first + i;
        const Real from = std::clamp<Real>(progress.least - pass * length, 0, length);
        const Real to = std::clamp<Real>(progress.most - pass * length, 0, length);
        found.push_back(isBack(pass)
                            ? Stretch{{length - to, length - from}, true, (pass + 1) * length}
                            : Stretch{{from, to}, false, pass * length});
    }
    return found;
}

Real Route::bend(Span progress) const {
    const Point first = wayAt(progress.least);
    Real largest = 0;
    for (const auto& [distance, back, start] : stretches(progress)) {
        for (auto to = endOfPiece(distance.least); to <= endOfPiece(distance.most); ++to)
            largest =
                std::max(largest, oracle::angle(first, (to->at - to[-1].at) * (back ? -1 : 1)));
    }
    return largest;
}

std::vector<Span> Route::placesOf(Point point, Span progress, Real width, Real play) const {
    std::vector<Span> places;
    for (const auto& [distance, back, start] : stretches(progress.widened(width + play))) {
        for (auto to = endOfPiece(distance.least); to <= endOfPiece(distance.most); ++to) {
            const auto [offset, along, beyond] = project(point, to[-1].at, to->at);
            const Real nearest = start + (to[-1].distance + along) * (back ? -1 : 1);
            const Real doubt = std::max<Real>(play + offset - 2 * beyond, 0);
            const Span place{std::max(nearest - doubt, progress.least),
                             std::min(nearest + doubt, progress.most)};
            if (offset <= width && place.least <= place.most) places.push_back(place);
        }
    }
    return places;
}

const Joint& Route::joint(std::size_t number) const {
    if (number == 0) return joints[0];
    const std::size_t legs = joints.size() - 1;
    const std::size_t pass = (number - 1) / legs;
    const std::size_t leg = number - pass * legs;
    return joints[isBack(static_cast<Real>(pass)) ? legs - leg : leg];
}

Real Route::progressOf(std::size_t number) const {
    if (number == 0) return 0;
    const std::size_t passes = (number - 1) / (joints.size() - 1);
    const auto pass = static_cast<Real>(passes);
    if (ends == Ends::Stop && pass > 0) return INFINITY;
    const Real distance = joint(number).distance;
    return pass * length + (isBack(pass) ? length - distance : distance);
}

std::size_t Route::jointsBy(Real progress) const {
    if (length == 0 || progress <= 0) return 0;
    auto count = static_cast<std::size_t>(std::min(passOf(progress), 1e15)) * (joints.size() - 1);
    for (std::size_t leg = 1; leg < joints.size() && progressOf(count + 1) <= progress; ++leg)
        ++count;
    return count;
}

}  // namespace arcwalk::properties::detail
