#include "baking/span_fitter.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <utility>

#include "portable.h"

namespace arcwalk::detail {
namespace {

// The polynomial that takes a distance `u` to the panel's coordinate, exactly at its eight even
// nodes. The first loops find Newton's divided differences, and the last multiplies them out.
Polynomial<8> invert(const Panel::Values& u) {
    Polynomial<8> p{};
    ARCWALK_UNROLL
    for (std::size_t i = 0; i < 8; ++i) p[i] = Panel::nodes[2 * i];
    ARCWALK_UNROLL
    for (std::size_t gap = 1; gap < 8; ++gap) {
        ARCWALK_UNROLL
        for (std::size_t i = 7; i >= gap; --i) {
            p[i] = (p[i] - p[i - 1]) * (1 / (u[2 * i] - u[2 * (i - gap)]));
        }
    }
    ARCWALK_UNROLL
    for (std::size_t done = 1; done < 8; ++done) {
        ARCWALK_UNROLL
        for (std::size_t i = 7 - done; i < 7; ++i) p[i] -= u[2 * (7 - done)] * p[i + 1];
    }
    return p;
}

template <AnyVec V>
Span<V> straightSpan(float centre, Point position, Point heading) {
    Span<V> span;
    span.fields[Span<V>::centre] = centre;
    span.setC(0, position);
    span.setC(1, heading);
    return span;
}

// `inverse` takes the distance from `centre`, in half lengths, to the panel's own coordinate.
template <AnyVec V>
std::pair<Span<V>, SpanSource> curvedSpan(float centre, const Bezier& bezier, const Panel& panel,
                                          const Polynomial<8>& inverse) {
    const double half = (panel.to - panel.from) / 2;
    const double t = panel.from + half * (1 + inverse[0]);
    const double dt = half * inverse[1];
    const double scale = 2 / panel.length();
    Span<V> span = straightSpan<V>(centre, bezier.at(t), bezier.velocity(t) * (dt * scale));
    span.setC(2, bezier.acceleration(t) * (dt * dt * scale / 2));
    span.setC(3, bezier.cubic * (dt * dt * dt * scale));
    span.fields[Span<V>::scale] = static_cast<float>(scale);
    for (std::size_t i = 0; i < Span<V>::warpTerms; ++i) {
        span.fields[Span<V>::warp + i] = static_cast<float>(inverse[i + 2] / inverse[1]);
    }
    return {span, {t, static_cast<float>(dt * scale)}};
}

// How far past its end a curved span still gives a good position and facing. Only the last span of
// a segment runs on, so that a corner keeps its incoming heading even if its distance rounds up.
double safeOverrun(const Bezier& bezier, const Panel& panel) {
    if (panel.to < 1) return 0;
    const Point velocity = bezier.velocity(1);
    const double turn =
        norm(cross(unit(velocity), bezier.acceleration(1))) / dot(velocity, velocity);
    // Neither may be exceeded: a 256th of the span, over which the polynomial's error hardly grows,
    // and a turn of 2e-4 radians, which is a fifth of what a facing may be off.
    return 1 / (256 / panel.length() + turn / 2e-4);
}

float nearestFloat(double distance) {
    return static_cast<float>(std::min<double>(distance, FLT_MAX));
}

}  // namespace

template <AnyVec V>
SpanFitter<V>::SpanFitter(const Budget& budget, Point start, Point heading,
                          std::size_t segmentCount)
    : budget_(budget) {
    // A curved segment takes about ten spans, but a line only one: the cap spares a long polyline.
    // Two more spans hold the path's ends.
    const std::size_t likely = std::min(12 * segmentCount, segmentCount + 4096) + 2;
    spans.reserve(likely);
    sources.reserve(likely);
    ends.reserve(likely);
    spans.push_back(straightSpan<V>(0, start, heading));
    sources.emplace_back();
    ends.push_back(0);
}

template <AnyVec V>
void SpanFitter<V>::add(const Bezier& bezier) {
    ++added_;
    if (bezier.isPoint()) return;
    if (bezier.isStraight()) {
        const Point chord = bezier.end() - bezier.start();
        return addStraight(bezier.end(), unit(chord), norm(chord), 1, 1 / norm(chord));
    }
    const double allowedError = budget_.measure * bezier.polygonLength();
    double t = 0;
    for (const double stop : bezier.stops()) {
        while (t < stop) {
            // Equal steps to the stop, so that the last is no sliver.
            const double steps = std::ceil((stop - t) / step_);
            const Panel panel(bezier, t, steps > 1 ? t + (stop - t) / steps : stop);
            const double strain = tryPanel(bezier, panel, allowedError);
            if (strain <= 1) t = panel.to;
            // The error of a fit goes with the eighth power of the step. The next step aims a tenth
            // short, since a failed try is wasted work. That rule holds only nearby, so a step is
            // kept from a fifth to about three times the last.
            const double growth = 0.9 / std::sqrt(std::sqrt(std::sqrt(std::max(strain, 1e-4))));
            const double fitted = (panel.to - panel.from) * std::max(growth, 0.2);
            // A step that a stop cut short is no reason to shorten the next.
            step_ = t < stop ? fitted : std::max(fitted, step_);
        }
    }
}

// Adds the panel as a span if that is within budget. Returns its strain, which is the share of the
// budget that it needs.
template <AnyVec V>
double SpanFitter<V>::tryPanel(const Bezier& bezier, const Panel& panel, double allowedError) {
    // No polynomial fits at a cusp, so spans shrink toward it until a line will do. Even one that
    // points the wrong way is off by only twice its length.
    if (panel.length() <= budget_.fit / 2) {
        addStraight(bezier.at(panel.to), bezier.heading(panel.to),
                    refine(bezier, panel, allowedError), panel.to, 0);
        return 0;
    }
    // A facing is a sum of terms as large as the top speed, computed in float. With speeds within
    // 12 to 1 it loses under four bits. Otherwise, this strain cuts the step to about a quarter.
    double slowest = panel.speeds[0];
    double fastest = slowest;
    for (const double speed : panel.speeds) {
        slowest = std::min(slowest, speed);
        fastest = std::max(fastest, speed);
    }
    if (fastest > 12 * slowest) return 1e4;

    const double half = panel.length() / 2;
    const float centre = centreOfNext(panel.length());
    // Far along a long path, the float nearest to the panel's middle may lie well outside it. Then
    // no lookup can land in the panel and its span is dropped, so any centre that fits will do.
    const double offset = std::clamp(centre - length_, -half, 3 * half);
    Panel::Values u{};
    for (std::size_t i = 0; i < u.size(); ++i) u[i] = (panel.lengths[i] - offset) * (1 / half);
    const Polynomial<8> inverse = invert(u);

    // The fit is exact at the even nodes, so it is checked at the odd ones.
    double miss = 0;
    for (std::size_t i = 1; i < u.size(); i += 2) {
        miss =
            std::max(miss, std::abs(evaluate(inverse, u[i]) - Panel::nodes[i]) * panel.speeds[i]);
    }
    // The worst miss lies a little off those nodes, for which a quarter is added. The lengths to
    // the nodes may be off by the whole of the series' last terms, which is 64 times panel.error.
    const double peak = 1.25 * miss + 64 * panel.error;
    // A lookup rounds about eight times, each by up to half an epsilon of its way from the centre.
    const double rounding = 4 * FLT_EPSILON * half;
    // However loose the tolerance, the parameter must stay within a hundredth of the panel, whose
    // coordinate runs from -1 to 1. A worse fit could run backward, or into a cusp next door.
    const double strain = std::max((peak + rounding) / budget_.fit, peak / (0.02 * slowest));
    if (strain <= 1) {
        const auto [span, source] = curvedSpan<V>(centre, bezier, panel, inverse);
        append(span, source, refine(bezier, panel, allowedError),
               std::min(budget_.corner, safeOverrun(bezier, panel)));
    }
    return strain;
}

// `t` is the segment's parameter at the end, and `rate` its growth with distance.
template <AnyVec V>
void SpanFitter<V>::addStraight(Point end, Point heading, double length, double t, double rate) {
    const float centre = centreOfNext(length);
    // As for a curved span, the clamp matters only if no lookup can land here.
    const double back = std::clamp(length_ + length - centre, -length - budget_.corner,
                                   2 * length + budget_.corner);
    append(straightSpan<V>(centre, end - heading * back, heading),
           {t - rate * back, nearestFloat(rate)}, length, budget_.corner);
}

// A span serves the floats after its start, up to and including its end. Far along a long path
// there may be none, and it is dropped. It also takes the float just past its end, if that is the
// nearest and no more than `overrun` away.
template <AnyVec V>
void SpanFitter<V>::append(const Span<V>& span, SpanSource source, double length, double overrun) {
    // Kahan's sum. Over 100,000 like segments, even a double's roundings add up to the tolerance.
    const double step = length + lost_;
    const double sum = length_ + step;
    lost_ = step - (sum - length_);
    length_ = sum;
    const float nearest = nearestFloat(length_);
    const std::uint32_t tooFar = nearest > length_ + overrun ? 1 : 0;
    const auto last = std::bit_cast<float>(std::bit_cast<std::uint32_t>(nearest) - tooFar);
    if (last <= ends.back()) return;
    source.segment = added_ - 1;
    spans.push_back(span);
    sources.push_back(source);
    ends.push_back(last);
}

// Centres are floats, so that a lookup's distance from one is exact however long the path.
template <AnyVec V>
float SpanFitter<V>::centreOfNext(double length) const {
    return nearestFloat(length_ + length / 2);
}

template <AnyVec V>
void SpanFitter<V>::finish(Point end, Point heading) {
    const float length = nearestFloat(length_);
    if (length == 0) return;
    // The last span is a point that serves the length alone, so that the path's end is exact.
    ends.back() = std::min(ends.back(), std::nextafter(length, 0.0f));
    spans.push_back(straightSpan<V>(length, end, heading));
    sources.push_back({1, 0, added_ - 1});
    ends.push_back(length);
    spans.shrink_to_fit();
    sources.shrink_to_fit();
}

template class SpanFitter<Vec2>;
template class SpanFitter<Vec3>;

}  // namespace arcwalk::detail
