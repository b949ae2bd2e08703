#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "laws/follower/diagnoses.h"
#include "laws/follower/route.h"
#include "laws/follower/trace.h"

namespace arcwalk::properties::detail {

/// Where a follower is in one frame: somewhere in this span of progress.
struct Placement : Span {
    bool isReversed = false;  ///< It last moved at a speed below 0.
    bool hasEnded = false;    ///< It has been pushing at an end for longer than any error.
};

/// Where speed × time puts it, give or take its errors and what it has declared.
struct Ideal : Placement {
    Real progress = 0;
    Real travelled = 0;
    Real drift = 0;  ///< How far it may be from a second run of its own,
    Real error = 0;  ///< and from here, since each lap adds the error of its length.
};

/// A failure that a judge has seen in a frame of a trace.
struct Slip {
    Sort sort;
    std::string headline;
    std::size_t frame;
    Failure failure;
};

/// One trace of the subject's follower, placed on its route, for judges to read.
///
/// A route is clear if the follower's positions say where on it the follower is. There, each aspect
/// is judged against those places, and a failure may have a name. Elsewhere the places are the
/// ideal ones, for as long as the follower keeps to them.
class FollowerTrial {
public:
    explicit FollowerTrial(PathTrial& trial);
    FollowerTrial(const FollowerTrial&) = delete;
    ~FollowerTrial() { t.annotate = nullptr; }

    PathTrial& t;
    Route route;
    bool knowsRoute = false;  ///< It is the true one. If not, a clear one is the follower's own.
    bool isClear = false;
    Real radius = 0;  ///< The cornerRadius; or if that is infinite, how far the ends may be off.
    Real lag = 0;     ///< As a distance, at the case's highest speed.
    Real play = 0;    ///< How far along the route a place is in doubt, from errors alone.

    std::optional<Trace> trace;
    std::vector<Ideal> ideals;       ///< For each frame.
    std::vector<Placement> places;   ///< For the frames that are to be judged.
    Real pace = 1;                   ///< As measured on the first leg, as a share of its speed.
    std::optional<Slip> wrongPace;   ///< If that is not 1.
    std::optional<Slip> wrongRoute;  ///< Where its places end, if it leaves the route or stops.

    /// For a follower of no declared shape, takes its own finer trace as the route, if it can.
    void useOwnRoute();

    /// Takes the case's steps, and places the frames. Off a clear route it looks once a step,
    /// unless a facing or waypoints are watched. If nothing can be placed, it ends the trial with
    /// the slip that is to blame.
    void run(Capabilities watched = {});

    /// The same by hand, for a law with steps of its own.
    void start(Capabilities watched = {});
    void take(const Step& step);
    void placeIdeally();

    const Frame& frame(std::size_t index) const { return (*trace)[index]; }
    std::size_t lastFrame() const { return trace->size() - 1; }

    /// Speed × time from one frame to another; and at its pace, in the step that led to a frame.
    Real travel(std::size_t from, std::size_t to) const {
        return frame(to).travel - frame(from).travel;
    }
    Real stride(std::size_t index) const { return pace * travel(index - 1, index); }

    Real width() const { return play + radius + lag / 2; }  ///< How far off the route it may be.
    bool isAtAnEnd(Point point, Real within) const;
    bool mayBeOnTheEnd(Span place) const { return place.most + radius >= route.length; }
    Real waitAt(std::size_t joint) const;  ///< In seconds, for all the waypoints there.

    /// What each update may lose or gain by rounding.
    Real grain() const;

    /// How far a distance gone between two frames may be off.
    Real paceError(std::size_t from, std::size_t to) const;

    /// The point nearest to a frame's position that its ideal allows, and how far off it may be.
    /// Nothing if it may be anywhere.
    std::optional<std::pair<Point, Real>> idealPosition(std::size_t index);

    /// Makes what the trial notes next a failure of some sort, in some frame.
    void lookAt(std::size_t index, Sort sort, std::string headline = "");
    void report(const Slip& slip);
    Slip misplaced(Sort sort, std::string headline, std::size_t index, Point expected) const;

private:
    void addIdeals();
    void placeByPositions(std::size_t scripted);

    Real fastest_ = 0;
    Real pushed_ = 0;  // How far it would have gone beyond the end that it rests on.
    Real shift_ = 0;   // By which changes of speed and pauses may have moved it for good.
    bool hasReversed_ = false;
};

/// As in "waypoint 2", or "the end".
std::string nameOfJoint(const Route& route, std::size_t number);

/// As in "60 fps".
inline std::string rateOf(nanoseconds frame) { return briefly(1 / secondsOf(frame)) + " fps"; }

/// A number of a failure that is no position.
Failure wrongDistance(const char* check, Real expected, Real actual, Real allowed);

// What placing a trace asks. Each may make further calls into the subject, to be sure of a pattern.

/// Whether it is near a point whenever it is looked at, for longer than any wait.
bool staysNear(FollowerTrial& f, Point point, Real within);

/// The slip in its start, if any.
std::optional<Slip> wrongStartOf(const FollowerTrial& f);

/// Sets `pace` and `wrongPace` from the first frames, and says whether a trace at that pace can be
/// placed.
bool measurePace(FollowerTrial& f, std::size_t frames);

/// Why a frame has no place, given that of the one before.
Slip whyLost(FollowerTrial& f, std::size_t index, Span before);

/// Whether it stands for good where a frame is, short of its end.
std::optional<Slip> whyStuck(FollowerTrial& f, std::size_t index, Span place);

}  // namespace arcwalk::properties::detail
