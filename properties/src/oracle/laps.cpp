#include "oracle/laps.h"

#include <algorithm>
#include <cmath>

namespace arcwalk::properties::oracle {

LapCount::LapCount(std::uint64_t whole, Real fraction)
    : digits_{static_cast<std::uint32_t>(whole), static_cast<std::uint32_t>(whole >> 32U)},
      fraction_(fraction) {}

void LapCount::multiply(std::uint64_t factor) {
    std::uint64_t carry = 0;
    digits_.insert(digits_.end(), 2, 0);
    for (std::uint32_t& digit : digits_) {
        const std::uint64_t low = digit * (factor & UINT32_MAX) + (carry & UINT32_MAX);
        carry = digit * (factor >> 32U) + (carry >> 32U) + (low >> 32U);
        digit = static_cast<std::uint32_t>(low);
    }
}

void LapCount::divide(std::uint64_t divisor) {
    std::uint64_t rest = 0;
    for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit) {
        rest = rest << 32U | *digit;
        *digit = static_cast<std::uint32_t>(rest / divisor);
        rest %= divisor;
    }
    fraction_ = (fraction_ + static_cast<Real>(rest)) / static_cast<Real>(divisor);
}

bool LapCount::reaches(const LapCount& other) const {
    for (std::size_t i = std::max(digits_.size(), other.digits_.size()); i-- > 0;) {
        const std::uint32_t ours = i < digits_.size() ? digits_[i] : 0;
        const std::uint32_t theirs = i < other.digits_.size() ? other.digits_[i] : 0;
        if (ours != theirs) return ours > theirs;
    }
    return true;
}

Real LapCount::beyond(std::uint32_t laps) const {
    Real whole = 0;
    for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit)
        whole = whole * 0x1p32 + *digit;
    return (whole - laps) + fraction_;
}

Laps::Laps(float length, const PathPacing& pacing, const TimingProfile& profile)
    : length_(length), periodNs_(static_cast<std::int64_t>(profile.tickPeriodNs)) {
    if (pacing.kind == PathPacing::Kind::Speed) {
        const float speed = pacing.pxPerSecond;
        if (!std::isfinite(speed) || speed <= 0 || periodNs_ <= 0 || length == 0) return;
        speed_ = speed;
        ticksPerLap_ = length * 1e9 / (speed * static_cast<Real>(periodNs_));
        return;
    }
    if (pacing.kind == PathPacing::Kind::Eased) {
        pass_ = ticksFor(pacing.duration, profile);
    } else if (pacing.distance != nullptr) {
        pass_ = ticksFor(*pacing.distance, profile).value_or(0);
    }
    ticksPerLap_ = static_cast<Real>(pass_);
}

// At a speed it is speed × period × tick / length, and each float is an integer × a power of two.
LapCount Laps::by(std::uint64_t tick) const {
    if (pass_ > 0) return LapCount(tick / pass_, static_cast<Real>(tick % pass_) / ticksPerLap_);
    if (speed_ == 0) return LapCount(0);
    int speedPower = 0;
    int lengthPower = 0;
    const auto speedDigits = static_cast<std::uint64_t>(std::frexp(speed_, &speedPower) * 0x1p24f);
    const auto lengthDigits =
        static_cast<std::uint64_t>(std::frexp(length_, &lengthPower) * 0x1p24f);
    LapCount count(tick);
    count.multiply(speedDigits);
    count.multiply(periodNs_);
    for (int i = speedPower - lengthPower; i > 0; i -= 32)
        count.multiply(std::uint64_t{1} << std::min(i, 32));
    for (int i = lengthPower - speedPower; i > 0; i -= 32)
        count.divide(std::uint64_t{1} << std::min(i, 32));
    count.divide(lengthDigits);
    count.divide(1'000'000'000);
    return count;
}

// An estimate in doubles brackets the tick, and halving finds it.
std::optional<std::uint64_t> Laps::endOf(const LapCount& count) const {
    const Real estimate = std::round(count.beyond(0) - count.fraction()) * ticksPerLap_;
    const Real least = estimate * (1 - 1e-14);
    const Real most = estimate * (1 + 1e-14) + 1;
    if (!(ticksPerLap_ > 0 && least < 0x1p64)) return std::nullopt;
    auto low = static_cast<std::uint64_t>(least);
    std::uint64_t high = most < 0x1p64 ? static_cast<std::uint64_t>(most) : UINT64_MAX;
    while (low < high) {
        const std::uint64_t middle = low + (high - low) / 2;
        if (by(middle).reaches(count))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

bool Laps::oneEndsAt(std::uint64_t tick) const {
    return tick > 0 && ticksPerLap_ > 0 && by(tick).fraction() == 0;
}

std::optional<std::uint64_t> ticksFor(const Tween<float>& tween, const TimingProfile& profile) {
    std::uint64_t total = 0;
    for (const TweenSegment<float>& segment : tween.segments) {
        const std::uint64_t ticks = ticksFor(segment.duration, profile);
        if (ticks > UINT64_MAX - total) return std::nullopt;
        total += ticks;
    }
    return total;
}

}  // namespace arcwalk::properties::oracle
