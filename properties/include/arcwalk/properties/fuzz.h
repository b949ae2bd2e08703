// One line that turns a path, walker or follower adapter into a libFuzzer target. Build it with
// -fsanitize=fuzzer, or link arcwalk::fuzz for a main that replays files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include <arcwalk/properties/detail/any_subject.h>
#include <arcwalk/properties/law.h>

namespace arcwalk::properties::detail {

inline int fuzzOne(const Subject& subject, std::span<const std::uint8_t> bytes) {
    if (const std::optional<std::string> report = checkBytes(subject, bytes)) {
        std::fprintf(stderr, "ERROR: %s\n", report->c_str());
        std::abort();
    }
    return 0;
}

}  // namespace arcwalk::properties::detail

/// At global scope, once in a program. Each input picks a law and makes its case.
#define ARCWALK_FUZZ(...)                                                               \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { \
        static const auto subject =                                                     \
            ::arcwalk::properties::detail::subjectOf<__VA_ARGS__>(#__VA_ARGS__);        \
        return ::arcwalk::properties::detail::fuzzOne(subject, {data, size});           \
    }
