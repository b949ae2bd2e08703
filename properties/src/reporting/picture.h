#pragma once

#include <optional>
#include <string>

#include <arcwalk/properties/case.h>

#include "laws/flaw.h"

namespace arcwalk::properties::detail {

/// An SVG of the case's true curve, or else its waypoints, seen along whichever axis it spreads
/// over least. Empty if it has no finite one.
std::string picture(const Subject& subject, const Case& input, const std::optional<Marks>& marks);

}  // namespace arcwalk::properties::detail
