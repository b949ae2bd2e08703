// The state of the floating-point unit, as games set it.
#pragma once

#include <cfenv>

#include <gtest/gtest.h>

namespace arcwalk::test {

/// Whether the calls since the last check would have survived the two traps that games turn on.
inline ::testing::AssertionResult raisedNothing() {
    const int raised = std::fetestexcept(FE_INVALID | FE_DIVBYZERO);
    std::feclearexcept(FE_ALL_EXCEPT);
    if (raised == 0) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure()
           << ((raised & FE_INVALID) != 0 ? "an invalid operation" : "a division by zero");
}

/// What a call returns under another rounding mode.
template <class Call>
auto rounding(int mode, Call call) {
    std::fesetround(mode);
    auto result = call();
    EXPECT_EQ(std::fegetround(), mode);
    std::fesetround(FE_TONEAREST);
    return result;
}

}  // namespace arcwalk::test
