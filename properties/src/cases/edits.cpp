#include "cases/edits.h"

#include <cmath>

namespace arcwalk::properties::detail {

std::vector<std::uint64_t> simplerThan(std::uint64_t value) {
    std::uint64_t leading = 1;
    while (value / leading >= 10) leading *= 10;
    std::vector<std::uint64_t> simpler{0, 1, 2, value / 10, value / leading * leading};
    for (std::uint64_t less = value / 2; less > 0; less = less > 1 ? (less + 6) / 8 : 0)
        simpler.push_back(value - less);
    std::erase_if(simpler, [value](std::uint64_t other) { return other >= value; });
    return simpler;
}

std::vector<float> simplerThan(float value) {
    if (value == 0) return std::signbit(value) ? std::vector{0.0f} : std::vector<float>{};
    std::vector<float> simpler{0, 1, std::abs(value), -1, 2};
    if (!std::isfinite(value)) return simpler;
    if (value == std::round(value) && std::abs(value) < 1e6f) {
        for (const std::uint64_t size : simplerThan(static_cast<std::uint64_t>(std::abs(value))))
            simpler.push_back(std::copysign(static_cast<float>(size), value) + 0.0f);
        return simpler;
    }
    simpler.push_back(0.5f);
    const double leading = std::pow(10.0, std::floor(std::log10(std::abs(value))));
    for (const double step : {10 * leading, 1.0, leading, leading / 10, leading / 100})
        simpler.push_back(static_cast<float>(std::round(value / step) * step + 0.0));
    simpler.push_back(static_cast<float>(leading / 10));
    return simpler;
}

std::vector<std::chrono::nanoseconds> simplerThan(std::chrono::nanoseconds time) {
    std::vector<std::chrono::nanoseconds> simpler{std::chrono::seconds{1}};
    for (const std::int64_t unit : {1'000'000'000, 1'000'000, 1}) {
        simpler.emplace_back(time.count() / unit * unit);
        if (simpler.back() != time) continue;
        for (const std::int64_t count : simplerThan(time.count() / unit))
            simpler.emplace_back(count * unit);
        break;
    }
    return simpler;
}

std::vector<PlaybackMode> simplerThan(PlaybackMode mode) {
    std::vector simpler{PlaybackMode::loopIndefinitely(), PlaybackMode::single()};
    for (const std::uint32_t count : simplerThan(mode.loopCount))
        simpler.push_back(PlaybackMode::loopNTimes(count));
    if (mode.kind != PlaybackMode::Kind::PlayForDuration) return simpler;
    for (const std::chrono::nanoseconds time : simplerThan(mode.duration))
        simpler.push_back(PlaybackMode::playForDuration(time));
    return simpler;
}

}  // namespace arcwalk::properties::detail
