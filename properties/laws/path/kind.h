// A path: it gives the point at a distance.
#pragma once

#include "cases/curves.h"
#include "kinds/kind.h"
#include "laws/path/declarations.h"
#include "laws/path/layout.h"
#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

/// The curve, its points, and the places to look at.
extern const Fields pathFields;
bool admits(const Subject& subject, Vec3 point);
bool admits(const Subject& subject, const Curve3& curve);

std::string drawPath(const Subject& subject, const Case& input, const std::optional<Marks>& marks);
void probePath(PathTrial& t);
void connectPath(Subject& subject, Link& link);

/// A curve of every awkward kind that the subject takes, at any of its scales.
Curve3 anyCurve(Entropy& entropy, const Subject& subject);

/// A path along the axes, whose joints and folds lie at whole distances, if the traits allow one.
Curve3 wholeCurve(Entropy& entropy, const Subject& subject);

/// A curve of no length, if the traits allow one.
Curve3 pointCurve(Entropy& entropy, const Subject& subject);

/// As many legs as the traits allow, up to 1,024, in rows that snake to and fro. Each is at least
/// `goodLeg` long, room allowing. If it is to be `straight`, a row is as long as can be. The
/// longest of a game's own routes takes its place.
Curve3 longCurve(const Subject& subject, double goodLeg, bool straight);
Case longPath(Entropy& entropy, const Subject& subject);
inline constexpr Generator anySizePath = atTimesLong<pathCase, longPath>;

/// That the other members of a slice, or of a reversed path, agree with its positions. It ends the
/// trial if that is already broken.
void expectMembersAgree(PathTrial& t, AnyPath& made, const std::string& whose, bool closed);

// Each family has a file: a function for each law, and then the table that states them.
std::vector<Definition> clampingLaws();
std::vector<Definition> facingLaws();
std::vector<Definition> arcLengthLaws();
std::vector<Definition> degenerateLaws();
std::vector<Definition> constructionLaws();
std::vector<Definition> closestLaws();
std::vector<Definition> editLaws();
std::vector<Definition> batchLaws();
std::vector<Definition> ownCurveLaws();
std::vector<Definition> frameLaws();

/// Excuses a subject whose trait is a set with none of some values.
template <auto Trait, auto... Values>
Reason lacks(const Subject& s) {
    return unless(((s.traits.*Trait).has(Values) || ...), Trait);
}

template <std::size_t Count>
Reason lacksRouteWithLegs(const Subject& s) {
    const auto& routes = s.traits.routes;
    const auto isLong = [](const std::vector<Vec3>& route) { return route.size() > Count; };
    return unless(routes.empty() || std::ranges::any_of(routes, isLong), &Traits::routes);
}

template <std::size_t Count>
Reason lacksSegments(const Subject& s) {
    return s.traits.maxSegments < Count ? ruledOutBy(&Traits::maxSegments)
                                        : lacksRouteWithLegs<Count>(s);
}

/// For a law that makes a path of its own.
inline Reason takesOnlyRoutes(const Subject& s) {
    return unless(s.traits.routes.empty(), &Traits::routes);
}

/// For a law that needs a leg or a path of no length.
inline Reason lacksRepeatedPoints(const Subject& s) {
    return s.traits.minLeg > 0 ? ruledOutBy(&Traits::minLeg) : takesOnlyRoutes(s);
}

inline Reason lacksWaypoints(const Subject& s) {
    return unless(!isSteered(s.traits), &Traits::cornerRadius);
}

inline Reason lacksEvenness(const Subject& s) {
    return unless(std::isfinite(s.traits.maxUnevenness), &Traits::maxUnevenness);
}

inline const char* problemWithWaypoints(const Subject& subject) {
    const Traits& t = subject.traits;
    if (const char* problem = problemWithLayout(subject)) return problem;
    if (!subject.takesWaypoints) return nullptr;
    if (t.maxSegments < fewestWaypoints(t, false) - 1)
        return "maxSegments must allow the fewest waypoints";
    if (t.shape != Shape::CatmullRom) return nullptr;
    if (t.openEnds == OpenEnds::Unspecified)
        return "openEnds must be declared with the shape CatmullRom";
    if (t.openEnds != OpenEnds::Repeated || t.alpha == 0) return nullptr;
    return "shape must be Unspecified for repeated ends with alpha above 0, where no one curve is "
           "right";
}

inline KindInfo pathKind() {
    using enum Capability;
    return {.kind = Kind::Path,
            .name = "path",
            .families = {clampingLaws, facingLaws, arcLengthLaws, degenerateLaws, constructionLaws,
                         closestLaws, editLaws, batchLaws, ownCurveLaws, frameLaws},
            .generate = pathCase,
            .fields = pathFields,
            .members = {{Facing, "Facing (tangentAtDistance)", "facing"},
                        {Batch, "Batch (sample)"},
                        {Closest, "Closest (closestDistance)", "closest"},
                        {ClosestWithin, "ClosestWithin (closestDistanceWithin)", "closestWithin"},
                        {Reverse, "Reverse (reversed)", "reverse"},
                        {Slice, "Slice (slice)", "slice"},
                        {Spline, "Spline (splineAt)"},
                        {Up, "Up (upAtDistance)", "up"}},
            .probe = probePath,
            .longest = longPath,
            .suffices = [](const Subject& s, const Case& c) { return admits(s, c.curve); },
            .besidesThePath = "'fraction' and 'point'",
            .problemWith = problemWithWaypoints,
            .draw = drawPath,
            .connect = ARCWALK_ON_THE_PIPE(connectPath),
            .declarations = pathDeclarations};
}

}  // namespace arcwalk::properties::detail
