#pragma once

#include <cstdio>
#include <cstdlib>

/// Makes a finding of an input for which the condition is false, in every build type.
#define REQUIRE(...) \
    ((__VA_ARGS__) ? void() : ::arcwalk::fuzz::requirementFailed(#__VA_ARGS__, __FILE__, __LINE__))

namespace arcwalk::fuzz {

[[noreturn]] inline void requirementFailed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: ERROR: not true: %s\n", file, line, condition);
    std::abort();
}

}  // namespace arcwalk::fuzz
