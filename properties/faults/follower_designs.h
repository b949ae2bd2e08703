// Sound followers as games write them. Each declares the one trait that says what it does.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include <arcwalk/properties/traits.h>

#include "plain_follower.h"

namespace arcwalk::faults::designs {

using namespace std::chrono_literals;
using properties::Traits;
using Plain = PlainFollower<double>;

/// A follower with one more trait.
template <void (*Declare)(Traits&), class Base = Plain>
struct Declaring : Base {
    using Base::Base;
    static Traits traits() {
        Traits traits = Base::traits();
        Declare(traits);
        return traits;
    }
};

inline void lags(Traits& t) { t.lag = 20ms; }
inline void neverWraps(Traits& t) { t.ends = {Ends::Stop, Ends::Bounce}; }
inline void onlyStops(Traits& t) { t.ends = {Ends::Stop}; }
inline void hasOneFrame(Traits& t) { t.minPeriod = t.maxPeriod = 20ms; }
inline void hasShortFrames(Traits& t) { t.maxPeriod = 50ms; }
inline void isCoarse(Traits& t) { t.tolerance = 1; }
inline void hasATurnRate(Traits& t) { t.turnRate = 5; }
inline void hasItsOwnPace(Traits& t) { t.pace = Traits::Pace::AtMost; }
inline void waits(Traits& t) { t.waits = true; }
inline void pauses(Traits& t) { t.pauses = true; }
inline void hasAMinLeg(Traits& t) { t.minLeg = 1; }
inline void isInMetres(Traits& t) { t = t.inMetres(); }
inline void closesItsLap(Traits& t) { t.walksClosingLeg = true; }

inline float sizeOf(Vec2 v) { return std::hypot(v.x, v.y); }
inline float sizeOf(Vec3 v) { return std::hypot(v.x, v.y, v.z); }

// It runs 50 ticks a second, and keeps the time that is left over.
template <class Base = Plain>
struct FixedStep : Declaring<lags, Base> {
    using Declaring<lags, Base>::Declaring;

    double banked = 0;
    Vec2 before = Base::position();
    std::vector<std::size_t> all;

    void update(double seconds) {
        all.clear();
        for (banked += seconds; banked >= 0.02; banked -= 0.02) {
            before = Base::position();
            Base::update(0.02);
            for (const std::size_t index : Base::reached()) all.push_back(index);
        }
    }
    std::vector<std::size_t> reached() const { return all; }
};

// It shows a blend of its last two ticks, which would smear a jump.
struct Blended : Declaring<neverWraps, FixedStep<>> {
    using Declaring::Declaring;
    Vec2 position() const {
        return lerp(before, Plain::position(), static_cast<float>(banked / 0.02));
    }
};

struct OneTickAnUpdate : Declaring<hasOneFrame> {
    using Declaring::Declaring;
    void update(double /*seconds*/) { Plain::update(0.02); }
};

struct ClampsItsFrame : Declaring<hasShortFrames> {
    using Declaring::Declaring;
    void update(double seconds) { Plain::update(std::min(seconds, 0.05)); }
};

template <class Base = Plain>
struct WholePixels : Declaring<isCoarse, Base> {
    using Declaring<isCoarse, Base>::Declaring;
    Vec2 position() const {
        return {std::round(Base::position().x), std::round(Base::position().y)};
    }
};

// It has its spawn rotation until it first moves, and then faces along its last step.
struct FacesItsStep : Declaring<neverWraps> {
    using Declaring::Declaring;

    Vec2 way{1, 0};

    void update(double seconds) {
        const Vec2 from = position();
        Plain::update(seconds);
        if (position() != from) way = (position() - from) / sizeOf(position() - from);
    }
    Vec2 facing() const { return way; }
};

template <class Base = Plain>
struct TurnsSlowly : Declaring<hasATurnRate, Base> {
    using Declaring<hasATurnRate, Base>::Declaring;

    double angle = 0;

    void update(double seconds) {
        Base::update(seconds);
        const Vec2 way = Base::facing();
        const double left = std::remainder(std::atan2(way.y, way.x) - angle, 2 * std::numbers::pi);
        angle += std::clamp(left, -5 * seconds, 5 * seconds);
    }
    Vec2 facing() const {
        return {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
    }
};

// Its speed eases toward the one that is set.
struct Accelerates : Declaring<hasItsOwnPace> {
    double wanted;
    double speed = 0;

