#pragma once

#include <bit>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>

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
    float length() const noexcept;

    /// The point at arc length s, within the tolerance. 0 and length() give the ends exactly.
    V atDistance(float s) const noexcept;

    /// The unit direction of travel at s, within 1e-3 radians of the true tangent at a distance
    /// within the tolerance of s. A corner or cusp has the incoming heading.
    V tangentAtDistance(float s) const noexcept;

    /// atDistance and tangentAtDistance from one lookup.
    BasicPathSample<V> sample(float s) const noexcept {
        const Packed found = lookUp(s);
        if constexpr (std::same_as<V, Vec2>) {
            return std::bit_cast<BasicPathSample<V>>(found);
        } else {
            return {found.position.axes, found.facing.axes};
        }
    }

    /// sample for each distance, with the same bits. It does as many as the shortest of the three
    /// spans holds, and returns that number. The spans must not overlap.
    std::size_t sample(std::span<const float> distances, std::span<V> positions,
                       std::span<V> facings) const noexcept;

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
    // A lookup leaves each vector as its register held it. A Vec2 has the bits of a double, which
    // g++ returns without a trip to the stack. A Vec3 has a spare lane, so that one write holds it
    // whole: a read that spans two recent writes stalls the processor.
    struct Padded {
        V axes;
        float spare;
    };
    struct Packed {
        std::conditional_t<std::same_as<V, Vec2>, double, Padded> position, facing;
    };

    Packed lookUp(float s) const noexcept;

    friend struct detail::Table<V>;
    std::shared_ptr<const detail::Table<V>> table_;
};

using PathSample = BasicPathSample<Vec2>;
using PathSample3 = BasicPathSample<Vec3>;
using ArcLengthTable = BasicArcLengthTable<Vec2>;
using ArcLengthTable3 = BasicArcLengthTable<Vec3>;

}  // namespace arcwalk
