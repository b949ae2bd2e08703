#include "verify/remote_examiner.h"

#include <algorithm>

#include "cases/cases.h"

namespace arcwalk::verify {
namespace {

Flaw* hangIn(Observation& seen) {
    const auto found = std::ranges::find(seen.flaws, Symptom::Hang, &Flaw::symptom);
    return found != seen.flaws.end() ? &*found : nullptr;
}

// The plainest of some hangs whose oddities an input has too.
std::optional<Oddities> likeOf(const std::vector<Oddities>& hangs, Oddities oddities) {
    std::optional<Oddities> plainest;
    for (const Oddities hang : hangs) {
        if (isWithin(hang, oddities) && (!plainest || hang.count() < plainest->count()))
            plainest = hang;
    }
    return plainest;
}

}  // namespace

Observation RemoteExaminer::examine(const Law& law, const Case& input, milliseconds patience) {
    if (met_.size() >= allowed_ && likeOf(met_, odditiesOf(input))) return {.applicable = false};
    // One hang is waited out as it is met, and one to confirm its shrunk case.
    const bool isPatient = proven_.size() < 2 && mayWait(patience);
    Observation seen = isPatient ? waitOut(law, input, patience) : hurry(law, input, patience);
    if (const Flaw* hang = hangIn(seen)) met_.push_back(hang->focus.oddities & odditiesOf(input));
    return seen;
}

std::optional<Flaw> RemoteExaminer::finish() {
    link_.end();
    if (proven_.size() >= 2) allowed_ = 1;
    met_.clear();
    return std::nullopt;
}

// A search waits for its first hang only. Each that it reports is tried again after it.
bool RemoteExaminer::mayWait(milliseconds patience) const {
    return patience >= timeout_ && met_.empty();
}

Observation RemoteExaminer::attempt(const Law& law, const Case& input, milliseconds least,
                                    milliseconds most) {
    link_.throwIfBreached();
    link_.allow(least, most);
    Observation seen = observe(law, subject_, input);
    link_.throwIfBreached();
    try {
        link_.freeReleased();  // Now, so that a crash in it has an owner.
    } catch (Flaw& flaw) {
        flaw.focus = within("the destructor", {.oddities = odditiesOf(input)});
        seen.flaws.insert(seen.flaws.begin(), flaw);
        seen.applicable = true;
    }
    return seen;
}

Observation RemoteExaminer::waitOut(const Law& law, const Case& input, milliseconds patience) {
    Observation seen = attempt(law, input, patience, patience);
    if (const Flaw* hang = hangIn(seen)) proven_.push_back(hang->focus.oddities);
    return seen;
}

Observation RemoteExaminer::hurry(const Law& law, const Case& input, milliseconds patience) {
    const milliseconds brief =
        std::max({timeout_ / 50, milliseconds{50}, 2 * link_.slowestSmallCall()});
    Observation seen = attempt(law, input, brief, std::max(patience, timeout_));
    Flaw* hang = hangIn(seen);
    if (hang == nullptr) return seen;
    if (const std::optional<Oddities> like = likeOf(proven_, hang->focus.oddities)) {
        hang->focus.oddities = *like;
    } else if (mayWait(patience)) {
        return waitOut(law, input, proven_.size() < 3 ? patience : patience / 5);
    }
    return seen;
}

}  // namespace arcwalk::verify
