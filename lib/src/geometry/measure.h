// Arc length by Clenshaw-Curtis quadrature.
#pragma once

#include <array>
#include <cstddef>

#include "geometry/bezier.h"

namespace arcwalk::detail {

/// A stretch of a segment, measured at so many Chebyshev nodes: 9 or 15.
template <std::size_t Size>
struct Panel {
    using Values = std::array<double, Size>;

    /// Where the nodes lie, from -1 to 1.
    static const Values nodes;

    double from;
    double to;
    Values speeds{};   ///< At each node: arc length per unit of `nodes`.
    Values lengths{};  ///< From the start of the panel to each node.
    double error = 0;  ///< An estimate of the error in length().

    Panel(const Bezier& bezier, double start, double end);

    double length() const { return lengths.back(); }
};
extern template struct Panel<9>;

/// The length of a stretch with no stop in it, halved until each part's estimated error is under
/// `allowed`.
double lengthOf(const Bezier& bezier, double from, double to, double allowed);

/// The arc length from the start to t, within about 1e-13 of the segment's size.
double lengthUpTo(const Bezier& bezier, double t);

/// The inverse of lengthUpTo.
double parameterAt(const Bezier& bezier, double length);

}  // namespace arcwalk::detail
