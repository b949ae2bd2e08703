// A path that is a table of points, as a game would bake one, in several designs. With no slip it
// is a control, which must pass; each slip makes it a faulty subject.
#pragma once

#include <arcwalk/properties/subject.h>

namespace arcwalk::faults {

enum class RoadSlip {
    None,
    TenthTooLong,
    TenthTooSlow,
    FacesBackward,
    RunsPastTheEnd,
    StopsHalfWay,
    CutsTooDeep,
    NoClosingLeg,
    FacingAlwaysClamps,
    AlwaysWraps,
    BlendsHeadings,
    ClosestIsNaN,
    ClosestIsAWaypoint,
    WindowIsIgnored,
    ReverseKeepsItsTable,
    SliceIsAChord,
};

struct RoadPlan {
    enum class Design { Straight, Rounded, BlendedFacing, CatmullRom, BSpline };
    static constexpr double radius = 8;

    Design design = Design::Straight;
    RoadSlip slip = RoadSlip::None;
    double unevenness = 0;  ///< The share by which its speed swings.
    double pixel = 0;       ///< Above 0, positions are rounded to this.
    bool wrapsIfClosed = false;
};

/// A road with everyday() traits, and those that its design calls for.
properties::Subject roadSubject(const char* name, const RoadPlan& plan);

}  // namespace arcwalk::faults
