#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <arcwalk/rom/shape.h>

#include "geometry/circle.h"
#include "point_types.h"

namespace arcwalk::rom {
namespace {

using namespace arcwalk::detail;

/// Not normalised: the game does not shorten x and z by the cosine of the pitch.
Vec3 tangentAt(const CurvePoint& point) {
    const Point yaw = onCircle(point.yaw / 256.0);
    return narrow<Vec3>(Point{yaw.y, onCircle(point.pitch / 256.0).y, yaw.x} *
                        (2 * point.magnitude));
}

/// One Bézier control point, in sixths of each of four values.
using Sixths = std::array<double, 4>;

/// By SplineForm.
constexpr std::array<std::array<Sixths, 4>, 4> toBezier{{
    {{{6, 0, 0, 0}, {0, 6, 0, 0}, {0, 0, 6, 0}, {0, 0, 0, 6}}},
    {{{6, 0, 0, 0}, {6, 0, 2, 0}, {0, 6, 0, -2}, {0, 6, 0, 0}}},
    {{{0, 6, 0, 0}, {-1, 6, 1, 0}, {0, 1, 6, -1}, {0, 0, 6, 0}}},
    {{{1, 4, 1, 0}, {0, 4, 2, 0}, {0, 2, 4, 0}, {0, 1, 4, 1}}},
}};

Vec3 blend(const Sixths& weights, std::span<const Vec3> values) {
    Point sum;
    for (std::size_t i = 0; i < weights.size(); ++i) sum = sum + widen(values[i]) * weights[i];
    return narrow<Vec3>(sum / 6);
}

/// The control value that lies past one end of a camera's link. It puts that end at one place
/// whichever link leads there, so that the links of a path join.
Vec3 controlBeyond(const Network& network, const CurvePoint& end, const CurvePoint& other) {
    std::vector<const CurvePoint*> sides;
    for (const ObjectId link : end.links) {
        const CurvePoint* side = network.find(link);
        if (side != nullptr && std::count(sides.begin(), sides.end(), side) == 0)
            sides.push_back(side);
    }
    const auto shapesIt = [](const CurvePoint* side) {
        return isCameraType(side->type) && isFinite(side->position);
    };
    if (sides.size() != 2 || !std::all_of(sides.begin(), sides.end(), shapesIt))
        return end.position + (end.position - other.position);
    if (sides[0]->id == other.id) return sides[1]->position;
    return sides[0]->position + (sides[1]->position - other.position);
}

}  // namespace

Curve3 linkCurve(const CurvePoint& from, const CurvePoint& to, Direction direction,
                 LinkShape shape) {
    if (shape == LinkShape::Linear || from.type == outlineType || to.type == outlineType) {
        return Curve3::line(from.position, to.position);
    }
    if (direction == Direction::Backward) return linkCurve(to, from).reversed();
    return Curve3::hermite(from.position, tangentAt(from), to.position, tangentAt(to));
}

Curve3 followedCurve(const Network& network, const CurvePoint& from, const CurvePoint& to,
                     Direction direction, LinkShape shape) {
    if (shape != LinkShape::ByType) return linkCurve(from, to, direction, shape);
    if (direction == Direction::Backward) return followedCurve(network, to, from).reversed();
    if (isCameraType(from.type) && isCameraType(to.type)) {
        const std::array window{controlBeyond(network, from, to), from.position, to.position,
                                controlBeyond(network, to, from)};
        if (std::all_of(window.begin(), window.end(), isFinite))
            return *splineCurve(SplineForm::BSpline, window);
    }
    const bool isCrawl = from.type == crawlType || to.type == crawlType;
    return linkCurve(from, to, direction, isCrawl ? LinkShape::Linear : LinkShape::Hermite);
}

Result<Curve3> splineCurve(SplineForm form, std::span<const Vec3> values) {
    if (static_cast<std::size_t>(form) >= toBezier.size())
        return Error{ErrorCode::InvalidArgument, "there is no such form of spline"};
    const bool grouped = form == SplineForm::Bezier || form == SplineForm::Hermite;
    const std::size_t stride = grouped ? 4 : 1;
    if (values.size() < 4 || values.size() % stride != 0) {
        const std::string need = grouped ? "a Bezier or Hermite spline needs 4, 8, 12..."
                                         : "a Catmull-Rom spline or B-spline needs 4 or more";
        return Error{ErrorCode::InvalidArgument,
                     need + " control values, not " + std::to_string(values.size())};
    }
    const auto& rows = toBezier[static_cast<std::size_t>(form)];
    Curve3 curve;
    for (std::size_t first = 0; first + 4 <= values.size(); first += stride) {
        const auto four = values.subspan(first, 4);
        curve.segments.push_back({blend(rows[0], four), blend(rows[1], four), blend(rows[2], four),
                                  blend(rows[3], four)});
    }
    return curve;
}

}  // namespace arcwalk::rom
