// Helpers for counting in 128 bits.
#pragma once

#include <cstdint>

#include "portable.h"

namespace arcwalk::detail {

inline std::uint64_t high(Wide value) { return static_cast<std::uint64_t>(value >> 64U); }
inline std::uint64_t low(Wide value) { return static_cast<std::uint64_t>(value); }

/// To and from the form that public headers keep one in.
inline Words split(Wide value) { return {high(value), low(value)}; }
inline Wide join(Words halves) { return Wide{halves.high} << 64U | halves.low; }

/// These two give the largest value in place of one that does not fit.
inline std::uint64_t saturated(Wide value) { return high(value) == 0 ? low(value) : UINT64_MAX; }

/// ⌊value × 2^exponent⌋.
inline Wide shifted(Wide value, int exponent) {
    if (value == 0 || exponent <= -128) return 0;
    if (exponent <= 0) return value >> -exponent;
    return exponent < 128 && (value >> (128 - exponent)) == 0 ? value << exponent : ~Wide{0};
}

}  // namespace arcwalk::detail
