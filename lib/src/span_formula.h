// The lookup's arithmetic (see span.h), written once so that one lookup and a batch give the same
// bits. It has no include guard: the includer opens a namespace, declares `Lanes` (a float or a
// vector of them), `splat` and `squareRoot` there, and includes this once for each instruction set.

template <Vector V>
struct Located {
    std::array<Lanes, dimensions<V>> position;
    std::array<Lanes, dimensions<V>> facing;
};

template <Vector V>
[[gnu::always_inline]] inline Located<V> locate(const std::array<Lanes, Span<V>::size>& f,
                                                Lanes s) {
    using S = Span<V>;
    const Lanes x = s - f[S::centre];
    const Lanes u = x * f[S::scale];
    const Lanes u2 = u * u;
    const Lanes warp = (f[S::warp] + f[S::warp + 1] * u) +
                       u2 * (f[S::warp + 2] + f[S::warp + 3] * u) +
                       (u2 * u2) * (f[S::warp + 4] + f[S::warp + 5] * u);
    const Lanes sigma = x + (x * u) * warp;
    const Lanes tau = u + u2 * warp;

    Located<V> out;
    Lanes squared = splat(1e-30f);  // Lost beside any real facing; it keeps a zero one zero.
#pragma GCC unroll 3
    for (std::size_t axis = 0; axis < dimensions<V>; ++axis) {
        const Lanes third = tau * f[S::c(3, axis)];
        const Lanes second = f[S::c(2, axis)] + third;
        const Lanes first = f[S::c(1, axis)] + tau * second;
        out.position[axis] = f[S::c(0, axis)] + sigma * first;
        out.facing[axis] = first + tau * (second + third);
        squared = squared + out.facing[axis] * out.facing[axis];
    }
    const Lanes length = squareRoot(squared);
#pragma GCC unroll 3
    for (Lanes& axis : out.facing) axis = axis / length;
    return out;
}
