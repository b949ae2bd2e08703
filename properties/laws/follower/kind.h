// A follower: it keeps its own progress along a path, and is updated by a time step.
#pragma once

#include "laws/follower/follower_trial.h"
#include "laws/path/kind.h"

namespace arcwalk::properties::detail {

/// A path's, and the ends, the speed, the steps and the waits.
extern const Fields followerFields;

/// Whether its true curve is known only where its waypoints are evenly spaced along a line.
inline bool isShapeless(const Subject& s) {
    return (s.takesWaypoints && s.traits.shape == Shape::Unspecified) || isSteered(s.traits);
}

/// The nearest time step that the subject takes.
nanoseconds nearestFrame(const Traits& traits, nanoseconds time);

// Routes: evenly spaced along a line, or else clear. A game's own routes take the place of either.
Curve3 straightRoute(Entropy& entropy, const Subject& subject, std::size_t legs, double leg);
Curve3 clearRoute(Entropy& entropy, const Subject& subject, Ends ends, bool mustBeKnown);

/// The least that a leg may be if it is to be clear.
double leastClearLeg(const Traits& traits);

/// A leg that is as long as any that a game would have.
double longLeg(const Traits& traits);

/// As many legs as the traits allow, in some 200 frames to their end and a little beyond.
Case longCase(Entropy& entropy, const Subject& subject);

/// The same, with one wait. It is at the last waypoint but one, and outlasts the frames.
Case longWait(Entropy& entropy, const Subject& subject);

/// The same, with a change of speed on the way.
Case longChange(Entropy& entropy, const Subject& subject);

// Each law's cases.
Case startingCase(Entropy& entropy, const Subject& subject);
Case routeCase(Entropy& entropy, const Subject& subject);
Case cornerCrossingCase(Entropy& entropy, const Subject& subject);
Case turningCase(Entropy& entropy, const Subject& subject);
Case stoppingCase(Entropy& entropy, const Subject& subject);
Case steadyCase(Entropy& entropy, const Subject& subject);
Case changingCase(Entropy& entropy, const Subject& subject);
Case pausingCase(Entropy& entropy, const Subject& subject);
Case waitingCase(Entropy& entropy, const Subject& subject);
Case facingCase(Entropy& entropy, const Subject& subject);
Case restingCase(Entropy& entropy, const Subject& subject);
Case reportingCase(Entropy& entropy, const Subject& subject);
Case marathonCase(Entropy& entropy, const Subject& subject);
Case oneFrameCase(Entropy& entropy, const Subject& subject);
Case glideCase(Entropy& entropy, const Subject& subject);
Case splittingCase(Entropy& entropy, const Subject& subject);

// The judges of a placed trace, one for each aspect. The first two need a clear route.
void judgePace(FollowerTrial& f);
void judgeCarry(FollowerTrial& f);
void judgeFacing(FollowerTrial& f);
void judgeHold(FollowerTrial& f);
void judgeReached(FollowerTrial& f);
void judgeFinished(FollowerTrial& f);

/// That it does not take back having finished. That needs no places, so a pause or a wait will do.
void judgeStaysFinished(FollowerTrial& f);

/// That each frame from one on is where speed × time puts it.
void judgePosition(FollowerTrial& f, std::size_t from = 1);

/// That under Stop it comes to rest on the end, however far it has been run so far.
void judgeArrival(FollowerTrial& f);

// Laws that take steps of their own.
void splittingAnUpdateChangesNothing(PathTrial& t, FollowerTrial& f);
void takePauses(PathTrial& t, FollowerTrial& f);
void keepsItsPace(PathTrial& t, FollowerTrial& f);
void movesEvenly(PathTrial& t, FollowerTrial& f);
void nearsEachWaypoint(PathTrial& t, FollowerTrial& f);
void facesAlongItsSteps(FollowerTrial& f);

std::vector<Definition> followerLaws();
std::vector<Declaration> followerDeclarations(const Subject& subject);
void probeFollower(PathTrial& t);
void probeSteps(Trial& t, Trace& trace, double tolerance);

/// If the case is long: its reports, and a new speed, a wait and a gate late on its route. `length`
/// is as for a Trace.
void probeFarAlong(Trial& t, Real length, double tolerance);
void connectFollower(Subject& subject, Link& link);

inline const char* problemWithFollower(const Subject& subject) {
    const Traits& traits = subject.traits;
    if (traits.ends.empty()) return "ends must hold one";
    if (traits.pauses && subject.calls.lacksPause) return "pauses needs pause() and resume()";
    if (traits.waits && subject.calls.lacksWaits)
        return "waits needs setWaits(std::span<const double>)";
    return problemWithWaypoints(subject);
}

inline KindInfo followerKind() {
    using enum Capability;
    return {.kind = Kind::Follower,
            .name = "follower",
            .families = {followerLaws},
            .generate = followerCase,
            .fields = followerFields,
            .members = {{Facing, "Facing (facing)", "facing"},
                        {Finished, "Finished (finished)", "finished"},
                        {SetSpeed, "SetSpeed (setSpeed)", "setSpeed"},
                        {Reached, "Reached (reached)", "reached"}},
            .probe = probeFollower,
            .longest = longCase,
            .suffices = [](const Subject&, const Case& c) { return !c.curve.empty(); },
            .besidesThePath = "'speed' and 'update'",
            .problemWith = problemWithFollower,
            .draw = drawPath,
            .connect = ARCWALK_ON_THE_PIPE(connectFollower),
            .declarations = followerDeclarations,
            .diagnoses = diagnosisIds};
}

}  // namespace arcwalk::properties::detail
