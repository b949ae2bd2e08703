// The policy for hangs, on a subject that only says how long it would take.
#include "search/hangs.h"

#include <thread>

#include <gtest/gtest.h>

namespace arcwalk::properties::detail {
namespace {

using namespace std::chrono_literals;
using Waits = std::vector<milliseconds>;

struct Slow final : Executor {
    milliseconds takes = 1h;
    Focus focus{.call = "length"};
    Waits waits;
    milliseconds delay{};  ///< What it really takes.

    Observation run(const Law& /*law*/, const Case& /*input*/, Manner /*manner*/,
                    milliseconds limit) override {
        waits.push_back(limit);
        Observation seen;
        std::this_thread::sleep_for(delay);
        if (takes > limit) seen.addFirst(callFailure(Symptom::Hang, "hung", focus));
        return seen;
    }
};

struct HangPolicy : testing::Test {
    Hangs hangs{5s};
    Slow subject;
    const Law& first = laws()[0];
    const Law& second = laws()[1];
    bool hung = false;

    Waits check(const Law& law, Hangs::Purpose purpose = Hangs::Purpose::Search) {
        hung = hangs.run(subject, law, {}, purpose).find(Symptom::Hang) != nullptr;
        return std::exchange(subject.waits, {});
    }
};

TEST_F(HangPolicy, WaitsOutTheFirstAndNotItsRepeats) {
    EXPECT_EQ(check(first), Waits{5s});
    EXPECT_EQ(check(first), Waits{50ms});
    EXPECT_EQ(check(second), (Waits{50ms, 500ms}));
    EXPECT_EQ(check(second), Waits{50ms});
    EXPECT_TRUE(hung);
}

TEST_F(HangPolicy, WaitsOutACaseThatIsToBeReported) {
    check(first);
    EXPECT_EQ(check(first, Hangs::Purpose::Confirm), (Waits{50ms, 5s}));
}

TEST_F(HangPolicy, TakesNoSlowCallForAHangThatWasInAnother) {
    check(first);
    subject.takes = 2s;
    subject.focus.call = "atDistance";
    for (const Law* law : {&first, &second}) {
        EXPECT_EQ(check(*law), (Waits{50ms, 5s}));
        EXPECT_FALSE(hung);
    }
}

TEST_F(HangPolicy, GivesASlowSubjectTwiceItsSlowestCase) {
    check(first);
    subject.takes = 0s;
    subject.delay = 60ms;
    check(first);
    EXPECT_GE(check(first).at(0), 120ms);
}

TEST_F(HangPolicy, TakesNoSlowEverydayCaseForAHangOnOddInput) {
    subject.focus.edgeCases.set(edge::Fold);
    check(first);
    subject.takes = 2s;
    subject.focus.edgeCases = {};
    for (const Law* law : {&first, &second}) {
        EXPECT_EQ(check(*law), (Waits{50ms, 5s}));
        EXPECT_FALSE(hung);
    }
}

struct BetweenCalls final : Executor {
    int runs = 0;

    Observation run(const Law& /*law*/, const Case& /*input*/, Manner /*manner*/,
                    milliseconds limit) override {
        if (++runs > 1 && limit <= 5s)
            return {.harnessFault = "the harness hung", .ranOutOfTime = true};
        return {
            .failures = {callFailure(Symptom::Hang, "hung", {.call = runs > 1 ? "length" : ""})}};
    }
};

TEST_F(HangPolicy, BlamesNoHarnessThatHappenedToBeRunningAtTheTimeout) {
    BetweenCalls executor;
    EXPECT_EQ(hangs.run(executor, first, {}, Hangs::Purpose::Search).failures.at(0).focus.call,
              "length");
    // By now the calls are traced, so even the first attempt ends between two.
    EXPECT_EQ(hangs.run(executor, second, {}, Hangs::Purpose::Search).failures.at(0).focus.call,
              "length");
}

struct Faulting final : Executor {
    Observation fault;
    int runs = 0;

    Observation run(const Law& /*law*/, const Case& /*input*/, Manner /*manner*/,
                    milliseconds /*limit*/) override {
        ++runs;
        return fault;
    }
};

TEST_F(HangPolicy, GivesTheHarnessMoreTimeOnceAndNoOtherFaultASecondChance) {
    for (const bool ranOutOfTime : {false, true}) {
        Faulting executor;
        executor.fault = {.harnessFault = "the harness failed", .ranOutOfTime = ranOutOfTime};
        EXPECT_THROW(hangs.run(executor, first, {}, Hangs::Purpose::Search), std::runtime_error);
        EXPECT_EQ(executor.runs, ranOutOfTime ? 2 : 1);
    }
}

}  // namespace
}  // namespace arcwalk::properties::detail
