// Highway compiles this file once for each instruction set, by including it again.
#include <algorithm>
#include <array>
#include <cstdint>

#include "batch.h"

// Scalable vectors have no operators and fit in no array; those processors use their fixed-width
// set. Highway 1.0 cannot build for -march=native on a recent x86 unless AVX3_DL is asked for.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "batch_highway.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace arcwalk::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 16>;
using Lanes = hn::Vec<Tag>;
constexpr std::size_t width = hn::MaxLanes(Tag{});
constexpr std::size_t block = 128;

#include "span_formula.h"

template <class T>
struct alignas(64) Block : std::array<T, block> {};

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE void loadFour(const float* const* spans, std::size_t field, Lanes* out) {
    for (std::size_t i = 0; i < 4; ++i) out[i] = hn::Set(Tag{}, spans[0][field + i]);
}

#else

// Four fields of one span in the first 128 bits, of the span four later in the next, and so on.
template <class D>
HWY_INLINE hn::Vec<D> loadRow(D d, const float* const* spans, std::size_t field) {
    if constexpr (hn::MaxLanes(D{}) == 4) {
        return hn::Load(d, spans[0] + field);
    } else {
        const hn::Half<D> half;
        return hn::Combine(d, loadRow(half, spans + hn::MaxLanes(half), field),
                           loadRow(half, spans, field));
    }
}

// Four fields, with a span a lane. Transposing rows is several times faster than gathering.
HWY_INLINE void loadFour(const float* const* spans, std::size_t field, Lanes* out) {
    const Tag d;
    const Lanes row0 = loadRow(d, spans, field);
    const Lanes row1 = loadRow(d, spans + 1, field);
    const Lanes row2 = loadRow(d, spans + 2, field);
    const Lanes row3 = loadRow(d, spans + 3, field);
    const Lanes evenLow = hn::InterleaveLower(d, row0, row2);
    const Lanes oddLow = hn::InterleaveLower(d, row1, row3);
    const Lanes evenHigh = hn::InterleaveUpper(d, row0, row2);
    const Lanes oddHigh = hn::InterleaveUpper(d, row1, row3);
    out[0] = hn::InterleaveLower(d, evenLow, oddLow);
    out[1] = hn::InterleaveUpper(d, evenLow, oddLow);
    out[2] = hn::InterleaveLower(d, evenHigh, oddHigh);
    out[3] = hn::InterleaveUpper(d, evenHigh, oddHigh);
}

#endif

HWY_INLINE void store(const std::array<Lanes, 2>& v, Vec2* out) {
    hn::StoreInterleaved2(v[0], v[1], Tag{}, reinterpret_cast<float*>(out));
}

HWY_INLINE void store(const std::array<Lanes, 3>& v, Vec3* out) {
    hn::StoreInterleaved3(v[0], v[1], v[2], Tag{}, reinterpret_cast<float*>(out));
}

// Clamps the distances and finds their spans, all at once so that the cache misses overlap.
template <AnyVec V>
HWY_INLINE void findSpans(const Table<V>& table, std::span<const float> distances,
                          Block<float>& clamped, Block<const float*>& spans) {
    const Tag d;
    const hn::RebindToSigned<Tag> whole;
    Block<std::int32_t> buckets;
    for (std::size_t i = 0; i < distances.size(); i += width) {
        // On the bits, as one lookup does: a process that flushes subnormals compares floats
        // otherwise.
        const auto given = hn::BitCast(whole, hn::LoadU(d, &distances[i]));
        const auto isNan = given > hn::BitCast(whole, hn::Set(d, INFINITY));
        const auto positive = hn::IfThenZeroElse(isNan, hn::Max(given, hn::Zero(whole)));
        const Lanes s =
            hn::BitCast(d, hn::Min(positive, hn::BitCast(whole, hn::Set(d, table.length))));
        hn::Store(s, d, &clamped[i]);
        hn::Store(hn::ConvertTo(whole, s * hn::Set(d, table.index.bucketsPerUnit())), whole,
                  &buckets[i]);
    }
    const std::size_t count = distances.size();
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
        spans[i] = table.spans[table.index.find(bitsOf(clamped[i]), buckets[i])].fields.data();
        __builtin_prefetch(spans[i]);
    }
}

