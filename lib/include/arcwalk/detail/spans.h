// The part of a table that a lookup reads.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <arcwalk/detail/lanes.h>
#include <arcwalk/detail/lap.h>
#include <arcwalk/vec.h>

namespace arcwalk::detail {

template <AnyVec V>
inline constexpr std::size_t dimensions = std::same_as<V, Vec2> ? 2 : 3;

/// Distances are never negative, so they can be compared by their bits, which is faster.
inline std::uint32_t bitsOf(float distance) { return std::bit_cast<std::uint32_t>(distance); }

/// Each member is one vector in one register, with junk in the lanes past its axes.
struct Place {
    Lanes position{};
    Lanes facing{};
};

template <AnyVec V>
ARCWALK_INLINE V toVec(Lanes lanes) {
    if constexpr (dimensions<V> == 2) {
        return {lanes[0], lanes[1]};
    } else {
        return {lanes[0], lanes[1], lanes[2]};
    }
}

/// A facing is kept as g, which is about the cube root of a half long. Newton's step to a unit
/// vector is then g (facingStep - |g|²), with a product fewer than is usual. These two floats take
/// an axis exactly to 1, and nothing above it.
inline constexpr float keptFacingLength = 0.793700337f;
inline constexpr float facingStep = 1.88988149f;

/// A stretch of path over which position and facing are cubics in distance. In 2D it is a cache
/// line.
template <AnyVec V>
struct alignas(dimensions<V> == 2 ? 64 : 32) Span {
    /// The first four are the terms of x, y and the facing's x and y, by rising powers. In 3D they
    /// are those of x, y, z and the facing's z, and two more hold the facing's x and y: powers 0
    /// and 2, and then 1 and 3.
    Lanes terms[2 * dimensions<V>]{};  // NOLINT(*-avoid-c-arrays): a template drops attributes.

    ARCWALK_INLINE Place at(float where) const {
        constexpr Lanes whole{facingStep, facingStep, facingStep, facingStep};
        const Lanes u = pinned(Lanes{where, where, where, where});
        const Lanes first = step(step(step(terms[3], u, terms[2]), u, terms[1]), u, terms[0]);
        if constexpr (dimensions<V> == 2) {
            const Lanes facing = pick<2, 3, 2, 3>(first);
            const Lanes squares = pinned(facing * facing);
            const Lanes toUnit = pinned(whole - pinned(pick<1, 0, 3, 2>(squares) + squares));
            return {first, pinned(toUnit * facing)};
        } else {
            const Lanes halves = step(terms[5], u, terms[4]);
            const Lanes flat = step(pick<2, 3, 2, 3>(halves), pinned(u * u), halves);
            const Lanes z = pick<3>(first);
            const Lanes squares = pinned(flat * flat);
            const Lanes rest = pinned(whole - pinned(z * z));
            const Lanes toUnit = pinned(rest - pinned(pick<1, 0, 3, 2>(squares) + squares));
            return {first, shuffle<0, 1, 4, 4>(pinned(flat * toUnit), pinned(z * toUnit))};
        }
    }

private:
    ARCWALK_INLINE static Lanes step(Lanes higher, Lanes u, Lanes term) {
        return pinned(pinned(higher * u) + term);
    }
};

/// A distance, as a span and the u on it.
template <AnyVec V>
struct Found {
    const Span<V>* span;
    float u;

    ARCWALK_INLINE Place place() const { return span->at(u); }
};

/// Finds the span that owns a distance: one of many equal buckets and one comparison, as a rule.
struct SpanIndex {
    struct Extent {
        float end;     ///< The last distance that a span owns.
        float origin;  ///< What it measures its own distances from.
    };
    struct Bucket {
        std::uint32_t first;     ///< The first span that reaches into it.
        std::uint32_t firstEnd;  ///< A copy of that span's end, which saves waiting on a load.

        /// The owner of a distance that is not before the bucket, or else an earlier span.
        ARCWALK_INLINE std::size_t guess(float s) const {
            return first + std::size_t{bitsOf(s) > firstEnd};
        }
    };

