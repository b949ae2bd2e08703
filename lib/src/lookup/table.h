// What an ArcLengthTable holds, and one lookup in it.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <arcwalk/arc_length_table.h>

#include "lookup/segment_tree.h"
#include "lookup/span.h"
#include "lookup/span_index.h"
#include "time/odometer.h"

namespace arcwalk::detail {

namespace single {

#include "lookup/span_formula.h"

/// Each member is one vector in one register. The lanes past its axes hold junk.
struct Place {
    Axes position{};
    Axes facing{};
};

template <AnyVec V>
ARCWALK_INLINE Place sample(const Span<V>& span, float s) {
    using S = Span<V>;
    const float* fields = aligned(span.fields.data());
    const auto from = [fields](std::size_t field) { return loadAxes(fields + field); };
    const Axes last = from(S::warp + 4);  // Two terms of the warp, the centre and the scale.
    const Axes x = Axes{s, s, s, s} - pick<2>(last);
    const Axes u = x * pick<3>(last);
    const Axes halves = everyOther(u, from(S::warp), from(S::warp + 2), last);
    constexpr Axes one{1, 1, 1, 0};  // With four ones, g++ spends instructions on building it.
    const auto [position, velocity] =
        locate(warp(x, u, one, pick<0>(halves), pick<1>(halves)), from(S::c(0, 0)),
               from(S::c(1, 0)), from(S::c(2, 0)), from(S::c(3, 0)));

    // Every lane is divided by the true speed, so that no spare one can be 0 / 0.
    const Axes squares = velocity * velocity;
    const Axes flat = pick<0>(squares) + pick<1>(squares);
    const Axes speed = squareRoots(dimensions<V> == 2 ? flat : flat + pick<2>(squares));
    return {position, inEveryLane(velocity / speed)};
}

/// The lanes that are axes.
template <AnyVec V>
ARCWALK_INLINE V toVec(Axes axes) {
    V v;
    std::memcpy(static_cast<void*>(&v), &axes, sizeof v);
    return v;
}

/// As a PathSample or a PathSample3.
template <class Sample>
ARCWALK_INLINE Sample pack(Place place) {
    using V = decltype(Sample::position);
    return {toVec<V>(place.position), toVec<V>(place.facing)};
}

}  // namespace single

template <AnyVec V>
struct Table {
    float length = 0;
    bool closed = false;
    SpanIndex index{};
    std::vector<Span<V>> spans{};  ///< The first owns only distance 0, the last only `length`.
    Lap lap{};
    double tolerance = 0;
    std::vector<SpanSource> sources{};  ///< One for each span.
    std::vector<float> joints{};        ///< Segment i owns the distances in (joint i, joint i + 1].
    SegmentTree<V> segments{};
    Axes point{};  ///< Where a path of no length sits. Such a table has no spans.
    std::optional<Error> error{};
    /// For movers: the path there and back, and then the path that wraps.
    std::array<Circuit, 2> circuits{Circuit(lap, length, false), Circuit(lap, length, true)};

    bool hasLength() const { return bitsOf(length) != 0; }

    ARCWALK_INLINE single::Place sample(float s) const {
        if (bitsOf(s) < bitsOf(length)) [[likely]]  // Neither negative nor NaN.
            return single::sample(spans[index.find(s)], s);
        if (!hasLength()) return {point};
        return bitsOf(s) <= bitsOf(INFINITY) ? single::sample(spans.back(), length)
                                             : single::sample(spans.front(), 0);
    }

    /// The place on the true curve that a span shows at s.
    Spot spotAt(std::size_t span, float s) const {
        const SpanSource& source = sources[span];
        return {source.segment,
                std::clamp(source.t + source.rate * spans[span].sigma(s), 0.0, 1.0)};
    }
    Spot spotAt(float s) const { return spotAt(index.find(s), s); }

    /// What is behind a handle; null for a default one.
    static const Table* of(const BasicArcLengthTable<V>& handle) { return handle.table_.get(); }

    BasicArcLengthTable<V> share() && {
        BasicArcLengthTable<V> handle;
        handle.table_ = std::make_shared<const Table>(std::move(*this));
        return handle;
    }
};

}  // namespace arcwalk::detail
