// Mutations that know what a romlist is, so that a fuzzer spends its time beyond zlib's checksum.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <arcwalk/rom/container.h>

namespace arcwalk::fuzz {

/// What a fuzz target takes.
enum class Input : std::uint8_t {
    File,     ///< A romlist in any container; mostly ZLB.
    Payload,  ///< Records alone.
};

/// Writes an edit of `input` to `out`, which may overlap it, and returns its size. Most results are
/// readable romlists; some have a broken record or container. The input need not be a romlist.
/// The same seed gives the same result, except where libFuzzer's own mutations are mixed in.
std::size_t mutate(Input kind, rom::ByteView input, std::span<std::uint8_t> out,
                   std::uint32_t seed);

/// Writes a romlist with records of both parents to `out` and returns its size.
std::size_t crossOver(Input kind, rom::ByteView first, rom::ByteView second,
                      std::span<std::uint8_t> out, std::uint32_t seed);

}  // namespace arcwalk::fuzz

/// At global scope, once in a program: makes libFuzzer use mutate and crossOver.
/// `kind` is File or Payload.
#define ARCWALK_FUZZ_MUTATOR(kind)                                                          \
    extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,    \
                                                   std::size_t maxSize, unsigned seed) {    \
        return ::arcwalk::fuzz::mutate(::arcwalk::fuzz::Input::kind, {data, size},          \
                                       {data, maxSize}, seed);                              \
    }                                                                                       \
    extern "C" std::size_t LLVMFuzzerCustomCrossOver(                                       \
        const std::uint8_t* first, std::size_t firstSize, const std::uint8_t* second,       \
        std::size_t secondSize, std::uint8_t* out, std::size_t maxSize, unsigned seed) {    \
        return ::arcwalk::fuzz::crossOver(::arcwalk::fuzz::Input::kind, {first, firstSize}, \
                                          {second, secondSize}, {out, maxSize}, seed);      \
    }
