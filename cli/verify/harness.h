// The command is a front end of the harness, and speaks its language.
#pragma once

#include "running/run_law.h"

namespace arcwalk::verify {

using namespace properties;
using namespace properties::detail;
using std::chrono::milliseconds;

}  // namespace arcwalk::verify
