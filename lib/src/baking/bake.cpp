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
    // The floor keeps spans longer than 1e-38, below which floats lose their digits.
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

// Spans are from 2^-23 to 4 times as long as the largest coordinate, and the terms of their cubics
// go with up to the third power of that length. This unit of u keeps them all within a float's
// range: it is about the longest span of a tiny path, and under the shortest of a vast one.
double scaleFor(const Survey& survey) {
    const int size = std::ilogb(std::max(survey.largestCoordinate, 1e-30));
    return std::ldexp(1.0, 12 + size / 8 - size);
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
    const auto table = std::make_shared<Table<V>>();
    if (!std::isfinite(survey.longest)) {
        table->error = nonFinitePoint(segments);
        return Table<V>::handleOf(table);
    }

    const V start = segments.front().p0;
    const Budget budget = shareOut(tolerance, survey);
    const double scale = scaleFor(survey);
    // A line takes one span, and a curve about 25. Two more hold the path's ends.
    const std::size_t likelySpans =
        curve.count() + std::min<std::size_t>(32 * survey.curves, 4096) + 2;
    SpanFitter<V> fitter(budget, scale, widen(start), survey.startHeading, likelySpans);
    std::vector<double> starts;
    std::vector<float> joints;
    starts.reserve(curve.count());
    joints.reserve(curve.count() + 1);
    for (const auto& segment : segments) {
        // Only the whole length can tell whether a vast curve is too large.
        if (fitter.length() > reach && survey.longest < FLT_MAX / 2) break;
        starts.push_back(fitter.length());
        joints.push_back(fitter.extents.back().end);
        fitter.add(Bezier(segment));
    }
    // A position within the tolerance of a point on the very edge of float might be infinite.
    if (fitter.length() > FLT_MAX || survey.largestCoordinate > FLT_MAX * (1 - 0x1p-20)) {
        table->error = Error{ErrorCode::TooLarge, "the curve is too large for float"};
        return Table<V>::handleOf(table);
    }
    fitter.finish(widen(segments.back().end()), survey.endHeading);

    const float length = fitter.extents.back().end;
    table->point.terms[0] = toLanes(widen(start));
    if (length == 0) return Table<V>::handleOf(table);

    // The last joint is at the length, and so are any before it with no length between.
    joints.resize(std::lower_bound(starts.begin(), starts.end(), fitter.length()) - starts.begin());
    joints.resize(starts.size() + 1, length);
    std::vector baked(segments.begin(), segments.begin() + std::ssize(starts));
    // The spans of a bend are uneven, and need more buckets than those of lines do.
    const std::size_t count = fitter.spans.size();
    const std::size_t mostBuckets = 6 * count - 4 * std::min(count, curve.count());
    table->length = length;
    table->scale = static_cast<float>(scale);
    table->index = SpanIndex(std::move(fitter.extents), mostBuckets);
    table->spans = std::move(fitter.spans);
    table->closed = curve.closed;
    table->lap = Lap(length);
    table->bucketShift =
        std::min(28 - table->lap.exponent - std::ilogb(table->index.bucketsPerUnit), 63);
    table->circuits = {Circuit(table->lap, length, false), Circuit(table->lap, length, true)};
    table->tolerance = budget.tolerance;
    table->sources = std::move(fitter.sources);
    table->joints = std::move(joints);
    table->segments = SegmentTree<V>(std::move(baked), std::move(starts));
    return Table<V>::handleOf(table);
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