// Each stage runs over the whole block before the next, so that none waits on a long chain.
template <AnyVec V>
HWY_INLINE void sampleBlock(const Table<V>& table, std::span<const float> distances, V* positions,
                            V* facings) {
    using S = Span<V>;
    using Axes = std::array<Lanes, dimensions<V>>;
    const std::size_t vectors = distances.size() / width;
    Block<float> clamped;
    Block<const float*> spans;
    findSpans(table, distances, clamped, spans);

    std::array<Warped<Lanes>, block / width> warped;
    for (std::size_t i = 0; i < vectors; ++i) {
        std::array<Lanes, 8> f;
        loadFour(&spans[i * width], S::warp, f.data());
        loadFour(&spans[i * width], S::warp + 4, &f[4]);
        const Lanes x = hn::Load(Tag{}, &clamped[i * width]) - f[S::centre - S::warp];
        const Lanes u = x * f[S::scale - S::warp];
        warped[i] = warp(x, u, hn::Set(Tag{}, 1), everyOther(u, f[0], f[2], f[4]),
                         everyOther(u, f[1], f[3], f[5]));
    }

    std::array<Axes, block / width> velocities;
    for (std::size_t i = 0; i < vectors; ++i) {
        std::array<Lanes, S::warp> f;
#pragma GCC unroll 3
        for (std::size_t field = 0; field < S::warp; field += 4)
            loadFour(&spans[i * width], field, &f[field]);
        Axes position;
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < dimensions<V>; ++axis) {
            const Located<Lanes> located = locate(warped[i], f[S::c(0, axis)], f[S::c(1, axis)],
                                                  f[S::c(2, axis)], f[S::c(3, axis)]);
            position[axis] = located.position;
            velocities[i][axis] = located.velocity;
        }
        store(position, positions + i * width);
    }

    for (std::size_t i = 0; i < vectors; ++i) {
        Axes v = velocities[i];
        Lanes squared = v[0] * v[0] + v[1] * v[1];
        if constexpr (dimensions<V> == 3) squared = squared + v[2] * v[2];
        const Lanes root = hn::Sqrt(squared);
#pragma GCC unroll 3
        for (Lanes& axis : v) axis = axis / root;
        store(v, facings + i * width);
    }
}

template <AnyVec V>
HWY_INLINE std::size_t sampleAll(const Table<V>& table, std::span<const float> distances,
                                 V* positions, V* facings) {
    const std::size_t total = distances.size() / width * width;
    for (std::size_t first = 0; first < total; first += block) {
        sampleBlock(table, distances.subspan(first, std::min(block, total - first)),
                    positions + first, facings + first);
    }
    return total;
}

// Highway dispatches on plain functions only.
std::size_t sample2(const Table<Vec2>& table, std::span<const float> distances, Vec2* positions,
                    Vec2* facings) {
    return sampleAll(table, distances, positions, facings);
}

std::size_t sample3(const Table<Vec3>& table, std::span<const float> distances, Vec3* positions,
                    Vec3* facings) {
    return sampleAll(table, distances, positions, facings);
}

}  // namespace arcwalk::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwalk::detail {

HWY_EXPORT(sample2);
HWY_EXPORT(sample3);

template <AnyVec V>
std::size_t sampleVectors(const Table<V>& table, std::span<const float> distances, V* positions,
                          V* facings) {
    if constexpr (dimensions<V> == 2) {
        return HWY_DYNAMIC_DISPATCH(sample2)(table, distances, positions, facings);
    } else {
        return HWY_DYNAMIC_DISPATCH(sample3)(table, distances, positions, facings);
    }
}

template std::size_t sampleVectors(const Table<Vec2>&, std::span<const float>, Vec2*, Vec2*);
template std::size_t sampleVectors(const Table<Vec3>&, std::span<const float>, Vec3*, Vec3*);

}  // namespace arcwalk::detail
#endif
