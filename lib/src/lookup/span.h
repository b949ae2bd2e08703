#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "geometry/point.h"

namespace arcwalk::detail {

/// A stretch of path over which one formula (span_formula.h) turns distance into position:
///
///     x = s - centre            u = x · scale
///     σ = x · (1 + warp₀ u + … + warp₅ u⁶)            τ = σ · scale
///     position = c₀ + σ (c₁ + τ (c₂ + τ c₃))
///
/// The warp undoes the segment's uneven speed, and the c are the segment's own cubic, re-centred.
/// So a fitting error slides the point along the curve, never off it, and the facing is the true
/// tangent wherever the point lands. Only centre and c₀ have a unit, so no scale of path overflows.
/// A 2D span is one cache line.
template <AnyVec V>
struct alignas(dimensions<V> == 2 ? 64 : 16) Span {
    /// Where each field is kept: first the axes of c₀ to c₃, then the rest.
    static constexpr std::size_t c(std::size_t power, std::size_t axis) {
        return power * dimensions<V> + axis;
    }
    static constexpr std::size_t warp = 4 * dimensions<V>;
    static constexpr std::size_t warpTerms = 6;
    static constexpr std::size_t centre = warp + warpTerms;
    static constexpr std::size_t scale = centre + 1;

    void setC(std::size_t power, Point p) {
        const std::array<double, 3> axes{p.x, p.y, p.z};
        for (std::size_t axis = 0; axis < dimensions<V>; ++axis) {
            fields[c(power, axis)] = static_cast<float>(axes[axis]);
        }
    }

    /// The formula's σ, in double.
    double sigma(float s) const {
        const double x = double{s} - fields[centre];
        const double u = x * fields[scale];
        double stretch = 0;
        for (std::size_t i = warpTerms; i-- > 0;) stretch = (stretch + fields[warp + i]) * u;
        return x * (1 + stretch);
    }

    std::array<float, scale + 1> fields{};
};

/// Where a span came from: at σ it shows the parameter t + rate · σ of a segment. It is kept apart,
/// for the calls that need the true curve.
struct SpanSource {
    double t = 0;
    float rate = 0;
    std::uint32_t segment = 0;
};

}  // namespace arcwalk::detail
