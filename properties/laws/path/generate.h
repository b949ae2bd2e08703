#pragma once

#include <arcwalk/properties/generators.h>

namespace arcwalk::properties::detail {

/// A curve of every awkward kind that the subject takes, at any of its scales.
Curve3 anyCurve(Entropy& entropy, const Subject& subject);

/// A path along the axes, whose joints and folds lie at whole distances.
Curve3 wholeCurve(Entropy& entropy, const Subject& subject);

/// A curve of no length.
Curve3 pointCurve(Entropy& entropy, const Subject& subject);

}  // namespace arcwalk::properties::detail
