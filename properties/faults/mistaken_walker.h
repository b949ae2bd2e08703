// A sound walker, with hooks for replacing one call at a time.
#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <arcwalk/path_walker.h>

#include "fault.h"

namespace arcwalk::faults {

inline float size(Vec3 v) { return std::hypot(v.x, v.y, v.z); }
float lengthOf(const CurveSegment3& segment);

/// A segment's derivative at t, from its control points.
Vec3 velocityOf(const CurveSegment3& segment, float t);

struct Path {
    Curve3 curve;
    ArcLengthTable3 table = curve.arcTable();
    float length = table.length();
    bool remembered = false;  ///< Scratch space for a mistake.

    WalkSample3 at(float s, bool finished) const {
        return {table.atDistance(s), table.tangentAtDistance(s), s, finished};
    }
};

/// The arguments of one call of the resolver.
struct Walk {
    Path* path;
    PathPacing pacing;
    std::uint64_t ticks;
    TimingProfile profile;
    PlaybackMode mode;

    WalkSample3 sound() const { return sampleWalk(path->table, pacing, ticks, profile, mode); }
    /// The same, with any tween edited.
    WalkSample3 withTween(void (*edit)(Tween<float>&)) const;
    bool is(PathPacing::Kind kind) const { return pacing.kind == kind && path->length > 0; }
    bool is(PlaybackMode::Kind kind) const { return mode.kind == kind; }
    double perTick() const {
        return pacing.pxPerSecond * static_cast<double>(profile.tickPeriodNs) / 1e9;
    }
    bool isMoving() const {
        return is(PathPacing::Kind::Speed) && pacing.pxPerSecond > 0 &&
               pacing.pxPerSecond < INFINITY;
    }
    bool loopsAtSpeed() const { return isMoving() && is(PlaybackMode::Kind::LoopIndefinitely); }
};

struct Mistake;

/// A cursor's state, and its sound behaviour.
struct Cursor {
    const Mistake* mistake;
    Walk walk;
    bool playing = true;
    WalkSample3 sample{};
    /// The tick that it or any copy of it last came to. Only a mistake reads it.
    std::shared_ptr<std::uint64_t> sharedClock = std::make_shared<std::uint64_t>();

    void jumpTo(std::uint64_t tick);
    void advance(PlaybackMode mode, std::uint64_t ticks);
};

/// Each hook that is set replaces the sound call of its name.
struct Mistake {
    int dimensions = 2;
    bool zeroFacingAtStops = false;  ///< No mistake: a resolver may have no facing in mid-path.
    bool hasTangent = true;          ///< Nor is the lack of tangentAtDistance,
    void (*declare)(properties::Traits&) = nullptr;  ///< nor a change to its traits.

    Curve3 (*curve)(Curve3) = nullptr;  ///< What it makes of the curve that it is given.
    float (*length)(const Path&) = nullptr;
    Vec3 (*position)(const Path&, float) = nullptr;
    Vec3 (*facing)(const Path&, float) = nullptr;
    std::size_t (*batchCount)(std::size_t distances, std::size_t room) = nullptr;
    float (*batchDistance)(const Path&, float) = nullptr;
    float (*closest)(const Path&, Vec3) = nullptr;
    float (*closestWithin)(const Path&, Vec3, float, float) = nullptr;
    Vec3 (*up)(const Path&, float) = nullptr;
    Curve3 (*reversed)(const Path&) = nullptr;
    Curve3 (*slice)(const Path&, float, float) = nullptr;
    Curve3 (*spline)(std::vector<Vec3> knots, bool closed, float alpha) = nullptr;

    WalkSample3 (*walk)(Walk) = nullptr;
    void (*beforeWalk)(Walk&) = nullptr;  ///< These two go round the sound resolver.
    void (*afterWalk)(const Walk&, WalkSample3&) = nullptr;
    void (*afterBatchWalk)(std::span<WalkSample3>) = nullptr;

    void (*advance)(Cursor&, PlaybackMode, std::uint64_t) = nullptr;
    void (*stop)(Cursor&) = nullptr;
    void (*restart)(Cursor&) = nullptr;
    void (*seek)(Cursor&, std::chrono::nanoseconds) = nullptr;
    void (*repath)(Cursor&, Path&) = nullptr;
    Vec3 (*heading)(const WalkSample3& before, const WalkSample3& resolved) = nullptr;
};

Fault walkerFault(const char* name, std::string_view caughtBy, const Mistake& mistake);

/// A path with the faults of two such walkers: each answer has the errors of both.
properties::Subject summedPath(properties::Subject first, const properties::Subject& second);

}  // namespace arcwalk::faults
