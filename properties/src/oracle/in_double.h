// The oracle as the harness uses it. The public one is in long double, whose width varies from
// platform to platform; for_users.cpp compiles the same sources again for that.
#pragma once

#ifndef ARCWALK_DETAIL_ORACLE
#define ARCWALK_DETAIL_ORACLE arcwalk::properties::oracle::inline in_double
#define ARCWALK_DETAIL_REAL double
#endif

#include <arcwalk/properties/oracle.h>
