// With an argument, the subject is Curve::unitTangentAt in place of the whole path.
#include <cmath>

#include "lib2geom_path.h"
#include "subject.h"

namespace arcwalk::peers {
namespace {

/// One segment, which is asked by its own parameter.
class Segment {
public:
    explicit Segment(const Curve& curve)
        : path_(draw(curve)), lengths_(Geom::arcLengthSb(path_.front().toSBasis())) {}

    float length() const { return static_cast<float>(lengths_.lastValue()); }

    PathSample lookup(float s) const {
        double t = s >= length() ? 1 : 0;
        for (int bit = 1; s > 0 && t < 1 && bit < 30; ++bit) {
            const double further = t + std::ldexp(1.0, -bit);
            if (lengths_.valueAt(further) < s) t = further;
        }
        return {narrow(path_.front().pointAt(t)), narrow(path_.front().unitTangentAt(t))};
    }

private:
    Geom::Path path_;
    Geom::Piecewise<Geom::SBasis> lengths_;
};

}  // namespace
}  // namespace arcwalk::peers

int main(int argc, char**) {
    using namespace arcwalk::peers;
    if (argc > 1) {
        serve<Segment>({"facing"}, {{"outside", "Unspecified"}, {"maxSegments", 1}, {"minLeg", 1}});
        return 0;
    }
    serve<Lib2geomPath>({"facing", "closest", "reverse", "slice"},
                        {{"outside", "Unspecified"},  // It carries on past a path's ends.
                         {"zeroFacingAtStops", true},
                         // Its default `tol`, which is taken to hold for each piece of a path.
                         {"tolerance", 0.01},
                         {"relativeTolerance", 1e-4},
                         {"lengthSlack", 0.01},
                         {"lengthTolerance", 1e-4}});
}
