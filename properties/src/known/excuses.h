// The known failures as one law sees them: which still stand, what they excuse, and what to record.
#pragma once

#include <vector>

#include "known/entry.h"
#include "search/checker.h"

namespace arcwalk::properties::detail {

class Excuses {
public:
    Excuses(const Checker& checker, const Known& known);

    bool isRecording() const { return known_.isRecording; }

    /// Replays the law's pins. An entry that stands gives the result a known finding. Any other
    /// excuses nothing, and the result says why.
    void replay(LawResult& result);

    /// While recording, it may keep the case as a pin.
    bool excuses(const Case& input, const Failure& failure);

    /// Whether such input has the oddities that some known hang needs.
    bool expectsHang(EdgeCases edgeCases) const;

    /// Whether some known bug might now and then show in this way too.
    bool mayCause(const Failure& failure) const;

    /// Makes an entry that excuses a failure, from the simplest case that shows it.
    void add(const Failure& failure, const Finding& simplest);

    /// The law's entries, once the pins of the new ones have their answers.
    std::vector<Entry> pinned();

private:
    bool stands(const Entry& entry, LawResult& result);

    const Checker& checker_;
    const Known& known_;
    std::vector<Entry> kept_, added_;
    std::vector<Key> keys_;  // Of those kept, and of other laws' that need odd input.
};

}  // namespace arcwalk::properties::detail