    Accelerates(std::span<const Vec2> waypoints, float pace, Ends ends)
        : Declaring(waypoints, 1, ends), wanted(pace) {}
    void update(double seconds) {
        const double kept = std::exp(-seconds / 0.3);
        Plain::update(std::max(wanted * seconds + (speed - wanted) * 0.3 * (1 - kept), 0.0));
        speed = wanted + (speed - wanted) * kept;
    }
    void setSpeed(float pace) { wanted = pace; }
};

// It goes at half speed for the last 40.
struct Brakes : Declaring<onlyStops, Declaring<hasItsOwnPace>> {
    double speed;
    double fast = -40;

    Brakes(std::span<const Vec2> waypoints, float pace, Ends ends)
        : Declaring(waypoints, 1, ends), speed(pace) {
        for (std::size_t i = 1; i < waypoints.size(); ++i)
            fast += sizeOf(waypoints[i] - waypoints[i - 1]);
    }
    void update(double seconds) {
        const double atFull = std::clamp(fast, 0.0, speed * seconds);
        fast -= atFull;
        Plain::update((atFull + speed * seconds) / 2);
    }
    void setSpeed(float pace) { speed = pace; }
};

struct HasItsOwnWaits : Declaring<hasItsOwnPace> {
    std::vector<double> seconds;

    HasItsOwnWaits(std::span<const Vec2> waypoints, float speed, Ends ends)
        : Declaring(waypoints, speed, ends), seconds(waypoints.size(), 0.5) {
        seconds.front() = seconds.back() = 0;
        setWaits(seconds);
    }
};

template <class Base = Plain>
using Waits = Declaring<waits, Base>;

template <class Base = Plain>
using Pauses = Declaring<pauses, Base>;

// It reports a waypoint, and finishes, only once its wait there is over.
struct ReportsOnLeaving : Waits<Pauses<>> {
    using Declaring::Declaring;

    std::vector<std::size_t> held;
    std::vector<std::size_t> told;

    void update(double seconds) {
        Plain::update(seconds);
        for (const std::size_t index : Plain::reached()) held.push_back(index);
        told = isWaiting() ? std::vector<std::size_t>{} : std::exchange(held, {});
    }
    bool finished() const { return Plain::finished() && !isWaiting(); }
    std::vector<std::size_t> reached() const { return told; }
};

// It takes the next waypoint when it comes within a radius of this one, and loses no time.
template <class V, int Hundredths = 600>
struct TurnsWhenNear {
    using Point = V;
    static constexpr float radius = Hundredths / 100.0f;
    static Traits traits() {
        Traits traits = Declaring<onlyStops>::traits();
        if (radius < 1) traits = traits.inMetres();
        traits.cornerRadius = radius;
        return traits;
    }

    std::span<const V> waypoints;
    float speed;
    V at = waypoints[0];
    V way{1, 0};
    std::size_t next = 1;
    std::vector<std::size_t> passed;

    TurnsWhenNear(std::span<const V> route, float pace, Ends /*ends*/)
        : waypoints(route), speed(pace) {}

