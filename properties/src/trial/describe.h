// Values as a report shows them.
#pragma once

#include <cmath>
#include <concepts>
#include <string>
#include <vector>

#include <arcwalk/properties/oracle.h>

#include "cases/text.h"
#include "trial/failure.h"

namespace arcwalk::properties::detail {

inline std::string describe(const char* text) { return text; }
inline std::string describe(const std::string& text) { return text; }
inline std::string describe(bool value) { return value ? "true" : "false"; }
inline std::string describe(std::integral auto value) { return word(value); }
inline std::string describe(std::floating_point auto value) {
    return std::isnan(value) ? "nan" : word(static_cast<float>(value) + 0.0f);
}

inline std::string describe(oracle::Point p) {
    return '(' + describe(p.x) + ", " + describe(p.y) + (p.z == 0 ? "" : ", " + describe(p.z)) +
           ')';
}

inline std::string describe(const WalkSample3& s) {
    return "distance " + describe(s.distance) + " at " + describe(s.position) + " facing " +
           describe(s.facing) + (s.finished ? ", finished" : "");
}

template <class T>
std::string describe(const std::vector<T>& values) {
    std::string text;
    for (const T& value : values) text += (text.empty() ? "" : ", ") + describe(value);
    return '[' + text + ']';
}

/// A number to three digits.
std::string briefly(double value);

/// Where, expected and actual, and the tolerance, on several lines.
std::string describe(const Failure& failure);

}  // namespace arcwalk::properties::detail
