// Numbers and names as people write and read them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <arcwalk/rom/check.h>
#include <arcwalk/rom/route.h>

#include "text/spelling.h"

namespace arcwalk::formats {

using text::counted, text::grouped, text::hexDigits, text::lowerCase, text::parseInteger;
using text::printable, text::shortest, text::xmlText;

/// The nearest float to a decimal number; nothing if that is not finite.
std::optional<float> parseFloat(std::string_view text);

/// "0x24".
std::string byteText(std::uint8_t value);

/// "0x24 Tricky".
std::string typeText(std::uint8_t type);

/// "0x27D8".
std::string offsetText(std::size_t offset);

/// "error", "warning" or "note".
std::string_view severityName(rom::Severity severity);

/// Why a route or a walk ended, as a clause.
std::string_view stopText(rom::StopReason stop);

}  // namespace arcwalk::formats
