#include <arcwalk/properties/benchmark.h>

#include "adapter.h"

ARCWALK_BENCHMARK(MyEnemy);
