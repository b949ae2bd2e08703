// Helpers for counting in 128 bits.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "portable.h"

namespace arcwalk::detail {

inline std::uint64_t high(Wide value) { return static_cast<std::uint64_t>(value >> 64U); }
inline std::uint64_t low(Wide value) { return static_cast<std::uint64_t>(value); }

/// To and from the form that public headers keep one in: the high half, then the low.
inline std::array<std::uint64_t, 2> split(Wide value) { return {high(value), low(value)}; }
inline Wide join(std::array<std::uint64_t, 2> halves) { return Wide{halves[0]} << 64U | halves[1]; }

/// These three give the largest value in place of one that does not fit.
inline std::uint64_t saturated(Wide value) { return high(value) == 0 ? low(value) : UINT64_MAX; }

template <class Unsigned>
Unsigned saturatingSum(Unsigned a, Unsigned b) {
    return a + std::min<Unsigned>(b, ~a);
}

/// ⌊value × 2^exponent⌋.
inline Wide shifted(Wide value, int exponent) {
    if (value == 0 || exponent <= -128) return 0;
    if (exponent <= 0) return value >> -exponent;
    return exponent < 128 && (value >> (128 - exponent)) == 0 ? value << exponent : ~Wide{0};
}

}  // namespace arcwalk::detail
