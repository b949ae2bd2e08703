// What an ArcLengthTable holds, and one lookup in it.
#pragma once

#include <array>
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

inline Axes all(float value) { return Axes{value, value, value, value}; }

struct Place {
    Axes position = {0};
    Axes facing = {0};
};

template <AnyVec V>
[[gnu::always_inline]] inline Place sample(const Span<V>& span, float s) {
    using S = Span<V>;
    const auto from = [&span](std::size_t field) {
        Axes axes;
        std::memcpy(&axes, &span.fields[field], sizeof axes);
        return axes;
    };
    const float x = s - span.fields[S::centre];
    const Axes u = all(x * span.fields[S::scale]);
    const Axes halves = everyOther(u, from(S::warp), from(S::warp + 2), from(S::warp + 4));
    const auto [position, velocity] =
        locate(warp(all(x), u, all(1), all(halves[0]), all(halves[1])), from(S::c(0, 0)),
               from(S::c(1, 0)), from(S::c(2, 0)), from(S::c(3, 0)));

    const Axes squares = velocity * velocity;
    Axes sum = squares + __builtin_shufflevector(squares, squares, 1, 0, 3, 2);
    if constexpr (dimensions<V> == 3) sum = all(sum[0] + squares[2]);
    return {position, velocity / Axes{std::sqrt(sum[0]), std::sqrt(sum[1]), std::sqrt(sum[2]),
                                      std::sqrt(sum[3])}};
}

/// A PathSample, or with the two words of its `tail` a WalkSample. It is written a register at a
/// time, as a caller will copy it: reading wider than the last writes stalls the processor.
template <class Sample>
[[gnu::always_inline]] inline Sample pack(Place place, Axes tail = Axes{}) {
    const auto [p, f] = place;
    std::array<Axes, 2> words{__builtin_shufflevector(p, f, 0, 1, 4, 5), tail};
    if constexpr (dimensions<decltype(Sample::position)> == 3) {
        words = {__builtin_shufflevector(p, f, 0, 1, 2, 4),
                 __builtin_shufflevector(f, tail, 1, 2, 4, 5)};
    }
    Sample sample;
    std::memcpy(static_cast<void*>(&sample), words.data(), sizeof sample);
    return sample;
}

}  // namespace single

template <AnyVec V>
struct Table {
    float length = 0;
    SpanIndex index{};
    std::vector<Span<V>> spans{};  ///< The first owns only distance 0, the last only `length`.
    Lap lap{};
    double tolerance = 0;
    SegmentTree<V> segments{};
    single::Axes point{};  ///< Where a path of no length sits. It has none of the above.
    std::optional<Error> error{};

    [[gnu::always_inline]] single::Place sample(float s) const {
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
