#pragma once

#include <cstdint>

#include <arcwalk/vec.h>

namespace arcwalk {

/// How many points follow a segment's start.
enum class CurveDegree : std::uint8_t { Linear = 1, Quadratic, Cubic };

/// One Bézier segment, from p0 to `p<degree>`. Points after that one are ignored.
template <AnyVec V>
struct BasicCurveSegment {
    V p0{};
    V p1{};
    V p2{};
    V p3{};
    CurveDegree degree = CurveDegree::Cubic;

    /// The point the segment ends at.
    constexpr V end() const noexcept {
        if (degree == CurveDegree::Linear) return p1;
        return degree == CurveDegree::Quadratic ? p2 : p3;
    }

    bool operator==(const BasicCurveSegment&) const noexcept = default;
};

using CurveSegment = BasicCurveSegment<Vec2>;
using CurveSegment3 = BasicCurveSegment<Vec3>;

}  // namespace arcwalk
