// Mistakes in picking a branch, in following a network and in searching one.
#include <algorithm>
#include <tuple>

#include <arcwalk/properties/oracle.h>
#include <arcwalk/rom/shape.h>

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
    std::size_t mostPoints = SIZE_MAX;
    void (*edit)(CurvePoint&) = nullptr;
    Ids (*advance)(Branches::Follower&, std::uint64_t) = nullptr;
    void (*start)(rom::Itinerary&, TimingProfile&) = nullptr;
    bool startsOverOnAChange = false;  ///< It works out its place afresh, from its whole time.
    bool clearsOnArrival = false;      ///< It does not empty its list as a step begins.
};

class MistakenFollower final : public properties::detail::AnyFollower {
public:
    MistakenFollower(FollowerMistake mistake, Points points, rom::Itinerary way, float speed,
                     TimingProfile timing)
        : m_(mistake), points_(std::move(points)), way_(way), speed_(speed), timing_(timing) {}

    Ids advance(std::uint64_t ticks) override {
        ticks_ += ticks;
        Ids now = m_.advance != nullptr ? m_.advance(f_, ticks) : f_.advance(ticks);
        if (!m_.clearsOnArrival || !now.empty()) reached_ = std::move(now);
        return reached_;
    }
    PathSample3 sample() override { return f_.sample(); }
    bool stopped() override { return f_.stopped(); }
    void setSpeed(float speed) override {
        f_.setSpeed(speed_ = speed);
        changed();
    }
    void setPathIndex(int index) override {
        f_.setPathIndex(way_.pathIndex = index);
        changed();
    }

private:
    void changed() {
        if (m_.startsOverOnAChange) (f_ = {points_, way_, speed_, timing_}).advance(ticks_);
    }

    FollowerMistake m_;
    Points points_;
    rom::Itinerary way_;
    float speed_;
    TimingProfile timing_;
    Branches::Follower f_{points_, way_, speed_, timing_};
    std::uint64_t ticks_ = 0;
    Ids reached_;
};

Fault misfollows(const char* name, std::string_view caughtBy, FollowerMistake mistake) {
    Fault fault = soundPicker(name, caughtBy);
    fault.subject.calls.follower = [mistake](Branches::Points given, rom::Itinerary way,
                                             float speed, TimingProfile timing) {
        Points points(given.begin(), given.end());
        points.resize(std::min(points.size(), mistake.mostPoints));
        if (mistake.edit != nullptr) std::ranges::for_each(points, mistake.edit);
        if (mistake.start != nullptr) mistake.start(way, timing);
        return std::make_unique<MistakenFollower>(mistake, points, way, speed, timing);
    };
    return fault;
}

// A follower as one is first written, with one slip.
class PlainNetworkFollower final : public properties::detail::AnyFollower {
public:
    enum class Slip {
        NoCheckForProgress,
        StopsOnNoLength,
        FacesTheNextPoint,
        FacesAsItWillArrive,
        TurnsOnlyOnArrival,
        StoppedUntilItMoves,
        TakesTurns,
        RandomIsNoLink
    };

    PlainNetworkFollower(Slip slip, Branches::Points points, const rom::Itinerary& way,
                         double perTick)
        : slip_(slip),
          network_(Branches::networkOf(points)),
          way_(way),
          perTick_(perTick),
          here_(network_.find(way.start)) {
        choose(rom::noLink);
    }

    Ids advance(std::uint64_t ticks) override {
        Ids reached;
        along_ += perTick_ * static_cast<double>(ticks);
        for (volatile int still = 0; next_ != nullptr && along_ >= link_.length();) {
            still = link_.length() > 0 ? 0 : (still + 1) % 1000;
            along_ -= link_.length();
            if (reached.size() < 10'000) reached.push_back(next_->id);
            if (link_.length() > 0) facing_ = link_.tangentAtDistance(link_.length());
            choose(std::exchange(here_, next_)->id);
            if (slip_ != Slip::NoCheckForProgress &&
                still > (slip_ == Slip::StopsOnNoLength ? 0 : 50))
                next_ = nullptr;
        }
        return reached;
    }

    PathSample3 sample() override {
        if (next_ == nullptr)
            return {here_->position,
                    slip_ == Slip::FacesTheNextPoint ? link_.tangentAtDistance(0) : facing_};
        PathSample3 sample = link_.sample(static_cast<float>(along_));
        if (slip_ == Slip::FacesAsItWillArrive)
            sample.facing = link_.tangentAtDistance(link_.length());
        if (slip_ == Slip::TurnsOnlyOnArrival && facing_ != Vec3{}) sample.facing = facing_;
        return sample;
    }
    bool stopped() override {
        return next_ == nullptr || (slip_ == Slip::StoppedUntilItMoves && along_ == 0);
    }

private:
    void choose(ObjectId previous) {
        const Ids open =
            candidates(*here_, {way_.direction, way_.leaveOutPrevious ? previous : rom::noLink});
        const bool random = way_.pathIndex == rom::randomPath;
        if (open.size() > 1)
            draw_ = slip_ == Slip::TakesTurns ? draw_ + 1 : entropy_.upTo(UINT32_MAX);
        next_ = open.empty() || (random && slip_ == Slip::RandomIsNoLink)
                    ? nullptr
                    : network_.find(
                          open[random ? draw_ % open.size()
                                      : std::min<std::size_t>(way_.pathIndex, open.size() - 1)]);
        link_ = next_ != nullptr
                    ? rom::linkCurve(*here_, *next_, way_.direction, way_.shape).arcTable()
                    : ArcLengthTable3{};
    }

    Slip slip_;
    rom::Network network_;
    rom::Itinerary way_;
    double perTick_;
    properties::Entropy entropy_{way_.seed};
    std::uint64_t draw_ = 0;
    const CurvePoint* here_;
    const CurvePoint* next_ = nullptr;
    ArcLengthTable3 link_;
    double along_ = 0;
    Vec3 facing_;
};

Fault slips(const char* name, std::string_view caughtBy, PlainNetworkFollower::Slip slip) {
    Fault fault = soundPicker(name, caughtBy);
    fault.subject.capabilities = {properties::Capability::Follower};
    fault.subject.calls.follower = [slip](Branches::Points points, const rom::Itinerary& way,
                                          float speed, TimingProfile timing) {
        return std::make_unique<PlainNetworkFollower>(
            slip, points, way, speed * std::chrono::duration<double>(timing.tickPeriod()).count());
    };
    return fault;
}

}  // namespace

