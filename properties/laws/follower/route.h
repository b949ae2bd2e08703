#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

/// Some progress along a route, or some distance along its line.
struct Span {
    Real least = 0;
    Real most = 0;

    Real middle() const { return (least + most) / 2; }
    Span widened(Real by) const { return {least - by, most + by}; }
};

/// The waypoints at one place, which are reached together and in any order.
struct Joint {
    Real distance = 0;
    std::set<std::size_t> waypoints{};
};

/// A path as a follower goes along it. Its progress counts every pass: lap after lap, and for a
/// bounce there and back.
class Route {
public:
    struct Vertex {
        Real distance;
        Point at;
    };

    /// The part of one pass that some progress covers.
    struct Stretch {
        Span distance;
        bool isBack;
        Real start;  ///< The progress at distance 0.
    };

    /// The trial's shape. Curves are cut into chords only if that is asked for, since it is slow.
    static Route of(PathTrial& t, bool withChords);

    Ends ends = Ends::Stop;
    Real length = 0;
    std::vector<Vertex> line{};
    Real coarseness = 0;          ///< How far the line may be from the true route.
    std::vector<Joint> joints{};  ///< In order, from the one at the start.
    bool isOnAGraph = false;      ///< If so, each waypoint has the number of its node.

    /// At a wrap or a corner, these give the side that comes first.
    Point at(Real progress) const;
    Point wayAt(Real progress) const;
    Real distanceAt(Real progress) const;

    /// At most three, which cover the whole path both ways.
    std::vector<Stretch> stretches(Span progress) const;

    /// The largest angle between the first way and any other.
    Real bend(Span progress) const;

    /// Where a point may be, of some progress: each place that is within `width` of it, give or
    /// take `play` and its offset.
    std::vector<Span> placesOf(Point point, Span progress, Real width, Real play) const;

    /// The joints that a follower comes to are numbered from 1, and the start is 0. Under Stop,
    /// there are only so many, and the progress of any later one is infinite.
    Real progressOf(std::size_t number) const;
    Point pointOf(std::size_t number) const { return at(progressOf(number)); }
    const Joint& joint(std::size_t number) const;
    bool isAnEnd(std::size_t number) const { return number % (joints.size() - 1) == 0; }
    std::size_t jointsBy(Real progress) const;

private:
    Real passOf(Real progress) const;
    bool isBack(Real pass) const;
    std::vector<Vertex>::const_iterator endOfPiece(Real distance) const;
};

/// How far a point is from a straight piece, and where along it the nearest place is.
struct Projection {
    Real offset;
    Real along;
    Real beyond;  ///< How far it is past either end of the piece.
};
Projection project(Point point, Point from, Point to);

/// The shortest leg of a path that turns by at most 120° at a time, and whose curves never go back.
/// Otherwise 0.
Real clearLegOf(const Curve3& shape, bool goesRound);

}  // namespace arcwalk::properties::detail
