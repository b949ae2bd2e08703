#pragma once

#include <functional>

#include <arcwalk/properties/generators.h>

namespace arcwalk::properties::detail {

/// Goes down RapidCheck's tree of the simpler cases that the subject takes, each time to the first
/// that `stillFails`, until none does.
void shrink(const Subject& subject, const Case& input,
            const std::function<bool(const Case&)>& stillFails);

}  // namespace arcwalk::properties::detail
