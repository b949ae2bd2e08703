#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace arcwalk::detail {

/// Coefficients, lowest power first.
template <std::size_t N>
using Polynomial = std::array<double, N>;

template <std::size_t N>
double evaluate(const Polynomial<N>& p, double t) {
    double value = p[N - 1];
    for (std::size_t i = N - 1; i-- > 0;) value = value * t + p[i];
    return value;
}

template <std::size_t N>
Polynomial<N - 1> derivativeOf(const Polynomial<N>& p) {
    Polynomial<N - 1> derivative{};
    for (std::size_t i = 1; i < N; ++i) derivative[i - 1] = p[i] * static_cast<double>(i);
    return derivative;
}

/// Up to N parameters, in rising order.
template <std::size_t N>
class Parameters {
public:
    void add(double t) { values_[count_++] = t; }
    const double* begin() const { return values_.data(); }
    const double* end() const { return values_.data() + count_; }

private:
    std::array<double, N> values_{};
    std::size_t count_ = 0;
};

/// The zero of a function that rises through it between `low` and `high`: Newton's method from t,
/// falling back on bisection whenever a step leaves the bracket. Given `lastStep`, it ends on the
/// first step shorter than that, which at a simple zero leaves an error of about its square.
template <class Value, class Slope>
double risingZero(double low, double high, double t, Value value, Slope slope,
                  double lastStep = 0) {
    for (int step = 0; step < 64; ++step) {
        const double error = value(t);
        if (error == 0) break;
        const double rise = slope(t);
        // Where it falls, even a tiny step says nothing of the zero.
        const double newton = rise > 0 ? t - error / rise : HUGE_VAL;
        if (std::abs(newton - t) < lastStep) return std::clamp(newton, low, high);
        if (std::abs(newton - t) < 1e-13) break;
        low = error < 0 ? t : low;
        high = error < 0 ? high : t;
        t = newton > low && newton < high ? newton : (low + high) / 2;
        if (high - low < 1e-13) break;
    }
    return t;
}

/// Where p changes sign within (0, 1). It is monotone between its derivative's sign changes.
template <std::size_t N>
Parameters<N> signChanges(const Polynomial<N>& p) {
    Parameters<N> roots;
    if constexpr (N > 1) {
        const Polynomial<N - 1> derivative = derivativeOf(p);
        Parameters<N - 1> stops = signChanges(derivative);
        stops.add(1);

        double low = 0;
        double before = p[0];
        for (const double high : stops) {
            const double after = evaluate(p, high);
            if (after == 0 && high < 1) continue;  // A flat zero: the next stop tells if p crossed.
            if ((before < 0 && after > 0) || (before > 0 && after < 0)) {
                const double sign = after > 0 ? 1 : -1;
                roots.add(risingZero(
                    low, high, (low + high) / 2, [&](double t) { return sign * evaluate(p, t); },
                    [&](double t) { return sign * evaluate(derivative, t); }));
            }
            low = high;
            before = after;
        }
    }
    return roots;
}

}  // namespace arcwalk::detail
