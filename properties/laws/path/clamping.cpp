#include <algorithm>
#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {
namespace {

// As far as a B-spline of any usual degree may begin or end from its outer waypoints.
Real threeOuterLegs(const Curve3& curve) {
    const auto& all = curve.segments;
    const auto legs = std::min<std::ptrdiff_t>(std::ssize(all), 3);
    return std::max(lengthOf(Curve3{{all.begin(), all.begin() + legs}}),
                    lengthOf(Curve3{{all.end() - legs, all.end()}}));
}

void endsAreExact(PathTrial& t) {
    t.require(t.truth().length() > 0);
    const double radius = t.traits.cornerRadius;
    const Curve3& curve = isSteered(t.traits) ? t.input.curve : t.shape();
    const auto within = [&](double reach) {
        return reach > 0 ? reach + t.tolerance() : t.exactly();
    };
    const Real outer = isSteered(t.traits) ? threeOuterLegs(curve) : 0;
    const Vec3 start = t.path().atDistance(0);
    const Real seam = curve.closed ? 2 * radius : 0;  // It is a corner, and may be cut.
    t.expectPosition("the start", curve.segments.front().p0, start,
                     within(isSteered(t.traits) ? outer : seam));
    t.expectFinite("the length", t.path().length());
    const Real steered = curve.closed ? 0 : outer;
    t.expectPosition("the end", seam > 0 ? start : curve.segments.back().end(),
                     t.path().atDistance(t.path().length()),
                     within(isSteered(t.traits) ? steered : radius));
}

// That a direction outside the path is the one at the distance that it stands for. A wrap is
// rounded, so there it may be off by as much as the direction turns within the tolerance.
void expectAsInside(PathTrial& t, Capability member, float s, float inside) {
    if (!t.can(member)) return;
    const bool isFacing = member == Capability::Facing;
    const auto direction = isFacing ? &AnyPath::tangentAtDistance : &AnyPath::upAtDistance;
    const auto at = [&](float distance) { return (t.path().*direction)(distance); };
    const Vec3 expected = at(inside);
    const Vec3 actual = at(s);
    if (!isFinite(expected)) return;  // That is another law's to report.
    const double reach = t.tolerance() + 4 * ulp(s);
    const Real there = t.trueDistance(inside);
    if ((expected == Vec3{} || actual == Vec3{}) && t.mayLackFacing(there, reach)) return;
    if (isFacing && t.knowsShape() && actual != Vec3{} && isFinite(actual) &&
        t.tangentError(there, actual, reach) == 0)
        return;
    Real turning = 0;
    for (const double beside : {inside - reach, inside + reach}) {
        if (t.outside() != Outside::Wrap) break;
        const Vec3 other = at(static_cast<float>(std::clamp<Real>(beside, 0, t.path().length())));
        if (isFinite(other)) turning += oracle::angle(expected, other);
    }
    t.expectFacing(isFacing ? "the facing" : "the up vector", t.path().atDistance(inside), expected,
                   actual, t.traits.facingTolerance + turning);
}

void outsideFollowsPolicy(PathTrial& t) {
    const float length = t.path().length();
    t.require(t.truth().length() > 0 && length > 0 && std::isfinite(length));
    const bool wraps = t.outside() == Outside::Wrap;
    std::vector<float> shares{0.25f, 3.5f};
    shares.insert(shares.end(), t.input.fractions.begin(), t.input.fractions.end());
    for (const float share : shares) {
        for (const float s : {-share * length, length + share * length}) {
            float inside = s < 0 ? 0 : length;
            if (wraps) inside = std::fmod(s, length) + (s < 0 ? length : 0);
            if ((s >= 0 && s <= length) ||
                (wraps && std::min(inside, length - inside) <= t.tolerance()))
                continue;
            t.atDistance(s);
            t.expectPosition("the position", t.path().atDistance(inside), t.path().atDistance(s),
                             t.tolerance());
            expectAsInside(t, Capability::Facing, s, inside);
            expectAsInside(t, Capability::Up, s, inside);
        }
    }
}

}  // namespace

std::vector<Definition> clampingLaws() {
    return {
        {.name = "clamping/ends_are_exact",
         .statement = "Distance 0 and the length give the path's end points exactly, so a closed "
                      "path meets itself. A cornerRadius loosens this.",
         .generate = anySizePath,
         .body = endsAreExact},
        {.name = "clamping/outside_follows_policy",
         .statement = "A distance outside the path gives the position, facing and up of the "
                      "nearest end, or wraps if that is the declared policy.",
         .body = outsideFollowsPolicy,
         .ruledOut = when<&Traits::outside, Outside::Unspecified>},
    };
}

}  // namespace arcwalk::properties::detail
