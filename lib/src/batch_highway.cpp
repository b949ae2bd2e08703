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
using Tag = hn::CappedTag<float, 8>;
using Lanes = hn::Vec<Tag>;
constexpr std::size_t width = hn::MaxLanes(Tag{});

HWY_INLINE Lanes splat(float value) { return hn::Set(Tag{}, value); }
HWY_INLINE Lanes squareRoot(Lanes value) { return hn::Sqrt(value); }
#include "span_formula.h"

#if HWY_TARGET != HWY_SCALAR
// Four fields of one span in the first 128 bits, and of the span four later in the next.
template <class D, class S>
HWY_INLINE hn::Vec<D> loadRow(D d, const S* const* spans, std::size_t field) {
    const hn::CappedTag<float, 4> quad;
    if constexpr (hn::MaxLanes(D{}) == 4) {
        return hn::Load(d, &spans[0]->fields[field]);
    } else {
        return hn::Combine(d, hn::Load(quad, &spans[4]->fields[field]),
                           hn::Load(quad, &spans[0]->fields[field]));
    }
}
#endif

// A span a lane. Loading rows and transposing them is several times faster than gathering.
template <class D, class S>
HWY_INLINE void loadFields(D d, const S* const* spans, std::array<hn::Vec<D>, S::size>& fields) {
#if HWY_TARGET == HWY_SCALAR
    for (std::size_t i = 0; i < S::size; ++i) fields[i] = hn::Set(d, spans[0]->fields[i]);
#else
#pragma GCC unroll 5
    for (std::size_t i = 0; i < S::size; i += 4) {
        const auto a = loadRow(d, spans, i);
        const auto b = loadRow(d, spans + 1, i);
        const auto c = loadRow(d, spans + 2, i);
        const auto e = loadRow(d, spans + 3, i);
        const auto evenLow = hn::InterleaveLower(d, a, c);
        const auto oddLow = hn::InterleaveLower(d, b, e);
        const auto evenHigh = hn::InterleaveUpper(d, a, c);
        const auto oddHigh = hn::InterleaveUpper(d, b, e);
        fields[i] = hn::InterleaveLower(d, evenLow, oddLow);
        fields[i + 1] = hn::InterleaveUpper(d, evenLow, oddLow);
        fields[i + 2] = hn::InterleaveLower(d, evenHigh, oddHigh);
        fields[i + 3] = hn::InterleaveUpper(d, evenHigh, oddHigh);
    }
#endif
}

HWY_INLINE void store(const std::array<Lanes, 2>& v, Vec2* out) {
    hn::StoreInterleaved2(v[0], v[1], Tag{}, reinterpret_cast<float*>(out));
}

HWY_INLINE void store(const std::array<Lanes, 3>& v, Vec3* out) {
    hn::StoreInterleaved3(v[0], v[1], v[2], Tag{}, reinterpret_cast<float*>(out));
}

template <Vector V>
HWY_INLINE std::size_t sampleAll(const Table<V>& table, std::span<const float> distances,
                                 V* positions, V* facings) {
    constexpr std::size_t block = 64;
    const std::size_t total = distances.size() / width * width;
    for (std::size_t first = 0; first < total; first += block) {
        const std::size_t count = std::min(block, total - first);
        alignas(32) std::array<float, block> clamped;
        for (std::size_t i = 0; i < count; i += width) {
            const Lanes s = hn::LoadU(Tag{}, &distances[first + i]);
            hn::Store(hn::Min(hn::IfThenElseZero(s > splat(0), s), splat(table.length)), Tag{},
                      &clamped[i]);
        }
        // Find every span of the block first, so that their cache misses overlap.
        std::array<const Span<V>*, block> spans;
        for (std::size_t i = 0; i < count; ++i) {
            spans[i] = &table.spans[table.index.find(clamped[i])];
            __builtin_prefetch(spans[i]);
        }
        for (std::size_t i = 0; i < count; i += width) {
            std::array<Lanes, Span<V>::size> fields;
            loadFields(Tag{}, &spans[i], fields);
            const Located<V> located = locate<V>(fields, hn::Load(Tag{}, &clamped[i]));
            store(located.position, positions + first + i);
            store(located.facing, facings + first + i);
        }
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

template <Vector V>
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
