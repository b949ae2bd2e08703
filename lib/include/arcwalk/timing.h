#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <utility>

namespace arcwalk {

namespace detail {

/// An integer, or what stands for one, such as an enumerator or an atomic.
template <class T>
concept WholeNumber = std::integral<decltype(+std::declval<const T&>())>;

/// A count of ticks as an argument: any whole number, and 0 if it is negative. A float does not
/// convert, since the seconds of a frame would truncate to no ticks at all.
struct WholeTicks {
    std::uint64_t count = 0;

    WholeTicks() = default;
    template <WholeNumber T>
    constexpr WholeTicks(const T& ticks) noexcept {
        if (const auto number = +ticks; number > 0) count = static_cast<std::uint64_t>(number);
    }
};

}  // namespace detail

/// The length of a tick, in nanoseconds. Cast a number to get any other.
enum class TickPeriodNs : std::int64_t {
    GameBoy = 16'742'706,
    GameBoyColor = GameBoy,
    Snes = 16'639'263,
    SnesPal = 19'997'208,
    Hz60 = 16'666'667,
};

/// The cadence that turns wall time into ticks.
struct TimingProfile {
    TickPeriodNs tickPeriodNs = TickPeriodNs::GameBoyColor;

    /// A preset for each named period.
    static const TimingProfile GameBoy, GameBoyColor, Snes, SnesPal, Hz60;

    /// The period, as a duration.
    constexpr std::chrono::nanoseconds tickPeriod() const noexcept {
        return std::chrono::nanoseconds{static_cast<std::int64_t>(tickPeriodNs)};
    }

    /// The nearest whole number of ticks, halves up; 0 if d or the period is not positive.
    constexpr std::uint64_t ticksForDuration(std::chrono::nanoseconds d) const noexcept {
        if (d.count() <= 0 || tickPeriod().count() <= 0) return 0;
        const auto period = static_cast<std::uint64_t>(tickPeriodNs);
        return (static_cast<std::uint64_t>(d.count()) + period / 2) / period;
    }

    bool operator==(const TimingProfile&) const noexcept = default;
};

inline constexpr TimingProfile TimingProfile::GameBoy{TickPeriodNs::GameBoy};
inline constexpr TimingProfile TimingProfile::GameBoyColor{TickPeriodNs::GameBoyColor};
inline constexpr TimingProfile TimingProfile::Snes{TickPeriodNs::Snes};
inline constexpr TimingProfile TimingProfile::SnesPal{TickPeriodNs::SnesPal};
inline constexpr TimingProfile TimingProfile::Hz60{TickPeriodNs::Hz60};

}  // namespace arcwalk
