// When a process has hung.
#pragma once

#include <algorithm>
#include <chrono>
#include <string>

#include "laws/flaw.h"
#include "running/process.h"

namespace arcwalk::properties::detail {

/// It is processor time that counts, so that a busy machine raises no false alarm. A process that
/// sleeps gets ten times as long by the clock.
class Patience {
public:
    using Time = std::chrono::milliseconds;

    /// How long to wait for a line before asking isSpent() again.
    static constexpr Time glance{5};

    Patience(const Process& process, Time limit)
        : Patience(process, limit, 10 * limit + Time{500}) {}
    Patience(const Process& process, Time limit, Time asleep)
        : process_(process), limit_(limit), asleep_(asleep) {}

    bool isSpent() {
        const auto waited = std::chrono::steady_clock::now() - start_;
        if (waited < glance) return false;  // Nearly every answer comes sooner.
        if (usedBefore_.count() == 0) usedBefore_ = process_.processorTime();
        return waited > asleep_ || process_.processorTime() - usedBefore_ > limit_;
    }

private:
    const Process& process_;
    Time limit_;
    Time asleep_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::nanoseconds usedBefore_{};
};

/// The limit for a subject that has hung before, and will mostly do so again.
inline Patience::Time hasty(Patience::Time limit) {
    return std::min(limit, std::max(limit / 100, Patience::Time{10}));
}

inline Flaw hang(Patience::Time limit) {
    return mishap(Symptom::Hang,
                  "hung: one case took over " + std::to_string(limit.count()) + " ms");
}

}  // namespace arcwalk::properties::detail
