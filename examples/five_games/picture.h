#pragma once

#include <ostream>
#include <span>

#include "games.h"

/// Writes five scenes as one SVG picture.
void draw(std::ostream& out, std::span<const Scene> scenes);
