// Every law, on arcwalk's own library.
#include "arcwalk_adapters.h"

using namespace arcwalk::subjects;

ARCWALK_VERIFY_WALKER(Walker2);
ARCWALK_VERIFY_WALKER(Walker3);
ARCWALK_VERIFY_PATH(Spline);
ARCWALK_VERIFY_PATH(SteeredSpline);
ARCWALK_VERIFY_FOLLOWER(Following2);
ARCWALK_VERIFY_FOLLOWER(Following3);
ARCWALK_VERIFY_BRANCH_PICKER(Branches);
ARCWALK_VERIFY_ROMLIST_READER(Romlists);
