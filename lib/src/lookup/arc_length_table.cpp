#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include <arcwalk/arc_length_table.h>

#include "lookup/table.h"

namespace arcwalk {

using namespace detail;

SpanIndex::SpanIndex(std::vector<Extent> spans, std::size_t mostBuckets)
    : extents(std::move(spans)) {
    // Multiplying by a power of two is exact, so a distance falls in the same bucket under every
    // rounding mode.
    const int exponent = std::ilogb(static_cast<double>(mostBuckets) / extents.back().end);
    bucketsPerUnit = std::ldexp(1.0f, std::min(exponent, FLT_MAX_EXP - 1));
    const auto numberOf = [&](float s) { return static_cast<std::size_t>(s * bucketsPerUnit); };
    buckets.resize(numberOf(extents.back().end) + 2);
    // Count the spans that end in each bucket, and then sum the counts.
    for (const Extent& span : extents) ++buckets[numberOf(span.end) + 1].first;
    --buckets.back().first;  // The spare bucket ends every search, so it names the last span.
    std::uint32_t endedBefore = 0;
    for (Bucket& bucket : buckets) {
        endedBefore += bucket.first;
        bucket = {endedBefore, bitsOf(extents[endedBefore].end)};
    }
    extents.emplace_back();
    extents.shrink_to_fit();
}

template <class V>
Found<V> detail::search(const Spans<V>* table, float s) noexcept {
    static constexpr Span<V> origin;
    if (table == nullptr) return {&origin, 0};
    if (bitsOf(table->length) == 0) return {&static_cast<const Table<V>*>(table)->point, 0};
    if (bitsOf(s) > bitsOf(table->length)) s = bitsOf(s) <= bitsOf(INFINITY) ? table->length : 0;
    return table->on(table->index.find(s), s);
}

template <class V>
std::array<V, 2> detail::sampleInTheLibrary(const Spans<V>* table, float s) noexcept {
    const Place place = find(table, s).place();
    return {toVec<V>(place.position), toVec<V>(place.facing)};
}

template <AnyVec V>
std::size_t BasicArcLengthTable<V>::sample(std::span<const float> distances, std::span<V> positions,
                                           std::span<V> facings) const noexcept {
    std::size_t done = 0;
    if (positions.empty() != facings.empty()) {
        std::array<V, 128> unwanted;
        const auto rest = [&](std::span<V> out) {
            return out.empty() ? std::span<V>(unwanted) : out.subspan(done);
        };
        while (done < std::min(distances.size(), positions.size() + facings.size()))
            done += sample(distances.subspan(done), rest(positions), rest(facings));
        return done;
    }
    const std::size_t count = std::min({distances.size(), positions.size(), facings.size()});
#ifdef ARCWALK_HAS_HIGHWAY
    if (length() > 0)
        done = sampleVectors(*spans_, distances.first(count), positions.data(), facings.data());
#endif
    for (; done < count; ++done) {
        const BasicPathSample<V> one = sample(distances[done]);
        positions[done] = one.position;
        facings[done] = one.facing;
    }
    return count;
}

template <AnyVec V>
float BasicArcLengthTable<V>::curvatureAtDistance(float s) const noexcept {
    if (length() == 0) return 0;
    const Table<V>& table = *Table<V>::of(*this);
    // The first and last spans are mere points, perhaps on a segment that is one too.
    const float inside =
        std::min(std::max(clampUpTo(s, length()), FLT_TRUE_MIN), table.lap.lastDistance);
    const Spot spot = table.spotAt(inside);
    const Point bend = table.segments[spot.segment].curvature(spot.t);
    const double curvature = dimensions<V> == 2 ? bend.z : norm(bend);
    return static_cast<float>(std::clamp<double>(curvature, -FLT_MAX, FLT_MAX));
}

template <AnyVec V>
float BasicArcLengthTable<V>::jointDistance(std::size_t joint) const noexcept {
    const Table<V>* table = Table<V>::of(*this);
    return length() > 0 && joint < table->joints.size() ? table->joints[joint] : length();
}

template <AnyVec V>
std::size_t BasicArcLengthTable<V>::segmentAt(float s) const noexcept {
    if (length() == 0) return 0;
    const std::vector<float>& joints = Table<V>::of(*this)->joints;
    const std::uint32_t bits = std::max(bitsOf(clampUpTo(s, length())), 1U);
    const auto isBefore = [bits](float joint) { return bitsOf(joint) < bits; };
    return std::partition_point(joints.begin(), joints.end(), isBefore) - joints.begin() - 1;
}

template <AnyVec V>
std::optional<Error> BasicArcLengthTable<V>::error() const {
    return spans_ ? Table<V>::of(*this)->error : std::nullopt;
}

template Found<Vec2> detail::search(const Spans<Vec2>*, float) noexcept;
template Found<Vec3> detail::search(const Spans<Vec3>*, float) noexcept;
template std::array<Vec2, 2> detail::sampleInTheLibrary(const Spans<Vec2>*, float) noexcept;
template std::array<Vec3, 2> detail::sampleInTheLibrary(const Spans<Vec3>*, float) noexcept;
template class BasicArcLengthTable<Vec2>;
template class BasicArcLengthTable<Vec3>;

}  // namespace arcwalk
