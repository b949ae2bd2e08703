#include "trial/describe.h"

namespace arcwalk::properties::detail {

std::string briefly(double value) {
    if (value >= 100 && value < 1e6) return word(std::lround(value));
    std::array<char, 32> text{};
    char* const end = text.data() + text.size();
    return {text.data(), std::to_chars(text.data(), end, value, std::chars_format::general, 3).ptr};
}

std::string describe(const Failure& failure) {
    const std::string where = failure.focus.where.empty() ? "" : ' ' + failure.focus.where;
    std::string text = failure.check;
    if (failure.expected.empty()) {
        text += ' ' + failure.actual + (where.empty() ? "" : "\n " + where);
    } else {
        text += where + "\n  expected  " + failure.expected + "\n  actual    " + failure.actual;
    }
    if (failure.error > 0) {
        text += "\n  off by    " + briefly(failure.error) +
                (failure.quantity == Quantity::Facing ? " radians" : "") +
                ", and the tolerance is " + briefly(failure.allowed);
        if (failure.worst.error > 1.01 * failure.error)
            text += "\n  at worst  " + briefly(failure.worst.error) + ", in all this law's cases";
    }
    if (failure.focus.madePath.empty()) return text;
    text += "\nthe last path that the law made from the input";
    for (const std::string_view line : split(failure.focus.madePath, "\n"))
        text.append("\n  ").append(line);
    return text;
}

}  // namespace arcwalk::properties::detail
