#include "timing/course.h"

#include <algorithm>
#include <cmath>

#include "laws/follower/kind.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

constexpr double framesALeg = 16;
// Of the length, so that a coarse table too is asked within its own.
constexpr double share = 0.95;

nanoseconds frameOf(const Traits& traits) {
    return std::clamp(TimingProfile::Hz60.tickPeriod(), traits.minPeriod, traits.maxPeriod);
}

// A follower that need not stop need not be built again for each pass.
Case withEndsAndMode(const Traits& traits, const Case& path) {
    Case c{.curve = path.curve, .mode = {Mode::Single, 1, traits.maxDuration}};
    for (const Ends ends : {Ends::Bounce, Ends::Wrap})
        c.ends = traits.ends.has(ends) ? ends : c.ends;
    for (const Mode kind :
         {Mode::PlayForDuration, Mode::LoopNTimes, Mode::Single, Mode::LoopIndefinitely})
        c.mode.kind = traits.modes.has(kind) ? kind : c.mode.kind;
    c.profile = {TickPeriodNs{frameOf(traits).count()}};
    return c;
}

}  // namespace

Course::Course(const Subject& subject, const Case& path)
    : given(withEndsAndMode(subject.traits, path)),
      curve(trueShapeOf(subject, given).value_or(TrueShape{given.curve}).curve) {
    const Traits& traits = subject.traits;
    const nanoseconds frame = given.profile.tickPeriod();
    const double wanted = path.pacing.pxPerSecond;
    const float speed =
        nearestSpeed(traits, wanted > 0 ? wanted : leg / framesALeg / secondsOf(frame));
    given.pacing = PathPacing::speed(speed);
    const double reach = share * truth.length();
    const auto most = std::min<std::uint64_t>(mostTicks(traits, given.profile), 1U << 20U);
    frames = static_cast<std::uint64_t>(
        std::max(std::min(reach / speed / secondsOf(frame), static_cast<double>(most)), 1.0));
    const auto timed = std::min<std::int64_t>(frames, traits.maxDuration / frame);
    duration = 2 * frame * std::max<std::int64_t>(timed / 2, 1);
    tween = Tween<float>::of(0, static_cast<float>(reach / 2), duration / 2)
                .then(static_cast<float>(reach), duration / 2);
    // So many that a branch predictor cannot learn them.
    for (Entropy entropy(2); distances.size() < 16'384;) {
        distances.push_back(static_cast<float>(reach * entropy.unit()));
        ticks.push_back(entropy.upTo(frames - 1));
    }
}

Case tangle(const Subject& subject, std::size_t segments) {
    const Traits& traits = subject.traits;
    const double atItsSpeed = 2 * framesALeg * traits.maxSpeed * secondsOf(frameOf(traits));
    const double least = std::max({traits.minLeg, traits.grid, traits.minScale});
    const double box =
        std::min(std::max(std::min(500.0, atItsSpeed), 4 * least), traits.maxCoordinate);
    Entropy entropy(1);
    const auto coordinate = [&] {
        const double x = box * (entropy.unit() - 0.5);
        return static_cast<float>(traits.grid > 0 ? x - std::fmod(x, traits.grid) : x);
    };
    std::vector<Vec3> points(1);
    for (int tries = 0; points.size() <= segments; ++tries) {
        Vec3 next = points.back();
        const std::array axes{&next.x, &next.y, &next.z};
        for (int axis = 0; axis < subject.dimensions; ++axis) {
            if (traits.grid == 0 || axis == std::ssize(points) % subject.dimensions)
                *axes.at(axis) = coordinate();
        }
        const auto isClear = [&](std::size_t back) {
            return oracle::distance(next, points[points.size() - std::min(back, points.size())]) >=
                   std::max(box / 16, traits.minLeg);
        };
        if (tries < 1000 && !(isClear(1) && isClear(2))) continue;
        points.push_back(next);
        tries = 0;
    }
    const bool isStraight =
        subject.takesWaypoints || traits.maxDegree != CurveDegree::Cubic || traits.grid > 0;
    return {.curve = isStraight ? polylineOf(points, false) : Curve3::throughPoints(points)};
}

}  // namespace arcwalk::properties::detail
