#include "cases/ranges.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcwalk::properties {

using namespace std::chrono_literals;

Traits everyday() {
    return {.tolerance = 0.5,
            .relativeTolerance = 1e-3,
            .lengthTolerance = 1e-3,
            .lengthSlack = 0.5,
            .facingTolerance = 0.1,
            .maxCoordinate = 2000,
            .corner = Corner::Unspecified,
            .exactLaps = false,
            .exact = false,
            .paceTolerance = 1e-3,
            .minSpeed = 5,
            .maxSpeed = 2000,
            .negatives = false,
            .minPeriod = 4ms,
            .maxPeriod = 100ms,
            .maxDuration = 10min,
            .maxTime = 2h,
            .maxLoops = 1000,
            .openEnds = OpenEnds::Unspecified,
            .onChange = OnChange::Unspecified,
            .maxUnevenness = 1.5};
}

namespace detail {
namespace {

// Cuts a range down to its part within another, or else to its nearer end.
template <class T>
void narrow(T& least, T& most, T otherLeast, T otherMost) {
    most = std::min(most, std::max(otherMost, least));
    least = std::max(least, std::min(otherLeast, most));
}

template <class Kind>
bool isEmpty(Flags<Kind> kinds, Kind last) {
    for (int i = 0; i <= static_cast<int>(last); ++i) {
        if (kinds.has(static_cast<Kind>(i))) return false;
    }
    return true;
}

}  // namespace

const Traits& ordinary() {
    static const Traits traits = [] {
        Traits wider = everyday();
        wider.minSpeed = 0.001;
        wider.maxSpeed = 10'000;
        wider.minPeriod = 1ms;
        wider.maxPeriod = 1s;
        wider.maxDuration = wider.maxTime = 24h;
        return wider;
    }();
    return traits;
}

Traits narrowed(Traits traits) {
    const Traits& usual = ordinary();
    narrow(traits.minScale, traits.maxCoordinate, usual.minScale, usual.maxCoordinate);
    narrow(traits.minSpeed, traits.maxSpeed, usual.minSpeed, usual.maxSpeed);
    narrow(traits.minPeriod, traits.maxPeriod, usual.minPeriod, usual.maxPeriod);
    traits.maxSegments = std::min(traits.maxSegments, usual.maxSegments);
    traits.maxTicks = std::min<std::uint64_t>(traits.maxTicks, 1000);
    traits.maxDuration = std::min(traits.maxDuration, usual.maxDuration);
    traits.maxLoops = std::min(traits.maxLoops, usual.maxLoops);
    return traits;
}

std::uint64_t mostTicks(const Traits& traits, const TimingProfile& profile) {
    if (traits.maxTime == std::chrono::nanoseconds::max()) return traits.maxTicks;
    return std::min<std::uint64_t>(traits.maxTicks, traits.maxTime / profile.tickPeriod());
}

bool takesHugeTicks(const Traits& traits) {
    return mostTicks(traits, {TickPeriodNs{std::min(traits.maxPeriod, {1s}).count()}}) > UINT32_MAX;
}

bool isInRange(const Traits& traits, float speed) {
    return speed == 0 || (std::abs(speed) >= static_cast<float>(traits.minSpeed) &&
                          std::abs(speed) <= static_cast<float>(traits.maxSpeed));
}

Subject outlineOf(const Subject& subject) {
    return {.kind = subject.kind,
            .dimensions = subject.dimensions,
            .traits = subject.traits,
            .capabilities = subject.capabilities,
            .takesWaypoints = subject.takesWaypoints};
}

std::size_t fewestWaypoints(const Traits& traits, bool closed) {
    const std::size_t byRule = !closed && traits.openEnds == OpenEnds::Handles ? 4 : 2;
    return std::max({byRule, traits.minWaypoints, closed ? traits.minClosedWaypoints : 0});
}

double smallestScale(const Traits& traits) { return traits.minScale > 0 ? traits.minScale : 1e-6; }

double largestScale(const Traits& traits) {
    return std::isfinite(static_cast<float>(traits.maxCoordinate)) ? traits.maxCoordinate : 1e12;
}

std::optional<std::string> problemWithRanges(const Subject& subject) {
    const Traits& t = subject.traits;
    const bool isCatmullRom = subject.takesWaypoints && t.shape == Shape::CatmullRom;
    const bool walks = subject.kind == Kind::Walker;
    const std::initializer_list<std::pair<bool, const char*>> needs{
        {t.tolerance >= 0, "tolerance must be 0 or more"},
        {t.smallCurveTolerance >= 0, "smallCurveTolerance must be 0 or more"},
        {t.relativeTolerance >= 0, "relativeTolerance must be 0 or more"},
        {t.lengthTolerance >= 0, "lengthTolerance must be 0 or more"},
        {t.lengthSlack >= 0, "lengthSlack must be 0 or more"},
        {t.facingTolerance >= 0, "facingTolerance must be 0 or more"},
        {t.paceTolerance >= 0 && t.paceTolerance < 1, "paceTolerance must be from 0 to under 1"},
        {t.maxTravel > 0, "maxTravel must be above 0"},
        {t.minScale >= 0 && std::isfinite(t.minScale), "minScale must be finite, and 0 or more"},
        {t.maxCoordinate > 0, "maxCoordinate must be above 0"},
        {t.maxDegree >= CurveDegree::Linear && t.maxDegree <= CurveDegree::Cubic,
         "maxDegree must be Linear, Quadratic or Cubic"},
        {t.maxSegments > 0, "maxSegments must be 1 or more; for no limit, use SIZE_MAX"},
        {!walks || !isEmpty(t.pacings, PathPacing::Kind::DistanceTween), "pacings must hold one"},
        {!walks || !isEmpty(t.modes, PlaybackMode::Kind::PlayForDuration), "modes must hold one"},
        {t.maxTicks > 0 || !(walks || subject.capabilities.has(Capability::Follower)),
         "maxTicks must be 1 or more; for no limit, use UINT64_MAX"},
        {t.maxSpeed > 0, "maxSpeed must be above 0"},
        {t.minSpeed >= 0 && t.minSpeed <= t.maxSpeed && std::isfinite(t.minSpeed),
         "minSpeed must be from 0 to maxSpeed"},
        {t.minPeriod >= 1ns && t.minPeriod <= t.maxPeriod,
         "minPeriod must be from 1 ns to maxPeriod"},
        {t.maxTime >= t.maxPeriod || t.maxTime >= std::max(t.minPeriod, {1s}),
         "maxTime must be at least a tick, or a second"},
        {t.maxDuration > 0ns, "maxDuration must be above 0"},
        {t.maxUnevenness > 1, "maxUnevenness must be above 1"},
        {subject.kind != Kind::Follower || !isEmpty(t.ends, Ends::Bounce), "ends must hold one"},
        {!subject.takesWaypoints || t.maxSegments + 1 >= fewestWaypoints(t, false) ||
             t.maxSegments == SIZE_MAX,
         "maxSegments must allow the fewest waypoints"},
        {t.alpha >= 0 && t.alpha <= 1, "alpha must be from 0 to 1"},
        {!isCatmullRom || t.openEnds != OpenEnds::Unspecified,
         "openEnds must be declared with the shape CatmullRom"},
        {!isCatmullRom || t.openEnds != OpenEnds::Repeated || t.alpha == 0,
         "shape must be Unspecified for repeated ends with alpha above 0, where no one curve is "
         "right"},
        {t.maxLoops > 0, "maxLoops must be 1 or more"},
        {std::max(t.minWaypoints, t.minClosedWaypoints) <= 64,
         "minWaypoints and minClosedWaypoints must be 64 or less"}};
    for (const auto& [met, need] : needs) {
        if (!met) return std::string("the adapter's Traits::") + need;
    }
    return std::nullopt;
}

}  // namespace detail
}  // namespace arcwalk::properties
