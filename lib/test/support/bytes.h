// Spelling out big-endian files, and what their refusal should say.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include <gtest/gtest.h>

#include <arcwalk/rom/container.h>

namespace arcwalk::test {

inline rom::Bytes join(std::initializer_list<rom::Bytes> parts) {
    rom::Bytes all;
    for (const rom::Bytes& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

/// 32-bit words.
inline rom::Bytes words(std::initializer_list<std::size_t> values) {
    rom::Bytes bytes;
    for (const std::size_t value : values) {
        for (const int shift : {24, 16, 8, 0}) {
            bytes.push_back(static_cast<std::uint8_t>(value >> shift));
        }
    }
    return bytes;
}

/// A record of `length` words, with `fill` after its type and length.
inline rom::Bytes record(std::size_t type, std::size_t length, std::uint8_t fill) {
    rom::Bytes bytes = words({type << 16U | length << 8U | fill});
    bytes.resize(length * 4, fill);
    return bytes;
}

template <class T>
testing::AssertionResult refusedAs(const Result<T>& result, ErrorCode code, std::size_t offset) {
    if (result) return testing::AssertionFailure() << "it was accepted";
    const Error& error = result.error();
    return testing::AssertionResult(error.code == code && error.offset == offset)
           << "code " << static_cast<int>(error.code) << " at "
           << testing::PrintToString(error.offset) << ": " << error.message;
}

}  // namespace arcwalk::test
