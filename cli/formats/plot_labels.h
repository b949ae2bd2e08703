// Finding room on a plot for labels, so that none covers another, or a point.
#pragma once

#include <optional>
#include <vector>

#include "formats/svg.h"

namespace arcwalk::formats {

struct Box {
    Pixel centre{};
    Pixel half{};  ///< Half its width and height.

    bool overlaps(const Box& other) const;
    bool contains(const Box& other) const;
    Pixel nearestTo(Pixel at) const;
};

class Labels {
public:
    explicit Labels(Box bounds) : bounds_(bounds) {}

    /// A mark that no label may cover, and a spot on a line that labels had better not.
    void keepClear(Box mark) { taken_.push_back(mark); }
    void avoid(Pixel spot) { lines_.push_back({spot, {2, 2}}); }

    /// Claims the best free place around `anchor`, at least `gap` from it, if there is one.
    std::optional<Box> place(Pixel anchor, Pixel half, double gap);

private:
    Box bounds_;
    std::vector<Box> taken_;
    std::vector<Box> lines_;
};

}  // namespace arcwalk::formats
