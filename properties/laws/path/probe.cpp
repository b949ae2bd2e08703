// What a path is asked about a pinned case. It leaves out what its traits leave open.
#include <array>
#include <cmath>

#include "cases/cases.h"
#include "laws/path/batch.h"
#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

// None is a plain fraction, which would often lie on a corner.
constexpr std::array probedShares{0.0f, 0.031f, 0.173f, 0.377f, 0.541f, 0.719f, 0.967f, 1.0f};

void probeSpline(PathTrial& t, const std::vector<Vec3>& knots, bool closed, float alpha) {
    if (!t.can(Capability::Spline) || knots.size() < fewestWaypoints(t.traits, closed) ||
        !admits(t.subject, Case{.curve = {.closed = closed}, .points = knots}))
        return;
    const double first = !closed && t.traits.openEnds == OpenEnds::Handles ? 1 : 0;
    const double last = static_cast<double>(knots.size()) - (closed ? 0 : 1) - first;
    for (const float share : probedShares) {
        const double u = std::lerp(first, last, share);
        t.answer("spline", t.ask("splineAt", t.subject.calls.splineAt, knots, closed, alpha, u),
                 t.tolerance(2 * largestCoordinate(knots), largestCoordinate(knots)));
    }
}

void probeEdit(PathTrial& t, const char* name, AnyPath& edited, double allowed) {
    const float length = edited.length();
    t.answer(name, length, allowed);
    if (length > 0 && std::isfinite(length))
        t.answer(name, edited.atDistance(0.377f * length), allowed);
}

// The last of them more than fill a vector register, and leave a tail.
void probeBatch(PathTrial& t, float length, double allowed) {
    std::vector<float> distances(isLong(t.input) ? longBatch : 1, length / 2);
    for (const float share : probedShares) distances.push_back(share * length);
    std::vector<Vec3> positions(distances.size());
    std::vector<Vec3> facings = positions;
    t.path().sampleMany(distances, distances.size(), positions, facings);
    for (const Vec3 position : std::span(positions).last(probedShares.size() + 1))
        t.answer("batch", position, allowed);
}

}  // namespace

void probePath(PathTrial& t) {
    using enum Capability;
    const Curve3& curve = t.input.curve;
    if (curve.empty()) {
        probeSpline(t, t.input.points, curve.closed, t.input.alpha);
        probeSpline(t, t.input.points, !curve.closed, t.traits.splineAlpha ? 0.5f : 0);
    } else if (isLong(t.input)) {
        probeSpline(t, waypointsOf(curve), false, 0);
    }
    AnyPath& path = t.path();
    const float length = path.length();
    const bool isSound = !curve.empty() && std::isfinite(largestCoordinate(curve));
    const double allowed = isSound ? t.tolerance() : 0;
    t.answer("length", length, allowed);
    if (!(length > 0 && std::isfinite(length)))
        return t.answer("positions", path.atDistance(0), allowed);

    for (const float share : probedShares)
        t.answer("positions", path.atDistance(share * length), allowed);
    const bool hasOutside = t.outside() != Outside::Unspecified;
    for (const float share : {-0.281f, 1.281f}) {
        if (hasOutside) t.answer("outside", path.atDistance(share * length), allowed);
    }
    for (const float share : probedShares) {
        const float s = share * length;
        if (t.can(Facing)) t.answer("facings", path.tangentAtDistance(s), t.traits.facingTolerance);
        if (t.can(Up)) t.answer("ups", path.upAtDistance(s), t.traits.facingTolerance);
    }
    // Several places may be as near, so the answer is how near.
    for (const Vec3 point : t.input.points) {
        const auto gap = [&](float s) {
            return static_cast<float>(std::isfinite(s) ? oracle::distance(point, path.atDistance(s))
                                                       : s);
        };
        if (t.can(Closest)) t.answer("gaps", gap(path.closestDistance(point)), allowed);
        if (t.can(ClosestWithin))
            t.answer("gaps", gap(path.closestDistanceWithin(point, length / 4, length / 2)),
                     allowed);
    }
    if (t.can(Batch)) probeBatch(t, length, allowed);
    if (t.can(Reverse)) probeEdit(t, "reverse", *path.reversed(), allowed);
    if (t.can(Slice)) probeEdit(t, "slice", *path.slice(0.173f * length, 0.719f * length), allowed);
}

}  // namespace arcwalk::properties::detail
