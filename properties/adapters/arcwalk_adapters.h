// arcwalk's own library as a subject, through the same adapters as anyone's.
#pragma once

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include <arcwalk/frames.h>
#include <arcwalk/mover.h>
#include <arcwalk/path_walker.h>
#include <arcwalk/properties.h>
#include <arcwalk/rom/network_walker.h>

namespace arcwalk::subjects {

/// The point at parameter u, where segment i runs from i to i + 1.
template <AnyVec V>
V splinePoint(const BasicCurve<V>& spline, double u) {
    const std::size_t index = std::min(static_cast<std::size_t>(u), spline.count() - 1);
    return BasicCurve<V>{{spline.segments[index]}}.at(
        static_cast<float>(u - static_cast<double>(index)));
}

template <AnyVec V>
struct Walker {
    using Point = V;

    static properties::Traits traits() {
        return {.tolerance = 0.001,
                .smallCurveTolerance = 1e-4,
                .relativeTolerance = 0,
                .minScale = 1e-6,
                .maxCoordinate = 1e12,
                .maxSegments = 100'000,
                .emptyPaths = true,
                .gaps = true,
                .nonFinite = true,
                .splineAlpha = true,
                .maxUnevenness = 1.05};
    }

    BasicCurve<V> curve;
    BasicArcLengthTable<V> table;
    std::optional<Frames> frames;

    explicit Walker(const BasicCurve<V>& given) : curve(given), table(given.arcTable()) {}

    float length() const { return table.length(); }
    V atDistance(float s) const { return table.atDistance(s); }
    V tangentAtDistance(float s) const { return table.tangentAtDistance(s); }
    float closestDistance(V point) const { return table.closestDistance(point); }
    float closestDistanceWithin(V point, float from, float to) const {
        return table.closestDistanceWithin(point, from, to);
    }
    V upAtDistance(float s) requires std::same_as<V, Vec3> {
        return (frames ? *frames : frames.emplace(table)).upAtDistance(s);
    }
    Walker reversed() const { return Walker(curve.reversed()); }
    Walker slice(float from, float to) const { return Walker(curve.slice(from, to)); }

    void sample(std::span<const float> distances, std::span<V> positions,
                std::span<V> facings) const {
        table.sample(distances, positions, facings);
    }

    static V splineAt(std::span<const V> knots, bool closed, float alpha, double u) {
        return splinePoint(BasicCurve<V>::throughPoints(knots, closed, alpha), u);
    }

    BasicWalkSample<V> sampleWalk(const PathPacing& pacing, std::uint64_t ticks,
                                  const TimingProfile& profile, PlaybackMode mode) const {
        return arcwalk::sampleWalk(table, pacing, ticks, profile, mode);
    }

    void sampleWalk(const PathPacing& pacing, std::span<const std::uint64_t> ticks,
                    const TimingProfile& profile, PlaybackMode mode,
                    std::span<BasicWalkSample<V>> out) const {
        arcwalk::sampleWalk(table, pacing, ticks, profile, mode, out);
    }

    struct Cursor : BasicPathWalker<V> {
        Cursor(const Walker& path, const PathPacing& pace, const TimingProfile& timing)
            : BasicPathWalker<V>{path.table, pace, timing} {}
        BasicWalkSample<V> sample() const { return BasicPathWalker<V>::sample; }
        void repath(const Walker& path) { this->table = path.table; }
    };
};

using Walker2 = Walker<Vec2>;
using Walker3 = Walker<Vec3>;

/// Centripetal, as Curve::throughPoints makes it.
struct Spline {
    using Point = Vec2;

    static properties::Traits traits() {
        properties::Traits traits = Walker2::traits();
        traits.shape = properties::Shape::CatmullRom;
        traits.alpha = 0.5f;
        return traits;
    }

    ArcLengthTable table;

    Spline(std::span<const Vec2> waypoints, bool closed)
        : table(Curve::throughPoints(waypoints, closed, 0.5f).arcTable()) {}
    float length() const { return table.length(); }
    Vec2 atDistance(float s) const { return table.atDistance(s); }
    Vec2 tangentAtDistance(float s) const { return table.tangentAtDistance(s); }
};

/// The same, for the laws of a path whose shape is not known.
struct SteeredSpline : Spline {
    using Spline::Spline;

