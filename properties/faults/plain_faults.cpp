// Slips in a plain spline, which declares only everyday().
#include <arcwalk/properties.h>

#include "fault.h"
#include "plain_road.h"
#include "plain_spline.h"

namespace arcwalk::faults {
namespace {

using properties::Shape;

template <SplineSlip Slipped, Shape Declared = Shape::Unspecified>
Fault spline(const char* name, std::string_view caughtBy) {
    return {properties::pathSubject<PlainSpline<Declared, Slipped>>(name), caughtBy};
}

Fault road(const char* name, std::string_view caughtBy, const RoadPlan& plan) {
    return {roadSubject(name, plan), caughtBy};
}

}  // namespace

// clang-format off
std::vector<Fault> plainFaults() {
    using Spline = SplineSlip;
    using Design = RoadPlan::Design;
    return {
        spline<Spline::EvenInTheParameter>("a spline is walked by its parameter", "own_curve/speed_is_even"),
        spline<Spline::OneTableForThePath, Shape::CatmullRom>("200 chords for any number of waypoints", "arc_length/point_is_true"),
        spline<Spline::NoClosingSegment>("a closed spline lacks its last segment", "clamping/ends_are_exact"),
        spline<Spline::WeightsOfABSpline>("the weights are a B-spline's", "own_curve/passes_through_waypoints"),
        spline<Spline::ParameterStopsASixteenthShort>("a segment's 16 samples are taken for 16 steps", "own_curve/never_jumps"),
        spline<Spline::DividesByOneStepTooFew>("a segment's 50 steps are taken for 50 samples, so it runs past its knot", "own_curve/never_jumps"),
        spline<Spline::FacesAPointAhead>("facing is the angle to a point ahead, which at the end is the same point", "facing/follows_tangent"),
        spline<Spline::FacesTheNextWaypoint>("a spline faces its next waypoint", "facing/follows_tangent"),
        spline<Spline::KeepsAHundredWaypoints>("a spline keeps 100 waypoints", "clamping/ends_are_exact"),

        road("a spline's length is a tenth too long", "own_curve/length_is_its_own", {Design::CatmullRom, RoadSlip::TenthTooLong}),
        road("a table's headings are blended the long way round", "facing/follows_tangent", {Design::CatmullRom, RoadSlip::BlendsHeadings}),
        road("a spline's closest is NaN", "closest/finds_the_paths_own_points", {Design::CatmullRom, RoadSlip::ClosestIsNaN}),
        road("closest is the nearest waypoint, with no shape declared", "closest/nothing_is_nearer", {Design::Straight, RoadSlip::ClosestIsAWaypoint}),
        road("a spline's window only clamps", "closest/keeps_to_its_window", {Design::CatmullRom, RoadSlip::WindowIsIgnored}),
        road("a reversed spline keeps its table", "reverse/retraces_the_path", {Design::CatmullRom, RoadSlip::ReverseKeepsItsTable}),
        road("a spline's slice is a chord", "slice/follows_the_path", {Design::CatmullRom, RoadSlip::SliceIsAChord}),
        road("a spline's slice through the seam is two chords", "slice/backward_crosses_the_seam", {Design::CatmullRom, RoadSlip::SliceIsAChord}),
        road("a loop's position wraps, but its facing clamps", "clamping/outside_follows_policy", {.design = Design::CatmullRom, .slip = RoadSlip::FacingAlwaysClamps, .wrapsIfClosed = true}),
        road("an open path wraps as a loop does", "clamping/outside_follows_policy", {.slip = RoadSlip::AlwaysWraps, .wrapsIfClosed = true}),
        road("a rounded path is a tenth too long", "own_curve/length_is_its_own", {Design::Rounded, RoadSlip::TenthTooLong}),
        road("a rounded path is a tenth too slow", "own_curve/keeps_to_its_legs", {Design::Rounded, RoadSlip::TenthTooSlow}),
        road("a rounded path faces backward", "facing/follows_tangent", {Design::Rounded, RoadSlip::FacesBackward}),
        road("a rounded path runs past its end", "clamping/ends_are_exact", {Design::Rounded, RoadSlip::RunsPastTheEnd}),
        road("corners are cut deeper than declared", "own_curve/keeps_to_its_legs", {Design::Rounded, RoadSlip::CutsTooDeep}),
        road("a B-spline is a tenth too long", "own_curve/length_is_its_own", {Design::BSpline, RoadSlip::TenthTooLong}),
        road("a B-spline is a tenth too slow", "own_curve/length_is_its_own", {Design::BSpline, RoadSlip::TenthTooSlow}),
        road("a B-spline faces backward", "facing/follows_tangent", {Design::BSpline, RoadSlip::FacesBackward}),
        road("a B-spline runs past its end", "own_curve/keeps_to_its_legs", {Design::BSpline, RoadSlip::RunsPastTheEnd}),
        road("a B-spline stops half way", "clamping/ends_are_exact", {Design::BSpline, RoadSlip::StopsHalfWay}),
        road("a closed B-spline lacks its last segment", "clamping/ends_are_exact", {Design::BSpline, RoadSlip::NoClosingLeg}),
    };
}
// clang-format on

}  // namespace arcwalk::faults
