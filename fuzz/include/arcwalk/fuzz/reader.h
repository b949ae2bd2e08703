// One line that turns your romlist reader into a fuzz target. Link arcwalk::fuzz and
// arcwalk::properties; add -fsanitize=fuzzer to fuzz, or leave it out to replay files.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>

#include <arcwalk/fuzz/mutator.h>
#include <arcwalk/properties/fuzz.h>

// Inline, so that a target which needs only the mutator need not build or link the laws.
namespace arcwalk::fuzz::detail {

// Readers rightly differ on which damaged or unusual containers they take, but not on what is
// in one that both take.
inline bool readsAlike(const properties::Subject& subject, rom::ByteView file) try {
    const std::optional<rom::Romlist> theirs = subject.calls.readFile(file);
    const Result<rom::Romlist> ours = rom::readRomlist(file);
    if (!theirs || !ours) return true;
    const Result<rom::Bytes> payload = rom::writePayload(*theirs);
    return payload && *payload == *rom::writePayload(*ours);
} catch (const rc::detail::CaseResult& result) {
    return result.type != rc::detail::CaseResult::Type::Failure;
}

inline int testReader(const properties::detail::FuzzTarget& target, rom::ByteView file) {
    if (const Result<rom::Bytes> payload = rom::unpack(file)) {
        properties::Case input;
        input.payload = *payload;
        target.check(input);
    }
    const properties::Subject& subject = target.subject();
    constexpr std::array<std::uint8_t, 4> zlb{'Z', 'L', 'B', 0};
    const bool isZlb = file.size() >= zlb.size() && std::ranges::equal(file.first<4>(), zlb);
    if (!isZlb || !subject.capabilities.has(properties::Capability::ReadFile) ||
        readsAlike(subject, file))
        return 0;
    std::fprintf(stderr, "ERROR: %s: readFile gives other records than the file holds\n",
                 subject.name.c_str());
    std::abort();
}

}  // namespace arcwalk::fuzz::detail

/// At global scope, once in a program: a whole fuzz target, mutator included, for an adapter as
/// <arcwalk/properties/romlist_adapter.h> describes. Each input is a romlist file. Its payload,
/// sound or not, goes through every romlist law and your own; a ZLB file, sound or not, also goes
/// to readFile as it is.
#define ARCWALK_FUZZ_ROMLIST_READER(Adapter)                                            \
    ARCWALK_FUZZ_MUTATOR(File)                                                          \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { \
        static const ::arcwalk::properties::detail::FuzzTarget target(                  \
            __FILE__, ::arcwalk::properties::romlistReaderSubject<Adapter>(#Adapter));  \
        return ::arcwalk::fuzz::detail::testReader(target, {data, size});               \
    }
