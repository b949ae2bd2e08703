// The game's curves, as Curve3.
#pragma once

#include <cstdint>
#include <span>

#include <arcwalk/curve.h>
#include <arcwalk/result.h>
#include <arcwalk/rom/branch.h>
#include <arcwalk/rom/curve_point.h>
#include <arcwalk/rom/network.h>

namespace arcwalk::rom {

/// How a link gets from one point to the next.
enum class LinkShape : std::uint8_t {
    Hermite,  ///< By each end's yaw, pitch and magnitude, as most of the game's followers take it.
    Linear,   ///< Straight, as tunnels and markers are often used.
    /// As the points' own follower takes it: a crawl (type 0x1F) is straight, a camera path (0x08,
    /// 0x09, 0x1A, 0x1B) is a B-spline, and any other link is Hermite.
    ByType,
};

/// The one segment that leads from `from` to `to`. Backward travel retraces the segment that leads
/// forward from `to` to `from`. A link with an end of type 0x26, which has no tangent, is straight.
/// It takes ByType for Hermite: that shape needs the network, and so followedCurve.
Curve3 linkCurve(const CurvePoint& from, const CurvePoint& to,
                 Direction direction = Direction::Forward, LinkShape shape = LinkShape::Hermite);

/// The same in any shape. A camera's curve passes beside a point that links to just two others of
/// the camera's, and through any other point, such as an end or a fork.
Curve3 followedCurve(const Network& network, const CurvePoint& from, const CurvePoint& to,
                     Direction direction = Direction::Forward, LinkShape shape = LinkShape::ByType);

/// How the game's general evaluator reads a flat array of control values.
enum class SplineForm : std::uint8_t {
    Bezier,      ///< Groups of four: start, control, control, end.
    Hermite,     ///< Groups of four: start, end, start tangent, end tangent.
    CatmullRom,  ///< Uniform, over a sliding window of four: through all but the first and last.
    BSpline,     ///< Uniform, over a sliding window of four.
};

/// A cubic segment for each group or window. Under four values are an error, and so is a last group
/// of under four.
Result<Curve3> splineCurve(SplineForm form, std::span<const Vec3> values);

}  // namespace arcwalk::rom
