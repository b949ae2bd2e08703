#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string>
#include <utility>

#include <arcwalk/curve.h>

#include "span_fitter.h"
#include "survey.h"
#include "table.h"

namespace arcwalk {
namespace {

using namespace detail;

Budget shareOut(float asked, const Survey& survey) {
    // Below 1e-36, a span's inverse length would overflow.
    const double ulp =
        std::ldexp(double{FLT_EPSILON}, std::ilogb(std::max(survey.largestCoordinate, 1e-30)));
    const double wanted = std::min(std::isnan(asked) ? 0.001 : asked, 1e-4 * survey.shortest);
    const double tolerance = std::max(wanted, 4 * ulp);
    // Storing a span's centre point, and adding to it, each cost half an ulp on every axis.
    return {.tolerance = tolerance,
            .fit = 0.95 * tolerance - 1.75 * ulp,
            .corner = 0.1 * (tolerance - 3.9 * ulp),
            .measure = std::clamp(0.01 * tolerance / survey.longest, 1e-15, 1e-9)};
}

// A table of no length that sits on one point.
template <Vector V>
BasicArcLengthTable<V> pointTable(V point, std::optional<Error> error = std::nullopt) {
    Table<V> table;
    table.spans.emplace_back().setC(0, widen(point));
    table.index = SpanIndex({0.0f});
    table.error = std::move(error);
    return std::move(table).share();
}

template <Vector V>
Error nonFinitePoint(const std::vector<BasicCurveSegment<V>>& segments) {
    const auto bad = std::ranges::find_if(
        segments, [](const auto& s) { return !std::isfinite(Bezier(s).polygonLength()); });
    return {ErrorCode::InvalidArgument, "segment " + std::to_string(bad - segments.begin()) +
                                            " has a point that is not finite"};
}

}  // namespace

template <Vector V>
BasicArcLengthTable<V> BasicCurve<V>::arcTable(float tolerance) const {
    if (segments.empty()) return {};
    const Survey survey(segments);
    if (!std::isfinite(survey.longest)) return pointTable(V{}, nonFinitePoint(segments));

    const V start = segments.front().p0;
    const Budget budget = shareOut(tolerance, survey);
    SpanFitter<V> fitter(budget, widen(start), survey.startHeading, count());
    std::vector<double> starts;
    starts.reserve(count());
    for (const auto& segment : segments) {
        starts.push_back(fitter.length());
        fitter.add(Bezier(segment));
    }
    if (fitter.length() > FLT_MAX) {
        return pointTable(V{}, Error{ErrorCode::TooLarge, "the length is too great for a float"});
    }
    fitter.finish(widen(segments.back().end()), survey.endHeading);

    Table<V> table;
    table.length = fitter.ends.back();
    if (table.length == 0) return pointTable(start);
    table.index = SpanIndex(std::move(fitter.ends));
    table.spans = std::move(fitter.spans);
    table.lap = Lap(table.length);
    table.tolerance = budget.tolerance;
    table.segments = SegmentTree<V>(segments, std::move(starts));
    return std::move(table).share();
}

template ArcLengthTable Curve::arcTable(float) const;
template ArcLengthTable3 Curve3::arcTable(float) const;

}  // namespace arcwalk
