// The marks that a step crossed. A mark is one point of the mover's lap, called a gate, or two if
// the lap is there and back. A backward step is mirrored, so that only forward ones need counting.
#include <algorithm>
#include <cmath>
#include <utility>

#include <arcwalk/mover.h>

#include "time/odometer.h"

namespace arcwalk {

using namespace detail;

struct Stride::Sweep {
    Ruler ruler;
    bool wraps;
    bool forward;
    Wide end;    // The length of the path, in quanta.
    Wide whole;  // The length of the lap.
    Wide from;   // How far round the lap the step began and ended. Both are below `whole`.
    Wide to;
    std::uint64_t seams;  // How often it reached the end of the lap.

    explicit Sweep(const Stride& stride)
        : ruler{std::ilogb(stride.pixelsPerTwoSteps_) - std::ilogb(2e-9) - 64},
          wraps(stride.ends_ == Ends::Wrap),
          forward(stride.forward_),
          end(ruler.measure(stride.length_)),
          whole(wraps ? end : 2 * end) {
        const bool mirrored = forward == stride.returning_;
        const Wide rest = mirrored ? 0 - join(stride.change_) : join(stride.change_);
        from = mirrored ? whole - join(stride.along_) : join(stride.along_);
        if (from == whole) from = 0;
        const bool passes = rest >= whole - from;
        to = from + rest - (passes ? whole : 0);
        seams = saturatingSum(stride.laps_, passes ? 1 : 0);
    }

    // A mark's gates, which are equal if it has only one.
    std::pair<Wide, Wide> gatesOf(float mark) const {
        const Wide out = ruler.measure(mark);
        const Wide back = whole - out;
        if (wraps) return forward ? std::pair{out, out} : std::pair{back, back};
        return {out, out == 0 ? out : back};
    }

    std::uint64_t passes(Wide gate) const {
        if (gate <= from) return seams - (gate > to ? 1 : 0);
        return saturatingSum(seams, gate <= to ? 1 : 0);
    }
};

std::uint64_t Stride::crossings(float mark) const noexcept {
    if (length_ == 0 || std::isnan(mark) || mark < 0 || mark > length_) return 0;
    const Sweep sweep(*this);
    const auto [out, back] = sweep.gatesOf(mark);
    return saturatingSum(sweep.passes(out), back != out ? sweep.passes(back) : 0);
}

void Stride::visit(std::span<const float> marks, void* to, bool (*call)(void*, std::size_t)) const {
    if (length_ == 0) return;
    const Sweep sweep(*this);
    // The marks at or before a point of the path, as a count; and those strictly before it.
    const auto upTo = [&](Wide point) -> std::size_t {
        const auto isReached = [&](float mark) {
            return !std::isnan(mark) && (mark < 0 || sweep.ruler.measure(mark) <= point);
        };
        return std::partition_point(marks.begin(), marks.end(), isReached) - marks.begin();
    };
    const std::size_t behind =
        std::partition_point(marks.begin(), marks.end(),
                             [](float mark) { return std::isless(mark, 0.0f); }) -
        marks.begin();
    const auto before = [&](Wide point) { return point > 0 ? upTo(point - 1) : behind; };
    if (upTo(sweep.end) <= behind) return;

    // Each lap, from one phase to another. After a wrap's seam, the phase it starts on counts too.
    for (std::uint64_t lap = 0; lap <= sweep.seams; ++lap) {
        const Wide first = lap == 0 ? sweep.from : 0;
        const Wide last = lap == sweep.seams ? sweep.to : sweep.whole;
        const bool afterSeam = sweep.wraps && lap > 0;
        if (!sweep.wraps || sweep.forward) {
            const std::size_t stop = upTo(std::min(last, sweep.end));
            for (std::size_t i = afterSeam ? behind : upTo(first); i < stop; ++i)
                if (!call(to, i)) return;
        }
        if (!sweep.wraps || !sweep.forward) {
            const std::size_t stop = before(sweep.whole - last);
            const Wide top = std::min(sweep.whole - first, sweep.end);
            for (std::size_t i = afterSeam ? upTo(top) : before(top); i > stop;)
                if (!call(to, --i)) return;
        }
    }
}

// From the start of the step to where it first crossed a mark: above 0, and at most a lap.
Words Stride::gapTo(float mark) const {
    const Sweep sweep(*this);
    const auto ahead = [&](Wide gate) {
        return gate - sweep.from + (gate > sweep.from ? 0 : sweep.whole);
    };
    const auto [out, back] = sweep.gatesOf(mark);
    return split(std::min(ahead(out), ahead(back)));
}

}  // namespace arcwalk
