#include "baking/bake.h"

#include <algorithm>
#include <cfenv>
#include <cfloat>
#include <cmath>
#include <string>
#include <utility>

#include "baking/span_fitter.h"
#include "baking/survey.h"
#include "lookup/table.h"

namespace arcwalk {
namespace {

using namespace detail;

// While it lives, this thread rounds to nearest and traps on nothing, whatever the game has set.
// The budget below counts on that rounding, and a table is the same however it was baked.
class DefaultArithmetic {
public:
    DefaultArithmetic() {
        std::feholdexcept(&saved_);
        std::fesetround(FE_TONEAREST);
    }
    ~DefaultArithmetic() { std::fesetenv(&saved_); }
    DefaultArithmetic(const DefaultArithmetic&) = delete;
    DefaultArithmetic& operator=(const DefaultArithmetic&) = delete;

private:
    std::fenv_t saved_{};
};

Budget shareOut(float asked, const Survey& survey) {
    // The floor keeps spans longer than 1e-38, below which their inverse lengths would overflow.
    const double ulp =
        std::ldexp(double{FLT_EPSILON}, std::ilogb(std::max(survey.largestCoordinate, 1e-30)));
    const double wanted = std::min(std::isnan(asked) ? 0.001 : asked, 1e-4 * survey.shortest);
    const double tolerance = std::max(wanted, 4 * ulp);
    // Storing a span's centre point, and adding to it, each cost half an ulp on every axis: in 3D,
    // √3 ulps in all. The fit has the rest but for a twentieth, which is kept for the errors in
    // distance, and quadrature has a hundredth. A corner may overrun by a tenth, or by next to
    // nothing once the tolerance is down to its 4 ulps.
    return {.tolerance = tolerance,
            .fit = 0.95 * tolerance - 1.75 * ulp,
            .corner = 0.1 * (tolerance - 3.9 * ulp),
            .measure = std::clamp(0.01 * tolerance / survey.longest, 1e-15, 1e-9)};
}

template <AnyVec V>
Error nonFinitePoint(const std::vector<BasicCurveSegment<V>>& segments) {
    const auto bad = std::find_if(segments.begin(), segments.end(), [](const auto& s) {
        return !std::isfinite(Bezier(s).polygonLength());
    });
    return {ErrorCode::InvalidArgument, "segment " + std::to_string(bad - segments.begin()) +
                                            " has a point that is not finite"};
}

}  // namespace

template <AnyVec V>
BasicArcLengthTable<V> detail::bake(const BasicCurve<V>& curve, float tolerance, double reach) {
    const std::vector<BasicCurveSegment<V>>& segments = curve.segments;
    if (segments.empty()) return {};
    const DefaultArithmetic arithmetic;
    const Survey survey(segments);
    if (!std::isfinite(survey.longest)) return Table<V>{.error = nonFinitePoint(segments)}.share();

    const V start = segments.front().p0;
    const Budget budget = shareOut(tolerance, survey);
    SpanFitter<V> fitter(budget, widen(start), survey.startHeading, curve.count());
    std::vector<double> starts;
    std::vector<float> joints;
    starts.reserve(curve.count());
    joints.reserve(curve.count() + 1);
    for (const auto& segment : segments) {
        // Only the whole length can tell whether a vast curve is too large.
        if (fitter.length() > reach && survey.longest < FLT_MAX / 2) break;
        starts.push_back(fitter.length());
        joints.push_back(fitter.ends.back());
        fitter.add(Bezier(segment));
    }
    // A position within the tolerance of a point on the very edge of float might be infinite.
    if (fitter.length() > FLT_MAX || survey.largestCoordinate > FLT_MAX * (1 - 0x1p-20)) {
        return Table<V>{.error = Error{ErrorCode::TooLarge, "the curve is too large for float"}}
            .share();
    }
    fitter.finish(widen(segments.back().end()), survey.endHeading);

    const float length = fitter.ends.back();
    const Vec3 point = narrow<Vec3>(widen(start));
    if (length == 0) return Table<V>{.point = {point.x, point.y, point.z}}.share();

    // The last joint is at the length, and so are any before it with no length between.
    joints.resize(std::lower_bound(starts.begin(), starts.end(), fitter.length()) - starts.begin());
    joints.resize(starts.size() + 1, length);
    std::vector baked(segments.begin(), segments.begin() + std::ssize(starts));
    return Table<V>{.length = length,
                    .closed = curve.closed,
                    .index = SpanIndex(fitter.ends),
                    .spans = std::move(fitter.spans),
                    .lap = Lap(length),
                    .tolerance = budget.tolerance,
                    .sources = std::move(fitter.sources),
                    .joints = std::move(joints),
                    .segments = SegmentTree<V>(std::move(baked), std::move(starts))}
        .share();
}

template <AnyVec V>
BasicArcLengthTable<V> BasicCurve<V>::arcTable(float tolerance) const {
    return bake(*this, tolerance, HUGE_VAL);
}

template ArcLengthTable detail::bake(const Curve&, float, double);
template ArcLengthTable3 detail::bake(const Curve3&, float, double);
template ArcLengthTable BasicCurve<Vec2>::arcTable(float) const;
template ArcLengthTable3 BasicCurve<Vec3>::arcTable(float) const;

}  // namespace arcwalk
