// Fails unless the standard form of the 128-bit integer agrees with the compiler's own.
#include <cstdio>
#include <random>

#include "portable.h"

namespace {

using arcwalk::detail::Wide;
__extension__ using Native = unsigned __int128;

Wide standard(Native n) {
    return Wide{static_cast<std::uint64_t>(n >> 64U)} << 64 | static_cast<std::uint64_t>(n);
}

bool same(Wide w, Native n) {
    return static_cast<std::uint64_t>(w) == static_cast<std::uint64_t>(n) &&
           static_cast<std::uint64_t>(w >> 64) == n >> 64U;
}

// A few bits set or a few clear, or noise, of any width: carries and ties are then common.
Native draw(std::mt19937_64& random) {
    Native n = random() % 4 == 0 ? Native{random()} << 64U | random() : 0;
    for (auto bits = random() % 5; bits-- > 0;) n ^= Native{1} << random() % 128;
    return (random() % 2 == 0 ? n : ~n) >> (random() % 2 * (random() % 128));
}

}  // namespace

int main() {
    std::mt19937_64 random;
    for (int round = 0; round < 200'000; ++round) {
        const Native a = draw(random);
        const Native b = draw(random);
        const Wide x = standard(a);
        const Wide y = standard(b);
        const int bits = round % 128;
        if (same(x + y, a + b) && same(x - y, a - b) && same(x * y, a * b) && same(~x, ~a) &&
            same(x << bits, a << bits) && same(x >> bits, a >> bits) && (x < y) == (a < b) &&
            (b == 0 || (same(x / y, a / b) && same(x % y, a % b))) &&
            static_cast<double>(x) == static_cast<double>(a)) {
            continue;
        }
        std::printf("they differ in round %d\n", round);
        return 1;
    }
}
