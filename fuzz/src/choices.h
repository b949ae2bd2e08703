#pragma once

#include <cstddef>
#include <cstdint>

#include <arcwalk/properties/entropy.h>

namespace arcwalk::fuzz::detail {

/// The random choices of one mutation, with the shorthands that editing bytes calls for.
struct Choices : properties::Entropy {
    explicit Choices(std::uint64_t seed) : Entropy(seed) {}

    /// 0 if count is 0.
    std::size_t below(std::size_t count) {
        return count == 0 ? 0 : static_cast<std::size_t>(upTo(count - 1));
    }
    std::uint8_t byte() { return static_cast<std::uint8_t>(upTo(UINT8_MAX)); }
    std::uint32_t word() { return static_cast<std::uint32_t>(upTo(UINT32_MAX)); }

    /// An element of a container that has some.
    auto& element(auto&& values) { return values[below(values.size())]; }
};

}  // namespace arcwalk::fuzz::detail
