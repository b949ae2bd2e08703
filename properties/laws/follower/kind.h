// A follower: it keeps its own progress along a path, and is updated by a time step.
#pragma once

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {

KindInfo followerKind();

/// A path's, and the ends, the speed and the steps.
extern const Fields followerFields;

std::vector<Definition> followerLaws();
void connectFollower(Subject& subject, Link& link);

}  // namespace arcwalk::properties::detail
