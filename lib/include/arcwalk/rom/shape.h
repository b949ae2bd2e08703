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
    Hermite,  ///< As the game shapes it, by each end's yaw, pitch and magnitude.
    Linear,   ///< Straight, as tunnels and markers are often used.
};

/// The one segment that leads from `from` to `to`. Backward travel retraces the segment that leads
/// forward from `to` to `from`. A link with an end of type 0x26, which has no tangent, is straight.
Curve3 linkCurve(const CurvePoint& from, const CurvePoint& to,
                 Direction direction = Direction::Forward, LinkShape shape = LinkShape::Hermite);

/// The forward segment as the points' own follower takes it. That is linkCurve's, but a crawl (type
/// 0x1F) is straight, and a camera path (0x08, 0x09, 0x1A, 0x1B) is a B-spline, which the points
/// before and after also shape, and which passes beside all but the path's two ends.
Curve3 followedCurve(const Network& network, const CurvePoint& from, const CurvePoint& to);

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
