// kurbo and lyon as methods. Neither has a path that answers by distance, so each gets the search
// that its user would write. The curve must be made of cubics.
#pragma once

#include <algorithm>
#include <vector>

#include <arcwalk/curve.h>

#include "../baselines.h"

namespace arcwalk::bench {

// A segment begins with its four points, which is all that lib.rs reads of it.
extern "C" {
double kurboLength(const CurveSegment* cubic, double accuracy);
void kurboLookup(const CurveSegment* cubic, double s, double accuracy, PathSample* sample);
void lyonFlatten(const CurveSegment* cubic, float tolerance, void (*lineTo)(void*, float, float),
                 void* lines);
}

/// A binary search for the segment, and kurbo's inv_arclen within it, at arcwalk's tolerance.
class KurboPath {
public:
    explicit KurboPath(const Curve& curve) : segments_(curve.segments) {
        for (const CurveSegment& segment : segments_)
            starts_.push_back(starts_.back() + kurboLength(&segment, accuracy));
    }

    float length() const { return static_cast<float>(starts_.back()); }

    PathSample lookup(float s) const {
        const auto start = std::upper_bound(starts_.begin() + 1, starts_.end() - 1, s) - 1;
        PathSample sample;
        kurboLookup(&segments_[start - starts_.begin()], s - *start, accuracy, &sample);
        return sample;
    }

private:
    static constexpr double accuracy = 0.001;

    std::vector<CurveSegment> segments_;
    std::vector<double> starts_{0};
};

/// Branchless chords on lyon's flattening, to within 0.01 px of the curve.
class LyonPath : public BranchlessChords<Vec2> {
public:
    explicit LyonPath(const Curve& curve) : Chords(flattened(curve), 1) {}

private:
    static Curve flattened(const Curve& curve) {
        std::vector<Vec2> points{curve.segments.front().p0};
        const auto lineTo = [](void* all, float x, float y) {
            static_cast<std::vector<Vec2>*>(all)->push_back({x, y});
        };
        for (const CurveSegment& segment : curve.segments)
            lyonFlatten(&segment, 0.01f, lineTo, &points);
        return Curve::polyline(points);
    }
};

}  // namespace arcwalk::bench
