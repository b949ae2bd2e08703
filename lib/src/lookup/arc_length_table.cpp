#include <algorithm>
#include <cfloat>
#include <cmath>

#include <arcwalk/arc_length_table.h>

#include "lookup/batch.h"
#include "lookup/table.h"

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
        return {firstPair(place.position), firstPair(place.facing)};
    } else {
        return std::bit_cast<Packed>(place);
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
float BasicArcLengthTable<V>::curvatureAtDistance(float s) const noexcept {
    if (length() == 0) return 0;
    // The first and last spans are mere points, perhaps on a segment that is one too.
    const float inside =
        std::min(std::max(clampUpTo(s, length()), FLT_TRUE_MIN), table_->lap.lastDistance);
    const Spot spot = table_->spotAt(inside);
    const Point bend = table_->segments[spot.segment].curvature(spot.t);
    const double curvature = dimensions<V> == 2 ? bend.z : norm(bend);
    return static_cast<float>(std::clamp<double>(curvature, -FLT_MAX, FLT_MAX));
}

template <AnyVec V>
float BasicArcLengthTable<V>::jointDistance(std::size_t joint) const noexcept {
    return length() > 0 && joint < table_->joints.size() ? table_->joints[joint] : length();
}

template <AnyVec V>
std::size_t BasicArcLengthTable<V>::segmentAt(float s) const noexcept {
    if (length() == 0) return 0;
    const std::vector<float>& joints = table_->joints;
    const std::uint32_t bits = std::max(bitsOf(clampUpTo(s, length())), 1U);
    const auto isBefore = [bits](float joint) { return bitsOf(joint) < bits; };
    return std::partition_point(joints.begin(), joints.end(), isBefore) - joints.begin() - 1;
}

template <AnyVec V>
std::optional<Error> BasicArcLengthTable<V>::error() const {
    return table_ ? table_->error : std::nullopt;
}

template class BasicArcLengthTable<Vec2>;
template class BasicArcLengthTable<Vec3>;

}  // namespace arcwalk
