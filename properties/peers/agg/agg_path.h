// Anti-Grain Geometry's trans_single_path as a subject.
#pragma once

#include <agg_conv_curve.h>
#include <agg_path_storage.h>
#include <agg_trans_single_path.h>

#include <arcwalk/curve.h>

#include "unrounded.h"

namespace arcwalk::peers {

class AggPath {
public:
    explicit AggPath(const Curve& curve) {
        agg::path_storage path;
        path.move_to(curve.segments.front().p0.x, curve.segments.front().p0.y);
        for (const auto& [p0, p1, p2, p3, degree] : curve.segments) {
            if (degree == CurveDegree::Linear) path.line_to(p1.x, p1.y);
            if (degree == CurveDegree::Quadratic) path.curve3(p1.x, p1.y, p2.x, p2.y);
            if (degree == CurveDegree::Cubic) path.curve4(p1.x, p1.y, p2.x, p2.y, p3.x, p3.y);
        }
        agg::conv_curve<agg::path_storage> flattened(path);
        along_.add_path(flattened);
        length_ = along_.total_length();
    }

    float length() const { return static_cast<float>(length_); }
    Vec2 atDistance(float s) const { return narrow(beside(s, 0)); }
    Vec2 tangentAtDistance(float s) const { return lookup(s).facing; }

    // The transform bends the x axis along the path, so it turns a unit of y into the normal.
    PathSample lookup(float s) const {
        const agg::point_d on = beside(s, 0);
        const agg::point_d off = beside(s, 1);
        return {narrow(on), narrow({off.y - on.y, on.x - off.x})};
    }

private:
    static Vec2 narrow(agg::point_d p) {
        return {static_cast<float>(p.x), static_cast<float>(p.y)};
    }

    agg::point_d beside(float s, double offset) const {
        agg::point_d p(unrounded(s, length_), offset);
        along_.transform(&p.x, &p.y);
        return p;
    }

    agg::trans_single_path along_;
    double length_ = 0;
};

}  // namespace arcwalk::peers
