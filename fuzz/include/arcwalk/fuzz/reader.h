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
#include <string>

#include <arcwalk/fuzz/mutator.h>
#include <arcwalk/properties/law.h>
#include <arcwalk/properties/romlist_adapter.h>

// Inline, so that a target which needs only the mutator need not build or link the laws.
namespace arcwalk::fuzz::detail {

[[noreturn]] inline void fail(const properties::Subject& subject, const std::string& failure) {
    std::fprintf(stderr, "ERROR: %s: %s\n", subject.name.c_str(), failure.c_str());
    std::abort();
}

// Readers rightly differ on which damaged or unusual containers they take, but not on what is
// in one that both take.
inline void compareFiles(const properties::Subject& subject, rom::ByteView file) {
    const std::optional<rom::Romlist> theirs = subject.calls.readFile(file);
    const Result<rom::Romlist> ours = rom::readRomlist(file);
    if (!theirs || !ours) return;
    const Result<rom::Bytes> payload = rom::writePayload(*theirs);
    if (!payload || *payload != *rom::writePayload(*ours)) {
        fail(subject, "readFile gives other records than the file holds");
    }
}

inline int testReader(const properties::Subject& subject, rom::ByteView file) {
    if (const Result<rom::Bytes> payload = rom::unpack(file)) {
        properties::Case input;
        input.payload = *payload;
        for (const properties::Law& law : properties::laws()) {
            if (!appliesTo(law, subject)) continue;
            const properties::Verdict verdict = check(law, subject, input);
            if (verdict.status != properties::Verdict::Status::Broken) continue;
            fail(subject, std::string(law.name) + ": " + verdict.failure);
        }
    }
    constexpr std::array<std::uint8_t, 4> zlb{'Z', 'L', 'B', 0};
    const bool isZlb = file.size() >= zlb.size() && std::ranges::equal(file.first<4>(), zlb);
    if (isZlb && subject.capabilities.has(properties::Capability::ReadFile)) {
        compareFiles(subject, file);
    }
    return 0;
}

}  // namespace arcwalk::fuzz::detail

/// At global scope, once in a program: a whole fuzz target, mutator included, for an adapter as
/// <arcwalk/properties/romlist_adapter.h> describes. Each input is a romlist file. Its payload,
/// sound or not, goes through every romlist law; a ZLB file, sound or not, also goes to readFile as
/// it is.
#define ARCWALK_FUZZ_ROMLIST_READER(Adapter)                                            \
    ARCWALK_FUZZ_MUTATOR(File)                                                          \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { \
        static const auto subject =                                                     \
            ::arcwalk::properties::romlistReaderSubject<Adapter>(#Adapter);             \
        return ::arcwalk::fuzz::detail::testReader(subject, {data, size});              \
    }
