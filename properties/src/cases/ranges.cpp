#include "cases/ranges.h"

#include <algorithm>
#include <cmath>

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

Traits Traits::inMetres() const {
    Traits metres = *this;
    for (double* distance : {&metres.tolerance, &metres.lengthSlack, &metres.maxTravel,
                             &metres.minScale, &metres.maxCoordinate, &metres.minSpeed,
                             &metres.maxSpeed, &metres.cornerRadius, &metres.minLeg, &metres.grid})
        *distance /= 100;
    for (std::vector<Vec3>& route : metres.routes) {
        for (Vec3& waypoint : route) waypoint = waypoint / 100;
    }
    return metres;
}

namespace detail {
namespace {

// Cuts a range down to its part within another, or else to its nearer end.
template <class T>
void narrow(T& least, T& most, T otherLeast, T otherMost) {
    most = std::min(most, std::max(otherMost, least));
    least = std::max(least, std::min(otherLeast, most));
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
            .takesWaypoints = subject.takesWaypoints || subject.traits.shape != Shape::Unspecified};
}

std::size_t fewestWaypoints(const Traits& traits, bool closed) {
    const std::size_t byRule = !closed && traits.openEnds == OpenEnds::Handles ? 4 : 2;
    return std::max({byRule, traits.minWaypoints, closed ? traits.minClosedWaypoints : 0});
}

double smallestScale(const Traits& traits) { return traits.minScale > 0 ? traits.minScale : 1e-6; }

double largestScale(const Traits& traits) {
    return std::isfinite(static_cast<float>(traits.maxCoordinate)) ? traits.maxCoordinate : 1e12;
}

}  // namespace detail
}  // namespace arcwalk::properties
