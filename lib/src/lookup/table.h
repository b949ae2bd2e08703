// What an ArcLengthTable holds.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <arcwalk/curve.h>
#include <arcwalk/ends.h>

#include "lookup/segment_tree.h"
#include "time/odometer.h"

namespace arcwalk::detail {

/// The next distance up.
inline float floatAfter(float distance) { return std::bit_cast<float>(bitsOf(distance) + 1); }

/// Where a span came from: a segment, and its parameter as one more cubic in the span's u. It is
/// kept apart, for the calls that need the true curve.
struct SpanSource {
    double t = 0;
    std::array<float, 3> terms{};
    std::uint32_t segment = 0;
};

template <AnyVec V>
struct Table : Spans<V> {
    bool closed = false;
    double tolerance = 0;
    std::vector<SpanSource> sources{};  ///< One for each span.
    std::vector<float> joints{};        ///< Segment i owns the distances in (joint i, joint i + 1].
    SegmentTree<V> segments{};
    Span<V> point{};  ///< Where a path of no length sits. Such a table has no spans.
    std::optional<Error> error{};
    /// For movers: the path there and back, and then the path that wraps.
    std::array<Circuit, 2> circuits{};

    /// The place on the true curve that a span shows at s.
    Spot spotAt(std::size_t span, float s) const {
        const auto& [t, terms, segment] = sources[span];
        const double u = double{s} * this->scale - this->index.extents[span].origin;
        return {segment, std::clamp(t + u * (terms[0] + u * (terms[1] + u * terms[2])), 0.0, 1.0)};
    }
    Spot spotAt(float s) const { return spotAt(this->index.find(s), s); }

    /// What is behind a handle; null for a default one.
    static const Table* of(const BasicArcLengthTable<V>& handle) {
        return static_cast<const Table*>(handle.spans_.get());
    }

    static BasicArcLengthTable<V> handleOf(std::shared_ptr<const Table> table) {
        BasicArcLengthTable<V> handle;
        handle.spans_ = std::move(table);
        return handle;
    }
};

/// What a mover goes round on a table.
template <AnyVec V>
const Circuit& circuitOf(const BasicArcLengthTable<V>& handle, Ends ends) {
    static constexpr Circuit none;
    const Table<V>* table = Table<V>::of(handle);
    return table != nullptr ? table->circuits[ends == Ends::Wrap] : none;
}

/// Curve::arcTable, but it may leave out the segments that begin beyond the distance `reach`. Up to
/// there its distances are those of the whole curve's table, and so is its error().
template <AnyVec V>
BasicArcLengthTable<V> bake(const BasicCurve<V>& curve, float tolerance, double reach);

/// Samples as many of the distances as fill whole vectors, on the best instruction set that the
/// processor has, and returns how many that was. Needs Highway, and a path with some length.
template <AnyVec V>
std::size_t sampleVectors(const Spans<V>& table, std::span<const float> distances, V* positions,
                          V* facings);

}  // namespace arcwalk::detail
