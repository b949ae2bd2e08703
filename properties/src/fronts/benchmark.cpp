#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>

#include <arcwalk/mover.h>
#include <arcwalk/properties/detail/any_subject.h>
#include <arcwalk/properties/detail/chords.h>
#include <arcwalk/properties/detail/workload.h>
#include <arcwalk/properties/generators.h>
#include <arcwalk/properties/oracle.h>

#include "cases/curves.h"
#include "kinds/kind.h"
#include "laws/path/path_trial.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

// The baselines are adapters like any other, so that all pay alike for being called.

template <AnyVec V>
struct Ours {
    using Point = V;
    static Traits traits() { return {}; }
    BasicArcLengthTable<V> table;

    explicit Ours(const BasicCurve<V>& curve) : table(curve.arcTable()) {}
    float length() const { return table.length(); }
    V atDistance(float s) const { return table.atDistance(s); }
    BasicWalkSample<V> sampleWalk(const PathPacing& pacing, std::uint64_t ticks,
                                  const TimingProfile& profile, PlaybackMode mode) const {
        return arcwalk::sampleWalk(table, pacing, ticks, profile, mode);
    }
};

template <AnyVec V>
struct OurFollower : BasicMover<V> {
    using Point = V;
    static Traits traits() { return {}; }

    OurFollower(const BasicCurve<V>& curve, float speed, Ends ends)
        : BasicMover<V>(curve.arcTable(), ends) {
        this->setSpeed(speed);
    }
    void update(double seconds) { this->advance(std::chrono::duration<double>(seconds)); }
};

// A table of chords, and a distance kept in a float.
template <AnyVec V, ChordSearch Search>
struct Chords : ChordTable<V, Search> {
    using Point = V;
    using ChordTable<V, Search>::ChordTable;
    static Traits traits() { return {}; }

    V atDistance(float s) const { return this->positionOn(this->chordAt(s), s); }
    BasicWalkSample<V> sampleWalk(const PathPacing& pacing, std::uint64_t ticks,
                                  const TimingProfile& profile, PlaybackMode /*mode*/) const {
        const double gone = pacing.pxPerSecond *
                            std::chrono::duration<double>(profile.tickPeriod()).count() *
                            static_cast<double>(ticks);
        return {atDistance(static_cast<float>(std::fmod(gone, this->length())))};
    }
};

template <AnyVec V, ChordSearch Search>
struct ChordFollower : Chords<V, Search> {
    float speed;
    float gone = 0;

    ChordFollower(const BasicCurve<V>& curve, float pace, Ends /*ends*/)
        : Chords<V, Search>(curve), speed(pace) {}
    void update(double seconds) {
        gone = std::min(gone + speed * static_cast<float>(seconds), this->length());
    }
    V position() const { return this->atDistance(gone); }
};

template <AnyVec V>
std::vector<Subject> baselinesOf(const Subject& subject) {
    using enum ChordSearch;
    if (subject.kind == Kind::Follower) {
        return {subjectOf<ChordFollower<V, Branching>>("chords"),
                subjectOf<ChordFollower<V, Branchless>>("branchless_chords"),
                subjectOf<OurFollower<V>>("arcwalk")};
    }
    return {subjectOf<Chords<V, Branching>>("chords"),
            subjectOf<Chords<V, Branchless>>("branchless_chords"), subjectOf<Ours<V>>("arcwalk")};
}

enum class Work : std::uint8_t { Lookup, Walk, Update };

// One path, and most of one pass along it.
struct Course {
    Case given;
    Curve3 curve;  // The true one; for a subject that declares none, a like one for its baselines.
    bool known = true;
};

Course courseFor(const Subject& subject) {
    const Traits& traits = subject.traits;
    if (const auto problem = problemWithTraits(subject)) throw std::runtime_error(*problem);
    Entropy entropy(1);
    const auto coordinate = [&] {
        return static_cast<float>(std::min(traits.maxCoordinate / 2, 500.0) * entropy.unit());
    };
    std::vector<Vec3> points(std::max(std::min<std::size_t>(traits.maxSegments, 16) + 1,
                                      fewestWaypoints(traits, false)));
    for (Vec3& point : points)
        point = {coordinate(), coordinate(), subject.dimensions == 3 ? coordinate() : 0};
    const bool isStraight = subject.takesWaypoints || traits.maxDegree != CurveDegree::Cubic;
    Case c{.curve = isStraight ? polylineOf(points, false) : Curve3::throughPoints(points)};
    for (const Ends ends : {Ends::Wrap, Ends::Bounce, Ends::Stop})
        c.ends = traits.ends.has(ends) ? ends : c.ends;
    c.mode = {oneOf(entropy, traits.modes.has(c.mode.kind) ? Flags{c.mode.kind} : traits.modes,
                    c.mode.kind),
              1, traits.maxDuration};
    const TrueShape shape = trueShapeOf(subject, c).value();
    Course course{c, shape.known ? shape.curve : Curve3::throughPoints(points), shape.known};
    const std::chrono::nanoseconds frame =
        std::clamp(TimingProfile::Hz60.tickPeriod(), traits.minPeriod, traits.maxPeriod);
    course.given.profile = {TickPeriodNs{frame.count()}};
    const double length = oracle::Path(shape.curve).length();
    course.given.pacing = PathPacing::speed(nearestSpeed(
        traits, 0.9 * length / Workload::calls / std::chrono::duration<double>(frame).count()));
    return course;
}

