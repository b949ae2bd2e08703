#include "games.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include <arcwalk/frames.h>
#include <arcwalk/mover.h>

using namespace arcwalk;
using namespace std::chrono_literals;
using std::to_string;

constexpr auto tick = 20ms;

// Frost slows a creep from one corner of the road to the next.
Scene towerDefence() {
    const std::array<Vec2, 6> corners{
        {{20, 40}, {130, 40}, {130, 180}, {230, 180}, {230, 70}, {340, 70}}};
    const ArcLengthTable road = Curve::polyline(corners).arcTable();
    Scene scene{"Tower defence: frost slows a creep", {road}};

    Mover creep(road, Ends::Stop);
    creep.setSpeed(95);
    auto time = 0ms;
    for (; !creep.finished(); time += tick) {
        const Stride step = creep.advance(tick);
        if (step.crossings(road.jointDistance(2)) > 0) creep.setSpeed(25);
        if (step.crossings(road.jointDistance(3)) > 0) creep.setSpeed(95);
        if (time % 400ms == 0ms) {
            scene.snapshots.push_back({creep.position(), creep.facing(), creep.speed() < 95});
        }
    }
    scene.outcome = "It reaches the castle after " + to_string(time.count()) + " ms";
    return scene;
}

// Gravity sets a car's speed, and the frames say which way its riders' heads point.
Scene rollerCoaster() {
    const Curve3 rails = Curve3::cubic({20, 40, 0}, {70, 40, 0}, {70, 190, 0}, {170, 190, 0})
                             .cubicTo({270, 190, 0}, {270, 70, 5}, {210, 70, 10})
                             .cubicTo({150, 70, 15}, {150, 190, 20}, {250, 190, 20})
                             .cubicTo({300, 190, 20}, {300, 150, 20}, {340, 150, 20});
    const auto fromTheSide = [](Vec3 v) { return Vec2{v.x, v.y}; };
    Scene scene{"Roller coaster: which way is up", {rails.transformed(fromTheSide).arcTable()}};

    Mover3 car(rails.arcTable());
    const Frames frames(car.table(), {0, -1, 0});
    auto upsideDown = 0ms;
    for (auto time = 0ms; !car.finished(); time += tick) {
        car.setSpeed(std::sqrt(200 * (car.position().y - 20)));
        car.advance(tick);
        const Vec3 up = frames.upAtDistance(car.distance());
        if (up.y > 0) upsideDown += tick;
        if (time % 200ms == 0ms) {
            scene.snapshots.push_back({fromTheSide(car.position()), fromTheSide(up), up.y > 0});
        }
    }
    scene.outcome = "The riders are upside down for " + to_string(upsideDown.count()) + " ms";
    return scene;
}

// A guard walks there and back, and waits a second at each waypoint.
Scene patrol() {
    const std::array<Vec2, 5> waypoints{{{30, 170}, {90, 50}, {180, 150}, {270, 60}, {330, 170}}};
    const ArcLengthTable beat = Curve::throughPoints(waypoints).arcTable();
    Scene scene{"Patrol: there and back, with waits", {beat}};
    std::array<float, waypoints.size()> marks{};
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = beat.jointDistance(i);

    Mover guard(beat, Ends::Bounce);
    guard.setSpeed(60);
    int waits = 0;
    auto wait = 0ns;
    for (auto time = 0ms; guard.laps() == 0; time += tick) {
        for (std::chrono::nanoseconds left = tick; left > 0ns;) {
            const auto waited = std::min(left, wait);
            wait -= waited;
            const Stride step = guard.advanceUntil(left - waited, marks);
            if (step.haltedAt()) {
                wait = 1s;
                ++waits;
            }
            left = step.unspent();
        }
        if (waits >= 4 && time % 500ms == 0ms) {
            scene.snapshots.push_back({guard.position(), guard.facing(), wait > 0ns});
        }
    }
    scene.outcome = "A round has " + to_string(waits) + " waits; this is the way back";
    return scene;
}

// The steward sees only where a car is. Looking just ahead of its progress, he is not fooled where
// the track crosses itself, nor by a car that backs over the line.
Scene race(const ArcLengthTable& track) {
    Scene scene{"Race: progress on a figure of eight", {track}};
    Mover driver(track, Ends::Wrap);
    driver.setSpeed(200);

    float progress = 0;
    int laps = 0;
    for (auto time = 0ms; time < 15s; time += tick) {
        driver.advance(tick);
        const Vec2 car = driver.position() + Vec2{0, 9};  // Off the racing line.
        const float reached = track.closestDistanceWithin(car, progress, progress + 40);
        if (reached < progress) ++laps;
        progress = reached;
        if (laps == 1 && time % 200ms == 0ms) {
            scene.snapshots.push_back({car, driver.facing()});
            scene.snapshots.push_back({track.atDistance(progress), {}, true});
        }
    }
    scene.outcome = "The steward counts " + to_string(laps) + " laps in 15 s";
    return scene;
}

// At the end of the trunk, a train carries the rest of its step onto the line that the switch
// picks.
Scene railway() {
    const ArcLengthTable trunk = Curve::line({20, 150}, {140, 150}).arcTable();
    const ArcLengthTable mainLine = Curve::line({140, 150}, {340, 150}).arcTable();
    const ArcLengthTable siding =
        Curve::cubic({140, 150}, {230, 150}, {220, 60}, {340, 60}).arcTable();
    Scene scene{"Railway: a switch", {trunk, mainLine, siding}};

    for (const bool thrown : {false, true}) {
        Mover train(trunk);
        train.setSpeed(70);
        train.moveTo(thrown ? 17 : 0);
        for (bool pastSwitch = false; !(pastSwitch && train.finished());) {
            scene.snapshots.push_back({train.position(), train.facing(), thrown});
            const float leftover = train.advance(500ms).leftover();
            if (leftover > 0 && !pastSwitch) {
                train.repath(thrown ? siding : mainLine);
                train.moveTo(0);
                train.advanceBy(leftover);
                pastSwitch = true;
            }
        }
        scene.outcome += thrown ? ", the next " : "One train takes ";
        scene.outcome += train.position() == Vec2{340, 60} ? "the siding" : "the main line";
    }
    return scene;
}
