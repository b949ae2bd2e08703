// How long to wait for another process.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <string>

#include "system/process.h"

namespace arcwalk::properties::detail {

using std::chrono::milliseconds;

/// It is processor time that counts, so that a busy machine raises no false alarm. A process that
/// sleeps gets ten times as long by the clock, and half a second at least. Time spent waiting for a
/// processor is added to that, up to nine times as much again.
class Deadline {
public:
    /// How long to wait for a line before looking at anything else.
    static constexpr milliseconds pollInterval{5};

    explicit Deadline(milliseconds limit)
        : limit_(limit), byTheClock_(std::max(10 * limit, milliseconds{500})) {}

    /// For a program to start or to end, which is no call of a subject's.
    static Deadline byTheClock(milliseconds limit) {
        Deadline deadline(limit);
        deadline.byTheClock_ = limit;
        return deadline;
    }

    milliseconds limit() const { return limit_; }

    /// Hands each line to `take` until that returns true. False if the process ends first, or the
    /// time runs out.
    bool await(Process& process, const std::function<bool(std::string&)>& take) const {
        const auto start = std::chrono::steady_clock::now();
        std::optional<std::chrono::nanoseconds> usedBefore, keptBefore;
        milliseconds nextLook = pollInterval;  // Nearly every answer comes sooner.
        while (!process.ending()) {
            std::optional<std::string> line = process.readLine(pollInterval);
            if (line && take(*line)) return true;
            const auto waited =
                duration_cast<milliseconds>(std::chrono::steady_clock::now() - start);
            if (waited < nextLook) continue;
            nextLook = waited + pollInterval;
            if (!usedBefore) usedBefore = process.processorTime();
            if (process.processorTime() - *usedBefore > limit_) break;
            if (!keptBefore && waited > byTheClock_ / 10) keptBefore = process.timeKeptWaiting();
            if (waited <= byTheClock_) continue;
            if (waited > 10 * byTheClock_ ||
                waited - (process.timeKeptWaiting() - *keptBefore) > byTheClock_)
                break;
        }
        return false;
    }

private:
    milliseconds limit_;
    milliseconds byTheClock_;
};

}  // namespace arcwalk::properties::detail