// clang-format off
std::vector<Fault> branchFaults() {
    using Follower = Branches::Follower;
    using Slip = PlainNetworkFollower::Slip;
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
        misfollows("the list of arrivals is cleared only by the next arrival", "network/ignores_step_size", {
            .clearsOnArrival = true}),
        misfollows("a step ends at the first arrival", "network/keeps_its_speed", {
            .advance = [](Follower& f, std::uint64_t ticks) {
                Ids reached = f.advance(0);
                for (; ticks > 0 && reached.empty(); --ticks) reached = f.advance(1);
                return reached;
            }}),
        misfollows("the follower keeps 100 points", "network/keeps_its_speed", {.mostPoints = 100}),
        misfollows("tangents are half their size", "network/keeps_its_speed", {
            .edit = [](CurvePoint& p) { p.magnitude /= 2; }}),
        misfollows("a frame is taken for a second", "network/keeps_its_speed", {
            .start = [](rom::Itinerary& /*way*/, TimingProfile& timing) {
                if (timing.tickPeriod() > std::chrono::milliseconds{10}) timing = properties::Case{}.profile;
            }}),
        misfollows("the path index is clamped, and so is never random", "network/chooses_afresh", {
            .start = [](rom::Itinerary& way, TimingProfile& /*timing*/) { way.pathIndex = std::max(way.pathIndex, 0); }}),
        misfollows("a random path index is drawn once", "network/chooses_afresh", {
            .start = [](rom::Itinerary& way, TimingProfile& /*timing*/) {
                if (way.pathIndex == rom::randomPath) way.pathIndex = static_cast<int>(way.seed % 4);
            }}),
        misfollows("distance is the present speed times all the ticks", "network/changes_speed_under_way", {
            .startsOverOnAChange = true}),
        misfollows("the way is chosen from the start by the present index", "network/changes_path_under_way", {
            .startsOverOnAChange = true}),
        slips("random ways are taken in turn", "network/chooses_afresh", Slip::TakesTurns),
        slips("the index for a random way is taken for no link", "network/keeps_its_speed", Slip::RandomIsNoLink),
        slips("any link of no length ends the walk", "network/keeps_its_speed", Slip::StopsOnNoLength),
        fatal(slips("goes round a cycle of no length for ever", "network/stops_on_zero_length_cycle", Slip::NoCheckForProgress)),
        slips("faces along the next link, even if there is none", "network/holds_its_facing", Slip::FacesTheNextPoint),
        slips("faces all along a link as it will at its end", "network/holds_its_facing", Slip::FacesAsItWillArrive),
        slips("says that it has stopped whenever it is on a point", "network/keeps_its_speed", Slip::StoppedUntilItMoves),
        slips("its facing is set only on arrival", "network/holds_its_facing", Slip::TurnsOnlyOnArrival),

        missearches("the search ignores height", [](Points& points, rom::PointQuery& query) {
            for (CurvePoint& p : points) p.position.y = query.position.y;
        }),
        missearches("the search swaps the gates", [](Points& points, rom::PointQuery& /*query*/) {
            for (CurvePoint& p : points) std::swap(p.enableBit, p.disableBit);
        }),
        missearches("the search starts from a first point, which may not be there", [](Points& points, rom::PointQuery& /*query*/) {
            std::ignore = points.at(0);
        }),
        missearches("the search looks at 100 points", [](Points& points, rom::PointQuery& /*query*/) {
            points.resize(std::min<std::size_t>(points.size(), 100));
        }),
        missearches("the search demands its action", [](Points& points, rom::PointQuery& query) {
            std::erase_if(points, [&](const CurvePoint& p) { return query.action && p.action != query.action; });
        }),
    };
}
// clang-format on

}  // namespace arcwalk::faults
