#include <algorithm>
#include <cfloat>
#include <cmath>

#include <arcwalk/arc_length_table.h>

#include "lookup/batch.h"
#include "lookup/table.h"

namespace arcwalk {

using namespace detail;

namespace {

struct Found {
    float distance;
    Point point;
};

// The nearest point from one distance to another, both on a path with some length. The spans say
// where on the true curve those are, and the search looks no further.
template <AnyVec V>
Found nearest(const BasicArcLengthTable<V>& handle, Point target, float from, float to) {
    if (!std::isfinite(norm(target))) return {from, {}};
    const Table<V>& table = *Table<V>::of(handle);
    const Spot first = table.spotAt(from);
    const Spot last = std::max(first, table.spotAt(to));
    const Spot spot = table.segments.closest(target, first, last);
    const Point point = table.segments.pointAt(spot);
    if (spot == first || spot == last) return {spot == first ? from : to, point};

    // A joint's own distance may not be the float nearest to it, which would face out of a corner.
    float s = table.joints[spot.segment + (spot.t > 0 ? 1 : 0)];
    if (spot.t > 0 && spot.t < 1) {
        s = static_cast<float>(std::min<double>(table.segments.distanceTo(spot), s));
    }
    s = std::clamp(s, from, to);

    // Across a gap one distance names two points, and only the next float is on the far side.
    const Point here = widen(handle.atDistance(s));
    for (const float beside : {std::nextafter(s, to), std::nextafter(s, from)}) {
        const Point there = widen(handle.atDistance(beside));
        const bool isGap = norm(there - here) > 2 * (std::abs(beside - s) + table.tolerance);
        if (isGap && furtherBy(there, here, target) < 0) return {beside, point};
    }
    return {s, point};
}

}  // namespace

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
float BasicArcLengthTable<V>::closestDistance(V point) const noexcept {
    return length() > 0 ? nearest(*this, widen(point), 0, length()).distance : 0;
}

template <AnyVec V>
float BasicArcLengthTable<V>::closestDistanceWithin(V point, float from, float to) const noexcept {
    if (length() == 0) return 0;
    const Point target = widen(point);
    if (!table_->closed) {
        from = clampUpTo(from, length());
        to = clampUpTo(to, length());
        return nearest(*this, target, std::min(from, to), std::max(from, to)).distance;
    }
    const auto number = [](float s) -> double {
        return std::isnan(s) ? 0 : std::clamp(s, -FLT_MAX, FLT_MAX);
    };
    const auto wrapped = [&](float s) {
        const double rest = std::fmod(number(s), length());
        return clampUpTo(static_cast<float>(rest < 0 ? rest + length() : rest), length());
    };
    if (number(to) - number(from) >= length()) return closestDistance(point);
    from = wrapped(from);
    to = wrapped(to);
    if (from <= to) return nearest(*this, target, from, to).distance;
    const Found before = nearest(*this, target, from, length());
    const Found after = nearest(*this, target, 0, to);
    return after.point != before.point && furtherBy(after.point, before.point, target) < 0
               ? after.distance
               : before.distance;
}

template <AnyVec V>
std::optional<Error> BasicArcLengthTable<V>::error() const {
    return table_ ? table_->error : std::nullopt;
}

template class BasicArcLengthTable<Vec2>;
template class BasicArcLengthTable<Vec3>;

}  // namespace arcwalk
