// Choosing which link to follow out of a curve point.
#pragma once

#include <cstdint>

#include <arcwalk/result.h>
#include <arcwalk/rom/curve_point.h>

namespace arcwalk::rom {

/// Which links are open: forward those whose flag bit is clear, backward the others.
enum class Direction : std::uint8_t { Forward, Backward };

/// The path index that asks for a uniformly random candidate.
inline constexpr int randomPath = -1;

namespace detail {
/// The next 64 bits of a SplitMix64 stream.
std::uint64_t splitMix(std::uint64_t& state) noexcept;
}  // namespace detail

/// A source of random choices that gives the same ones on every platform.
struct Random {
    std::uint64_t state = 0;  ///< The seed, at first.

    /// A uniform choice from [0, count); 0 if count is 0.
    std::uint32_t below(std::uint32_t count) noexcept;

    bool operator==(const Random&) const noexcept = default;
};

/// How a follower stands at a point.
struct Branch {
    Direction direction = Direction::Forward;
    ObjectId cameFrom = noLink;  ///< The point to leave out; noLink leaves out none.
    int pathIndex = 0;           ///< Which candidate; past the last is the last. Or randomPath.

    bool operator==(const Branch&) const noexcept = default;
};

/// The next point, or noLink where the path ends. The candidates are the open links in slot order,
/// but for `cameFrom`. `random` is drawn from only for randomPath; an index below that is an error.
Result<ObjectId> nextPoint(const CurvePoint& point, const Branch& branch, Random& random);

}  // namespace arcwalk::rom