    void update(double seconds) {
        passed.clear();
        for (float left = speed * static_cast<float>(seconds); !finished();
             passed.push_back(next++)) {
            const float gap = sizeOf(waypoints[next] - at);
            if (gap <= radius) continue;
            if (left == 0) return;
            way = (waypoints[next] - at) / gap;
            const float step = std::min(left, gap - radius);
            at += way * step;
            if (step < gap - radius) return;
            left -= step;
        }
    }
    V position() const { return at; }
    V facing() const { return way; }
    bool finished() const { return next == waypoints.size(); }
    void setSpeed(float pace) { speed = pace; }
    std::vector<std::size_t> reached() const { return passed; }
};

// It walks a polyline that is made from the waypoints, and so cannot say which it has reached.
template <std::vector<Vec2> (*Make)(std::span<const Vec2>), void (*Declare)(Traits&)>
struct Smoothed : Declaring<Declare> {
    Smoothed(std::span<const Vec2> waypoints, float speed, Ends ends)
        : Declaring<Declare>(Make(waypoints), speed, ends) {}
    void reached() const = delete;
};

inline std::vector<Vec2> withRoundCorners(std::span<const Vec2> waypoints) {
    std::vector<Vec2> points{waypoints.front()};
    for (std::size_t i = 1; i + 1 < waypoints.size(); ++i) {
        const auto toward = [&](Vec2 other) {
            return lerp(waypoints[i], other, std::min(10 / sizeOf(other - waypoints[i]), 0.5f));
        };
        const Vec2 in = toward(waypoints[i - 1]);
        const Vec2 out = toward(waypoints[i + 1]);
        for (const float t : {0.0f, 0.2f, 0.4f, 0.6f, 0.8f, 1.0f})
            points.push_back(lerp(lerp(in, waypoints[i], t), lerp(waypoints[i], out, t), t));
    }
    points.push_back(waypoints.back());
    return points;
}
inline void hasARadius(Traits& t) { t.cornerRadius = 10; }
using RoundsCorners = Smoothed<withRoundCorners, hasARadius>;

// A uniform cubic B-spline, which reaches neither end.
inline std::vector<Vec2> bSplineOf(std::span<const Vec2> p) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i + 3 < p.size(); ++i) {
        for (int step = i == 0 ? 0 : 1; step <= 16; ++step) {
            const float t = static_cast<float>(step) / 16;
            const float u = 1 - t;
            points.push_back(p[i + 1] + ((p[i] - p[i + 1]) * (u * u * u) +
                                         (p[i + 2] - p[i + 1]) * ((3 * u - 6) * u * u + 4) +
                                         (p[i + 3] - p[i + 1]) * (t * t * t)) /
                                            6);
        }
    }
    return points;
}
inline void isOnlySteered(Traits& t) {
    t.cornerRadius = INFINITY;
    t.minWaypoints = 4;
}
using BSpline = Smoothed<bSplineOf, isOnlySteered>;

// It moves along one axis at a time.
inline std::vector<Vec2> alongTheAxes(std::span<const Vec2> waypoints) {
    std::vector<Vec2> points{waypoints.front()};
    for (const Vec2 to : waypoints.subspan(1)) {
        if (to.x != points.back().x && to.y != points.back().y)
            points.push_back({to.x, points.back().y});
        points.push_back(to);
    }
    return points;
}
inline void hasAGrid(Traits& t) { t.grid = 16; }
inline void hasLevels(Traits& t) {
    t.routes = {{{0, 0}, {320, 0}, {320, 96}, {64, 96}, {64, 400}},
                {{-50, 20}, {-50, 30}, {-50, 25}, {600, 25}}};
}
using OnTiles = Smoothed<alongTheAxes, hasAGrid>;
using OnItsOwnLevels = Smoothed<alongTheAxes, hasLevels>;

// It divides by the length of each leg.
using NeedsLegs = Declaring<hasAMinLeg, PlainFollower<double, Slip::FacesAlongAnyLeg>>;

using InMetres = Declaring<isInMetres, PlainFollower<float>>;

struct Patrols : Declaring<closesItsLap> {
    static std::vector<Vec2> lapOf(std::span<const Vec2> waypoints, Ends ends) {
        std::vector<Vec2> points(waypoints.begin(), waypoints.end());
        if (ends == Ends::Wrap) points.push_back(waypoints.front());
        return points;
    }
    Patrols(std::span<const Vec2> waypoints, float speed, Ends ends)
        : Declaring(lapOf(waypoints, ends), speed, ends) {}
    void reached() const = delete;
};

// Going back from an end, it reports again the waypoints that repeat there.
struct ReportsRepeatsTwice : Plain {
    std::span<const Vec2> waypoints;
    bool bounces;

    ReportsRepeatsTwice(std::span<const Vec2> route, float speed, Ends ends)
        : Plain(route, speed, ends), waypoints(route), bounces(ends == Ends::Bounce) {}
    std::vector<std::size_t> reached() const {
        std::vector<std::size_t> all;
        for (const std::size_t index : Plain::reached()) {
            all.push_back(index);
            if (bounces && index + 1 == waypoints.size() &&
                waypoints[index] == waypoints[index - 1])
                all.push_back(index - 1);
        }
        return all;
    }
};

}  // namespace arcwalk::faults::designs
