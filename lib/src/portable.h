// All that depends on the compiler. Each extension has a form in standard C++ that gives the same
// bits. That is used where the extension is missing, and everywhere under ARCWALK_STANDARD_FORMS.
#pragma once

#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <compare>
#include <cstdint>
#include <cstring>

// 16 differs from 0 only for half-precision floats.
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "arcwalk needs floats computed as floats. On x86, compile it with -msse2 -mfpmath=sse."
#endif

#if defined _MSC_VER && !defined __clang__
#pragma fp_contract(off)  // No flag of MSVC's says so.
#endif

#if (defined __GNUC__ || defined __clang__) && !defined ARCWALK_STANDARD_FORMS
#define ARCWALK_GNU
#define ARCWALK_INLINE [[gnu::always_inline]] inline
#define ARCWALK_NOINLINE [[gnu::noinline]]
#define ARCWALK_UNROLL _Pragma("GCC unroll 8")
#else
#define ARCWALK_INLINE inline
#define ARCWALK_NOINLINE
#define ARCWALK_UNROLL
#endif

namespace arcwalk::detail {

// Wide is an unsigned integer of 128 bits. clang-cl and wasm32 have the type, but may lack the
// functions behind it.
#if defined ARCWALK_GNU && defined __SIZEOF_INT128__ && !defined _MSC_VER && !defined __wasm__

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

    /// The low halves are multiplied in digits of 32 bits.
    friend Wide operator*(Wide a, Wide b) {
        constexpr std::uint64_t digit = UINT32_MAX;
        const std::uint64_t lowest = (a.low_ & digit) * (b.low_ & digit);
        const std::uint64_t first = (a.low_ >> 32U) * (b.low_ & digit) + (lowest >> 32U);
        const std::uint64_t second = (a.low_ & digit) * (b.low_ >> 32U) + (first & digit);
        const std::uint64_t carry =
            (a.low_ >> 32U) * (b.low_ >> 32U) + (first >> 32U) + (second >> 32U);
        return {a.high_ * b.low_ + a.low_ * b.high_ + carry, a.low_ * b.low_};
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

// Axes is four floats, with arithmetic lane by lane. shuffle takes four of the eight in a and b.
#if defined ARCWALK_GNU && (defined __SSE2__ || defined __aarch64__ || defined __wasm_simd128__)

using Axes = float __attribute__((vector_size(16)));

using WholeLanes = int __attribute__((vector_size(16)));

template <int A, int B, int C, int D, class Lanes>
Lanes shuffle(Lanes a, Lanes b) {
#ifdef __clang__
    return __builtin_shufflevector(a, b, A, B, C, D);
#else
    return __builtin_shuffle(a, b, WholeLanes{A, B, C, D});
#endif
}

/// A shuffle of one. It is done on integers, which x86 can do without overwriting its input.
template <int A, int B = A, int C = A, int D = A>
Axes pick(Axes from) {
    const auto whole = std::bit_cast<WholeLanes>(from);
    return std::bit_cast<Axes>(shuffle<A, B, C, D>(whole, whole));
}

/// The first two lanes, as the bits of a double.
inline double firstPair(Axes a) {
    using Pairs = double __attribute__((vector_size(16)));
    return std::bit_cast<Pairs>(a)[0];
}

/// Has all four lanes computed as they are written. Clang puts zeros in a lane that nothing reads,
/// and then divides by them, which raises an exception that games trap.
inline Axes inEveryLane(Axes a) {
#if defined __clang__ && defined __SSE2__
    __asm__("" : "+x"(a));
#elif defined __clang__ && defined __aarch64__
    __asm__("" : "+w"(a));
#endif
    return a;
}

/// Needs an address that is a multiple of 16. x86 can then load as part of another instruction.
inline const float* aligned(const float* address) {
    return static_cast<const float*>(__builtin_assume_aligned(address, 16));
}

#else

struct Axes {
    float lanes[4];  // NOLINT(*-avoid-c-arrays): Axes{x, y} must mean what it does for a vector.

    float operator[](int lane) const { return lanes[lane]; }
};

inline Axes operator+(Axes a, Axes b) {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]};
}
inline Axes operator-(Axes a, Axes b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]};
}
inline Axes operator*(Axes a, Axes b) {
    return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]};
}
inline Axes operator/(Axes a, Axes b) {
    return {a[0] / b[0], a[1] / b[1], a[2] / b[2], a[3] / b[3]};
}

template <int A, int B, int C, int D>
Axes shuffle(Axes a, Axes b) {
    const auto lane = [&](int i) { return i < 4 ? a[i] : b[i - 4]; };
    return {lane(A), lane(B), lane(C), lane(D)};
}

template <int A, int B = A, int C = A, int D = A>
Axes pick(Axes from) {
    return {from[A], from[B], from[C], from[D]};
}

inline double firstPair(Axes a) { return std::bit_cast<double>(std::array{a[0], a[1]}); }
inline Axes inEveryLane(Axes a) { return a; }
inline const float* aligned(const float* address) { return address; }

#endif

inline Axes loadAxes(const float* from) {
    Axes axes;
    std::memcpy(&axes, from, sizeof axes);
    return axes;
}

inline Axes squareRoots(Axes a) {
    return Axes{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])};
}

}  // namespace arcwalk::detail
