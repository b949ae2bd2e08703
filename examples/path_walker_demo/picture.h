#pragma once

#include <ostream>
#include <vector>

#include "movers.h"

namespace demo {

/// Writes an animated SVG of three movers on a closed curve of cubics, with a chart for each.
void drawRace(std::ostream& svg, const arcwalk::Curve& curve, const std::vector<Mover>& movers);

}  // namespace demo