// The subject's own curve, finely traced, for one that declares none.
Curve3 traced(const Subject& subject, const Case& c) {
    constexpr int parts = 16;
    std::vector<Vec3> points(parts * Workload::calls + 1);
    if (subject.kind == Kind::Follower) {
        const std::unique_ptr<AnyMover> follower =
            subject.calls.mover(c.curve, c.pacing.pxPerSecond, c.ends);
        for (Vec3& point : points) {
            point = follower->position();
            follower->update(std::chrono::duration<double>(c.profile.tickPeriod()).count() / parts,
                             1);
        }
    } else {
        const std::unique_ptr<AnyPath> path = subject.calls.path(c.curve);
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] = path->atDistance(path->length() * static_cast<float>(i) /
                                         (parts * Workload::calls));
    }
    return polylineOf(points, false);
}

Workload workloadOf(const Subject& subject, const Case& c, const Curve3& trueCurve, Work work) {
    struct State {
        std::unique_ptr<AnyPath> path;
        std::unique_ptr<AnyMover> follower;
        std::vector<std::uint64_t> ticks;
        std::vector<Vec3> positions;
    };
    const auto state = std::make_shared<State>();
    const double seconds = std::chrono::duration<double>(c.profile.tickPeriod()).count();
    const auto stride = static_cast<float>(c.pacing.pxPerSecond * seconds);
    Entropy entropy(2);
    for (int i = 1; i <= Workload::calls; ++i)
        state->ticks.push_back(work == Work::Update ? i : entropy.upTo(Workload::calls));
    state->positions.resize(Workload::calls);
    if (work != Work::Update) state->path = subject.calls.path(c.curve);

    Workload workload{
        [=] {
            if (work == Work::Update)
                state->follower = subject.calls.mover(c.curve, c.pacing.pxPerSecond, c.ends);
        },
        [=, &s = *state] {
            for (std::size_t i = 0; i < s.ticks.size(); ++i) {
                if (work == Work::Lookup)
                    s.positions[i] = s.path->atDistance(stride * static_cast<float>(s.ticks[i]));
                if (work == Work::Walk)
                    s.positions[i] = s.path->walk(c.pacing, s.ticks[i], c.profile, c.mode).position;
                if (work != Work::Update) continue;
                s.follower->update(seconds, 1);
                s.positions[i] = s.follower->position();
            }
        }};
    workload.prepare();
    workload.run();
    const oracle::Path truth(trueCurve);
    for (std::size_t i = 0; i < state->ticks.size(); ++i) {
        const oracle::Real s = work == Work::Lookup ? stride * static_cast<float>(state->ticks[i])
                                                    : oracle::Real{c.pacing.pxPerSecond} * seconds *
                                                          static_cast<double>(state->ticks[i]);
        const double error = oracle::distance(truth.at(s), state->positions[i]);
        workload.error = std::isnan(error) ? HUGE_VAL : std::max(workload.error, error);
    }
    return workload;
}

}  // namespace

std::vector<Row> rowsOf(const Subject& subject) {
    std::vector<std::pair<Work, std::string>> works{{Work::Lookup, "/lookup/"}};
    if (subject.kind == Kind::Follower) works = {{Work::Update, "/update/"}};
    if (subject.kind == Kind::Walker && subject.traits.pacings.has(PathPacing::Kind::Speed))
        works.emplace_back(Work::Walk, "/walk/");
    std::vector<Row> rows;
    for (const auto& entry : works) {
        const Work work = entry.first;
        rows.push_back({subject.name + entry.second + "yours", [=] {
                            const Course course = courseFor(subject);
                            return workloadOf(
                                subject, course.given,
                                course.known ? course.curve : traced(subject, course.given), work);
                        }});
        for (const Subject& baseline :
             subject.dimensions == 2 ? baselinesOf<Vec2>(subject) : baselinesOf<Vec3>(subject)) {
            rows.push_back({subject.name + entry.second + baseline.name, [=] {
                                Course course = courseFor(subject);
                                course.given.curve = course.curve;
                                return workloadOf(baseline, course.given, course.curve, work);
                            }});
        }
    }
    return rows;
}

}  // namespace arcwalk::properties::detail
