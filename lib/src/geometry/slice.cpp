#include <algorithm>
#include <cfloat>
#include <cmath>
#include <vector>

#include <arcwalk/curve.h>

#include "geometry/measure.h"
#include "lookup/table.h"

namespace arcwalk {
namespace {

using namespace detail;

// Cuts a curve at distances short of `reach`, and measures it no further than that.
template <AnyVec V>
class Cutter {
public:
    // Users take distances from the table, whose joints may round the other way from those here.
    Cutter(const std::vector<BasicCurveSegment<V>>& segments, const BasicArcLengthTable<V>& table,
           double reach)
        : segments_(segments), table_(table) {
        for (std::size_t i = 0; i < segments.size() && length() <= reach; ++i)
            joints_.push_back(length() + lengthUpTo(Bezier(segments[i]), 1));
    }

    double length() const { return joints_.back(); }

    // The exact distance that a float stands for. A joint's distance in the table, or the float
    // nearest to the joint, means the joint itself, so that a cut there leaves no sliver.
    double resolve(float distance) const {
        const float s = clampUpTo(distance, table_.length());
        if (s == table_.length() || s >= length()) return length();
        const std::size_t next = table_.segmentAt(s) + 1;
        if (s == table_.jointDistance(next)) return joints_[next];
        const auto joint = std::partition_point(
            joints_.begin(), joints_.end(), [s](double j) { return static_cast<float>(j) < s; });
        return static_cast<float>(*joint) == s ? *joint : s;
    }

    // Appends the path from one distance to a later one.
    void cut(double from, double to, std::vector<BasicCurveSegment<V>>& out) const {
        for (std::size_t i = 0; i + 1 < joints_.size(); ++i) {
            if (joints_[i] >= from && joints_[i + 1] <= to) {
                if (from < to) out.push_back(segments_[i]);
            } else if (joints_[i] < to && joints_[i + 1] > from && from < to) {
                out.push_back(Bezier(segments_[i])
                                  .part(parameter(i, from), parameter(i, to))
                                  .template segment<V>());
            }
        }
    }

    V pointAt(double s) const {
        if (s == 0) return segments_.front().p0;
        if (s == length()) return segments_.back().end();
        const auto i = static_cast<std::size_t>(
            std::lower_bound(joints_.begin(), joints_.end(), s) - joints_.begin() - 1);
        return narrow<V>(Bezier(segments_[i]).at(parameter(i, s)));
    }

private:
    double parameter(std::size_t i, double s) const {
        if (s <= joints_[i]) return 0;
        return s >= joints_[i + 1] ? 1 : parameterAt(Bezier(segments_[i]), s - joints_[i]);
    }

    const std::vector<BasicCurveSegment<V>>& segments_;
    const BasicArcLengthTable<V>& table_;
    std::vector<double> joints_{0};
};

}  // namespace

template <AnyVec V>
BasicCurve<V> BasicCurve<V>::slice(float from, float to) const {
    from = clampUpTo(from, INFINITY);
    to = clampUpTo(to, INFINITY);
    // Some floats beyond the slice, so that no joint which might round to its end is left out.
    const double reach = from > to && closed ? HUGE_VAL : std::max(from, to) * (1 + 1e-6) + FLT_MIN;
    const BasicArcLengthTable<V> table = bake(*this, 0.001f, reach);  // As arcTable() would.
    if (empty() || table.error()) return {};
    const Cutter<V> cutter(segments, table, reach);
    const double start = cutter.resolve(from);
    const double end = cutter.resolve(to);
    if (start > end && !closed) return {};

    BasicCurve part;
    cutter.cut(start, start <= end ? end : cutter.length(), part.segments);
    if (start > end) cutter.cut(0, end, part.segments);
    if (!part.empty()) return part;
    const V point = cutter.pointAt(start);
    return line(point, point);
}

template Curve BasicCurve<Vec2>::slice(float, float) const;
template Curve3 BasicCurve<Vec3>::slice(float, float) const;

}  // namespace arcwalk
