#include "measure.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arcwalk::detail {
namespace {

constexpr std::size_t order = Panel::size - 1;

// cos(steps π / order), by its series: the same bits whatever the platform's libm.
constexpr double cosine(std::size_t steps) {
    steps %= 2 * order;
    if (steps > order) return cosine(2 * order - steps);
    if (2 * steps >= order) return 2 * steps == order ? 0 : -cosine(order - steps);
    const double x = std::numbers::pi * static_cast<double>(steps) / order;
    double sum = 1;
    for (int k = 24; k > 0; k -= 2) sum = 1 - sum * x * x / (k * (k - 1));
    return sum;
}

// The Chebyshev polynomial of a degree, at a node.
constexpr double chebyshev(std::size_t degree, std::size_t node) {
    return cosine(degree * (order - node));
}

// What a node's speed adds to a coefficient of the Chebyshev series through all the speeds.
constexpr double share(std::size_t degree, std::size_t node) {
    const auto halfAtEnds = [](std::size_t i) { return i == 0 || i == order ? 0.5 : 1.0; };
    return 2.0 / order * halfAtEnds(degree) * halfAtEnds(node) * chebyshev(degree, node);
}

// An antiderivative of the Chebyshev polynomial of a degree, at a node.
constexpr double integral(std::size_t degree, std::size_t node) {
    const auto n = static_cast<double>(degree);
    if (degree == 0) return chebyshev(1, node);
    if (degree == 1) return chebyshev(2, node) / 4;
    return (chebyshev(degree + 1, node) / (n + 1) - chebyshev(degree - 1, node) / (n - 1)) / 2;
}

// weights[k] is what node k's speed adds to the length at each later node, and then to the
// series' last two coefficients, whose size says how well it has converged.
using Sums = std::array<double, order + 2>;
constexpr std::array<Sums, Panel::size> weights = [] {
    std::array<Panel::Values, Panel::size> areas{};
    for (std::size_t degree = 0; degree <= order; ++degree) {
        for (std::size_t j = 0; j <= order; ++j) {
            areas[degree][j] = integral(degree, j) - integral(degree, 0);
        }
    }
    std::array<Sums, Panel::size> all{};
    for (std::size_t k = 0; k <= order; ++k) {
        for (std::size_t degree = 0; degree <= order; ++degree) {
            const double part = share(degree, k);
            for (std::size_t j = 1; j <= order; ++j) all[k][j - 1] += part * areas[degree][j];
        }
        all[k][order] = share(order - 1, k);
        all[k][order + 1] = share(order, k);
    }
    return all;
}();

}  // namespace

constexpr Panel::Values Panel::nodes = [] {
    Values values{};
    for (std::size_t node = 0; node <= order; ++node) values[node] = chebyshev(1, node);
    return values;
}();

Panel::Panel(const Bezier& bezier, double start, double end) : from(start), to(end) {
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    const Point a = bezier.velocity(middle) * half;
    const Point b = bezier.acceleration(middle) * (half * half);
    const Point c = bezier.cubic * (3 * half * half * half);
    for (std::size_t k = 0; k < size; ++k) speeds[k] = norm(a + (b + c * nodes[k]) * nodes[k]);

    Sums sums{};
    for (std::size_t k = 0; k < size; ++k) {
        for (std::size_t j = 0; j < sums.size(); ++j) sums[j] += weights[k][j] * speeds[k];
    }
    std::copy_n(sums.begin(), order, lengths.begin() + 1);
    // The rule integrates the first terms it leaves out to within about a hundredth of their size.
    error = (std::abs(sums[order]) + std::abs(sums[order + 1])) / 64;
}

double refine(const Bezier& bezier, const Panel& panel, double allowed) {
    if (panel.error <= allowed || panel.to - panel.from < 1e-9) return panel.length();
    const double middle = (panel.from + panel.to) / 2;
    return refine(bezier, Panel(bezier, panel.from, middle), allowed) +
           refine(bezier, Panel(bezier, middle, panel.to), allowed);
}

double lengthUpTo(const Bezier& bezier, double t) {
    if (bezier.degree == 1) return norm(bezier.linear) * t;
    const double allowed = 1e-13 * bezier.polygonLength();
    double length = 0;
    double from = 0;
    for (const double stop : bezier.stops()) {
        const double to = std::min(stop, t);
        if (to > from) length += refine(bezier, Panel(bezier, from, to), allowed);
        from = to;
    }
    return length;
}

double parameterAt(const Bezier& bezier, double length) {
    return risingZero(
        0, 1, [&](double t) { return lengthUpTo(bezier, t) - length; },
        [&](double t) { return norm(bezier.velocity(t)); });
}

}  // namespace arcwalk::detail
