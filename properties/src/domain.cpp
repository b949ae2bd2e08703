#include "domain.h"

#include <algorithm>
#include <cmath>

#include "curves.h"

namespace arcwalk::properties::detail {
namespace {

bool admitsPoint(const Subject& subject, Vec3 point) {
    if (subject.dimensions == 2 && point.z != 0) return false;
    if (!isFinite(point)) return subject.traits.nonFinite;
    return largestCoordinate(point) <= static_cast<float>(subject.traits.maxCoordinate);
}

bool admitsWalk(const Subject& subject, const Case& input) {
    const Traits& traits = subject.traits;
    if (input.ticks.empty() && input.script.empty()) return true;
    const auto admitsValue = [&](float value) { return traits.nonFinite || std::isfinite(value); };
    if (input.tween &&
        !(admitsValue(input.tween->from) &&
          std::ranges::all_of(input.tween->segments, admitsValue, &TweenSegment<float>::to))) {
        return false;
    }
    return traits.pacings.has(input.pacing.kind) && traits.modes.has(input.mode.kind) &&
           admitsValue(input.pacing.pxPerSecond) && input.profile.tickPeriod().count() > 0 &&
           std::ranges::all_of(input.ticks,
                               [&](std::uint64_t ticks) { return ticks <= traits.maxTicks; }) &&
           std::ranges::all_of(input.script,
                               [&](const Command& command) { return admits(subject, command); });
}

}  // namespace

bool admits(const Subject& subject, const Curve3& curve) {
    const Traits& traits = subject.traits;
    if (curve.count() > traits.maxSegments || (!traits.gaps && hasGaps(curve))) return false;
    if (curve.empty()) return traits.emptyPaths;
    if (curve.closed && curve.segments.front().p0 != curve.segments.back().end()) return false;
    return std::ranges::all_of(curve.segments, [&](const CurveSegment3& segment) {
        return segment.degree <= traits.maxDegree &&
               std::ranges::all_of(pointsOf(segment),
                                   [&](Vec3 p) { return admitsPoint(subject, p); });
    });
}

bool admits(const Subject& subject, const Command& command) {
    const Capabilities can = subject.capabilities;
    switch (command.kind) {
    case Command::Kind::Advance:
        return subject.traits.modes.has(command.mode.kind) &&
               command.ticks <= subject.traits.maxTicks;
    case Command::Kind::Play:
    case Command::Kind::Pause: return can.has(Capability::Pause);
    case Command::Kind::Stop: return can.has(Capability::Stop);
    case Command::Kind::Restart: return can.has(Capability::Restart);
    case Command::Kind::Seek: return can.has(Capability::Seek);
    case Command::Kind::Copy: return can.has(Capability::Copy);
    case Command::Kind::EmptyPath: return can.has(Capability::Repath) && subject.traits.emptyPaths;
    default: return can.has(Capability::Repath);
    }
}

bool admits(const Subject& subject, const Case& input) {
    const Traits& traits = subject.traits;
    if (subject.kind == Kind::BranchPicker) {
        return (traits.backwardTravel || input.itinerary.direction == rom::Direction::Forward) &&
               input.itinerary.pathIndex >= (traits.randomBranches ? rom::randomPath : 0);
    }
    // A law that needs a path asks again about an empty curve, which here may just be unused.
    return (input.curve.empty() || admits(subject, input.curve)) && admitsWalk(subject, input) &&
           (input.alpha == 0 || (traits.splineAlpha && input.alpha > 0 && input.alpha <= 1)) &&
           std::ranges::all_of(input.fractions, [](float f) { return f >= 0 && f <= 1; }) &&
           std::ranges::all_of(input.points,
                               [&](Vec3 p) { return isFinite(p) && admitsPoint(subject, p); });
}

}  // namespace arcwalk::properties::detail
