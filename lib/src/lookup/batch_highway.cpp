// Highway compiles this file once for each instruction set, by including it again.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "lookup/table.h"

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

#if HWY_TARGET == HWY_SCALAR

template <AnyVec V>
std::size_t sampleAll(const Spans<V>& /*table*/, auto&&... /*rest*/) {
    return 0;
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 8>;  // Wider vectors only wait longer for their loads.
using WholeTag = hn::RebindToSigned<Tag>;
using PairTag = hn::Repartition<std::uint64_t, Tag>;
using Floats = hn::Vec<Tag>;
using Wholes = hn::Vec<WholeTag>;
constexpr std::size_t width = hn::MaxLanes(Tag{});
constexpr std::size_t block = 128;

// Values pass between stages as plain numbers. On Arm, g++ cannot construct an array of vectors.
template <class T>
struct alignas(64) Block : std::array<T, block> {};

// Both halves of some records of eight bytes, a record a lane. Gathering is slower.
HWY_INLINE std::array<Wholes, 2> loadPairs(const auto& records, const std::int32_t* numbers) {
    const PairTag d;
    const auto one = [&](std::size_t i) HWY_ATTR {
        return hn::Set(d, std::bit_cast<std::uint64_t>(records[numbers[i]]));
    };
    const auto half = [&](std::size_t i) HWY_ATTR {
        const auto low = hn::OddEven(one(i + 1), one(i));
        if (width == 4) return hn::BitCast(WholeTag{}, low);
        return hn::BitCast(WholeTag{},
                           hn::ConcatUpperLower(d, hn::OddEven(one(i + 3), one(i + 2)), low));
    };
    const Wholes low = half(0);
    const Wholes high = half(width / 2);
    return {hn::ConcatEven(WholeTag{}, high, low), hn::ConcatOdd(WholeTag{}, high, low)};
}

// This compares bits, as one lookup does. Comparing floats would give another answer in a process
// that flushes subnormals to zero.
HWY_INLINE Floats clamp(Floats distances, float length) {
    const WholeTag whole;
    const auto given = hn::BitCast(whole, distances);
    const auto isNan = given > hn::BitCast(whole, hn::Set(Tag{}, INFINITY));
    const auto positive = hn::IfThenZeroElse(isNan, hn::Max(given, hn::Zero(whole)));
    return hn::BitCast(Tag{}, hn::Min(positive, hn::BitCast(whole, hn::Set(Tag{}, length))));
}

// Finds the span of each distance, and the u on it.
template <AnyVec V>
HWY_INLINE void findSpans(const Spans<V>& table, std::span<const float> given,
                          Block<std::int32_t>& spans, Block<float>& us) {
    const Tag d;
    const WholeTag whole;
    const std::span buckets(table.index.buckets);
    const std::span extents(table.index.extents);
    const Floats bucketsPerUnit = hn::Set(d, table.index.bucketsPerUnit);
    const Floats scale = hn::Set(d, table.scale);
    const float length = table.length;
    Block<float> distances;
    for (std::size_t i = 0; i < given.size(); i += width) {
        const Floats s = clamp(hn::LoadU(d, &given[i]), length);
        hn::Store(s, d, &distances[i]);
        hn::Store(hn::ConvertTo(whole, s * bucketsPerUnit), whole, &spans[i]);
    }
    for (std::size_t i = 0; i < given.size(); i += width) {
        const auto [first, firstEnd] = loadPairs(buckets, &spans[i]);
        const auto isPast = hn::BitCast(whole, hn::Load(d, &distances[i])) > firstEnd;
        hn::Store(first - hn::VecFromMask(whole, isPast), whole, &spans[i]);
    }

    // Wrong guesses are noted and mended afterwards, since a branch for each would be mispredicted.
    std::array<std::uint64_t, block / width / 8 + 1> wrong{};  // A byte a vector, and eight spare.
    auto* const bytes = reinterpret_cast<std::uint8_t*>(wrong.data());
    for (std::size_t i = 0; i < given.size(); i += width) {
        const auto [end, origin] = loadPairs(extents, &spans[i]);
        const Floats s = hn::Load(d, &distances[i]);
        hn::StoreMaskBits(whole, hn::BitCast(whole, s) > end, bytes + i / width);
        hn::Store(s * scale - hn::BitCast(d, origin), d, &us[i]);
    }
    for (std::size_t word = 0; word + 1 < wrong.size(); ++word) {
        for (std::uint64_t left = wrong[word]; left != 0; left &= left - 1) {
            const std::size_t bit = 64 * word + std::countr_zero(left);
            const std::size_t i = bit / 8 * width + bit % 8;
            spans[i] = static_cast<std::int32_t>(table.index.find(distances[i]));
            us[i] = table.on(spans[i], distances[i]).u;
        }
    }
}

// A row holds one of the terms of a lookup, and in a wide vector that of the fourth one after it.
template <class D = Tag>
HWY_INLINE Floats loadRow(const auto* all, const std::int32_t* spans, std::size_t term) {
    const auto at = [&](std::size_t i) {
        return reinterpret_cast<const float*>(all[spans[i]].terms + term);
    };
    if constexpr (hn::MaxLanes(D{}) == 4) {
        return hn::LoadU(D{}, at(0));
    } else {
        return hn::Combine(D{}, hn::LoadU(hn::Half<D>{}, at(4)), hn::LoadU(hn::Half<D>{}, at(0)));
    }
}

// From the four rows that `row` gives, a vector for each field with a lookup in each lane.
HWY_INLINE std::array<Floats, 4> transposed(auto row) {
    const Tag d;
    const std::array rows{row(0), row(1), row(2), row(3)};
    const Floats evenLow = hn::InterleaveLower(d, rows[0], rows[2]);
    const Floats oddLow = hn::InterleaveLower(d, rows[1], rows[3]);
    const Floats evenHigh = hn::InterleaveUpper(d, rows[0], rows[2]);
    const Floats oddHigh = hn::InterleaveUpper(d, rows[1], rows[3]);
    return {hn::InterleaveLower(d, evenLow, oddLow), hn::InterleaveUpper(d, evenLow, oddLow),
            hn::InterleaveLower(d, evenHigh, oddHigh), hn::InterleaveUpper(d, evenHigh, oddHigh)};
}

// Span::at for a vector of lookups, sum for sum.
template <AnyVec V>
HWY_INLINE void place(const Span<V>* all, const std::int32_t* spans, Floats u, V* positions,
                      V* facings) {
    const Tag d;
    const std::array us{hn::Broadcast<0>(u), hn::Broadcast<1>(u), hn::Broadcast<2>(u),
                        hn::Broadcast<3>(u)};
    const auto [x, y, third, fourth] = transposed([&](std::size_t k) HWY_ATTR {
        const Floats higher = loadRow(all, spans + k, 3) * us[k] + loadRow(all, spans + k, 2);
        return (higher * us[k] + loadRow(all, spans + k, 1)) * us[k] + loadRow(all, spans + k, 0);
    });
    if constexpr (dimensions<V> == 2) {
        const Floats toUnit = hn::Set(d, facingStep) - (third * third + fourth * fourth);
        hn::StoreInterleaved2(x, y, d, &positions->x);
        hn::StoreInterleaved2(third * toUnit, fourth * toUnit, d, &facings->x);
    } else {
        hn::StoreInterleaved3(x, y, third, d, &positions->x);
        const auto [x0, y0, x2, y2] =
            transposed([&](std::size_t k) HWY_ATTR { return loadRow(all, spans + k, 4); });
        const auto [x1, y1, x3, y3] =
            transposed([&](std::size_t k) HWY_ATTR { return loadRow(all, spans + k, 5); });
        const Floats dx = (x3 * u + x2) * (u * u) + (x1 * u + x0);
        const Floats dy = (y3 * u + y2) * (u * u) + (y1 * u + y0);
        const Floats toUnit = (hn::Set(d, facingStep) - fourth * fourth) - (dx * dx + dy * dy);
        hn::StoreInterleaved3(dx * toUnit, dy * toUnit, fourth * toUnit, d, &facings->x);
    }
}

// Each stage runs over a whole block before the next, so that none waits on a long chain.
template <AnyVec V>
HWY_INLINE std::size_t sampleAll(const Spans<V>& table, std::span<const float> distances,
                                 V* positions, V* facings) {
    if (table.index.buckets.size() > INT32_MAX / 2) return 0;  // Their numbers might overflow.
    const Span<V>* all = table.spans.data();
    const std::size_t total = distances.size() / width * width;
    for (std::size_t first = 0; first < total; first += block) {
        const std::size_t count = std::min(block, total - first);
        Block<std::int32_t> spans;
        Block<float> us;
        findSpans(table, distances.subspan(first, count), spans, us);
        for (std::size_t i = 0; i < count; i += width)
            place(all, &spans[i], hn::Load(Tag{}, &us[i]), positions + first + i,
                  facings + first + i);
    }
    return total;
}

#endif

// Highway dispatches on plain functions only.
std::size_t sample2(const Spans<Vec2>& table, std::span<const float> distances, Vec2* positions,
                    Vec2* facings) {
    return sampleAll(table, distances, positions, facings);
}

std::size_t sample3(const Spans<Vec3>& table, std::span<const float> distances, Vec3* positions,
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
std::size_t sampleVectors(const Spans<V>& table, std::span<const float> distances, V* positions,
                          V* facings) {
    if constexpr (dimensions<V> == 2) {
        return HWY_DYNAMIC_DISPATCH(sample2)(table, distances, positions, facings);
    } else {
        return HWY_DYNAMIC_DISPATCH(sample3)(table, distances, positions, facings);
    }
}

template std::size_t sampleVectors(const Spans<Vec2>&, std::span<const float>, Vec2*, Vec2*);
template std::size_t sampleVectors(const Spans<Vec3>&, std::span<const float>, Vec3*, Vec3*);

}  // namespace arcwalk::detail
#endif
