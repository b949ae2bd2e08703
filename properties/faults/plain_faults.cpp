// Slips in a plain spline, which declares only everyday().
#include <arcwalk/properties.h>

#include "fault.h"
#include "plain_spline.h"

namespace arcwalk::faults {
namespace {

using properties::Shape;

template <SplineSlip Slipped, Shape Declared = Shape::Unspecified>
Fault spline(const char* name, std::string_view caughtBy) {
    return {properties::pathSubject<PlainSpline<Declared, Slipped>>(name), caughtBy};
}

}  // namespace

// clang-format off
std::vector<Fault> plainFaults() {
    using Spline = SplineSlip;
    return {
        spline<Spline::EvenInTheParameter>("a spline is walked by its parameter", "own_curve/speed_is_even"),
        spline<Spline::OneTableForThePath, Shape::CatmullRom>("200 chords for any number of waypoints", "arc_length/point_is_true"),
        spline<Spline::NoClosingSegment>("a closed spline lacks its last segment", "clamping/ends_are_exact"),
        spline<Spline::WeightsOfABSpline>("the weights are a B-spline's", "own_curve/passes_through_waypoints"),
        spline<Spline::ParameterStopsASixteenthShort>("a segment's 16 samples are taken for 16 steps", "own_curve/never_jumps"),
        spline<Spline::DividesByOneStepTooFew>("a segment's 50 steps are taken for 50 samples, so it runs past its knot", "own_curve/never_jumps"),
        spline<Spline::FacesAPointAhead>("facing is the angle to a point ahead, which at the end is the same point", "facing/follows_tangent"),
        spline<Spline::FacesTheNextWaypoint>("a spline faces its next waypoint", "facing/follows_tangent"),
    };
}
// clang-format on

}  // namespace arcwalk::faults
