// Fields as the GameCube stores them. The caller has checked that they are in range.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include <arcwalk/rom/container.h>

namespace arcwalk::rom::detail {

template <class T>
using BitsOf = std::conditional_t<sizeof(T) == 4, std::uint32_t,
                                  std::conditional_t<sizeof(T) == 2, std::uint16_t, std::uint8_t>>;

// Fields go by reference and memcpy: an x87 register would quieten a signalling NaN.

template <class T>
void load(ByteView bytes, std::size_t offset, T& field) noexcept {
    BitsOf<T> bits = 0;
    for (std::size_t i = 0; i < sizeof field; ++i) {
        bits = static_cast<BitsOf<T>>(bits << 8U | bytes[offset + i]);
    }
    std::memcpy(&field, &bits, sizeof field);
}

template <class T>
void store(Bytes& bytes, std::size_t offset, const T& field) noexcept {
    BitsOf<T> bits = 0;
    std::memcpy(&bits, &field, sizeof field);
    for (std::size_t i = 0; i < sizeof field; ++i) {
        bytes[offset + i] = static_cast<std::uint8_t>(bits >> (8 * (sizeof field - 1 - i)));
    }
}

}  // namespace arcwalk::rom::detail
