#pragma once

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/subject.h>

namespace arcwalk::properties::detail {

/// Whether the subject has said that it takes such input.
bool admits(const Subject& subject, const Curve3& curve);
bool admits(const Subject& subject, const Command& command);
bool admits(const Subject& subject, const Case& input);

}  // namespace arcwalk::properties::detail
