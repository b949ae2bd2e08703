// The harness's cases in a RapidCheck property of your own.
#pragma once

#include <ostream>

#include <rapidcheck.h>

#include <arcwalk/properties/generators.h>

namespace arcwalk::properties {

/// Cases from a generator, which shrink toward few lines and small whole numbers:
/// `const Case c = *cases(pathCase, Subject{.dimensions = 2});`
rc::Gen<Case> cases(Generator generate, Subject subject);

/// How RapidCheck prints a case.
void showValue(const Case& input, std::ostream& out);

}  // namespace arcwalk::properties
