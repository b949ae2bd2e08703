// The baselines are adapters like any other, so that all pay alike for being called.
#include <algorithm>
#include <cmath>

#include <arcwalk/properties/detail/chords.h>

#include "adapters/arcwalk_adapters.h"
#include "timing/course.h"

namespace arcwalk::properties::detail {
namespace {

template <AnyVec V, ChordSearch Search>
struct Chords : ChordTable<V, Search> {
    using Point = V;
    using ChordTable<V, Search>::ChordTable;
    static Traits traits() { return {}; }

    V atDistance(float s) const { return this->positionOn(this->chordAt(s), s); }
    V tangentAtDistance(float s) const { return this->facingOn(this->chordAt(s)); }

    void sample(std::span<const float> distances, std::span<V> positions,
                std::span<V> facings) const {
        for (std::size_t i = 0; i < distances.size(); ++i) {
            const BasicWalkSample<V> one = at(distances[i]);
            positions[i] = one.position;
            facings[i] = one.facing;
        }
    }

    BasicWalkSample<V> sampleWalk(const PathPacing& pacing, std::uint64_t ticks,
                                  const TimingProfile& profile, PlaybackMode mode) const {
        if (pacing.kind == PathPacing::Kind::DistanceTween)
            return at(sampleTweenValue(*pacing.distance, ticks, profile, mode));
        const std::chrono::duration<double> time =
            profile.tickPeriod() * static_cast<double>(ticks);
        if (pacing.kind == PathPacing::Kind::Speed)
            return at(
                static_cast<float>(std::fmod(pacing.pxPerSecond * time.count(), this->length())));
        const double passes = time / pacing.duration;
        const bool loops = mode.kind == PlaybackMode::Kind::LoopIndefinitely;
        const double share = loops ? std::fmod(passes, 1) : std::min(passes, 1.0);
        return at(this->length() * ease(pacing.easing, static_cast<float>(share)));
    }

    BasicWalkSample<V> at(float s) const {
        const std::size_t chord = this->chordAt(s);
        return {this->positionOn(chord, s), this->facingOn(chord), s};
    }
};

// It keeps its distance in a float, and wraps.
template <AnyVec V, ChordSearch Search>
struct ChordFollower : Chords<V, Search> {
    float speed;
    float gone = 0;

    ChordFollower(const BasicCurve<V>& curve, float pace, Ends /*ends*/)
        : Chords<V, Search>(curve), speed(pace) {}
    void update(double seconds) {
        gone += speed * static_cast<float>(seconds);
        if (gone >= this->length()) gone -= this->length();
    }
    V position() const { return this->atDistance(gone); }
    V facing() const { return this->tangentAtDistance(gone); }
    void setSpeed(float pace) { speed = pace; }
};

// For a subject that reports no waypoints, so that the mover keeps no record of its step either.
template <AnyVec V>
struct Silent : BasicMover<V> {
    using Point = V;
    static Traits traits() { return {}; }

    Silent(const BasicCurve<V>& curve, float speed, Ends ends)
        : BasicMover<V>(curve.arcTable(), ends) {
        this->setSpeed(speed);
    }
    void update(double seconds) { this->advance(std::chrono::duration<double>(seconds)); }
};

template <AnyVec V>
std::vector<Subject> baselinesIn(const Subject& subject) {
    using enum ChordSearch;
    if (subject.kind == Kind::Follower) {
        return {subject.capabilities.has(Capability::Reached)
                    ? subjectOf<subjects::Following<V>>("arcwalk")
                    : subjectOf<Silent<V>>("arcwalk"),
                subjectOf<ChordFollower<V, Branching>>("chords"),
                subjectOf<ChordFollower<V, Branchless>>("branchless_chords")};
    }
    return {subjectOf<subjects::Walker<V>>("arcwalk"), subjectOf<Chords<V, Branching>>("chords"),
            subjectOf<Chords<V, Branchless>>("branchless_chords")};
}

}  // namespace

std::vector<Subject> baselinesOf(const Subject& subject) {
    return subject.dimensions == 2 ? baselinesIn<Vec2>(subject) : baselinesIn<Vec3>(subject);
}

}  // namespace arcwalk::properties::detail
