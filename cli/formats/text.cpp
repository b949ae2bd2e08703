#include "formats/text.h"

#include <cmath>

#include "text/decimal.h"

namespace arcwalk::formats {

std::optional<float> parseFloat(std::string_view text) {
    const std::optional<double> rough = decimal::read<double>(text);
    if (!rough || !std::isfinite(*rough)) return std::nullopt;
    // Read again, since rounding to double and then to float can miss the nearest float.
    if (const std::optional<float> value = decimal::read<float>(text)) return value;
    if (std::abs(*rough) < 1.0) return static_cast<float>(*rough);
    return std::nullopt;
}

std::string byteText(std::uint8_t value) { return "0x" + hexDigits(value, 2); }

std::string typeText(std::uint8_t type) {
    const std::string_view name = rom::typeName(type);
    return byteText(type).append(name.empty() ? "" : " ").append(name);
}

std::string offsetText(std::size_t offset) {
    return "0x" + hexDigits(static_cast<std::uint32_t>(offset), 1);
}

std::string_view severityName(rom::Severity severity) {
    if (severity == rom::Severity::Error) return "error";
    return severity == rom::Severity::Warning ? "warning" : "note";
}

std::string_view stopText(rom::StopReason stop) {
    switch (stop) {
    case rom::StopReason::EndOfPath: break;
    case rom::StopReason::DanglingLink: return "the next link leads to no point";
    case rom::StopReason::NonFiniteLink: return "the next link is not finite";
    case rom::StopReason::Loop: return "the path loops";
    case rom::StopReason::ZeroLengthCycle: return "the path loops without moving";
    }
    return "the path ends";
}

}  // namespace arcwalk::formats
