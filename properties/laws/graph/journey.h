#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "laws/follower/trace.h"
#include "laws/graph/diagnoses.h"
#include "laws/graph/graph.h"

namespace arcwalk::properties::detail {

/// A follower's stay on a node.
struct Visit {
    std::size_t node = 0;
    std::optional<std::size_t> cameFrom{};
    std::optional<std::size_t> since{};  ///< The first frame in which it may have arrived.
    /// The node as it was in that frame, and after each change until the follower was seen to have
    /// left. It may go by any of them.
    std::vector<Junction> states{};
    std::size_t left = 0;  ///< The frame in which it was,
    std::size_t to = 0;    ///< and for which node.
};

/// One run of the subject on a case's graph, with its route as its positions show it. That route
/// may break any rule, and even go against a way's direction.
class Journey {
public:
    /// It takes the gates that the case's steps begin with. A blind one reads no route.
    Journey(GraphTrial& t, float speed, std::uint32_t seed, Capabilities watched, bool blind);
    Journey(GraphTrial& t, std::uint32_t seed)
        : Journey(t, t.input.pacing.pxPerSecond, seed, {}, false) {}

    /// In as few looks as will show its route.
    void take(const Step& step);

    /// The rest of the case's steps, with a look after each update, or after as many as go no
    /// further than `look`.
    void takeTheSteps(Real look = 0);

    /// One more update, as long as the last that took any time.
    void takeAFrame();

    /// Whether it is plain which way it is on. It may take some more frames to see.
    bool settle();

    /// Of its visits, those on which it has surely chosen. It may only have overshot the last node.
    std::span<const Visit> choices() const;

    /// The nodes that it has come to or set out for, from node 0.
    std::vector<std::size_t> route() const;

    /// Whether it has long been where it is, though told to move.
    bool isStanding() const;

    /// Makes what the trial notes next a failure at a visit.
    void lookAt(const Visit& visit, Bug bug, std::string headline) const;

    Trace trace;
    std::vector<bool> isOpen;   ///< Each way, now.
    std::vector<Visit> visits;  ///< To the nodes that it has left.
    Visit next{};               ///< To the node that it is on, or is heading for.
    Real reach = 0;             ///< The furthest that it can have gone.
    bool isLost = false;        ///< It has left its way, or has jumped or gone back along it.
    bool isBlind;               ///< It has gone too far between two looks.

private:
    void read(Real stride);
    void arrive();
    void leaveFor(std::size_t node);

    GraphTrial& t_;

    Real fastest_;
    nanoseconds frame_{};  // Its last update of any length.
    Real furthest_ = 0;    // Along the way that it is on.
    std::size_t lastMove_ = 0;
};

/// The steps of a case after the gates that it begins with.
std::span<const Step> stepsUnderWay(const Case& c);

/// As in "way 3, to node 2".
std::string nameOfWay(const Case& c, std::size_t way);

}  // namespace arcwalk::properties::detail
