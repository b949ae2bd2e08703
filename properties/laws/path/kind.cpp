#include "laws/path/kind.h"

namespace arcwalk::properties::detail {

const char* problemWithWaypoints(const Subject& subject) {
    const Traits& t = subject.traits;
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

KindInfo pathKind() {
    using enum Capability;
    return {
        .kind = Kind::Path,
        .name = "path",
        .families = {clampingLaws, facingLaws, arcLengthLaws, degenerateLaws, boundedLaws,
                     constructionLaws, closestLaws, editLaws, batchLaws, ownCurveLaws, frameLaws},
        .fields = pathFields,
        .members = {{Facing, "Facing (tangentAtDistance)", "facing"},
                    {Batch, "Batch (sample)"},
                    {Closest, "Closest (closestDistance)", "closest"},
                    {ClosestWithin, "ClosestWithin (closestDistanceWithin)", "closestWithin"},
                    {Reverse, "Reverse (reversed)", "reverse"},
                    {Slice, "Slice (slice)", "slice"},
                    {Spline, "Spline (splineAt)"},
                    {Up, "Up (upAtDistance)", "up"}},
        .problemWith = problemWithWaypoints,
        .draw = drawPath,
        .connect = ARCWALK_ON_THE_PIPE(connectPath)};
}

}  // namespace arcwalk::properties::detail