    float bucketsPerUnit = 0;
    std::vector<Bucket> buckets;  ///< Each of these has a spare one at the end.
    std::vector<Extent> extents;

    SpanIndex() = default;

    /// The ends rise to one above 0. There are at least half as many buckets as `mostBuckets`.
    SpanIndex(std::vector<Extent> spans, std::size_t mostBuckets);

    /// These two need s from +0 to the last end.
    ARCWALK_INLINE const Bucket* bucketOf(float s) const {
        return buckets.data() + static_cast<std::int64_t>(s * bucketsPerUnit);
    }
    std::size_t find(float s) const {
        std::size_t span = bucketOf(s)->guess(s);
        if (bitsOf(s) <= bitsOf(extents[span].end)) [[likely]]
            return span;
        // A crowded bucket, as on a tight bend: bisection without branches.
        for (std::size_t count = bucketOf(s)[1].first - span++; count > 1; count -= count / 2) {
            const bool isPast = bitsOf(s) > bitsOf(extents[span + count / 2 - 1].end);
            span += (count / 2) & -static_cast<std::size_t>(isPast);
        }
        return span;
    }
};

template <AnyVec V>
struct Spans {
    /// 2^92 / 10^9, less a millionth: a count of steps then falls in no later bucket than its
    /// distance does, however that is rounded.
    static constexpr std::uint64_t bucketsPerStep = 4'951'755'205'381'363'957;

    float length = 0;
    /// A span's cubics are in u = s × scale - origin. The scale is a power of two, chosen so that
    /// no size of path overflows.
    float scale = 0;
    SpanIndex index{};
    std::vector<Span<V>> spans{};  ///< The first owns only distance 0, the last only `length`.
    Lap lap{};
    unsigned bucketShift = 0;  ///< The power of two that bucketsPerStep lacks.

    /// For a count of steps, and their bucketShift. It finds the bucket while that is being turned
    /// into s.
    ARCWALK_INLINE std::size_t guess(std::uint64_t steps, unsigned shift, float s) const {
        const auto bucket = static_cast<std::size_t>(product(steps, bucketsPerStep).high >> shift);
        return index.buckets[bucket].guess(s);
    }

    /// Whether a guess is right, and s is short of that span's end, where a corner may be.
    ARCWALK_INLINE bool isWithin(std::size_t span, float s) const {
        return bitsOf(s) < bitsOf(index.extents[span].end);
    }

    ARCWALK_INLINE Found<V> on(std::size_t span, float s) const {
        return {&spans[span], pinned(pinned(s * scale) - index.extents[span].origin)};
    }
};

/// These take any distance, and any table: null is an empty one. No function that the library
/// exports has a concept: compilers differ on whether that is part of its name for the linker.
template <class V>
ARCWALK_PURE Found<V> search(const Spans<V>* table, float s) noexcept;

template <AnyVec V>
ARCWALK_INLINE Found<V> find(const Spans<V>* table, float s) {
    // A negative distance or NaN has larger bits than any length.
    if (table != nullptr && bitsOf(s) < bitsOf(table->length)) [[likely]] {
        const std::size_t span = table->index.bucketOf(s)->guess(s);
        if (table->isWithin(span, s)) [[likely]]
            return table->on(span, s);
    }
    return search(table, s);
}

template <class V>
std::array<V, 2> sampleInTheLibrary(const Spans<V>* table, float s) noexcept;

/// A position, a facing and the rest, made at once: g++ would copy one sample to another in memory.
template <class Sample, AnyVec V, class... Rest>
ARCWALK_INLINE Sample sampleAs(const Spans<V>* table, float s, Rest... rest) {
    if constexpr (inlinesLookups) {
        const Place place = find(table, s).place();
        return {toVec<V>(place.position), toVec<V>(place.facing), rest...};
    } else {
        const auto [position, facing] = sampleInTheLibrary(table, s);
        return {position, facing, rest...};
    }
}

}  // namespace arcwalk::detail
