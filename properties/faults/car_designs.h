// Sound followers of graphs as games write them. Each declares what it does.
#pragma once

#include <vector>

#include "follower_designs.h"
#include "plain_car.h"

namespace arcwalk::faults::designs {

struct BlendedCar : FixedStep<PlainCar> {
    using FixedStep::FixedStep;
    Vec2 position() const {
        return lerp(before, PlainCar::position(), static_cast<float>(banked / 0.02));
    }
};

// It stands for half a second at each node, and then gathers speed.
struct Bus : Declaring<hasItsOwnPace, PlainCar> {
    using Declaring::Declaring;

    double since = 0.5;
    double banked = 0;
    std::vector<std::size_t> stops;

    void update(double seconds) {
        stops.clear();
        for (banked += seconds; banked >= 0.0005; banked -= 0.0005) {
            since += 0.0005;
            PlainCar::update(0.0005 * std::clamp(4 * (since - 0.5), 0.0, 1.0));
            if (PlainCar::reached().empty()) continue;
            stops.push_back(PlainCar::reached()[0]);
            since = 0;
        }
    }
    std::vector<std::size_t> reached() const { return stops; }
};

inline void cutsBySix(Traits& t) { t.cornerRadius = 6; }

// It chooses when it comes within 6 of a node, and heads straight for the next.
struct CutsCorners {
    using Point = Vec2;
    static Traits traits() { return Declaring<cutsBySix, PlainCar>::traits(); }

    std::span<const Vec2> nodes;
    std::span<const Way> ways;
    float speed;
    properties::Entropy random;
    Vec2 at = nodes[0];
    Vec2 heading{1, 0};
    std::size_t next = 0;
    bool rests = false;

    CutsCorners(std::span<const Vec2> places, std::span<const Way> roads, float pace,
                std::uint64_t seed)
        : nodes(places), ways(roads), speed(pace), random(seed) {}

    void update(double seconds) {
        for (float left = speed * static_cast<float>(seconds); !rests;) {
            if (const float gap = sizeOf(nodes[next] - at); gap > 6) {
                if (left > 0) heading = (nodes[next] - at) / gap;
                at += heading * std::min(left, gap - 6);
                left -= gap - 6;
                if (left < 0) return;
            }
            std::vector<std::size_t> targets;
            for (const Way& way : ways) {
                if (way.from == next) targets.push_back(way.to);
            }
            rests = targets.empty();
            if (!rests) next = targets[random.upTo(targets.size() - 1)];
        }
    }
    Vec2 position() const { return at; }
    Vec2 facing() const { return heading; }
    bool finished() const { return rests; }
};

inline std::vector<properties::Subject> carDesigns() {
    const auto with = [](const char* name, void (*edit)(Traits&), CarDesign design = {}) {
        properties::Subject subject = carSubject(name, design);
        edit(subject.traits);
        return subject;
    };
    constexpr CarDesign shared{.source = CarDesign::Source::Shared};
    return {
        carSubject<FixedStep<PlainCar>>("FixedStep", shared),
        carSubject<BlendedCar>("Blended"),
        carSubject<WholePixels<PlainCar>>("WholePixels", shared),
        carSubject<TurnsSlowly<PlainCar>>("TurnsSlowly"),
        carSubject<Pauses<PlainCar>>("Pauses", shared),
        carSubject<Bus>("Bus", shared),
        carSubject<CutsCorners>("CutsCorners", {.turnsBack = TurnsBack::Freely}),
        carSubject("FixedSource", {.choice = Choice::Weighted, .source = CarDesign::Source::Fixed}),
        with("OnTiles", hasAGrid, {.turnsBack = TurnsBack::Never, .oneWays = false}),
        with("InMetres", isInMetres),
        with("LeftOrRight", [](Traits& t) { t.maxWays = 2; }),
        with("OneWayOut", [](Traits& t) { t.maxWays = 1; }),
        with("OneTickAnUpdate", hasOneFrame),
        with("Slow",
             [](Traits& t) {
                 t.maxSpeed = 15;
                 t.minPeriod = t.maxPeriod = 10ms;
             }),
        with("Fine",
             [](Traits& t) {
                 t.tolerance = 0.01;
                 t.relativeTolerance = 1e-6;
                 t.maxWays = 8;
             }),
    };
}

}  // namespace arcwalk::faults::designs
