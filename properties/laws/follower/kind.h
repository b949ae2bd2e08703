// A follower: it keeps its own progress along a path, and is updated by a time step.
#pragma once

#include "laws/follower/follower_trial.h"
#include "laws/path/kind.h"

namespace arcwalk::properties::detail {

/// A path's, and the ends, the speed and the steps.
extern const Fields followerFields;

/// followerCase on a path whose true shape is known: a straight one, if the subject declares none.
Case knownFollowerCase(Entropy& entropy, const Subject& subject);

/// Some way into a path, and then frames that each go 1/200 of it.
Case glideCase(Entropy& entropy, const Subject& subject);

/// A straight path, a run of up to hours, and then some frames.
Case marathonCase(Entropy& entropy, const Subject& subject);

/// Laws that trace a follower in short frames, and so need no oracle for its curve.
void movesEvenly(PathTrial& t);
void nearsEachWaypoint(PathTrial& t);
void facesAlongItsSteps(PathTrial& t);

std::vector<Definition> followerLaws();
void connectFollower(Subject& subject, Link& link);

inline KindInfo followerKind() {
    using enum Capability;
    const auto problem = [](const Subject& subject) {
        return subject.traits.ends.empty() ? "ends must hold one" : problemWithWaypoints(subject);
    };
    return {.kind = Kind::Follower,
            .name = "follower",
            .families = {followerLaws},
            .generate = knownFollowerCase,
            .fields = followerFields,
            .members = {{Facing, "Facing (facing)", "facing"},
                        {Finished, "Finished (finished)", "finished"},
                        {SetSpeed, "SetSpeed (setSpeed)", "setSpeed"},
                        {Reached, "Reached (reached)", "reached"}},
            .problemWith = problem,
            .draw = drawPath,
            .connect = ARCWALK_ON_THE_PIPE(connectFollower)};
}

}  // namespace arcwalk::properties::detail
