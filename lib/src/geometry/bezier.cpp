#include "geometry/bezier.h"

#include <algorithm>

namespace arcwalk::detail {

namespace {

// How far in t to look from a cusp: the speed there is well above rounding noise, and the heading
// has hardly turned.
constexpr double instant = 1e-5;

// Whether what is left of a velocity is rounding noise.
bool isStill(const Bezier& bezier, Point velocity) {
    return norm(velocity) <= 1e-10 * bezier.polygonLength();
}

}  // namespace

Point Bezier::heading(double t) const {
    // At an end, the nearest distinct control point gives the limit exactly.
    if (t <= 0 || t >= 1) {
        for (std::size_t i = 1; i < 4; ++i) {
            const Point leg = t <= 0 ? controls[i] - start() : end() - controls[3 - i];
            if (leg != Point{}) return unit(leg);
        }
        return {};
    }
    const Point v = velocity(t);
    if (!isStill(*this, v)) return unit(v);
    // At a cusp, the mean velocity over the instant before it gives the way in.
    return unit(v - acceleration(t) * (instant / 2) + cubic * (instant * instant));
}

Point Bezier::curvature(double t) const {
    if (isStill(*this, velocity(t))) t += t < instant ? instant : -instant;
    const double speed = norm(velocity(t));
    return speed > 0 ? cross(velocity(t), acceleration(t)) / (speed * speed * speed) : Point{};
}

bool Bezier::isPoint() const {
    return std::all_of(controls.begin(), controls.end(), [this](Point p) { return p == start(); });
}

bool Bezier::isStraight() const {
    const Point chord = end() - start();
    for (std::size_t i = 0; i < degree; ++i) {
        const Point leg = controls[i + 1] - controls[i];
        if (cross(leg, chord) != Point{} || dot(leg, chord) < 0) return false;
    }
    return chord != Point{};
}

double Bezier::polygonLength() const {
    double length = 0;
    for (std::size_t i = 0; i < degree; ++i) length += norm(controls[i + 1] - controls[i]);
    return length;
}

Parameters<4> Bezier::stops() const {
    // Half the derivative of the squared speed.
    const Polynomial<4> slope{2 * dot(linear, quadratic),
                              4 * dot(quadratic, quadratic) + 6 * dot(linear, cubic),
                              18 * dot(quadratic, cubic), 18 * dot(cubic, cubic)};
    // Above a tenth of the usual speed, a dip is smooth enough for quadrature to cross.
    const double slow = 0.1 * polygonLength();
    Parameters<4> found;
    for (const double t : signChanges(slope)) {
        if (norm(velocity(t)) < slow) found.add(t);
    }
    found.add(1);
    return found;
}

Bezier Bezier::part(double from, double to) const {
    // Control point i of the part is the blossom at `to` i times and `from` otherwise.
    std::array<Point, 4> points{};
    for (std::size_t i = 0; i <= degree; ++i) {
        std::array<Point, 4> level = controls;
        for (std::size_t round = 0; round < degree; ++round) {
            for (std::size_t j = 0; j + round < degree; ++j) {
                level[j] = mix(level[j], level[j + 1], round < i ? to : from);
            }
        }
        points[i] = level[0];
    }
    return {points, degree};
}

}  // namespace arcwalk::detail
