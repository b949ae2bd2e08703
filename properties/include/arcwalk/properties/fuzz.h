// One line that turns an adapter into a libFuzzer target. Build it with -fsanitize=fuzzer, or link
// arcwalk::fuzz for a main that replays files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include <arcwalk/properties.h>
#include <arcwalk/properties/law.h>

namespace arcwalk::properties::detail {

/// A broken law ends the program, unless the failure is known. With ARCWALK_SHRINK=1, each case is
/// checked in a worker, so that even a crash is shrunk and saved.
class FuzzTarget {
public:
    /// Its known failures are looked for beside the source file.
    FuzzTarget(const char* sourceFile, Subject subject);

    /// Picks a law and makes its case by the bytes.
    void check(std::span<const std::uint8_t> bytes) const;

    /// Tries every law.
    void check(const Case& input) const;

    const Subject& subject() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace arcwalk::properties::detail

/// At global scope, once in a program. Each input picks a law, which may be one of your own, and
/// makes its case.
#define ARCWALK_FUZZ(...)                                                                   \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {     \
        static const ::arcwalk::properties::detail::FuzzTarget target(                      \
            __FILE__, ::arcwalk::properties::detail::subjectOf<__VA_ARGS__>(#__VA_ARGS__)); \
        target.check(std::span(data, size));                                                \
        return 0;                                                                           \
    }
