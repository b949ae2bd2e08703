#include <algorithm>
#include <cmath>

#include <arcwalk/arc_length_table.h>

#include "batch.h"
#include "table.h"

namespace arcwalk {

using namespace detail;

template <AnyVec V>
float BasicArcLengthTable<V>::length() const noexcept {
    return table_ ? table_->length : 0.0f;
}

template <AnyVec V>
V BasicArcLengthTable<V>::atDistance(float s) const noexcept {
    return table_ ? single::pack<BasicPathSample<V>>(table_->sample(s)).position : V{};
}

template <AnyVec V>
V BasicArcLengthTable<V>::tangentAtDistance(float s) const noexcept {
    return sample(s).facing;
}

template <AnyVec V>
auto BasicArcLengthTable<V>::lookUp(float s) const noexcept -> Packed {
    const single::Place place = table_ ? table_->sample(s) : single::Place{};
    if constexpr (dimensions<V> == 2) {
        using Halves = double __attribute__((vector_size(16)));
        return {std::bit_cast<Halves>(place.position)[0], std::bit_cast<Halves>(place.facing)[0]};
    } else {
        return single::pack<Packed>(place);
    }
}

template <AnyVec V>
std::size_t BasicArcLengthTable<V>::sample(std::span<const float> distances, std::span<V> positions,
                                           std::span<V> facings) const noexcept {
    const std::size_t count = std::min({distances.size(), positions.size(), facings.size()});
    std::size_t done = length() > 0 ? sampleVectors(*table_, distances.first(count),
                                                    positions.data(), facings.data())
                                    : 0;
    for (; done < count; ++done) {
        const BasicPathSample<V> one = sample(distances[done]);
        positions[done] = one.position;
        facings[done] = one.facing;
    }
    return count;
}

template <AnyVec V>
float BasicArcLengthTable<V>::closestDistance(V point) const noexcept {
    const Point target = widen(point);
    if (length() == 0 || !std::isfinite(norm(target))) return 0;
    const float s =
        std::min(static_cast<float>(table_->segments.closestDistance(target)), length());

    // Across a gap one distance names two points, and only the next float is on the far side.
    const Point here = widen(atDistance(s));
    for (const float beside : {std::nextafter(s, length()), std::nextafter(s, 0.0f)}) {
        const Point there = widen(atDistance(beside));
        const bool isGap = norm(there - here) > 2 * (std::abs(beside - s) + table_->tolerance);
        if (isGap && furtherBy(there, here, target) < 0) return beside;
    }
    return s;
}

template <AnyVec V>
std::optional<Error> BasicArcLengthTable<V>::error() const {
    return table_ ? table_->error : std::nullopt;
}

template class BasicArcLengthTable<Vec2>;
template class BasicArcLengthTable<Vec3>;

}  // namespace arcwalk
