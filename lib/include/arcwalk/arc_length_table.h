#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include <arcwalk/detail/spans.h>
#include <arcwalk/result.h>
#include <arcwalk/vec.h>

namespace arcwalk {

namespace detail {
template <AnyVec V>
struct Table;
}

/// A place on a path, and the way the path runs there.
template <AnyVec V>
struct BasicPathSample {
    V position{};
    V facing{};  ///< A unit vector; zero only if the whole path has no length.

    bool operator==(const BasicPathSample&) const noexcept = default;
};

/// A curve baked, by Curve::arcTable, for lookup by distance in constant time.
///
/// It is immutable, cheap to copy and safe to share between threads, and no lookup allocates.
/// Every distance is clamped to [0, length()], with NaN as 0. A default table is empty: it has
/// length 0 and sits at the origin.
template <AnyVec V>
class BasicArcLengthTable {
public:
    /// The arc length, with a relative error of at most 1e-6. Gaps between segments add none.
    float length() const noexcept { return spans_ ? spans_->length : 0.0f; }

    /// The point at arc length s, within the tolerance. 0 and length() give the ends exactly.
    V atDistance(float s) const noexcept { return sample(s).position; }

    /// The unit direction of travel at s, within 1e-3 radians of the true tangent at a distance
    /// within the tolerance of s. A corner or cusp has the incoming heading.
    V tangentAtDistance(float s) const noexcept { return sample(s).facing; }

    /// atDistance and tangentAtDistance from one lookup.
    ARCWALK_INLINE BasicPathSample<V> sample(float s) const noexcept {
        return detail::sampleAs<BasicPathSample<V>>(spans_.get(), s);
    }

    /// sample for each distance, with the same bits. Leave `positions` or `facings` empty if it is
    /// not wanted. It does as many as the shortest of the other spans holds, and returns that
    /// number. The spans must not overlap.
    std::size_t sample(std::span<const float> distances, std::span<V> positions,
                       std::span<V> facings = {}) const noexcept;

    /// 1 / radius, within 0.1% of the true one at a distance within the tolerance of s, and finite
    /// at a cusp. In 2D it is positive where the path turns from +x toward +y.
    float curvatureAtDistance(float s) const noexcept;

    /// Where a segment starts; from the count of segments on, the length. A lookup there is on the
    /// joint, and faces the way the path comes in.
    float jointDistance(std::size_t joint) const noexcept;

    /// The segment that a lookup at s is on. A joint belongs to the earlier one, and a segment of
    /// no length is never given. 0 on a path of no length.
    std::size_t segmentAt(float s) const noexcept;

    /// The distance along the path of its point nearest to `point`, within the tolerance plus one
    /// float ulp of the length. An exact tie goes to the earlier; a non-finite point gives 0.
    float closestDistance(V point) const noexcept;

    /// closestDistance among the distances from `from` to `to`, at a cost that follows how much
    /// path that is. On an open curve the bounds are clamped, and may come in either order. On a
    /// closed one they wrap, `from > to` runs through the seam, and a lap or more is the whole
    /// path. A non-finite point gives the window's start.
    float closestDistanceWithin(V point, float from, float to) const noexcept;

    /// Why the table is empty although its curve was not: a non-finite point, a length beyond
    /// float, or a coordinate within a millionth of the largest float. Nothing if the curve baked.
    std::optional<Error> error() const;

private:
    friend struct detail::Table<V>;
    friend const detail::Spans<V>* spansOf(const BasicArcLengthTable& table) {
        return table.spans_.get();
    }

    std::shared_ptr<const detail::Spans<V>> spans_;  // Of a Table.
};

using PathSample = BasicPathSample<Vec2>;
using PathSample3 = BasicPathSample<Vec3>;
using ArcLengthTable = BasicArcLengthTable<Vec2>;
using ArcLengthTable3 = BasicArcLengthTable<Vec3>;

}  // namespace arcwalk
