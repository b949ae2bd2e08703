// The ways of looking up a distance that are compared. Each is built from a curve, and has
// length() and lookup(s).
#pragma once

#include <arcwalk/curve.h>

#include "baselines.h"

#ifdef ARCWALK_PEERS
#include "agg_path.h"
#include "lib2geom_path.h"
#include "qt_path.h"
#endif

namespace arcwalk::bench {

template <AnyVec V>
struct Arcwalk {
    BasicArcLengthTable<V> table;

    explicit Arcwalk(const BasicCurve<V>& curve) : table(curve.arcTable()) {}
    float length() const { return table.length(); }
    BasicPathSample<V> lookup(float s) const { return table.sample(s); }
};

}  // namespace arcwalk::bench
