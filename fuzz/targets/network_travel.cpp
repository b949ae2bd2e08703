#include <algorithm>
#include <chrono>
#include <limits>
#include <set>
#include <utility>
#include <vector>

#include <arcwalk/rom/network_walker.h>

#include "network_model.h"
#include "require.h"

namespace arcwalk::fuzz {
namespace {

using namespace rom;
using detail::Choices;

void requireRoute(const Network& network, const Itinerary& itinerary, const Route& way) {
    Random random{itinerary.seed};
    Branch branch{itinerary.direction, noLink, itinerary.pathIndex};
    std::set<std::pair<ObjectId, ObjectId>> taken;
    REQUIRE(way.points.at(0) == itinerary.start);
    for (std::size_t i = 0; i + 1 < way.points.size(); ++i) {
        const CurvePoint& from = *network.find(way.points[i]);
        const CurvePoint& to = *network.find(way.points[i + 1]);
        REQUIRE(*nextPoint(from, branch, random) == to.id && taken.emplace(from.id, to.id).second);
        const Vec3 start = way.curve.segments.at(i).p0;
        REQUIRE(isFinite(to.position) && isFinite(start));
        REQUIRE(start == from.position ||
                (itinerary.shape == LinkShape::ByType && typeName(from.type) == "Camera"));
        if (itinerary.leaveOutPrevious) branch.cameFrom = from.id;
    }
    const ObjectId last = way.points.back();
    const ObjectId link = *nextPoint(*network.find(last), branch, random);
    const CurvePoint* target = network.find(link);
    switch (way.stop) {
    case StopReason::EndOfPath: return REQUIRE(link == noLink);
    case StopReason::DanglingLink: return REQUIRE(link != noLink && target == nullptr);
    case StopReason::NonFiniteLink:
        return REQUIRE(target != nullptr && !isFinite(target->position));
    default: return REQUIRE(way.stop == StopReason::Loop && taken.contains({last, link}));
    }
}

void requireSound(const NetworkSample& sample) {
    REQUIRE(isFinite(sample.position) && std::isfinite(sample.distance));
    const float size = std::hypot(sample.facing.x, sample.facing.y, sample.facing.z);
    REQUIRE(size == 0.0f || std::abs(size - 1.0f) < 1e-5f);
}

void requireWalk(NetworkWalker stepper, const Route& way, Choices& choices) {
    NetworkWalker leaper = stepper;
    std::vector<Arrival> arrivals;
    std::uint64_t total = 0;
    bool done = true;
    for (int step = 0; step < 4 && done; ++step) {
        const auto ticks = choices.pick<std::uint64_t>(
            {0, 1, 7, 60, choices.byte(), choices.oneIn(16) ? 1ULL << 61U : 600});
        const double before = stepper.sample().distance;
        const Progress progress = stepper.advance(ticks);
        total += ticks;
        done = progress.done;
        REQUIRE(progress.arrivals.size() <= NetworkWalker::maxArrivals);
        arrivals.insert(arrivals.end(), progress.arrivals.begin(), progress.arrivals.end());
        requireSound(stepper.sample());
        REQUIRE(stepper.sample().distance >= before);
    }
    REQUIRE(std::ranges::is_sorted(arrivals, {}, &Arrival::tick));
    REQUIRE(arrivals.empty() || arrivals.back().tick <= total);
    REQUIRE(way.stop == StopReason::Loop || arrivals.size() < way.points.size());
    for (std::size_t i = 0; i < std::min(arrivals.size(), way.points.size() - 1); ++i) {
        REQUIRE(arrivals[i].id == way.points[i + 1]);
    }

    const Progress leap = leaper.advance(total);
    if (leap.done) return REQUIRE(leap.arrivals == arrivals && leaper.sample() == stepper.sample());
    arrivals.resize(NetworkWalker::maxArrivals);
    REQUIRE(leap.arrivals == arrivals);
}

}  // namespace

Itinerary someItinerary(const Network& network, Choices& choices) {
    const std::span<const CurvePoint> points = network.points();
    return {.start = points.empty() ? 0 : choices.element(points).id,
            .direction = choices.pick({Direction::Forward, Direction::Backward}),
            .pathIndex = choices.pick({0, 0, 0, 1, 2, 9, randomPath, randomPath, -2}),
            .seed = choices.word(),
            .leaveOutPrevious = !choices.oneIn(3),
            .shape = choices.pick(
                {LinkShape::Linear, LinkShape::Hermite, LinkShape::ByType, LinkShape::ByType})};
}

void requireTravel(const Network& network, Choices& choices) {
    using namespace std::chrono_literals;
    using Limits = std::numeric_limits<float>;
    const Itinerary itinerary = someItinerary(network, choices);
    const CurvePoint* start = network.find(itinerary.start);
    const Result<Route> way = route(network, itinerary);
    REQUIRE(static_cast<bool>(way) ==
            (start != nullptr && isFinite(start->position) && itinerary.pathIndex >= randomPath));
    if (way) requireRoute(network, itinerary, *way);

    const float speed =
        choices.oneIn(4)
            ? choices.pick({0.0f, Limits::denorm_min(), Limits::max(), -1.0f, Limits::infinity()})
            : choices.byte();
    const auto period =
        choices.oneIn(4) ? choices.pick<std::chrono::nanoseconds>({0ns, 1ns, 1000s, 1001s}) : 20ms;
    const auto walker =
        NetworkWalker::start(network, itinerary, speed, {TickPeriodNs{period.count()}});
    REQUIRE(static_cast<bool>(walker) ==
            (way && speed >= 0.0f && std::isfinite(speed) && period > 0ns && period <= 1000s));
    if (walker) requireWalk(*walker, *way, choices);
}

void requireSpline(const Network& network, Choices& choices) {
    std::vector<Vec3> values;
    for (const CurvePoint& point : network.points()) values.push_back(point.position);
    const SplineForm form = choices.pick(
        {SplineForm::Bezier, SplineForm::Hermite, SplineForm::CatmullRom, SplineForm::BSpline});
    const bool grouped = form == SplineForm::Bezier || form == SplineForm::Hermite;
    const Result<Curve3> curve = splineCurve(form, values);
    if (values.size() < 4 || (grouped && values.size() % 4 != 0)) return REQUIRE(!curve);
    REQUIRE(curve && curve->segments.size() == (grouped ? values.size() / 4 : values.size() - 3));
    if (grouped || !std::ranges::all_of(values, isFinite)) return;
    for (std::size_t i = 1; i < curve->segments.size(); ++i) {
        REQUIRE(curve->segments[i - 1].p3 == curve->segments[i].p0);
    }
}

}  // namespace arcwalk::fuzz
