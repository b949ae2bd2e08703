#include <arcwalk/properties/fuzz.h>

#include "adapter.h"

ARCWALK_FUZZ(MyEnemy)
