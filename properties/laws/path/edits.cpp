#include <algorithm>

#include "laws/path/kind.h"
#include "laws/path/own_curve.h"

namespace arcwalk::properties::detail {
namespace {

void reverseRetracesOwnCurve(PathTrial& t) {
    const OwnCurve own(t, 0, t.path().length());
    const std::unique_ptr<AnyPath> back = t.path().reversed();
    own.expectRetraced(t, *back, "the reversed length", "the reversed position", true);
    if (!t.can(Capability::Facing)) return;
    for (const float share : {0.0f, 0.3f, 0.7f, 1.0f}) {
        const float s = share * back->length();
        t.atDistance(s);
        t.expectAlongOwnCurve("the reversed facing", *back, s, back->tangentAtDistance(s), true);
    }
}

void reverseRetracesTheTruth(PathTrial& t) {
    const Real length = t.truth().length();
    t.require(length > 0);
    const std::unique_ptr<AnyPath> back = t.path().reversed();
    t.expectLength("the reversed length", length, back->length(), t.lengthTolerance(length));
    for (const float s : t.probes()) {
        if (s > back->length() && t.outside() != Outside::Clamp) continue;
        t.atDistance(s);
        const Real forward = s < back->length() ? std::max<Real>(length - s, 0) : 0;
        t.expectOnPath("the reversed position", forward, back->atDistance(s), t.tolerance());
        if (t.can(Capability::Facing))
            t.expectTangent("the reversed facing, turned round,", forward,
                            -back->tangentAtDistance(s), t.tolerance());
    }
}

void reverseRetraces(PathTrial& t) {
    t.knowsShape() ? reverseRetracesTheTruth(t) : reverseRetracesOwnCurve(t);
    expectMembersAgree(t, *t.path().reversed(), "the reversed path's ", t.input.curve.closed);
}

void reverseTwiceIsTheSame(PathTrial& t) {
    const std::unique_ptr<AnyPath> back = t.path().reversed();
    const std::unique_ptr<AnyPath> again = back->reversed();
    t.expectLength("the length", t.path().length(), again->length(),
                   t.lengthTolerance(t.truth().length()));
    for (const float s : t.probes()) {
        t.atDistance(s);
        t.expectPosition("the position", t.path().atDistance(s), again->atDistance(s),
                         t.tolerance());
    }
}

// That a slice is the path from `from` for `extent`, past the seam if need be. The slice rounds new
// control points and is then measured afresh, so it has the tolerance twice, at each of its ends.
void expectSlice(PathTrial& t, AnyPath& part, Real from, Real extent) {
    if (!t.knowsShape())
        return OwnCurve(t, from, extent)
            .expectRetraced(t, part, "the slice's length", "the slice's position");
    const Real length = t.truth().length();
    const double allowed = 2 * (t.tolerance() + ulp(length));
    t.expectLength("the slice's length", extent, part.length(),
                   2 * allowed + t.lengthTolerance(extent));
    for (const float share : {0.0f, 0.3f, 0.7f, 1.0f}) {
        const float s = share * part.length();
        const Real there = from + (share < 1 ? s : extent);
        t.atDistance(s);
        t.expectOnPath("the slice's position",
                       there > length && t.input.curve.closed ? there - length : there,
                       part.atDistance(s), allowed);
    }
}

constexpr std::size_t cutCount = 6;

// Two distances to cut at, in order. They may lie outside the path, and the last lie on joints.
std::pair<float, float> cuts(PathTrial& t, std::size_t index) {
    std::vector<float> places = t.probes();
    places.insert(places.end(), {-1.0f, 2 * t.path().length()});
    const std::vector<float>& fractions = t.input.fractions;
    t.require(t.truth().length() > 0 && t.bestLength() > 0 && !fractions.empty() &&
              !hasGaps(t.input.curve));
    const auto place = [&](std::size_t i) {
        return fractions[i % fractions.size()] * t.path().length();
    };
    const float a = index == 5 ? t.nearestJoint(place(index)) : place(index);
    const float b = index >= 4 ? t.nearestJoint(place(index + 1))
                               : places[places.size() - 1 - index * 3 % places.size()];
    return {std::min(a, b), std::max(a, b)};
}

Real onPath(PathTrial& t, float s) {
    return s >= t.path().length() ? t.bestLength() : std::clamp<Real>(s, 0, t.bestLength());
}

// Its control points are rounded, which may turn a short one, so its own curve has the last word.
void expectSliceFacing(PathTrial& t, AnyPath& part, float from) {
    const double within = 2 * (t.tolerance() + ulp(t.truth().length()));
    for (const float share : {0.3f, 0.7f}) {
        const float s = share * part.length();
        t.atDistance(s);
        const Vec3 facing = part.tangentAtDistance(s);
        // If the path itself faces that way there, it is right or another law's to report.
        if (facing == t.path().tangentAtDistance(from + s)) continue;
        const bool isTrue = t.knowsShape() && isFinite(facing) &&
                            (facing == Vec3{} ? t.mayLackFacing(from + s, within)
                                              : t.tangentError(from + s, facing, within) == 0);
        if (!isTrue) t.expectAlongOwnCurve("the slice's facing", part, s, facing);
    }
}

void sliceFollowsThePath(PathTrial& t) {
    for (std::size_t i = 0; i < cutCount; ++i) {
        const auto [from, to] = cuts(t, i);
        expectSlice(t, *t.path().slice(from, to), onPath(t, from), onPath(t, to) - onPath(t, from));
    }
    t.stopIfBroken();
    const float from = 0.15f * t.path().length();
    const std::unique_ptr<AnyPath> part = t.path().slice(from, 0.7f * t.path().length());
    if (!whySkipped(*findLaw("facing/follows_tangent"), t.subject) &&
        part->length() > 8 * t.tolerance())
        expectSliceFacing(t, *part, from);
    expectMembersAgree(t, *part, "the slice's ", false);
}

void sliceBackwardCrossesTheSeam(PathTrial& t) {
    for (std::size_t i = 0; i < cutCount; ++i) {
        const auto [to, from] = cuts(t, i);
        const Real apart = onPath(t, from) - onPath(t, to);
        if (apart <= t.tolerance() + ulp(t.truth().length())) continue;
        const std::unique_ptr<AnyPath> part = t.path().slice(from, to);
        if (t.input.curve.closed) {
            t.covered.set(Coverage::Seam);
            expectSlice(t, *part, onPath(t, from), t.bestLength() - apart);
        } else {
            const float left = part->length();
            t.expectBounded(left <= t.exactly().amount && left >= 0,
                            "the length of a backward slice of an open path", "0", describe(left),
                            std::abs(left), t.exactly());
        }
    }
}

}  // namespace

std::vector<Definition> editLaws() {
    return {
        {.name = "reverse/retraces_the_path",
         .statement = "The reversed path has the same points in the opposite order, and faces its "
                      "own way of travel. Its other members agree with its positions.",
         .generate = anySizePath,
         .body = reverseRetraces,
         .needs = {Capability::Reverse},
         .mustCover = {Coverage::Cusp}},
        {.name = "reverse/twice_is_the_same",
         .statement = "Reversing twice gives the path back.",
         .body = reverseTwiceIsTheSame,
         .needs = {Capability::Reverse}},
        {.name = "slice/follows_the_path",
         .statement =
             "A slice of a path without gaps is that path between the two distances, clamped. Its "
             "other members agree with its positions.",
         .generate = anySizePath,
         .body = sliceFollowsThePath,
         .needs = {Capability::Slice},
         .mustCover = {Coverage::Cusp}},
        {.name = "slice/backward_crosses_the_seam",
         .statement = "A slice from a greater distance to a lesser runs through a closed path's "
                      "seam, and is empty on an open path.",
         .body = sliceBackwardCrossesTheSeam,
         .needs = {Capability::Slice},
         .mustCover = {Coverage::Seam}},
    };
}

}  // namespace arcwalk::properties::detail
