#include <algorithm>
#include <cmath>

#include "laws/follower/kind.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties {
namespace {

using namespace detail;
using namespace std::chrono_literals;

double secondsOf(nanoseconds time) { return std::chrono::duration<double>(time).count(); }
double lengthOf(const Curve3& curve) { return oracle::Path(curve).length(); }

nanoseconds nearestFrame(const Traits& traits, nanoseconds time) {
    return std::max(std::min({time, traits.maxPeriod, nanoseconds{10s}}), traits.minPeriod);
}

nanoseconds anyFrame(Entropy& entropy, const Traits& traits) {
    return nearestFrame(traits, anyProfile(entropy, traits).tickPeriod());
}

// Mostly well above the tolerance in size, or it could not show where a follower is.
Curve3 anyRoute(Entropy& entropy, const Subject& subject) {
    Subject joined = outlineOf(subject);
    joined.traits.gaps = joined.traits.emptyPaths = false;
    if (entropy.oneIn(30)) return pointCurve(entropy, joined);
    Curve3 curve;
    for (int tries = 0;
         tries < 3 && (tries == 0 || lengthOf(curve) < 40 * subject.traits.tolerance); ++tries)
        curve = entropy.oneIn(3) ? wholeCurve(entropy, joined) : anyCurve(entropy, joined);
    curve.closed = curve.closed && !subject.takesWaypoints;  // It still ends where it began.
    return curve;
}

// Evenly spaced waypoints on a line, or now and then all in one place.
Curve3 straightRoute(Entropy& entropy, const Subject& subject, std::size_t mostLegs) {
    const Traits& traits = subject.traits;
    const std::size_t legs =
        std::max(std::min<std::size_t>(1 + entropy.upTo(mostLegs - 1), traits.maxSegments),
                 subject.takesWaypoints ? fewestWaypoints(traits, false) - 1 : 1);
    const double wanted = std::max(traits.minScale, entropy.pick({4.0, 16.0, 64.0, 128.0}));
    const double unit = std::exp2(std::floor(
        std::log2(std::min(wanted, largestScale(traits) / 4 / static_cast<double>(legs)))));
    const Vec3 way = entropy.oneIn(30)
                         ? Vec3{}
                         : entropy.pick<Vec3>({{4, 0}, {0, 3}, {-4, 0}, {3, 4}, {1, -2}, {0, -1}});
    std::vector<Vec3> points(legs + 1);
    for (std::size_t i = 1; i <= legs; ++i)
        points[i] = points[i - 1] + way * static_cast<float>(unit);
    return polylineOf(points, false);
}

Case followed(Curve3 curve, Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    const double measured = lengthOf(curve);
    const double length = measured > 0 ? measured : 1;
    const double leg = lengthOf({{curve.segments[0]}});
    const nanoseconds frame = anyFrame(entropy, traits);
    const auto speed = [&] {
        if (entropy.oneIn(12)) return 0.0f;
        const double whole = entropy.between(1, 12);
        const double any = entropy.unit();
        const double sign = traits.negatives && entropy.oneIn(6) ? -1 : 1;
        const double step =
            entropy.pick({length / whole, length * any / 4, length * any / 32,
                          leg > 0 ? leg / whole : length, length * whole * any / 2});
        return nearestSpeed(traits, sign * step / secondsOf(frame));
    };
    Case c{.curve = std::move(curve), .pacing = PathPacing::speed(speed())};
    c.ends = oneOf(entropy, traits.ends, Ends::Bounce);
    for (int i = entropy.between(1, 4); i > 0; --i) {
        const nanoseconds unsteady{
            static_cast<std::int64_t>(3 * entropy.unit() * static_cast<double>(frame.count()))};
        const nanoseconds time = entropy.oneIn(3) ? nearestFrame(traits, unsteady) : frame;
        const int times = entropy.oneIn(3) ? 1 : entropy.between(1, entropy.oneIn(4) ? 60 : 12);
        c.steps.push_back({entropy.oneIn(16) ? 0ns : time, static_cast<std::uint32_t>(times)});
        if (i > 1 && subject.capabilities.has(Capability::SetSpeed) && entropy.oneIn(2))
            c.steps.push_back({.speed = speed()});
    }
    return c;
}

}  // namespace

Case followerCase(Entropy& entropy, const Subject& subject) {
    return followed(anyRoute(entropy, subject), entropy, subject);
}

Case detail::knownFollowerCase(Entropy& entropy, const Subject& subject) {
    if (!subject.takesWaypoints || subject.traits.shape != Shape::Unspecified)
        return followerCase(entropy, subject);
    return followed(straightRoute(entropy, subject, 4), entropy, subject);
}

Case detail::glideCase(Entropy& entropy, const Subject& subject) {
    Case c{.curve = anyRoute(entropy, subject)};
    c.ends = oneOf(entropy, subject.traits.ends, Ends::Bounce);
    const nanoseconds frame = anyFrame(entropy, subject.traits);
    c.pacing.pxPerSecond = nearestSpeed(subject.traits, lengthOf(c.curve) / 200 / secondsOf(frame));
    if (entropy.oneIn(2))
        c.steps.push_back({frame, static_cast<std::uint32_t>(entropy.between(1, 100))});
    c.steps.push_back({frame, 24});
    return c;
}

Case detail::marathonCase(Entropy& entropy, const Subject& subject) {
    const Traits& traits = subject.traits;
    Case c{.curve = straightRoute(entropy, subject, 1)};
    const bool mayWrap =
        traits.ends.has(Ends::Wrap) && (!traits.walksClosingLeg || !traits.ends.has(Ends::Bounce));
    c.ends =
        mayWrap && (!traits.ends.has(Ends::Bounce) || entropy.oneIn(2)) ? Ends::Wrap : Ends::Bounce;
    const nanoseconds frame =
        nearestFrame(traits, entropy.pick<nanoseconds>({4ms, 7ms, 16'666'667ns}));
    c.pacing.pxPerSecond =
        nearestSpeed(traits, lengthOf(c.curve) / entropy.between(30, 90) / secondsOf(frame));
    // The hours go by in the longest steps that it takes, and only now and then, to be quick.
    const nanoseconds stride = nearestFrame(traits, 100ms);
    const double most = std::max(
        (secondsOf(std::min(traits.maxTime, {2h})) - 60 * secondsOf(frame)) / secondsOf(stride),
        1.0);
    const double share = entropy.oneIn(24) ? 1 - entropy.unit() / 4 : entropy.unit() / 200;
    c.steps = {{stride, static_cast<std::uint32_t>(std::clamp(most * share, 1.0, 200'000.0))},
               {frame, 40}};
    return c;
}

}  // namespace arcwalk::properties
