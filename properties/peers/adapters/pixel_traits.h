#pragma once

#include <arcwalk/properties/traits.h>

namespace arcwalk::peers {

/// What is asked of a drawing library that states no accuracy: no error that shows on a screen.
inline properties::Traits pixelTraits() {
    return {.tolerance = 0.5,
            .relativeTolerance = 1e-3,
            .lengthTolerance = 1e-3,
            .lengthSlack = 0.5,
            .facingTolerance = 0.1,
            .corner = properties::Corner::Unspecified};
}

}  // namespace arcwalk::peers
