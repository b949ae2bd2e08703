// Checks that trace a follower in short frames, and so need no oracle for its curve.
#pragma once

#include "laws/trial.h"

namespace arcwalk::properties::detail {

void movesEvenly(Trial& t);
void nearsEachWaypoint(Trial& t);
void facesAlongItsSteps(Trial& t);

}  // namespace arcwalk::properties::detail
