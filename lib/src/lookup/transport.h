// Carrying an up vector along a curve without twisting it.
#pragma once

#include <algorithm>
#include <utility>

#include "lookup/segment_tree.h"

namespace arcwalk::detail {

/// Two unit vectors at right angles.
struct Attitude {
    Point facing;
    Point up;

    /// After the least rotation that gives it another facing. At a fold, that is about up itself.
    Attitude turnedTo(Point next) const {
        const Point between = facing + next;
        const double size = dot(between, between);
        const Point turned = size > 1e-18 ? up - between * (2 * dot(up, between) / size) : up;
        return {next, unit(turned - next * dot(turned, next))};
    }

    /// After following a segment from one parameter to a later one, with no stop between them.
    Attitude along(const Bezier& bezier, double from, double to) const {
        const double middle = (from + to) / 2;
        const Point halfway = bezier.heading(middle);
        const Attitude inOne = turnedTo(bezier.heading(to));
        if (to - from < 1e-9) return inOne;
        // Under 8 degrees a half, the difference between one turn and two is a fair error estimate.
        if (std::min(dot(facing, halfway), dot(halfway, inOne.facing)) > 0.99) {
            // Each halving of the turns leaves a quarter of the twist, so extrapolate to none.
            const Attitude inTwo = turnedTo(halfway).turnedTo(inOne.facing);
            const Point gain = inTwo.up - inOne.up;
            if (norm(gain) < 1e-5) return {inTwo.facing, unit(inTwo.up + gain / 3)};
        }
        return along(bezier, from, middle).along(bezier, middle, to);
    }

    /// After following a path from one spot to a later one.
    Attitude along(const SegmentTree<Vec3>& segments, Spot from, Spot to) const {
        Attitude now = *this;
        for (; from <= to; from = {from.segment + 1, 0}) {
            const Bezier bezier = segments[from.segment];
            if (bezier.isPoint()) continue;
            if (from.t == 0) now = now.turnedTo(bezier.heading(0));
            for (const double stop : bezier.stops()) {
                const double t = from.segment == to.segment ? std::min(stop, to.t) : stop;
                if (t > from.t) now = now.along(bezier, std::exchange(from.t, t), t);
            }
        }
        return now;
    }
};

}  // namespace arcwalk::detail
