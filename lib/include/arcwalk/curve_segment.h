#pragma once

#include <cstdint>

#include <arcwalk/vec.h>

namespace arcwalk {

/// How many points follow a segment's start.
enum class CurveDegree : std::uint8_t { Linear = 1, Quadratic, Cubic };

/// One Bézier segment, from p0 to `p<degree>`. Points after that one are ignored. If p2 or
/// p3 is left out it repeats the point before, so {a, b} runs straight from a to b.
template <AnyVec V>
struct BasicCurveSegment {
    V p0{};
    V p1{};
    V p2 = p1;
    V p3 = p2;
    CurveDegree degree = CurveDegree::Cubic;

    /// The point the segment ends at.
    constexpr V end() const noexcept {
        if (degree == CurveDegree::Linear) return p1;
        return degree == CurveDegree::Quadratic ? p2 : p3;
    }

    constexpr bool operator==(const BasicCurveSegment& other) const noexcept {
        return degree == other.degree && p0 == other.p0 && p1 == other.p1 &&
               (degree == CurveDegree::Linear || p2 == other.p2) && end() == other.end();
    }
};

using CurveSegment = BasicCurveSegment<Vec2>;
using CurveSegment3 = BasicCurveSegment<Vec3>;

}  // namespace arcwalk
