#include <exception>
#include <iostream>

#include <2geom/bezier-curve.h>
#include <2geom/sbasis-geometric.h>

namespace {

auto byDistance(Geom::Point b, Geom::Point c, Geom::Point d) {
    return Geom::arc_length_parametrization(Geom::CubicBezier({0, 0}, b, c, d).toSBasis());
}

}  // namespace

int main() {
    try {
        const double length = byDistance({-160, -160}, {-32, -32}, {-128, -128}).domain().extent();
        std::cout << "throws " << length << '\n';
    } catch (const std::exception&) {
        std::cout << "throws An exception\n";
    }

    const auto straight = byDistance({0, 0}, {0, 1}, {0, 1});
    const Geom::Point facing = Geom::unit_vector(Geom::derivative(straight).valueAt(0.999775));
    std::cout << "backward " << facing.x() << ' ' << facing.y() << '\n';
}
