// A romlist reader: it turns a payload or a file into records.
#pragma once

#include "kinds/kind.h"

namespace arcwalk::properties::detail {

KindInfo romlistKind();

/// The payload.
extern const Fields romlistFields;

std::vector<Definition> romlistLaws();

}  // namespace arcwalk::properties::detail
