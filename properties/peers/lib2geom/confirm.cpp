#include <iostream>

#include <2geom/bezier-curve.h>
#include <2geom/sbasis-geometric.h>

int main() {
    const Geom::CubicBezier straight({0, 0}, {0, 0}, {0, 1}, {0, 1});
    const Geom::Point tangent = straight.unitTangentAt(1);
    std::cout << "tangent " << tangent.x() << ' ' << tangent.y() << '\n';

    const auto byDistance = Geom::arc_length_parametrization(straight.toSBasis());
    const Geom::Point facing = Geom::unit_vector(Geom::derivative(byDistance).valueAt(0.999775));
    std::cout << "backward " << facing.x() << ' ' << facing.y() << '\n';
}
