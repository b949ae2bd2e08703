// Checks that trace a follower in short frames, and so need no oracle for its curve.
#pragma once

#include "laws/path/path_trial.h"

namespace arcwalk::properties::detail {

void movesEvenly(PathTrial& t);
void nearsEachWaypoint(PathTrial& t);
void facesAlongItsSteps(PathTrial& t);

}  // namespace arcwalk::properties::detail
