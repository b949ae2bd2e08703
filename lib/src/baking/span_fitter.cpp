#include "baking/span_fitter.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>

#include "portable.h"

namespace arcwalk::detail {
namespace {

// How far a fitted facing may be from the true one. Newton's step then leaves its length within
// 1.5 times the square of this, and a corner's overrun and a frame's up have the rest of 1e-3.
constexpr double facingBudget = 4e-4;

using Nodes = Panel<9>::Values;

ARCWALK_INLINE Sample operator+(const Sample& a, const Sample& b) {
    return {a.position + b.position, a.facing + b.facing, a.t + b.t};
}
ARCWALK_INLINE Sample operator-(const Sample& a, const Sample& b) {
    return {a.position - b.position, a.facing - b.facing, a.t - b.t};
}
ARCWALK_INLINE Sample operator*(const Sample& a, double k) {
    return {a.position * k, a.facing * k, a.t * k};
}

// The cubics in u through the four odd nodes: Newton's divided differences, multiplied out.
ARCWALK_INLINE std::array<Sample, 4> interpolate(const Nodes& u, const std::array<Sample, 9>& at) {
    std::array<Sample, 4> p{at[1], at[3], at[5], at[7]};
    ARCWALK_UNROLL
    for (std::size_t gap = 1; gap < 4; ++gap) {
        ARCWALK_UNROLL
        for (std::size_t i = 3; i >= gap; --i)
            p[i] = (p[i] - p[i - 1]) * (1 / (u[2 * i + 1] - u[2 * (i - gap) + 1]));
    }
    ARCWALK_UNROLL
    for (std::size_t done = 1; done < 4; ++done) {
        ARCWALK_UNROLL
        for (std::size_t i = 3 - done; i < 3; ++i) p[i] = p[i] - p[i + 1] * u[7 - 2 * done];
    }
    return p;
}

// How far past its end a curved span still gives a good position and facing. Only the last span of
// a segment runs on, so that a corner keeps its incoming heading even if its distance rounds up.
double safeOverrun(const Bezier& bezier, const Panel<9>& panel) {
    if (panel.to < 1) return 0;
    const Point velocity = bezier.velocity(1);
    const double turn =
        norm(cross(unit(velocity), bezier.acceleration(1))) / dot(velocity, velocity);
    // Neither may be exceeded: a 256th of the span, over which a cubic's error grows by an eighth,
    // and a turn of 2e-4 radians, which is a fifth of what a facing may be off.
    return 1 / (256 / panel.length() + turn / 2e-4);
}

float nearestFloat(double distance) {
    return static_cast<float>(std::min<double>(distance, FLT_MAX));
}

}  // namespace

template <AnyVec V>
SpanFitter<V>::SpanFitter(const Budget& budget, double scale, Point start, Point heading,
                          std::size_t likelySpans)
    : budget_(budget), scale_(scale) {
    spans.reserve(likelySpans);
    sources.reserve(likelySpans);
    extents.reserve(likelySpans + 1);
    keep({Sample{start, heading}}, 0, 0);
}

template <AnyVec V>
void SpanFitter<V>::add(const Bezier& bezier) {
    ++added_;
    if (bezier.isPoint()) return;
    if (bezier.isStraight()) {
        const Point chord = bezier.end() - bezier.start();
        return addStraight({bezier.end(), unit(chord), 1}, norm(chord), 1 / norm(chord));
    }
    const double allowedError = budget_.measure * bezier.polygonLength();
    double t = 0;
    for (const double stop : bezier.stops()) {
        while (t < stop) {
            // Equal steps to the stop, so that the last is no sliver.
            const double steps = std::ceil((stop - t) / step_);
            const Panel<9> panel(bezier, t, steps > 1 ? t + (stop - t) / steps : stop);
            const double strain = tryPanel(bezier, panel, allowedError);
            if (strain <= 1) t = panel.to;
            // The error of a fit goes with the fourth power of the step. The next step aims a tenth
            // short, since a failed try is wasted work. That rule holds only nearby, so a step is
            // kept from a fifth to about three times the last.
            const double growth = 0.9 / std::sqrt(std::sqrt(std::max(strain, 1e-2)));
            const double fitted = (panel.to - panel.from) * std::max(growth, 0.2);
            // A step that a stop cut short is no reason to shorten the next.
            step_ = t < stop ? fitted : std::max(fitted, step_);
        }
    }
}

// Adds the panel as a span if that is within budget. Returns its strain, which is the share of the
// budget that it needs.
template <AnyVec V>
double SpanFitter<V>::tryPanel(const Bezier& bezier, const Panel<9>& panel, double allowedError) {
    const auto measured = [&] {
        return panel.error <= allowedError ? panel.length()
                                           : lengthOf(bezier, panel.from, panel.to, allowedError);
    };
    // No polynomial fits at a cusp, so spans shrink toward it until a line will do. Even one that
    // points the wrong way is off by only twice its length.
    if (panel.length() <= budget_.fit / 2) {
        addStraight({bezier.at(panel.to), bezier.heading(panel.to), panel.to}, measured(), 0);
        return 0;
    }
    // The nodes are where a cubic's error peaks only while distance goes roughly with t. Otherwise,
    // this strain about halves the step.
    double slowest = panel.speeds[0];
    double fastest = slowest;
    for (const double speed : panel.speeds) {
        slowest = std::min(slowest, speed);
        fastest = std::max(fastest, speed);
    }
    if (fastest > 3 * slowest) return 10;

    const double half = panel.length() / 2;
    const double halfWidth = (panel.to - panel.from) / 2;
    // Centres are floats, so that a lookup's distance from one is exact however long the path. Far
    // along a long path, the float nearest to the panel's middle may lie well outside it. Then no
    // lookup can land in the panel and its span is dropped, so any centre that fits will do.
    const float centre = nearestFloat(length_ + half);
    const double offset = std::clamp(centre - length_, -half, 3 * half);
    Nodes u;
    std::array<Sample, 9> at;
    for (std::size_t i = 0; i < at.size(); ++i) {
        const double t = panel.from + halfWidth * (1 + Panel<9>::nodes[i]);
        u[i] = (panel.lengths[i] - offset) * scale_;
        at[i] = {bezier.at(t), bezier.velocity(t) * (halfWidth / panel.speeds[i]), t};
    }
    const Cubics cubics = interpolate(u, at);

    // The fit is exact at the odd nodes, so it is checked at the even ones. These are squares.
    double miss = 0;
    double turn = 0;
    for (std::size_t i = 0; i < at.size(); i += 2) {
        const Sample off =
            cubics[0] + (cubics[1] + (cubics[2] + cubics[3] * u[i]) * u[i]) * u[i] - at[i];
        const double slide = off.t * panel.speeds[i] / halfWidth;
        miss = std::max({miss, dot(off.position, off.position), slide * slide});
        turn = std::max(turn, dot(off.facing, off.facing));
    }
    // The worst miss lies a little off those nodes, for which a quarter is added. The lengths to
    // the nodes may be off by the whole of the series' last terms, which is 64 times panel.error.
    const double peak = 1.25 * std::sqrt(miss) + 64 * panel.error;
    // A lookup rounds about eight times, each by up to half an epsilon of its way from the centre.
    const double rounding = 4 * FLT_EPSILON * half;
    // However loose the tolerance, the parameter must stay within a hundredth of the panel. A worse
    // fit could run backward, or into a cusp next door.
    const double strain = std::max({(peak + rounding) / budget_.fit, peak / (0.02 * slowest),
                                    1.25 * std::sqrt(turn) / facingBudget});
    if (strain <= 1)
        append(cubics, centre, measured(), std::min(budget_.corner, safeOverrun(bezier, panel)));
    return strain;
}

template <AnyVec V>
void SpanFitter<V>::addStraight(const Sample& end, double length, double tPerLength) {
    const float centre = nearestFloat(length_ + length / 2);
    // As for a curved span, the clamp matters only if no lookup can land here.
    const double back = std::clamp(length_ + length - centre, -length - budget_.corner,
                                   2 * length + budget_.corner);
    const Sample slope{end.facing, {}, tPerLength};
    append({end - slope * back, slope * (1 / scale_)}, centre, length, budget_.corner);
}

// A span serves the floats after its start, up to and including its end. Far along a long path
// there may be none, and it is dropped. It also takes the float just past its end, if that is the
// nearest and no more than `overrun` away.
template <AnyVec V>
ARCWALK_INLINE void SpanFitter<V>::append(const Cubics& cubics, float centre, double length,
                                          double overrun) {
    // Kahan's sum. Over 100,000 like segments, even a double's roundings add up to the tolerance.
    const double step = length + lost_;
    const double sum = length_ + step;
    lost_ = step - (sum - length_);
    length_ = sum;
    const float nearest = nearestFloat(length_);
    const auto last = std::bit_cast<float>(bitsOf(nearest) - (nearest > length_ + overrun ? 1 : 0));
    if (last > extents.back().end) keep(cubics, centre, last);
}

template <AnyVec V>
ARCWALK_INLINE void SpanFitter<V>::keep(const Cubics& cubics, float centre, float end) {
    Span<V> span;
    SpanSource source{.t = cubics[0].t, .segment = std::max(added_, 1U) - 1};
    std::array<Vec3, 4> f;
    ARCWALK_UNROLL
    for (std::size_t power = 0; power < 4; ++power) {
        const auto [x, y, z] = narrow<Vec3>(cubics[power].position);
        f[power] = narrow<Vec3>(cubics[power].facing * keptFacingLength);
        span.terms[power] =
            dimensions<V> == 2 ? Lanes{x, y, f[power].x, f[power].y} : Lanes{x, y, z, f[power].z};
        if (power > 0) source.terms[power - 1] = static_cast<float>(cubics[power].t);
    }
    if constexpr (dimensions<V> == 3) {
        span.terms[4] = Lanes{f[0].x, f[0].y, f[2].x, f[2].y};
        span.terms[5] = Lanes{f[1].x, f[1].y, f[3].x, f[3].y};
    }
    spans.push_back(span);
    sources.push_back(source);
    extents.push_back({end, static_cast<float>(centre * scale_)});
}

template <AnyVec V>
void SpanFitter<V>::finish(Point end, Point heading) {
    const float length = nearestFloat(length_);
    if (length == 0) return;
    // The last span is a point that serves the length alone, so that the path's end is exact.
    extents.back().end = std::min(extents.back().end, std::nextafter(length, 0.0f));
    keep({Sample{end, heading, 1}}, length, length);
    spans.shrink_to_fit();
    sources.shrink_to_fit();
}

template class SpanFitter<Vec2>;
template class SpanFitter<Vec3>;

}  // namespace arcwalk::detail
