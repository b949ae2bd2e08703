#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {

KindInfo followerKind() {
    using enum Capability;
    const auto problem = [](const Subject& subject) {
        return subject.traits.ends.empty() ? "ends must hold one" : problemWithWaypoints(subject);
    };
    return {.kind = Kind::Follower,
            .name = "follower",
            .families = {followerLaws},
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
