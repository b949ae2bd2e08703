#include <algorithm>
#include <cmath>
#include <numbers>

#include <arcwalk/easing.h>

#include "portable.h"

namespace arcwalk {
namespace {

// Easing lists In, Out and InOut of each family, in this order.
enum class Family { Quad, Cubic, Quart, Quint, Sine, Expo, Circ, Back, Elastic, Bounce };
static_assert(static_cast<int>(Easing::InOutBounce) == 3 * (static_cast<int>(Family::Bounce) + 1));

double bounceOut(double t) {
    const auto hop = [t](double centre, double height) {
        return 7.5625 * (t - centre / 2.75) * (t - centre / 2.75) + height;
    };
    if (t < 1 / 2.75) return hop(0, 0);
    if (t < 2 / 2.75) return hop(1.5, 0.75);
    if (t < 2.5 / 2.75) return hop(2.25, 0.9375);
    return hop(2.625, 0.984375);
}

// A family's In curve. Penner stretches Back and Elastic when they are one half of an InOut.
ARCWALK_INLINE double easeIn(Family family, double t, bool half) {
    using std::numbers::pi;
    switch (family) {
    case Family::Quad: return t * t;
    case Family::Cubic: return t * t * t;
    case Family::Quart: return t * t * t * t;
    case Family::Quint: return t * t * t * t * t;
    case Family::Sine: return 1 - std::cos(t * pi / 2);
    case Family::Expo: return std::exp2(10 * (t - 1));
    case Family::Circ: return 1 - std::sqrt((1 - t) * (1 + t));
    case Family::Back: {
        const double overshoot = half ? 1.70158 * 1.525 : 1.70158;
        return t * t * ((overshoot + 1) * t - overshoot);
    }
    case Family::Elastic:
        return std::exp2(10 * (t - 1)) * std::cos((t - 1) * 2 * pi / (half ? 0.45 : 0.3));
    default: return 1 - bounceOut(1 - t);
    }
}

// For t strictly between 0 and 1.
double easeInside(Easing easing, double t) {
    if (easing == Easing::Linear || easing > Easing::InOutBounce) return t;
    const int index = static_cast<int>(easing) - 1;
    const auto family = static_cast<Family>(index / 3);
    if (index % 3 == 0) return easeIn(family, t, false);
    if (index % 3 == 1) return 1 - easeIn(family, 1 - t, false);
    // The second half mirrors the first. A branch between them would be mispredicted in a batch.
    const double mirror = std::copysign(0.5, t - 0.5);
    return (0.5 + mirror) - mirror * easeIn(family, 2 * std::min(t, 1 - t), true);
}

}  // namespace

float ease(Easing easing, float t) noexcept {
    if (t >= 1.0f) return 1.0f;
    return t > 0.0f ? static_cast<float>(easeInside(easing, t)) : 0.0f;
}

double detail::easeTicks(Easing easing, std::uint64_t tick, std::uint64_t ticks) noexcept {
    if (tick == 0) return 0;
    return easeInside(easing, static_cast<double>(tick) / static_cast<double>(ticks));
}

}  // namespace arcwalk
