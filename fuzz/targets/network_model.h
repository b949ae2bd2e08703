// What the network target requires, a function for each thing that a network can do.
#pragma once

#include <cmath>
#include <span>

#include <arcwalk/rom/network.h>
#include <arcwalk/rom/route.h>

#include "../src/choices.h"
#include "formats/paths.h"

namespace arcwalk::fuzz {

using formats::isFinite;

/// Mostly one that can be followed.
rom::Itinerary someItinerary(const rom::Network& network, detail::Choices& choices);

/// check() reports each error that a plain search finds, no other, and only at real records.
void requireFindings(std::span<const rom::Romlist> maps, const rom::Network& network);

/// Each point is in one path, with the points that it links to.
void requirePaths(const rom::Network& network);

/// find() and nearest() agree with looking at every point.
void requireSearches(const rom::Network& network, detail::Choices& choices);

/// A route takes the links that nextPoint chooses and stops for the reason it gives. A walker
/// follows it, stays finite, and does the same however its ticks are split.
void requireTravel(const rom::Network& network, detail::Choices& choices);

/// A spline through the points' positions has the segments that its form promises.
void requireSpline(const rom::Network& network, detail::Choices& choices);

/// The plot is well-formed SVG, whatever bytes its title has.
void requirePlot(std::span<const rom::Romlist> maps, const rom::Network& network,
                 detail::Choices& choices);

}  // namespace arcwalk::fuzz
