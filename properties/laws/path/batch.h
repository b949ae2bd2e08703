// What the laws of batches share, for paths and for walks.
#pragma once

#include <cmath>
#include <vector>

#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

inline constexpr Vec3 untouched{-77, -77, 0};

/// More than a scratch array is likely to hold.
inline constexpr std::size_t longBatch = 1100;

// Numbers that are equal may still differ in the sign of a zero.
inline void expectSameSigns(PathTrial& t, Vec3 expected, Vec3 actual) {
    const auto agree = [](float a, float b) {
        return a != b || std::signbit(a) == std::signbit(b);
    };
    t.expectBounded(!t.traits.exact || (agree(expected.x, actual.x) &&
                                        agree(expected.y, actual.y) && agree(expected.z, actual.z)),
                    "the sign of a zero in the batch", word(expected), word(actual), 0,
                    t.exactly());
}

inline void expectSameBits(PathTrial& t, const PathSample3& one, const PathSample3& batched) {
    t.expectPosition("the batch's position", one.position, batched.position, t.exactly());
    t.expectFacing("the batch's facing", one.position, one.facing, batched.facing,
                   t.exactlyFacing());
    t.expectNear(Quantity::FacingSize, "the length of the batch's facing",
                 oracle::distance(one.facing, {}), oracle::distance(batched.facing, {}),
                 t.exactlyFacing());
    expectSameSigns(t, one.position, batched.position);
    expectSameSigns(t, one.facing, batched.facing);
}

// The values over and over, up to a count that varies with the case and leaves any tail.
template <class T>
std::vector<T> repeated(const std::vector<T>& values) {
    std::vector<T> many(values.size() * 13 % 150 + 2);
    for (std::size_t i = 0; i < many.size(); ++i) many[i] = values[i % values.size()];
    return many;
}

}  // namespace arcwalk::properties::detail
