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

// Evaluates the cubics of one vector of lookups, and writes their positions and facings.
HWY_INLINE void place(const float* records, const std::int32_t* spans, Warped<Lanes> warped,
                      Vec2* positions, Vec2* facings) {
    const auto [x0, y0, x1, y1] = loadFour(Tag{}, records, spans);
    const auto [x2, y2, x3, y3] = loadFour(Tag{}, records + 4, spans);
    const auto [x, dx] = locate(warped, x0, x1, x2, x3);
    const auto [y, dy] = locate(warped, y0, y1, y2, y3);
    const Lanes speed = hn::Sqrt(dx * dx + dy * dy);
    hn::StoreInterleaved2(x, y, Tag{}, reinterpret_cast<float*>(positions));
    hn::StoreInterleaved2(dx / speed, dy / speed, Tag{}, reinterpret_cast<float*>(facings));
}

HWY_INLINE void place(const float* records, const std::int32_t* spans, Warped<Lanes> warped,
                      Vec3* positions, Vec3* facings) {
    const auto [x0, y0, z0, x1] = loadFour(Tag{}, records, spans);
    const auto [y1, z1, x2, y2] = loadFour(Tag{}, records + 4, spans);
    const auto [z2, x3, y3, z3] = loadFour(Tag{}, records + 8, spans);
    const auto [x, dx] = locate(warped, x0, x1, x2, x3);
    const auto [y, dy] = locate(warped, y0, y1, y2, y3);
    const auto [z, dz] = locate(warped, z0, z1, z2, z3);
    const Lanes speed = hn::Sqrt(dx * dx + dy * dy + dz * dz);
    hn::StoreInterleaved3(x, y, z, Tag{}, reinterpret_cast<float*>(positions));
    hn::StoreInterleaved3(dx / speed, dy / speed, dz / speed, Tag{},
                          reinterpret_cast<float*>(facings));
}

// This compares bits, as one lookup does. Comparing floats would give another answer in a process
// that flushes subnormals to zero.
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

    // A bucket and the next one settle nearly every distance. The others are noted in a mask and
    // searched afterwards, since a branch for each would be mispredicted.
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
    Block<float> sigmas;
    Block<float> taus;
    for (std::size_t i = 0; i < count; i += width) {
        const auto [w0, w1, w2, w3] = loadFour(d, records + S::warp, &spans[i]);
        const auto [w4, w5, centre, scale] = loadFour(d, records + S::warp + 4, &spans[i]);
        const Lanes x = at(clamped, i) - centre;
        const Lanes u = x * scale;
        const auto [sigma, tau] =
            warp(x, u, hn::Set(d, 1), everyOther(u, w0, w2, w4), everyOther(u, w1, w3, w5));
        hn::Store(sigma, d, &sigmas[i]);
        hn::Store(tau, d, &taus[i]);
    }
    for (std::size_t i = 0; i < count; i += width) {
        place(records, &spans[i], {at(sigmas, i), at(taus, i)}, positions + i, facings + i);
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
