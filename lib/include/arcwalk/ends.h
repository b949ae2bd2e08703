#pragma once

#include <cstdint>

namespace arcwalk {

/// What a mover does at an end of its path.
enum class Ends : std::uint8_t {
    Stop,    ///< Rests on it.
    Wrap,    ///< Goes on from the other end. The distance stays below the length.
    Bounce,  ///< Turns back. A lap is there and back, and each way is a leg.
};

}  // namespace arcwalk
