// Calls each function template that a public header declares and a library defines. Clang 18 and
// later put a template's concept into its name for the linker, where g++ 12 does not.
#include <sstream>

#include <arcwalk/path_walker.h>
#include <arcwalk/properties.h>
#include <arcwalk/properties/oracle.h>

template <class V>
bool walks(V end) {
    using namespace arcwalk;
    const auto curve = BasicCurve<V>::line({}, end);
    const auto table = curve.arcTable();
    std::ostringstream shown;
    showValue(sampleWalk(table, PathPacing::speed(9), 99, {}, PlaybackMode::single()).position,
              shown);
    return shown.str() == "(5, 0)" && properties::oracle::Path(curve).length() == 5;
}

int main() { return walks(arcwalk::Vec2{5, 0}) && walks(arcwalk::Vec3{5, 0, 0}) ? 0 : 1; }
