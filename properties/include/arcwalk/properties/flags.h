#pragma once

#include <cstdint>
#include <initializer_list>

namespace arcwalk::properties {

/// A set of an enum's values, of which there are at most 64.
template <class Enum>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> values) {
        for (const Enum value : values) set(value);
    }

    constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }

    constexpr Flags& operator|=(Flags other) {
        bits_ |= other.bits_;
        return *this;
    }

    /// Puts a value in, or takes it out.
    constexpr Flags& set(Enum value, bool present = true) {
        bits_ = present ? bits_ | bit(value) : bits_ & ~bit(value);
        return *this;
    }

private:
    static constexpr std::uint64_t bit(Enum value) {
        return std::uint64_t{1} << static_cast<unsigned>(value);
    }

    std::uint64_t bits_ = 0;
};

}  // namespace arcwalk::properties
