// What is timed of each kind of subject, and how far each answer is from the true one.
#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <utility>

#include "laws/follower/kind.h"
#include "timing/course.h"

namespace arcwalk::properties::detail {
namespace {

using enum Capability;
using std::size_t;

Vec3 toVec3(Point p) {
    return {static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)};
}

// How a run is made up.
struct Plan {
    size_t calls;           // On each object.
    size_t inputs = calls;  // If there are more, each run goes on from the last.
    size_t looks = 1024;    // How many of the first run's answers are measured.
    size_t objects = 1;
    bool renews = false;  // A run uses its objects up.
};

// A slow subject need not get through all of a course's distances or ticks.
constexpr size_t batchSize = 1024;
Plan atRandom(const Side& side) { return {batchSize, side.course.distances.size()}; }

// Times call(object, i) on what make() gives. miss(object, i, answer) is that answer's error.
Workload workloadOf(Plan plan, const auto& make, const auto& call, const auto& miss) {
    const auto objects = std::make_shared<std::vector<decltype(make())>>(plan.objects);
    const auto run = [=, first = size_t{0}]() mutable {
        const size_t begin = std::exchange(first, (first + plan.calls) % plan.inputs);
        for (const auto& object : *objects) {
            for (size_t i = begin; i < begin + plan.calls; ++i) call(*object, i);
        }
    };
    Workload workload{plan.calls * plan.objects, run};
    const auto renew = [=] { std::ranges::generate(*objects, make); };
    if (plan.renews) workload.prepare = renew;
    renew();
    for (size_t i = 0; i < plan.calls; ++i) {
        const auto answer = call(*objects->front(), i);
        if (i % ((plan.calls - 1) / plan.looks + 1) != 0) continue;
        const double error = miss(*objects->front(), i, answer);
        workload.error = std::isnan(error) ? HUGE_VAL : std::max(workload.error, error);
    }
    return workload;
}

// Enough of a slow call on a short path, and one on a long one.
Plan slowly(const Side& side) { return {.calls = 1 + 256 / side.course.curve.count(), .looks = 4}; }

// A call for each frame of the pass, on enough objects that the clock's own cost is lost.
Plan frameByFrame(const Side& side, bool renews) {
    const auto frames = static_cast<size_t>(side.course.frames);
    return {.calls = frames, .objects = 1 + 4096 / frames, .renews = renews};
}

Workload onItsPath(const Side& side, Plan plan, const auto& call, const auto& miss) {
    return workloadOf(
        plan, [&] { return side.subject.calls.path(side.input.curve); }, call, miss);
}

// call(path, s) at random distances, where miss(truth, s, answer) is its error.
auto atDistances(auto call, auto miss) {
    return [=](const Side& side) {
        const float* s = side.course.distances.data();
        return onItsPath(
            side, atRandom(side), [=](AnyPath& path, size_t i) { return call(path, s[i]); },
            [&](AnyPath&, size_t i, Vec3 answer) { return miss(side.course.truth, s[i], answer); });
    };
}

// call(side, path) gives the length of a new path, which should be a share of the whole.
auto makingAPath(double share, auto call) {
    return [=](const Side& side) {
        return onItsPath(
            side, slowly(side), [&side, call](AnyPath& path, size_t) { return call(side, path); },
            [&](AnyPath&, size_t, float length) {
                return std::abs(length - share * side.course.truth.length());
            });
    };
}

Workload batch(const Side& side) {
    const std::vector<float>& distances = side.course.distances;
    const auto out = std::make_shared<std::array<std::vector<Vec3>, 2>>();
    out->fill(std::vector<Vec3>(batchSize));
    const auto call = [&distances, out](AnyPath& path, size_t i) {
        auto& [positions, facings] = *out;
        if (i % batchSize == 0)
            path.sampleMany(std::span(distances).subspan(i, batchSize), batchSize, positions,
                            facings);
        return positions[i % batchSize];
    };
    return onItsPath(side, atRandom(side), call, [&](AnyPath&, size_t i, Vec3 position) {
        return oracle::distance(side.course.truth.at(distances[i]), position);
    });
}

// From points beside the path. The error is in how near the subject's own point is.
Workload closest(bool isWithin, const Side& side) {
    const Course& course = side.course;
    struct Query {
        Vec3 point;
        float from, to;
    };
    std::vector<Query> queries;
    for (const float s : std::span(course.distances).first(256)) {
        const auto leg = static_cast<float>(course.leg);
        queries.push_back({toVec3(course.truth.at(s) + Point(leg / 32, leg / 32, 0)),
                           isWithin ? std::max(s - leg / 4, 0.0f) : 0,
                           isWithin ? s + leg / 4 : INFINITY});
    }
    const auto call = [=](AnyPath& path, size_t i) {
        const auto [point, from, to] = queries[i];
        return isWithin ? path.closestDistanceWithin(point, from, to) : path.closestDistance(point);
    };
    return onItsPath(side, {16, queries.size(), 8}, call, [&](AnyPath& path, size_t i, float s) {
        const auto [point, from, to] = queries[i];
        const Point best = course.truth.closestWithin(point, from, to);
        return std::abs(oracle::furtherBy(path.atDistance(s), best, point));
    });
}

Workload spline(const Side& side) {
    std::vector<Vec3> knots;
    for (const float s : std::span(side.course.distances).first(4))
        knots.push_back(toVec3(side.course.truth.at(s)));
    const auto uOf = [](size_t i) { return 1 + static_cast<double>(i) / 1024; };
    return onItsPath(
        side, {1024},
        [=, &side](AnyPath&, size_t i) {
            return side.subject.calls.splineAt(knots, false, 0, uOf(i));
        },
        [&](AnyPath&, size_t i, Vec3 point) {
            return oracle::distance(oracle::splineAt(knots, false, 0, uOf(i)), point);
        });
}

std::vector<Work> pathWorks() {
    const auto offThePath = [](const oracle::Path& truth, float s, Vec3 position) {
        return oracle::distance(truth.at(s), position);
    };
    const auto offTheTangent = [](double angle) {
        return [angle](const oracle::Path& truth, float s, Vec3 direction) {
            return std::abs(oracle::angle(truth.tangent(s), direction) - angle);
        };
    };
    const auto build = [](const Side& side, AnyPath&) {
        return side.subject.calls.path(side.input.curve)->length();
    };
    const auto reverse = [](const Side&, AnyPath& path) { return path.reversed()->length(); };
    const auto slice = [](const Side& side, AnyPath& path) {
        const auto quarter = static_cast<float>(side.course.truth.length() / 4);
        return path.slice(quarter, 3 * quarter)->length();
    };
    return {
        {"build", {}, makingAPath(1, build)},
        {"lookup",
         {},
         atDistances([](AnyPath& p, float s) { return p.atDistance(s); }, offThePath)},
        {"facing", Facing,
         atDistances([](AnyPath& p, float s) { return p.tangentAtDistance(s); }, offTheTangent(0))},
        {"up", Up,
         atDistances([](AnyPath& p, float s) { return p.upAtDistance(s); },
                     offTheTangent(std::numbers::pi / 2))},
        {"batch", Batch, batch},
        {"closest", Closest, std::bind_front(closest, false)},
        {"closest_within", ClosestWithin, std::bind_front(closest, true)},
        {"reverse", Reverse, makingAPath(1, reverse)},
        {"slice", Slice, makingAPath(0.5, slice)},
        {"spline", Spline, spline, false},
    };
}

// A walker's pass under one pacing.
struct Walk {
    Walk(const Side& side, Pacing kind)
        : course(side.course),
          pacing(kind == Pacing::Speed   ? course.given.pacing
                 : kind == Pacing::Eased ? PathPacing::eased(course.duration)
                                         : PathPacing::distanceTween(course.tween)) {}

