#include "laws/describe.h"

namespace arcwalk::properties::detail {

std::string briefly(double value) {
    if (value >= 100 && value < 1e6) return word(std::lround(value));
    std::array<char, 32> text{};
    char* const end = text.data() + text.size();
    return {text.data(), std::to_chars(text.data(), end, value, std::chars_format::general, 3).ptr};
}

std::string describe(const Flaw& flaw) {
    const std::string where = flaw.focus.where.empty() ? "" : ' ' + flaw.focus.where;
    std::string text = flaw.check;
    if (flaw.expected.empty()) {
        text += ' ' + flaw.actual + (where.empty() ? "" : "\n " + where);
    } else {
        text += where + "\n  expected  " + flaw.expected + "\n  actual    " + flaw.actual;
    }
    if (flaw.error > 0) {
        text += "\n  off by    " + briefly(flaw.error) +
                (flaw.quantity == Quantity::Facing ? " radians" : "") + ", and the tolerance is " +
                briefly(flaw.allowed);
        if (flaw.worst.error > 1.01 * flaw.error)
            text += "\n  at worst  " + briefly(flaw.worst.error) + ", in all this law's cases";
    }
    if (flaw.focus.madePath.empty()) return text;
    text += "\nthe last path that the law made from the input";
    for (const std::string_view line : split(flaw.focus.madePath, "\n"))
        text.append("\n  ").append(line);
    return text;
}

}  // namespace arcwalk::properties::detail
