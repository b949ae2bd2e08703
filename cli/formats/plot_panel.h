// The column beside a plot: its legend, its route and its findings.
#pragma once

#include <cstddef>

#include "formats/plot_scene.h"
#include "formats/svg.h"

namespace arcwalk::formats {

inline constexpr double panelWidth = 250;

/// Draws the column downward from `corner`, and returns its height.
double drawPanel(Svg& svg, Pixel corner, const Scene& scene);

/// The numbered disc by which the list and the map both show a fault.
void drawBadge(Svg& svg, Pixel at, const Scene& scene, std::size_t fault);

}  // namespace arcwalk::formats
