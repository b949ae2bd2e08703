// Highway compiles this file once for each instruction set, by including it again.
#include <algorithm>
#include <array>
#include <bit>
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
using WholeTag = hn::RebindToSigned<Tag>;
using Lanes = hn::Vec<Tag>;
constexpr std::size_t width = hn::MaxLanes(Tag{});
constexpr std::size_t block = 64;  // A bit for each fits in a word.

#include "span_formula.h"
#include "transpose.h"

template <class T>
struct alignas(64) Block : std::array<T, block> {};

template <class T>
using Vectors = std::array<T, block / width>;

template <AnyVec V>
constexpr std::int32_t floatsInSpan = sizeof(Span<V>) / sizeof(float);

HWY_INLINE void store(const std::array<Lanes, 2>& v, Vec2* out) {
    hn::StoreInterleaved2(v[0], v[1], Tag{}, reinterpret_cast<float*>(out));
}

HWY_INLINE void store(const std::array<Lanes, 3>& v, Vec3* out) {
    hn::StoreInterleaved3(v[0], v[1], v[2], Tag{}, reinterpret_cast<float*>(out));
}

// On the bits, as one lookup does: a process that flushes subnormals compares floats otherwise.
HWY_INLINE Lanes clamp(Lanes distances, float length) {
    const WholeTag whole;
    const auto given = hn::BitCast(whole, distances);
    const auto isNan = given > hn::BitCast(whole, hn::Set(Tag{}, INFINITY));
    const auto positive = hn::IfThenZeroElse(isNan, hn::Max(given, hn::Zero(whole)));
    return hn::BitCast(Tag{}, hn::Min(positive, hn::BitCast(whole, hn::Set(Tag{}, length))));
}

// Finds the span of each clamped distance, as an offset in floats.
template <AnyVec V>
HWY_INLINE void findSpans(const SpanIndex& index, std::span<const float> distances,
                          Block<std::int32_t>& spans) {
    const WholeTag whole;
    const Lanes bucketsPerUnit = hn::Set(Tag{}, index.bucketsPerUnit());
    Block<std::int32_t> buckets;
    for (std::size_t i = 0; i < distances.size(); i += width) {
        const auto bucket = hn::ConvertTo(whole, hn::Load(Tag{}, &distances[i]) * bucketsPerUnit);
        hn::Store(bucket + bucket, whole, &buckets[i]);
    }

    // A bucket and the next settle all but a few, which are only noted: a branch would mispredict.
    const std::int32_t* words = index.bucketWords();
    std::uint64_t unsettled = 0;
    for (std::size_t i = 0; i < distances.size(); i += width) {
        std::array<hn::Vec<WholeTag>, 4> pair;
        loadFour(whole, words, &buckets[i], pair.data());
        const auto& [first, firstEnd, nextFirst, nextFirstEnd] = pair;
        const auto isPast = hn::BitCast(whole, hn::Load(Tag{}, &distances[i])) > firstEnd;
        const auto span = first - hn::VecFromMask(whole, isPast);
        hn::Store(span * hn::Set(whole, floatsInSpan<V>), whole, &spans[i]);
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(whole, hn::And(isPast, nextFirst > span), bits.data());
        unsettled |= std::uint64_t{bits[0] + 256U * bits[1]} << i;
    }
    for (; unsettled != 0; unsettled &= unsettled - 1) {
        const int i = std::countr_zero(unsettled);
        spans[i] = static_cast<std::int32_t>(index.find(distances[i])) * floatsInSpan<V>;
    }
}

// Each stage runs over the whole block before the next, so that none waits on a long chain.
template <AnyVec V>
HWY_INLINE void sampleBlock(const Table<V>& table, std::span<const float> distances, V* positions,
                            V* facings) {
    using S = Span<V>;
    using Axes = std::array<Lanes, dimensions<V>>;
    const Tag d;
    const std::size_t vectors = distances.size() / width;
    const float* fields = table.spans.front().fields.data();

    Block<float> clamped;
    for (std::size_t i = 0; i < distances.size(); i += width)
        hn::Store(clamp(hn::LoadU(d, &distances[i]), table.length), d, &clamped[i]);
    Block<std::int32_t> spans;
    findSpans<V>(table.index, {clamped.data(), distances.size()}, spans);

    Vectors<std::array<Lanes, 8>> warps;
    for (std::size_t i = 0; i < vectors; ++i) {
        loadFour(d, fields + S::warp, &spans[i * width], warps[i].data());
        loadFour(d, fields + S::warp + 4, &spans[i * width], &warps[i][4]);
    }

    Vectors<Warped<Lanes>> warped;
    for (std::size_t i = 0; i < vectors; ++i) {
        const std::array<Lanes, 8>& f = warps[i];
        const Lanes x = hn::Load(d, &clamped[i * width]) - f[S::centre - S::warp];
        const Lanes u = x * f[S::scale - S::warp];
        warped[i] = warp(x, u, hn::Set(d, 1), everyOther(u, f[0], f[2], f[4]),
                         everyOther(u, f[1], f[3], f[5]));
    }

    Vectors<Axes> places;
    Vectors<Axes> velocities;
    for (std::size_t i = 0; i < vectors; ++i) {
        std::array<Lanes, S::warp> f;
#pragma GCC unroll 3
        for (std::size_t field = 0; field < S::warp; field += 4)
            loadFour(d, fields + field, &spans[i * width], &f[field]);
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < dimensions<V>; ++axis) {
            const Located<Lanes> located = locate(warped[i], f[S::c(0, axis)], f[S::c(1, axis)],
                                                  f[S::c(2, axis)], f[S::c(3, axis)]);
            places[i][axis] = located.position;
            velocities[i][axis] = located.velocity;
        }
    }

    for (std::size_t i = 0; i < vectors; ++i) {
        store(places[i], positions + i * width);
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
    if (table.spans.size() > INT32_MAX / floatsInSpan<V>) return 0;  // Offsets would overflow.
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