    double miss(std::uint64_t tick, const WalkSample3& sample) const {
        const auto length = static_cast<float>(course.truth.length());
        const Real s = oracle::walk(length, pacing, tick, profile, mode).distance;
        return oracle::distance(course.truth.at(s), sample.position);
    }

    const Course& course;
    PathPacing pacing;
    TimingProfile profile = course.given.profile;
    PlaybackMode mode = course.given.mode;
};

Workload walking(Pacing pacing, bool isBatch, const Side& side) {
    const Walk walk(side, pacing);
    const std::vector<std::uint64_t>& ticks = side.course.ticks;
    const auto out = std::make_shared<std::vector<WalkSample3>>(batchSize);
    const auto call = [=, &ticks](AnyPath& path, size_t i) {
        if (!isBatch) return path.walk(walk.pacing, ticks[i], walk.profile, walk.mode);
        if (i % batchSize == 0)
            path.walkMany(walk.pacing, std::span(ticks).subspan(i, batchSize), walk.profile,
                          walk.mode, batchSize, *out);
        return (*out)[i % batchSize];
    };
    return onItsPath(
        side, atRandom(side), call,
        [&](AnyPath&, size_t i, const WalkSample3& sample) { return walk.miss(ticks[i], sample); });
}

// Uses one member of a cursor that is at some tick. It gives the tick that the next frame shows.
std::uint64_t use(Capability member, AnyCursor& cursor, AnyPath& path, const Walk& walk,
                  size_t tick) {
    if (member == Pause) {
        cursor.pause();
        cursor.play();
    }
    if (member == Stop) cursor.stop();
    if (member == Restart) cursor.restart();
    if (member == Repath) cursor.repath(path);
    if (member == Copy) cursor.copy();
    if (member == Seek) {
        tick = walk.course.ticks[tick % walk.course.ticks.size()];
        cursor.seek(walk.profile.tickPeriod() * tick);
    }
    return member == Stop ? 0 : member == Restart ? 1 : tick + 1;
}

// A frame uses the member, advances and takes the sample.
Work cursorWork(std::string name, Capability member, Pacing pacing) {
    const auto make = [=](const Side& side) {
        const Walk walk(side, pacing);
        const std::shared_ptr path = side.subject.calls.path(side.input.curve);
        const auto call = [=](AnyCursor& cursor, size_t i) {
            const std::uint64_t tick =
                member == Cursor ? i + 1 : use(member, cursor, *path, walk, i);
            cursor.advance(walk.mode, 1);
            return std::pair(tick, cursor.sample());
        };
        // Each cursor keeps the path alive.
        const auto cursor = [=] {
            return std::shared_ptr<AnyCursor>(path->cursor(walk.pacing, walk.profile).release(),
                                              [path](const AnyCursor* done) { delete done; });
        };
        const auto miss = [&](AnyCursor&, size_t, const auto& seen) {
            return walk.miss(seen.first, seen.second);
        };
        return workloadOf(frameByFrame(side, true), cursor, call, miss);
    };
    return {std::move(name), member, make};
}

std::vector<Work> walkerWorks(const Traits& traits) {
    const Words<Pacing> pacings{
        {Pacing::Speed, "speed"}, {Pacing::Eased, "eased"}, {Pacing::DistanceTween, "tween"}};
    const Words<Capability> members{{Pause, "pause"}, {Stop, "stop"},     {Restart, "restart"},
                                    {Seek, "seek"},   {Repath, "repath"}, {Copy, "copy"}};
    std::vector<Work> works = pathWorks();
    std::optional<Pacing> first;
    for (const auto& [pacing, text] : pacings) {
        if (!traits.pacings.has(pacing)) continue;
        const std::string name = text;
        first = first.value_or(pacing);
        works.push_back({"walk_" + name, Resolver, std::bind_front(walking, pacing, false)});
        works.push_back({"batch_" + name, BatchWalk, std::bind_front(walking, pacing, true)});
        works.push_back(cursorWork("cursor_" + name, Cursor, pacing));
    }
    for (const auto& [member, name] : members)
        works.push_back(cursorWork(name, member, first.value_or(Pacing::Speed)));
    return works;
}

std::unique_ptr<AnyMover> followerOf(const Side& side) {
    return side.subject.calls.mover(side.input.curve, side.input.pacing.pxPerSecond,
                                    side.input.ends);
}

// A frame updates, uses the member if there is one, and takes the position or else the facing.
Work followerWork(const char* name, std::optional<Capability> member) {
    const auto make = [member](const Side& side) {
        const double seconds = secondsOf(side.input.profile.tickPeriod());
        const float speed = side.input.pacing.pxPerSecond;
        const auto call = [=](AnyMover& follower, size_t) {
            follower.update(seconds, 1);
            if (!member) return follower.position();
            if (member == Finished) follower.finished();
            if (member == SetSpeed) follower.setSpeed(speed);
            if (member == Reached) follower.reached();
            return member == Facing ? follower.facing() : follower.position();
        };
        const auto miss = [&](AnyMover&, size_t i, Vec3 answer) {
            const Real s = speed * seconds * static_cast<Real>(i + 1);
            return member == Facing ? oracle::angle(side.course.truth.tangent(s), answer)
                                    : oracle::distance(side.course.truth.at(s), answer);
        };
        return workloadOf(
            frameByFrame(side, side.input.ends == Ends::Stop), [&side] { return followerOf(side); },
            call, miss);
    };
    return {name, member, make};
}

std::vector<Work> followerWorks() {
    const auto build = [](const Side& side) {
        return workloadOf(
            slowly(side), [&side] { return &side; },
            [](const Side& own, size_t) { return followerOf(own)->position(); },
            [&](const Side&, size_t, Vec3 start) {
                return oracle::distance(side.course.truth.at(0), start);
            });
    };
    return {{"build", {}, build},
            followerWork("update", {}),
            followerWork("facing", Facing),
            followerWork("finished", Finished),
            followerWork("set_speed", SetSpeed),
            followerWork("reached", Reached)};
}

}  // namespace

std::vector<Work> worksOf(const Subject& subject) {
    if (subject.kind == Kind::Follower) return followerWorks();
    return subject.kind == Kind::Walker ? walkerWorks(subject.traits) : pathWorks();
}

}  // namespace arcwalk::properties::detail
