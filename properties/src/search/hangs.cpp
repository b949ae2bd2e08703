#include "search/hangs.h"

#include <algorithm>
#include <stdexcept>

namespace arcwalk::properties::detail {

using namespace std::chrono_literals;

Observation Hangs::run(Executor& executor, const Law& law, const Case& input, Purpose purpose,
                       Manner manner) {
    const bool isBrief = !met_.empty();
    const milliseconds longest = purpose == Purpose::Recall ? share(10, 200ms) : timeout_;
    Observation seen = attempt(executor, law, input, manner, isBrief ? share(100, 10ms) : longest);
    if (purpose == Purpose::Shrink) return seen;

    const Failure* silence = seen.find(Symptom::Hang);
    const Hang* other = silence != nullptr ? like(silence->focus, law, false) : nullptr;
    const bool isOld = silence != nullptr && like(silence->focus, law, true) != nullptr &&
                       (purpose != Purpose::Confirm || other != nullptr);
    if (isBrief && !isOld && (silence != nullptr || !seen.harnessFault.empty()))
        seen = attempt(executor, law, input, manner, other != nullptr ? share(10, 200ms) : longest);
    // A slow call may have used up the time, and only just have returned.
    if (seen.ranOutOfTime) seen = attempt(executor, law, input, manner, 2 * longest);
    if (!seen.harnessFault.empty())
        throw std::runtime_error(seen.harnessFault + ". The case:\n" + toText(input));

    if (Failure* hang = seen.find(Symptom::Hang)) {
        // A repeat is not shrunk, so the first one says what sets it off.
        if (other != nullptr) hang->focus.edgeCases = other->edgeCases;
        if (!isOld) add(law, *hang);
    }
    return seen;
}

void Hangs::add(const Law& law, const Failure& death) {
    (death.symptom == Symptom::Hang ? met_ : crashes_)
        .push_back({&law, death.focus.call, death.focus.edgeCases});
}

bool Hangs::isRepeat(const Law& law, const Failure& failure) const {
    const Focus& focus = failure.focus;
    if (failure.symptom == Symptom::Hang) return like(focus, law, false) != nullptr;
    return failure.symptom == Symptom::Crash && std::ranges::any_of(crashes_, [&](const Hang& c) {
               return c.law != &law && c.call == focus.call &&
                      isWithin(c.edgeCases, focus.edgeCases);
           });
}

bool Hangs::isLikely(const Law& law, EdgeCases edgeCases) const {
    return std::ranges::any_of(met_, [&](const Hang& hang) {
        return hang.law == &law && isWithin(hang.edgeCases, edgeCases);
    });
}

const Hangs::Hang* Hangs::like(const Focus& focus, const Law& law, bool ofThisLaw) const {
    const Hang* plainest = nullptr;
    for (const Hang& hang : met_) {
        if ((hang.law == &law) != ofThisLaw || hang.call != focus.call ||
            !isWithin(hang.edgeCases, focus.edgeCases))
            continue;
        if (plainest == nullptr || hang.edgeCases.count() < plainest->edgeCases.count())
            plainest = &hang;
    }
    return plainest;
}

// A long path gets more time. A worker says where it hangs only when it is asked again.
Observation Hangs::attempt(Executor& executor, const Law& law, const Case& input, Manner manner,
                           milliseconds limit) {
    const auto scale = 1 + std::min<milliseconds::rep>(segmentsOf(input) / 10'000, 100);
    const auto start = std::chrono::steady_clock::now();
    Observation seen = executor.run(law, input, manner, limit * scale);
    const auto taken = duration_cast<milliseconds>(std::chrono::steady_clock::now() - start);
    Failure* hang = seen.find(Symptom::Hang);
    if (hang == nullptr && seen.harnessFault.empty()) slowest_ = std::max(slowest_, taken / scale);
    if (hang == nullptr || !hang->focus.call.empty()) return seen;
    Observation again = executor.run(law, input, manner, share(100, 10ms) * scale);
    // A case that only just hangs may happen to be between two calls when its time is up.
    for (int times = 1; times <= 2 && !again.harnessFault.empty(); ++times)
        again = executor.run(law, input, manner, times * limit * scale);
    if (!again.harnessFault.empty()) return again;
    if (const Failure* placed = again.find(Symptom::Hang)) hang->focus = placed->focus;
    return seen;
}

milliseconds Hangs::share(int divisor, milliseconds least) const {
    return std::min(timeout_, std::max({timeout_ / divisor, least, 2 * slowest_}));
}

}  // namespace arcwalk::properties::detail
