#pragma once

#include "pipe/remote.h"

namespace arcwalk::properties::detail {

/// The members of a call that give a subject a curve, as it takes them.
Json curveFields(const Subject& subject, const Curve3& curve);

}  // namespace arcwalk::properties::detail
