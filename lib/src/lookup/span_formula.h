// The lookup's arithmetic (see span.h), written once so that one lookup and a batch give the same
// bits. It has no include guard: it is included in a namespace for each instruction set.
//
// A batch has a lookup in each of its `Lanes`; one lookup alone has an axis in each. Its speed is
// set by how many lookups fit in the processor's window at once, so every instruction counts.

template <class Lanes>
struct Warped {
    Lanes sigma;
    Lanes tau;
};

template <class Lanes>
struct Located {
    Lanes position;
    Lanes velocity;
};

// Half of the warp: its even terms, or its odd ones.
template <class Lanes>
ARCWALK_INLINE Lanes everyOther(Lanes u, Lanes first, Lanes second, Lanes third) {
    return first + (u * u) * (second + (u * u) * third);
}

template <class Lanes>
ARCWALK_INLINE Warped<Lanes> warp(Lanes x, Lanes u, Lanes one, Lanes even, Lanes odd) {
    const Lanes stretch = (one + u * even) + (u * u) * odd;
    return {x * stretch, u * stretch};
}

template <class Lanes>
ARCWALK_INLINE Located<Lanes> locate(Warped<Lanes> at, Lanes c0, Lanes c1, Lanes c2, Lanes c3) {
    const Lanes third = at.tau * c3;
    const Lanes second = c2 + third;
    const Lanes first = c1 + at.tau * second;
    return {c0 + at.sigma * first, first + at.tau * (second + third)};
}
