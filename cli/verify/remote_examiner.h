// Checks cases over a link, and keeps a subject that hangs from taking all day.
#pragma once

#include <vector>

#include "verify/link.h"

namespace arcwalk::verify {

/// The first hangs are waited out. After those, a short silence on the same sort of input is taken
/// for the same hang; and once a law has its hang, its search leaves such input alone.
class RemoteExaminer final : public Examiner {
public:
    RemoteExaminer(Link& link, const Subject& subject, milliseconds timeout)
        : link_(link), subject_(subject), timeout_(timeout) {}

    Observation examine(const Law& law, const Case& input, milliseconds patience) override;
    std::optional<Flaw> finish() override;
    std::string takeOutput() override { return link_.takeOutput(); }

private:
    bool mayWait(milliseconds patience) const;
    Observation attempt(const Law& law, const Case& input, milliseconds least, milliseconds most);
    Observation waitOut(const Law& law, const Case& input, milliseconds patience);
    Observation hurry(const Law& law, const Case& input, milliseconds patience);

    Link& link_;
    const Subject& subject_;
    milliseconds timeout_;
    std::vector<Oddities> proven_;  ///< Of the hangs that were waited out.
    std::vector<Oddities> met_;     ///< Of the hangs in this search,
    std::size_t allowed_ = 25;      ///< and how many it may have: at first, enough to shrink one.
};

}  // namespace arcwalk::verify
