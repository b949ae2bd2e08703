#include "adapter.h"

ARCWALK_VERIFY_FOLLOWER(MyEnemy);
