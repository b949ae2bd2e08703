// The oracle once more, as its public header declares it: see in_double.h.
#include <arcwalk/properties/oracle.h>

// NOLINTBEGIN(bugprone-suspicious-include)
#include "oracle/laps.cpp"
#include "oracle/path.cpp"
#include "oracle/walk.cpp"
// NOLINTEND(bugprone-suspicious-include)
