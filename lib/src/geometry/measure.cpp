#include "geometry/measure.h"

#include <algorithm>
#include <cmath>

#include "geometry/circle.h"
#include "portable.h"

namespace arcwalk::detail {
namespace {

// The rule for Order + 1 nodes.
template <std::size_t Order>
struct Rule {
    // The Chebyshev polynomial of a degree, at a node.
    static constexpr double chebyshev(std::size_t degree, std::size_t node) {
        const std::size_t steps = degree * (Order - node) % (2 * Order);
        return onCircle(static_cast<double>(steps) / (2 * Order)).x;
    }

    // What a node's speed adds to a coefficient of the Chebyshev series through all the speeds.
    static constexpr double share(std::size_t degree, std::size_t node) {
        const auto halfAtEnds = [](std::size_t i) { return i == 0 || i == Order ? 0.5 : 1.0; };
        return 2.0 / Order * halfAtEnds(degree) * halfAtEnds(node) * chebyshev(degree, node);
    }

    // An antiderivative of the Chebyshev polynomial of a degree, at a node.
    static constexpr double integral(std::size_t degree, std::size_t node) {
        const auto n = static_cast<double>(degree);
        if (degree == 0) return chebyshev(1, node);
        if (degree == 1) return chebyshev(2, node) / 4;
        return (chebyshev(degree + 1, node) / (n + 1) - chebyshev(degree - 1, node) / (n - 1)) / 2;
    }

    // The nodes are symmetric, so the series' even and odd terms can be summed apart, each over
    // half of them. weights[parity][k] is what the sum, or difference, of the k-th pair of speeds
    // out from the middle adds to the length from the middle to each later node, and then to the
    // last term.
    static constexpr std::size_t middle = Order / 2;
    using Sums = std::array<double, middle + 1>;
    static constexpr auto weights() {
        std::array<std::array<Sums, middle + 1>, 2> all{};
        for (std::size_t degree = 0; degree <= Order; ++degree) {
            for (std::size_t k = 0; k <= middle; ++k) {
                const double part = share(degree, middle + k) / (k == 0 ? 2 : 1);
                Sums& sums = all[degree % 2][k];
                for (std::size_t j = 1; j <= middle; ++j)
                    sums[j - 1] += part * (integral(degree, middle + j) - integral(degree, middle));
                sums[middle] = part;
            }
        }
        return all;
    }
};

}  // namespace

template <std::size_t Size>
constexpr typename Panel<Size>::Values Panel<Size>::nodes = [] {
    Values values{};
    for (std::size_t node = 0; node < Size; ++node)
        values[node] = Rule<Size - 1>::chebyshev(1, node);
    return values;
}();

template <std::size_t Size>
Panel<Size>::Panel(const Bezier& bezier, double start, double end) : from(start), to(end) {
    static constexpr auto weights = Rule<Size - 1>::weights();
    constexpr std::size_t middleNode = Size / 2;
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    const Point a = bezier.velocity(middle) * half;
    const Point b = bezier.acceleration(middle) * (half * half);
    const Point c = bezier.cubic * (3 * half * half * half);
    for (std::size_t k = 0; k < Size; ++k) speeds[k] = norm(a + (b + c * nodes[k]) * nodes[k]);

    std::array<double, middleNode + 1> even{};
    std::array<double, middleNode + 1> odd{};
    ARCWALK_UNROLL
    for (std::size_t k = 0; k <= middleNode; ++k) {
        const double sum = speeds[middleNode + k] + speeds[middleNode - k];
        const double difference = speeds[middleNode + k] - speeds[middleNode - k];
        ARCWALK_UNROLL
        for (std::size_t j = 0; j <= middleNode; ++j) {
            even[j] += weights[0][k][j] * sum;
            odd[j] += weights[1][k][j] * difference;
        }
    }
    const double firstHalf = even[middleNode - 1] - odd[middleNode - 1];
    lengths[middleNode] = firstHalf;
    for (std::size_t j = 0; j < middleNode; ++j) {
        lengths[middleNode + 1 + j] = firstHalf + (odd[j] + even[j]);
        lengths[middleNode - 1 - j] = firstHalf + (odd[j] - even[j]);
    }
    // The rule integrates the first terms it leaves out to within about a hundredth of their size.
    error = (std::abs(even.back()) + std::abs(odd.back())) / 64;
}

template struct Panel<9>;

double lengthOf(const Bezier& bezier, double from, double to, double allowed) {
    const Panel<15> panel(bezier, from, to);
    if (panel.error <= allowed || to - from < 1e-9) return panel.length();
    const double middle = (from + to) / 2;
    return lengthOf(bezier, from, middle, allowed) + lengthOf(bezier, middle, to, allowed);
}

double lengthUpTo(const Bezier& bezier, double t) {
    if (bezier.degree == 1) return norm(bezier.linear) * t;
    const double allowed = 1e-13 * bezier.polygonLength();
    double length = 0;
    double from = 0;
    for (const double stop : bezier.stops()) {
        const double to = std::min(stop, t);
        if (to > from) length += lengthOf(bezier, from, to, allowed);
        from = to;
    }
    return length;
}

double parameterAt(const Bezier& bezier, double length) {
    return risingZero(
        0, 1, 0.5, [&](double t) { return lengthUpTo(bezier, t) - length; },
        [&](double t) { return norm(bezier.velocity(t)); });
}

}  // namespace arcwalk::detail
