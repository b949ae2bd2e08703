// The lookup's arithmetic (see span.h), written once so that one lookup and a batch give the same
// bits. It has no include guard: it is included in a namespace for each instruction set.
//
// `Lanes` is a number for each lookup, and `Axes` a point for each. A batch runs each stage over
// many lookups before the next, so that the processor is never left waiting on one long chain.

template <class Lanes>
struct Warped {
    Lanes sigma;
    Lanes tau;
};

template <class Axes>
struct Located {
    Axes position;
    Axes velocity;
};

template <class Lanes>
[[gnu::always_inline]] inline Warped<Lanes> warp(Lanes s, Lanes centre, Lanes scale,
                                                 const Lanes* w) {
    const Lanes x = s - centre;
    const Lanes u = x * scale;
    const Lanes u2 = u * u;
    const Lanes sum = (w[0] + w[1] * u) + u2 * (w[2] + w[3] * u) + (u2 * u2) * (w[4] + w[5] * u);
    return {x + (x * u) * sum, u + u2 * sum};
}

template <class Lanes, class Axes>
[[gnu::always_inline]] inline Located<Axes> locate(Warped<Lanes> at, Axes c0, Axes c1, Axes c2,
                                                   Axes c3) {
    const Axes third = at.tau * c3;
    const Axes second = c2 + third;
    const Axes first = c1 + at.tau * second;
    return {c0 + at.sigma * first, first + at.tau * (second + third)};
}
