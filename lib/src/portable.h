// What depends on the compiler, beside lanes.h. Each extension has a form in standard C++ that
// gives the same bits.
#pragma once

#include <bit>
#include <cfloat>
#include <cmath>
#include <compare>
#include <cstdint>

#include <arcwalk/detail/lanes.h>

// 16 differs from 0 only for half-precision floats.
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "arcwalk needs floats computed as floats. On x86, compile it with -msse2 -mfpmath=sse."
#endif

#if defined _MSC_VER && !defined __clang__
#pragma fp_contract(off)  // No flag of MSVC's says so.
#endif

#ifdef ARCWALK_GNU
#define ARCWALK_NOINLINE [[gnu::noinline]]
#define ARCWALK_UNROLL _Pragma("GCC unroll 8")
#else
#define ARCWALK_NOINLINE
#define ARCWALK_UNROLL
#endif

namespace arcwalk::detail {

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef ARCWALK_GNU
    __builtin_prefetch(address);
#endif
}

// Wide is an unsigned integer of 128 bits.
#ifdef ARCWALK_INT128

__extension__ using Wide = unsigned __int128;

#else

class Wide {
public:
    constexpr Wide(std::uint64_t value = 0) : low_(value) {}

    explicit operator std::uint64_t() const { return low_; }

    /// Rounds once: the lowest of the 64 bits converted stands for all those below it.
    explicit operator double() const {
        const int dropped = width() > 64 ? width() - 64 : 0;
        const Wide top = *this >> dropped;
        const std::uint64_t rest = (top << dropped) != *this ? 1 : 0;
        return std::ldexp(static_cast<double>(top.low_ | rest), dropped);
    }

    friend auto operator<=>(const Wide&, const Wide&) = default;

    friend Wide operator~(Wide a) { return {~a.high_, ~a.low_}; }
    friend Wide operator|(Wide a, Wide b) { return {a.high_ | b.high_, a.low_ | b.low_}; }

    friend Wide operator<<(Wide a, int bits) {
        if (bits >= 64) return {a.low_ << (bits - 64), 0};
        return {a.high_ << bits | a.low_ >> 1U >> (63 - bits), a.low_ << bits};
    }
    friend Wide operator>>(Wide a, int bits) {
        if (bits >= 64) return {0, a.high_ >> (bits - 64)};
        return {a.high_ >> bits, a.low_ >> bits | a.high_ << 1U << (63 - bits)};
    }

    friend Wide operator+(Wide a, Wide b) {
        return {a.high_ + b.high_ + (a.low_ + b.low_ < a.low_ ? 1 : 0), a.low_ + b.low_};
    }
    friend Wide operator-(Wide a, Wide b) {
        return {a.high_ - b.high_ - (a.low_ < b.low_ ? 1 : 0), a.low_ - b.low_};
    }

    friend Wide operator*(Wide a, Wide b) {
        const Words lowest = product(a.low_, b.low_);
        return {a.high_ * b.low_ + a.low_ * b.high_ + lowest.high, lowest.low};
    }

    friend Wide operator/(Wide a, Wide b) {
        Wide quotient;
        for (int bit = a.width() - b.width(); bit >= 0; --bit) {
            if (a < b << bit) continue;
            a = a - (b << bit);
            quotient = quotient | Wide{1} << bit;
        }
        return quotient;
    }
    friend Wide operator%(Wide a, Wide b) { return a - a / b * b; }

private:
    constexpr Wide(std::uint64_t high, std::uint64_t low) : high_(high), low_(low) {}

    int width() const {
        return high_ != 0 ? 128 - std::countl_zero(high_) : 64 - std::countl_zero(low_);
    }

    std::uint64_t high_ = 0;  // First, so that it is compared first.
    std::uint64_t low_;
};

#endif

}  // namespace arcwalk::detail
