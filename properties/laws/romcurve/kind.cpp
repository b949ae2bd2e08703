#include "laws/romcurve/kind.h"

#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {

KindInfo romCurveKind() {
    using enum Capability;
    const auto problem = [](const Subject& subject) {
        return subject.capabilities.has(Follower) ? problemWithTicks(subject) : nullptr;
    };
    return {.kind = Kind::BranchPicker,
            .name = "romcurve",
            .families = {branchLaws, networkLaws},
            .fields = romCurveFields,
            .members = {{Nearest, "Nearest (nearest)"},
                        {Follower, "Follower (Follower)"},
                        {SetSpeed, "SetSpeed (setSpeed)"},
                        {SetPathIndex, "SetPathIndex (setPathIndex)"}},
            .problemWith = problem};
}

}  // namespace arcwalk::properties::detail
