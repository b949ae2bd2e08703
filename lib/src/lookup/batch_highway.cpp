// Highway compiles this file once for each instruction set, by including it again.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "lookup/batch.h"

// Scalable vectors have no operators and fit in no array; those processors use their fixed-width
// set. Highway 1.0 cannot build for -march=native on a recent x86 unless AVX3_DL is asked for.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lookup/batch_highway.cpp"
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

#include "lookup/span_formula.h"
#include "lookup/transpose.h"

// Values pass between stages as plain numbers. On Arm, g++ cannot construct an array of vectors.
template <class T>
struct alignas(64) Block : std::array<T, block> {};

HWY_INLINE Lanes at(const Block<float>& values, std::size_t i) {
    return hn::Load(Tag{}, &values[i]);
}

template <AnyVec V>
constexpr std::int32_t floatsInSpan = sizeof(Span<V>) / sizeof(float);

// Writes the positions and unit facings of one vector, from blocks of each axis.
HWY_INLINE void write(const std::array<Block<float>, 2>& p, const std::array<Block<float>, 2>& v,
                      std::size_t i, Vec2* positions, Vec2* facings) {
    const Lanes x = at(v[0], i);
    const Lanes y = at(v[1], i);
    const Lanes root = hn::Sqrt(x * x + y * y);
    hn::StoreInterleaved2(at(p[0], i), at(p[1], i), Tag{}, reinterpret_cast<float*>(positions + i));
    hn::StoreInterleaved2(x / root, y / root, Tag{}, reinterpret_cast<float*>(facings + i));
}

HWY_INLINE void write(const std::array<Block<float>, 3>& p, const std::array<Block<float>, 3>& v,
                      std::size_t i, Vec3* positions, Vec3* facings) {
    const Lanes x = at(v[0], i);
    const Lanes y = at(v[1], i);
    const Lanes z = at(v[2], i);
    const Lanes root = hn::Sqrt(x * x + y * y + z * z);
    hn::StoreInterleaved3(at(p[0], i), at(p[1], i), at(p[2], i), Tag{},
                          reinterpret_cast<float*>(positions + i));
    hn::StoreInterleaved3(x / root, y / root, z / root, Tag{},
                          reinterpret_cast<float*>(facings + i));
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
        const auto [first, firstEnd, nextFirst, nextFirstEnd] = loadFour(whole, words, &buckets[i]);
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
    const Tag d;
    const std::size_t count = distances.size();

    Block<float> clamped;
    for (std::size_t i = 0; i < count; i += width)
        hn::Store(clamp(hn::LoadU(d, &distances[i]), table.length), d, &clamped[i]);
    Block<std::int32_t> spans;
    findSpans<V>(table.index, {clamped.data(), count}, spans);

    const float* records = table.spans.front().fields.data();
    std::array<Block<float>, floatsInSpan<V>> f;
    for (std::size_t i = 0; i < count; i += width) {
        ARCWALK_UNROLL
        for (std::size_t field = 0; field < f.size(); field += 4) {
            const std::array<Lanes, 4> four = loadFour(d, records + field, &spans[i]);
            ARCWALK_UNROLL
            for (std::size_t k = 0; k < 4; ++k) hn::Store(four[k], d, &f[field + k][i]);
        }
    }

    Block<float> sigmas;
    Block<float> taus;
    for (std::size_t i = 0; i < count; i += width) {
        const Block<float>* w = &f[S::warp];
        const Lanes x = at(clamped, i) - at(f[S::centre], i);
        const Lanes u = x * at(f[S::scale], i);
        const auto [sigma, tau] =
            warp(x, u, hn::Set(d, 1), everyOther(u, at(w[0], i), at(w[2], i), at(w[4], i)),
                 everyOther(u, at(w[1], i), at(w[3], i), at(w[5], i)));
        hn::Store(sigma, d, &sigmas[i]);
        hn::Store(tau, d, &taus[i]);
    }

    std::array<Block<float>, dimensions<V>> places;
    std::array<Block<float>, dimensions<V>> velocities;
    for (std::size_t axis = 0; axis < dimensions<V>; ++axis) {
        for (std::size_t i = 0; i < count; i += width) {
            const auto [position, velocity] = locate<Lanes>(
                {at(sigmas, i), at(taus, i)}, at(f[S::c(0, axis)], i), at(f[S::c(1, axis)], i),
                at(f[S::c(2, axis)], i), at(f[S::c(3, axis)], i));
            hn::Store(position, d, &places[axis][i]);
            hn::Store(velocity, d, &velocities[axis][i]);
        }
    }

    for (std::size_t i = 0; i < count; i += width) write(places, velocities, i, positions, facings);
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
