// What an ArcLengthTable holds, and one lookup in it.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <arcwalk/arc_length_table.h>

#include "closest.h"
#include "odometer.h"
#include "span.h"
#include "span_index.h"

namespace arcwalk::detail {

namespace single {

/// One point, in one register. Lanes past its axes hold whatever came next, and are never used.
using Axes = float __attribute__((vector_size(16)));

#include "span_formula.h"

template <Vector V>
[[gnu::always_inline]] inline BasicPathSample<V> sample(const Span<V>& span, float s) {
    using S = Span<V>;
    const auto c = [&span](std::size_t power) {
        Axes axes;
        std::memcpy(&axes, &span.fields[S::c(power, 0)], sizeof axes);
        return axes;
    };
    const Warped<float> at =
        warp(s, span.fields[S::centre], span.fields[S::scale], &span.fields[S::warp]);
    const auto [p, velocity] = locate(at, c(0), c(1), c(2), c(3));
    const Axes squares = velocity * velocity;
    const float squared =
        dimensions<V> == 2 ? squares[0] + squares[1] : squares[0] + squares[1] + squares[2];
    const Axes f = normalise(velocity, squared, std::sqrt(squared), 1.0f);
    if constexpr (dimensions<V> == 2) {
        return {{p[0], p[1]}, {f[0], f[1]}};
    } else {
        return {{p[0], p[1], p[2]}, {f[0], f[1], f[2]}};
    }
}

}  // namespace single

template <Vector V>
struct Table {
    float length = 0;
    SpanIndex index{};
    std::vector<Span<V>> spans{};  ///< The first owns only distance 0, the last only `length`.
    Lap lap{};
    double tolerance = 0;
    SegmentTree<V> segments{};
    V point{};  ///< Where a path of no length sits. It has none of the above.
    std::optional<Error> error{};

    [[gnu::always_inline]] BasicPathSample<V> sample(float s) const {
        if (bitsOf(s) >= bitsOf(length)) [[unlikely]] {  // Negative and NaN too.
            if (length == 0) return {point};
            s = clampUpTo(s, length);
        }
        return single::sample(spans[index.find(s)], s);
    }

    /// What is behind a handle; null for a default one.
    static const Table* of(const BasicArcLengthTable<V>& handle) { return handle.table_.get(); }

    BasicArcLengthTable<V> share() && {
        BasicArcLengthTable<V> handle;
        handle.table_ = std::make_shared<const Table>(std::move(*this));
        return handle;
    }
};

}  // namespace arcwalk::detail
