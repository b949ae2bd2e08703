#pragma once

#include <arcwalk/curve.h>

namespace arcwalk::detail {

/// Curve::arcTable, but it may leave out the segments that begin beyond the distance `reach`. Up to
/// there its distances are those of the whole curve's table, and so is its error().
template <AnyVec V>
BasicArcLengthTable<V> bake(const BasicCurve<V>& curve, float tolerance, double reach);

}  // namespace arcwalk::detail
