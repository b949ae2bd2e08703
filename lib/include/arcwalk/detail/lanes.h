// The arithmetic that is inlined into a game, where it must give the library's bits under the
// game's flags. Each extension has a form in standard C++, which is used where the extension is
// missing and everywhere under ARCWALK_STANDARD_FORMS. The library's own build alone ever runs
// those forms.
#pragma once

#include <bit>
#include <cstdint>

#if (defined __GNUC__ || defined __clang__) && !defined ARCWALK_STANDARD_FORMS
#define ARCWALK_GNU
#define ARCWALK_INLINE [[gnu::always_inline]] inline
#define ARCWALK_PURE [[gnu::pure]]
#else
#define ARCWALK_INLINE inline
#define ARCWALK_PURE
#endif

#if defined ARCWALK_GNU && defined __SSE2_MATH__
#define ARCWALK_REGISTER "+x"
#elif defined ARCWALK_GNU && defined __aarch64__
#define ARCWALK_REGISTER "+w"
#endif

// clang-cl and wasm32 have the type, but may lack the functions behind it.
#if defined ARCWALK_GNU && defined __SIZEOF_INT128__ && !defined _MSC_VER && !defined __wasm__
#define ARCWALK_INT128
#endif

namespace arcwalk::detail {

/// If not, a lookup is a call into the library. That is the faster in a debug build.
#if defined ARCWALK_REGISTER && defined __OPTIMIZE__
constexpr bool inlinesLookups = true;
#else
constexpr bool inlinesLookups = false;
#endif

/// Hides a value from the optimiser, so that no flag can fuse, reorder or narrow the sums round it.
template <class T>
ARCWALK_INLINE T pinned(T value) {
#ifdef ARCWALK_REGISTER
    __asm__("" : ARCWALK_REGISTER(value));
#endif
    return value;
}

// Lanes is four floats, with arithmetic lane by lane. shuffle takes four of the eight in a and b.
#if defined ARCWALK_REGISTER || (defined ARCWALK_GNU && defined __wasm_simd128__)

using Lanes = float __attribute__((vector_size(16)));

template <int A, int B, int C, int D, class Vector>
ARCWALK_INLINE Vector shuffle(Vector a, Vector b) {
#ifdef __clang__
    return __builtin_shufflevector(a, b, A, B, C, D);
#else
    using Places = int __attribute__((vector_size(16)));
    return __builtin_shuffle(a, b, Places{A, B, C, D});
#endif
}

/// A shuffle of one. It is done on integers, which x86 can do without overwriting its input.
template <int A, int B = A, int C = A, int D = A>
ARCWALK_INLINE Lanes pick(Lanes from) {
    using Whole = int __attribute__((vector_size(16)));
    const auto whole = std::bit_cast<Whole>(from);
    return std::bit_cast<Lanes>(shuffle<A, B, C, D>(whole, whole));
}

#else

struct Lanes {
    float a[4];  // NOLINT(*-avoid-c-arrays): Lanes{x, y} must mean what it does for a vector.

    float operator[](int lane) const { return a[lane]; }
    Lanes operator+(Lanes b) const { return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]}; }
    Lanes operator-(Lanes b) const { return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]}; }
    Lanes operator*(Lanes b) const { return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]}; }
    Lanes operator/(Lanes b) const { return {a[0] / b[0], a[1] / b[1], a[2] / b[2], a[3] / b[3]}; }
};

template <int A, int B, int C, int D>
Lanes shuffle(Lanes a, Lanes b) {
    const auto lane = [&](int i) { return i < 4 ? a[i] : b[i - 4]; };
    return {lane(A), lane(B), lane(C), lane(D)};
}

template <int A, int B = A, int C = A, int D = A>
Lanes pick(Lanes from) {
    return {from[A], from[B], from[C], from[D]};
}

#endif

/// 128 bits in two halves, which g++ keeps in registers when it would spill the whole.
struct Words {
    std::uint64_t high;
    std::uint64_t low;

    Words operator+(Words other) const {
        const std::uint64_t sum = low + other.low;
        return {high + (other.high + std::uint64_t{sum < low}), sum};
    }
};

inline Words product(std::uint64_t a, std::uint64_t b) {
#ifdef ARCWALK_INT128
    __extension__ const auto whole = static_cast<unsigned __int128>(a) * b;
    return {static_cast<std::uint64_t>(whole >> 64U), static_cast<std::uint64_t>(whole)};
#else
    constexpr std::uint64_t digit = UINT32_MAX;
    const std::uint64_t first = (a >> 32U) * (b & digit) + ((a & digit) * (b & digit) >> 32U);
    const std::uint64_t second = (a & digit) * (b >> 32U) + (first & digit);
    return {(a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U), a * b};
#endif
}

}  // namespace arcwalk::detail
