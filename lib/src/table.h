// What an ArcLengthTable holds.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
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

namespace scalar {
using Lanes = float;
inline float splat(float value) { return value; }
inline float squareRoot(float value) { return std::sqrt(value); }
#include "span_formula.h"
}  // namespace scalar

template <Vector V>
struct Table {
    float length = 0;
    SpanIndex index;
    std::vector<Span<V>> spans;  ///< The first owns only distance 0, the last only `length`.
    Lap lap;
    double tolerance = 0;
    SegmentTree<V> segments;
    std::optional<Error> error;

    /// Needs s in [0, length].
    [[gnu::always_inline]] BasicPathSample<V> sample(float s) const {
        const auto [p, f] = scalar::locate<V>(spans[index.find(s)].fields, s);
        if constexpr (dimensions<V> == 2) {
            return {{p[0], p[1]}, {f[0], f[1]}};
        } else {
            return {{p[0], p[1], p[2]}, {f[0], f[1], f[2]}};
        }
    }

    /// What is behind a handle; null if it is empty and has no spans.
    static const Table* of(const BasicArcLengthTable<V>& handle) { return handle.table_.get(); }

    BasicArcLengthTable<V> share() && {
        BasicArcLengthTable<V> handle;
        handle.table_ = std::make_shared<const Table>(std::move(*this));
        return handle;
    }
};

}  // namespace arcwalk::detail
