// A branch picker: it picks or follows the links of a network of RomCurve points.
#pragma once

#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {

/// The network, the way through it with its ticks, and the search of it.
extern const Fields romCurveFields;

/// One road of as many links as the traits allow, up to 256, and ticks that mostly reach its end.
Case longNetwork(Entropy& entropy, const Subject& subject);

std::vector<Definition> branchLaws();
std::vector<Definition> networkLaws();
void probeNetwork(MeasuredTrial& t);

inline KindInfo romCurveKind() {
    using enum Capability;
    const auto problem = [](const Subject& subject) {
        return subject.capabilities.has(Follower) ? problemWithTicks(subject) : nullptr;
    };
    return {.kind = Kind::BranchPicker,
            .name = "romcurve",
            .families = {branchLaws, networkLaws},
            .generate = networkCase,
            .fields = romCurveFields,
            .members = {{Nearest, "Nearest (nearest)"},
                        {Follower, "Follower (Follower)"},
                        {SetSpeed, "SetSpeed (setSpeed)"},
                        {SetPathIndex, "SetPathIndex (setPathIndex)"}},
            .probe = probeNetwork,
            .longest = longNetwork,
            .suffices = [](const Subject&, const Case& c) { return !c.network.empty(); },
            .problemWith = problem};
}

}  // namespace arcwalk::properties::detail
