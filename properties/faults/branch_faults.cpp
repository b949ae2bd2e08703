// Mistakes in picking a branch, in following a network and in searching one.
#include <algorithm>

#include <arcwalk/properties/oracle.h>

#include "arcwalk_adapters.h"
#include "fault.h"

namespace arcwalk::faults {
namespace {

using properties::oracle::candidates;
using rom::Branch;
using rom::CurvePoint;
using rom::ObjectId;
using subjects::Branches;
using Ids = std::vector<ObjectId>;
using Points = std::vector<CurvePoint>;

Fault soundPicker(const char* name, std::string_view caughtBy) {
    return {properties::branchPickerSubject<Branches>(name), caughtBy};
}

// A picker that first edits its arguments, and then picks soundly.
Fault misreads(const char* name, std::string_view caughtBy, void (*edit)(CurvePoint&, Branch&)) {
    Fault fault = soundPicker(name, caughtBy);
    fault.subject.calls.nextPoint = [edit](CurvePoint point, Branch branch, std::uint64_t seed) {
        edit(point, branch);
        return Branches::nextPoint(point, branch, seed);
    };
    return fault;
}

// A picker that finds the candidates soundly, and then chooses among them in its own way.
Fault mischooses(const char* name, std::string_view caughtBy,
                 std::size_t (*choose)(std::size_t count, std::uint64_t seed)) {
    Fault fault = soundPicker(name, caughtBy);
    fault.subject.calls.nextPoint = [choose](const CurvePoint& point, const Branch& branch,
                                             std::uint64_t seed) {
        const Ids open = candidates(point, branch);
        if (branch.pathIndex != rom::randomPath || open.size() < 2)
            return Branches::nextPoint(point, branch, seed);
        return open.at(choose(open.size(), seed));
    };
    return fault;
}

Fault missearches(const char* name, void (*edit)(Points&, rom::PointQuery&)) {
    Fault fault = soundPicker(name, "network/nearest_matches_brute_force");
    fault.subject.calls.nearest = [edit](Branches::Points given, rom::PointQuery query) {
        Points points(given.begin(), given.end());
        edit(points, query);
        return Branches::nearest(points, query);
    };
    return fault;
}

// Each hook that is set spoils one thing about a sound follower.
struct FollowerMistake {
    void (*edit)(CurvePoint&) = nullptr;
    Ids (*advance)(Branches::Follower&, std::uint64_t) = nullptr;
    PathSample3 (*sample)(const Branches::Follower&) = nullptr;
};

class MistakenFollower final : public properties::detail::AnyFollower {
public:
    MistakenFollower(FollowerMistake mistake, Branches::Follower sound)
        : m_(mistake), f_(std::move(sound)) {}
    Ids advance(std::uint64_t ticks) override {
        return m_.advance != nullptr ? m_.advance(f_, ticks) : f_.advance(ticks);
    }
    PathSample3 sample() override { return m_.sample != nullptr ? m_.sample(f_) : f_.sample(); }
    bool stopped() override { return f_.stopped(); }

private:
    FollowerMistake m_;
    Branches::Follower f_;
};

Fault misfollows(const char* name, std::string_view caughtBy, FollowerMistake mistake) {
    Fault fault = soundPicker(name, caughtBy);
    fault.subject.calls.follower = [mistake](Branches::Points given, const rom::Itinerary& way,
                                             float speed, TimingProfile timing) {
        Points points(given.begin(), given.end());
        if (mistake.edit != nullptr) std::ranges::for_each(points, mistake.edit);
        return std::make_unique<MistakenFollower>(mistake,
                                                  Branches::Follower(points, way, speed, timing));
    };
    return fault;
}

}  // namespace

// clang-format off
std::vector<Fault> branchFaults() {
    using Follower = Branches::Follower;
    return {
        misreads("the index counts slots", "branch/index_counts_candidates", [](CurvePoint& p, Branch& b) {
            const Ids open = candidates(p, b);
            const auto slot = std::ranges::find(open, p.links.at(std::clamp(b.pathIndex, 0, 3)));
            if (b.pathIndex >= 0) b.pathIndex = static_cast<int>(slot - open.begin());
        }),
        misreads("the index wraps", "branch/index_counts_candidates", [](CurvePoint& p, Branch& b) {
            if (b.pathIndex > 0) b.pathIndex %= std::max(static_cast<int>(candidates(p, b).size()), 1);
        }),
        misreads("flag bits are shifted", "branch/picks_a_candidate", [](CurvePoint& p, Branch& /*b*/) {
            p.flags /= 2;
        }),
        misreads("flag bits are inverted", "branch/picks_a_candidate", [](CurvePoint& p, Branch& /*b*/) {
            p.flags ^= 0x0FU;
        }),
        misreads("id 0 counts as no link", "branch/picks_a_candidate", [](CurvePoint& p, Branch& /*b*/) {
            std::ranges::replace(p.links, ObjectId{0}, rom::noLink);
        }),
        misreads("the previous point is a candidate", "branch/never_turns_back", [](CurvePoint& /*p*/, Branch& b) {
            b.cameFrom = rom::noLink;
        }),
        misreads("a dead end turns back", "branch/none_gives_none", [](CurvePoint& p, Branch& b) {
            if (candidates(p, b).empty()) b.cameFrom = rom::noLink;
        }),
        mischooses("random never picks the last", "branch/random_is_even", [](std::size_t count, std::uint64_t seed) {
            return seed % (count - 1);
        }),
        mischooses("random draws a slot and clamps it", "branch/random_is_even", [](std::size_t count, std::uint64_t seed) {
            return std::min(seed % 4, count - 1);
        }),

        misfollows("the follower ignores flags", "network/follows_open_links", {
            .edit = [](CurvePoint& p) { p.flags = 0; }}),
        misfollows("a long step reports only its last arrival", "network/ignores_step_size", {
            .advance = [](Follower& f, std::uint64_t ticks) {
                const Ids reached = f.advance(ticks);
                return reached.empty() ? reached : Ids{reached.back()};
            }}),
        misfollows("a step repeats the last arrival before it", "network/ignores_step_size", {
            .advance = [](Follower& f, std::uint64_t ticks) {
                const rom::NetworkSample before = f.walker.sample();
                Ids reached = f.advance(ticks);
                if (before.distance > 0 && !before.stop && !reached.empty()) reached.insert(reached.begin(), before.from);
                return reached;
            }}),
        misfollows("a step ends at the first arrival", "network/keeps_its_speed", {
            .advance = [](Follower& f, std::uint64_t ticks) {
                Ids reached = f.advance(0);
                for (; ticks > 0 && reached.empty(); --ticks) reached = f.advance(1);
                return reached;
            }}),
        misfollows("tangents are half their size", "network/keeps_its_speed", {
            .edit = [](CurvePoint& p) { p.magnitude /= 2; }}),
        fatal(misfollows("hangs on a zero-length cycle", "network/stops_on_zero_length_cycle", {
            .advance = [](Follower& f, std::uint64_t ticks) {
                Ids reached = f.advance(ticks);
                for (volatile bool stuck = f.walker.sample().stop == rom::StopReason::ZeroLengthCycle; stuck;) {}
                return reached;
            }})),
        misfollows("facing is dropped on stopping", "network/holds_its_facing", {
            .sample = [](const Follower& f) { return f.stopped() ? PathSample3{f.sample().position} : f.sample(); }}),

        missearches("the search ignores height", [](Points& points, rom::PointQuery& query) {
            for (CurvePoint& p : points) p.position.y = query.position.y;
        }),
        missearches("the search swaps the gates", [](Points& points, rom::PointQuery& /*query*/) {
            for (CurvePoint& p : points) std::swap(p.enableBit, p.disableBit);
        }),
        missearches("the search demands its action", [](Points& points, rom::PointQuery& query) {
            std::erase_if(points, [&](const CurvePoint& p) { return query.action && p.action != query.action; });
        }),
    };
}
// clang-format on

}  // namespace arcwalk::faults
