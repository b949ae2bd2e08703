// What an adapter declares about its subject.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include <arcwalk/curve_segment.h>
#include <arcwalk/playback_mode.h>
#include <arcwalk/properties/flags.h>
#include <arcwalk/sample_walk.h>

namespace arcwalk::properties {

/// What a distance outside the path means.
enum class Outside : std::uint8_t { Clamp, Wrap, Unspecified };

/// Which way the subject faces exactly on a corner or cusp. Unspecified allows a blend.
enum class Corner : std::uint8_t { Incoming, Outgoing, Unspecified };

/// A law that the subject knowingly breaks. It is reported as skipped, with the reason.
struct Waiver {
    std::string law{};     ///< As in "clamping/ends_are_exact".
    std::string reason{};  ///< Must not be empty.
};

/// The subject's promises, the input it takes, and its policies. The defaults suit a typical game.
struct Traits {
    // Accuracy. A position may be off by
    //     min(tolerance, smallCurveTolerance × length) + relativeTolerance × length,
    // or by 4 float ulps of the largest coordinate if that is more.
    double tolerance = 0.001;
    double smallCurveTolerance = std::numeric_limits<double>::infinity();
    double relativeTolerance = 1e-6;
    double lengthTolerance = 1e-6;  ///< The length may be off by this share of itself,
    double lengthSlack = 0;         ///< plus this distance.
    double facingTolerance = 1e-3;  ///< Radians, from the tangent somewhere within the tolerance.
    /// A walk at a speed is true until it has gone this far, laps included. Declare it if you
    /// multiply speed by time in floating point.
    double maxTravel = std::numeric_limits<double>::infinity();

    // Input. No case goes beyond it.
    double minScale = 1;  ///< The size of the smallest curves.
    double maxCoordinate = 1000;
    CurveDegree maxDegree = CurveDegree::Cubic;
    std::size_t maxSegments = 256;
    bool emptyPaths = false;   ///< It takes a curve with no segments.
    bool gaps = false;         ///< It takes segments that do not join.
    bool nonFinite = false;    ///< It takes NaN and infinity, as points, distances and speeds.
    bool splineAlpha = false;  ///< splineAt honours its alpha.
    Flags<PathPacing::Kind> pacings{PathPacing::Kind::Speed, PathPacing::Kind::Eased,
                                    PathPacing::Kind::DistanceTween};
    Flags<PlaybackMode::Kind> modes{PlaybackMode::Kind::Single, PlaybackMode::Kind::LoopNTimes,
                                    PlaybackMode::Kind::LoopIndefinitely,
                                    PlaybackMode::Kind::PlayForDuration};
    std::uint64_t maxTicks = UINT64_MAX;
    bool backwardTravel = true;  ///< A branch picker takes Direction::Backward,
    bool randomBranches = true;  ///< and randomPath.

    // Policies.
    Outside outside = Outside::Clamp;
    Corner corner = Corner::Incoming;
    bool zeroFacingAtStops = false;  ///< Facing may be zero where the derivative vanishes.
    bool exactLaps =
        true;  ///< If not, a speed may be on either side of a lap's end within tolerance.

    std::vector<Waiver> waivers{};
};

}  // namespace arcwalk::properties
