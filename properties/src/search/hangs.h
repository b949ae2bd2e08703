// The one policy for hangs, which keeps a subject that has them from taking all day.
//
// A hang is waited out for the whole timeout. From then on each case is first given a brief time,
// and a silence that long is taken for the same hang if this law has met one in that call, on like
// input. If only another law has, it is waited out for a tenth. Any other is waited out.
#pragma once

#include <cstdint>
#include <vector>

#include "subjects/executor.h"

namespace arcwalk::properties::detail {

/// The hangs of one law, or of several that share one verdict.
class Hangs {
public:
    enum class Purpose : std::uint8_t {
        Search,
        Shrink,   ///< Nothing is waited out.
        Recall,   ///< The case is known to hang, so a tenth of the timeout will do.
        Confirm,  ///< The case is to be reported, so this law's other hangs do not vouch for it.
    };

    explicit Hangs(milliseconds timeout) : timeout_(timeout) {}

    /// Checks a case. Unless it is to shrink, it throws on a fault of the harness.
    Observation run(Executor& executor, const Law& law, const Case& input, Purpose purpose,
                    Manner manner = {});

    /// Adds a hang that was met, or what a hang or a crash has shrunk to.
    void add(const Law& law, const Failure& death);

    /// Whether another law met such a hang or crash first, and so has shrunk it.
    bool isRepeat(const Law& law, const Failure& failure) const;

    bool isFirstToHang(const Law& law) const { return met_.empty() || met_[0].law == &law; }

    /// Whether this law has met a hang that needs no more than these edge cases.
    bool isLikely(const Law& law, EdgeCases edgeCases) const;

private:
    struct Hang {
        const Law* law;
        std::string call;
        EdgeCases edgeCases;
    };

    /// The plainest like hang in the same call: of this law, or else of any other.
    const Hang* like(const Focus& focus, const Law& law, bool ofThisLaw) const;
    Observation attempt(Executor& executor, const Law& law, const Case& input, Manner manner,
                        milliseconds limit);
    milliseconds share(int divisor, milliseconds least) const;

    milliseconds timeout_;
    milliseconds slowest_{};  // Of the cases that were answered.
    std::vector<Hang> met_, crashes_;
};

/// How many segments the subject is given for a case.
inline std::size_t segmentsOf(const Case& c) {
    return c.curve.count() * (2 * std::size_t{c.repeats} + 1);
}

}  // namespace arcwalk::properties::detail
