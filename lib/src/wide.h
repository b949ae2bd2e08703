// Unsigned integers of 128 bits.
#pragma once

#include <cstdint>

namespace arcwalk::detail {

__extension__ using Wide = unsigned __int128;

inline std::uint64_t high(Wide value) { return static_cast<std::uint64_t>(value >> 64U); }
inline std::uint64_t low(Wide value) { return static_cast<std::uint64_t>(value); }

/// A Wide in two halves, which g++ keeps in registers when it would spill the whole.
struct Words {
    std::uint64_t high;
    std::uint64_t low;

    Words operator+(Words other) const {
        std::uint64_t sum = 0;
        const bool carry = __builtin_add_overflow(low, other.low, &sum);
        return {high + other.high + carry, sum};
    }
};

inline Words product(std::uint64_t a, std::uint64_t b) {
    return {high(Wide{a} * b), low(Wide{a} * b)};
}

}  // namespace arcwalk::detail