    static properties::Traits traits() {
        properties::Traits traits = Walker2::traits();
        traits.cornerRadius = INFINITY;
        return traits;
    }
};

template <AnyVec V>
struct Following : BasicMover<V> {
    using Point = V;

    static properties::Traits traits() {
        properties::Traits traits = Walker2::traits();
        traits.shape = properties::Shape::Polyline;
        return traits;
    }

    std::vector<float> joints;
    Stride last;

    Following(const BasicCurve<V>& curve, float speed, Ends ends)
        : BasicMover<V>(curve.arcTable(), ends), joints(curve.count() + 1) {
        this->setSpeed(speed);
        for (std::size_t i = 0; i < joints.size(); ++i) joints[i] = this->table().jointDistance(i);
    }

    void update(double seconds) { last = this->advance(std::chrono::duration<double>(seconds)); }

    std::vector<std::size_t> reached() const {
        std::vector<std::size_t> indices;
        last.forEachCrossing(joints, [&](std::size_t i) { indices.push_back(i); });
        return indices;
    }
};

/// A Mover along waypoints in 2D, and along a curve in 3D.
struct Following2 : Following<Vec2> {
    Following2(std::span<const Vec2> waypoints, float speed, Ends ends)
        : Following(Curve::polyline(waypoints), speed, ends) {}
};
using Following3 = Following<Vec3>;

struct Branches {
    using Points = std::span<const rom::CurvePoint>;

    static properties::Traits traits() { return {.maxCoordinate = FLT_MAX, .nonFinite = true}; }

    static rom::ObjectId nextPoint(const rom::CurvePoint& point, const rom::Branch& branch,
                                   std::uint64_t seed) {
        rom::Random random{seed};
        return *rom::nextPoint(point, branch, random);
    }

    static rom::ObjectId nearest(Points points, const rom::PointQuery& query) {
        const rom::Network network = networkOf(points);
        const rom::CurvePoint* found = network.nearest(query);
        return found != nullptr ? found->id : rom::noLink;
    }

    struct Follower {
        rom::NetworkWalker walker;

        Follower(Points points, const rom::Itinerary& itinerary, float speed, TimingProfile timing)
            : walker(*rom::NetworkWalker::start(networkOf(points), itinerary, speed, timing)) {}

        std::vector<rom::ObjectId> advance(std::uint64_t ticks) {
            std::vector<rom::ObjectId> reached;
            for (bool done = false; !done; ticks = 0) {
                const rom::Progress progress = walker.advance(ticks);
                for (const rom::Arrival& arrival : progress.arrivals) reached.push_back(arrival.id);
                done = progress.done;
            }
            return reached;
        }

        PathSample3 sample() const { return {walker.sample().position, walker.sample().facing}; }
        void setSpeed(float speed) { walker.setSpeed(speed); }
        void setPathIndex(int index) { walker.setPathIndex(index); }
        bool stopped() const { return walker.sample().stop.has_value(); }
    };

    static rom::Network networkOf(Points points) {
        return rom::Network(std::vector(points.begin(), points.end()));
    }
};

struct Romlists {
    static std::optional<rom::Romlist> readPayload(rom::ByteView payload) {
        return orNothing(rom::readPayload(payload));
    }
    static std::optional<rom::Romlist> readFile(rom::ByteView file) {
        return orNothing(rom::readRomlist(file));
    }
    static std::vector<rom::CurvePoint> curvePoints(rom::ByteView payload) {
        return rom::curvePoints(*rom::readPayload(payload));
    }
    static rom::Bytes writePayload(const rom::Romlist& romlist) {
        return *rom::writePayload(romlist);
    }

    static std::optional<rom::Romlist> orNothing(Result<rom::Romlist> read) {
        return read ? std::optional(*std::move(read)) : std::nullopt;
    }
};

}  // namespace arcwalk::subjects
