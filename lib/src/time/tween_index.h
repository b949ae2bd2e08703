#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <arcwalk/tween.h>

namespace arcwalk::detail {

/// sampleTween for a batch, with the same bits. One pass over the segments notes the ticks at which
/// up to 1024 evenly spaced ones start, without allocating. A sample then bisects those marks, and
/// reads only the segments from one to the next.
class TweenIndex {
public:
    TweenIndex(const Tween<float>& tween, const TimingProfile& profile)
        : tween_(tween), profile_(profile), spacing_(tween.count() / mostMarks + 1) {
        std::uint64_t start = 0;
        std::size_t nextMarked = 0;
        for (std::size_t i = 0; i < tween.count(); ++i) {
            if (i == nextMarked) {
                marks_[markCount_++] = start;
                nextMarked += spacing_;
            }
            if (ticksOf(i) > UINT64_MAX - start) return;  // No clock gets past this segment.
            start += ticksOf(i);
        }
        pass_ = start;
    }

    TweenSample<float> sample(std::uint64_t elapsedTicks, PlaybackMode mode) const {
        if (markCount_ == 0) return {tween_.from, true};
        const Playhead head = playhead(pass_, elapsedTicks, profile_, mode);
        if (head.atEnd) return {tween_.segments.back().to, head.finished};

        std::size_t mark = 0;  // The last one that is not after the tick.
        for (std::size_t count = markCount_; count > 1; count -= count / 2) {
            const std::size_t middle = mark + count / 2;
            mark = marks_[middle] <= head.tick ? middle : mark;
        }
        std::size_t i = mark * spacing_;
        std::uint64_t tick = head.tick - marks_[mark];
        while (tick >= ticksOf(i)) tick -= ticksOf(i++);

        const TweenSegment<float>& segment = tween_.segments[i];
        const float from = i > 0 ? tween_.segments[i - 1].to : tween_.from;
        return {blend(from, segment.to, easeTicks(segment.easing, tick, ticksOf(i))),
                head.finished};
    }

private:
    static constexpr std::size_t mostMarks = 1024;  // They take 8 KB of the stack.

    std::uint64_t ticksOf(std::size_t segment) const {
        return profile_.ticksForDuration(tween_.segments[segment].duration);
    }

    const Tween<float>& tween_;
    TimingProfile profile_;
    std::size_t spacing_;                // Segments from one mark to the next.
    std::optional<std::uint64_t> pass_;  // Nothing if its ticks exceed 64 bits.
    std::size_t markCount_ = 0;
    std::array<std::uint64_t, mostMarks> marks_;  // Not cleared, which would slow a short batch.
};

}  // namespace arcwalk::detail
