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
#ifdef ARCWALK_RUST_PEERS
#include "rust/peers.h"
#endif

namespace arcwalk::bench {

template <AnyVec V>
struct Arcwalk {
    BasicArcLengthTable<V> table;

    explicit Arcwalk(const BasicCurve<V>& curve) : table(curve.arcTable()) {}
    float length() const { return table.length(); }
    BasicPathSample<V> lookup(float s) const { return table.sample(s); }
};

template <int PerSegment>
struct FinerChords : BranchlessChords<Vec2> {
    explicit FinerChords(const Curve& curve) : Chords(curve, PerSegment) {}
};

/// Calls `add<Method>(name, isSlow)` for each method that is compared on one 2D path only.
template <class Add>
void forEachOtherMethod(Add add) {
    add.template operator()<FinerChords<64>>("chords, 64 a segment", false);
    add.template operator()<FinerChords<256>>("chords, 256 a segment", false);
#ifdef ARCWALK_PEERS
    add.template operator()<peers::AggPath>("AGG", false);
    add.template operator()<peers::Lib2geomPath>("lib2geom", false);
    add.template operator()<peers::QtPath>("Qt", true);
#endif
#ifdef ARCWALK_RUST_PEERS
    add.template operator()<KurboPath>("kurbo", false);
    add.template operator()<LyonPath>("lyon", false);
#endif
}

}  // namespace arcwalk::bench
