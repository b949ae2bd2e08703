// How a kind proposes simpler cases.
#pragma once

#include <algorithm>
#include <bit>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include <arcwalk/properties/case.h>

namespace arcwalk::properties::detail {

/// Values worth trying in place of one, boldest first.
std::vector<std::uint64_t> simplerThan(std::uint64_t value);
std::vector<float> simplerThan(float value);
std::vector<std::chrono::nanoseconds> simplerThan(std::chrono::nanoseconds time);
std::vector<PlaybackMode> simplerThan(PlaybackMode mode);

template <std::integral T>
std::vector<T> simplerThan(T value) {
    const bool negative = std::cmp_less(value, 0);
    const auto bits = static_cast<std::uint64_t>(+value);
    std::vector<T> simpler;
    for (const std::uint64_t size : simplerThan(negative ? 0 - bits : bits)) {
        simpler.push_back(static_cast<T>(size));
        if (negative) simpler.push_back(static_cast<T>(0 - size));
    }
    return simpler;
}

/// Collects edited copies of a case. They need not be simpler, or within any traits: those that
/// are not are dropped later. Each field that is passed in must belong to `c`.
class Edits {
public:
    /// Bold edits are all tried before the many fine ones are even made.
    enum class Pass : std::uint8_t { Bold, Fine };

    Edits(Case input, Pass pass) : c(std::move(input)), pass_(pass) {}

    Case c;
    std::vector<Case> proposed;

    bool isFine() const { return pass_ == Pass::Fine; }

    /// Bold: the case with one field replaced; and with runs of a list's items left out.
    template <class T>
    void replace(T& field, std::type_identity_t<T> value) {
        if (!isFine()) propose(field, std::move(value));
    }

    template <class T>
    void dropFrom(std::vector<T>& items) {
        if (isFine()) return;
        forEachRun(items.size(), [&](std::size_t first, std::size_t end) {
            std::vector<T> fewer = items;
            fewer.erase(fewer.begin() + first, fewer.begin() + end);
            propose(items, std::move(fewer));
        });
    }

    /// Fine: the case with each simpler value in a field.
    template <class... T>
    void simplify(T&... fields) {
        if (isFine()) (simplifyOne(fields), ...);
    }

    /// Calls `use(first, end)` for runs within a list, the longest first.
    template <class Use>
    static void forEachRun(std::size_t count, Use use) {
        if (count > 1) use(0, count);
        for (std::size_t run = std::bit_floor(count); run > 0; run /= 2) {
            for (std::size_t at = 0; at + run <= count; at += std::max<std::size_t>(run / 2, 1))
                use(at, at + run);
        }
    }

private:
    template <class T>
    void propose(T& field, T value) {
        std::swap(field, value);
        proposed.push_back(c);
        std::swap(field, value);
    }

    template <class T>
    void simplifyOne(T& field) {
        for (const T value : simplerThan(field)) propose(field, value);
    }
    void simplifyOne(Vec3& point) { simplify(point.x, point.y, point.z); }

    Pass pass_;
};

}  // namespace arcwalk::properties::detail
