#pragma once

#include <optional>
#include <string>

#include <arcwalk/curve.h>
#include <arcwalk/properties/oracle.h>

namespace arcwalk::properties::detail {

/// What a failure points at: two places, or with `from` two directions there.
struct Marks {
    oracle::Point expected;
    oracle::Point actual;
    std::optional<oracle::Point> from{};
};

/// An SVG of a finite curve, seen along whichever axis it spreads over least.
std::string picture(const Curve3& curve, const std::optional<Marks>& marks);

}  // namespace arcwalk::properties::detail
