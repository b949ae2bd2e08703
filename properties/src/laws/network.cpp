#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <tuple>

#include "curves.h"
#include "families.h"
#include "trial.h"

namespace arcwalk::properties::detail {
namespace {

using rom::CurvePoint;
using rom::ObjectId;

const CurvePoint* find(const Case& c, ObjectId id) {
    const auto found = std::ranges::find(c.network, id, &CurvePoint::id);
    return found != c.network.end() ? &*found : nullptr;
}

// A link's curve. Backward travel retraces the forward segment, so it runs against both tangents.
Curve3 linkOf(const Case& c, const CurvePoint& from, const CurvePoint& to) {
    if (c.itinerary.shape == rom::LinkShape::Linear || from.type == 0x26 || to.type == 0x26) {
        return {{segmentOf({from.position, to.position})}};
    }
    const auto handle = [&](const CurvePoint& p, double sign) {
        const double size =
            (c.itinerary.direction == rom::Direction::Forward ? sign : -sign) * 2 * p.magnitude / 3;
        const double yaw = p.yaw * std::numbers::pi / 128;
        const double pitch = p.pitch * std::numbers::pi / 128;
        return Vec3{static_cast<float>(p.position.x + size * std::sin(yaw)),
                    static_cast<float>(p.position.y + size * std::sin(pitch)),
                    static_cast<float>(p.position.z + size * std::cos(yaw))};
    };
    return {{segmentOf({from.position, handle(from, 1), handle(to, -1), to.position})}};
}

// The subject's follower, started on the case's first point, with the way it has gone.
class Walk {
public:
    explicit Walk(Trial& t) : c_(t.input) {
        std::set<ObjectId> ids;
        for (const CurvePoint& p : c_.network)
            t.require(rom::isLink(p.id) && ids.insert(p.id).second &&
                      largestCoordinate(p.position) <= 1000);
        t.require(!ids.empty() && c_.pacing.pxPerSecond > 0 && c_.pacing.pxPerSecond <= 100 &&
                  c_.profile == Case{}.profile);
        t.require(!c_.ticks.empty() && std::ranges::max(c_.ticks) <= 1000);
        rom::Itinerary itinerary = c_.itinerary;
        itinerary.start = c_.network[0].id;
        way = {itinerary.start};
        follower =
            t.subject.calls.follower(c_.network, itinerary, c_.pacing.pxPerSecond, c_.profile);
    }

    void advance(std::uint64_t more) {
        ticks += more;
        for (const ObjectId id : follower->advance(more)) way.push_back(id);
    }

    // The links that were open on leaving the i-th point of the way.
    std::vector<ObjectId> openAfter(std::size_t i) const {
        const ObjectId previous = i > 0 && c_.itinerary.leaveOutPrevious ? way[i - 1] : rom::noLink;
        const CurvePoint* point = find(c_, way[i]);
        std::vector<ObjectId> open =
            point != nullptr ? oracle::candidates(*point, {c_.itinerary.direction, previous})
                             : std::vector<ObjectId>{};
        if (open.empty() || c_.itinerary.pathIndex == rom::randomPath) return open;
        return {open[std::min<std::size_t>(c_.itinerary.pathIndex, open.size() - 1)]};
    }

    std::unique_ptr<AnyFollower> follower;
    std::vector<ObjectId> way;
    std::uint64_t ticks = 0;

private:
    const Case& c_;
};

void expectOpenLinks(Trial& t, const Walk& walk) {
    for (std::size_t i = 1; i < walk.way.size(); ++i) {
        const std::vector<ObjectId> open = walk.openAfter(i - 1);
        t.at("number ", i);
        if (std::ranges::count(open, walk.way[i]) == 0 || find(t.input, walk.way[i]) == nullptr) {
            t.fail("the arrival", "a point of the network among " + describe(open),
                   describe(walk.way[i]));
        }
    }
}

void followsOpenLinks(Trial& t) {
    Walk walk(t);
    for (const std::uint64_t step : t.input.ticks) walk.advance(step);
    t.require(walk.way.size() > 1);
    expectOpenLinks(t, walk);
}

void ignoresStepSize(Trial& t) {
    Walk split(t);
    for (const std::uint64_t step : t.input.ticks) {
        split.advance(step);
        Walk whole(t);
        whole.advance(split.ticks);
        t.atTick(split.ticks);
        t.expectEqual("the points reached", whole.way, split.way);
        t.expectEqual("stopped", whole.follower->stopped(), split.follower->stopped());
        t.expectNear("the position", whole.follower->sample().position,
                     split.follower->sample().position, t.traits.tolerance);
    }
}

void keepsItsSpeed(Trial& t) {
    const Case& c = t.input;
    t.require(c.itinerary.pathIndex != rom::randomPath);
    Walk walk(t);
    for (const std::uint64_t step : c.ticks) walk.advance(step);
    expectOpenLinks(t, walk);
    t.atTick(walk.ticks);

    const Real travelled = Real{c.pacing.pxPerSecond} * walk.ticks;
    Real left = travelled;
    double allowed = t.traits.tolerance + t.lengthTolerance(travelled);
    for (std::size_t i = 1; i < walk.way.size(); ++i) {
        const Curve3 link = linkOf(c, *find(c, walk.way[i - 1]), *find(c, walk.way[i]));
        left -= oracle::Path(link).length();
        allowed += 4 * ulp(largestCoordinate(link));  // Its handles were rounded.
    }
    const CurvePoint& here = *find(c, walk.way.back());
    const std::vector<ObjectId> open = walk.openAfter(walk.way.size() - 1);
    const CurvePoint* next = open.empty() ? nullptr : find(c, open[0]);
    const oracle::Path ahead(next != nullptr ? linkOf(c, here, *next)
                                             : Curve3::line(here.position, here.position));
    const Real most = walk.follower->stopped() && ahead.length() == 0 ? travelled : ahead.length();
    t.expectNear("the distance past the last arrival", std::clamp<Real>(left, 0, most), left,
                 allowed);
    t.expectNear("the position", ahead.at(left), walk.follower->sample().position, allowed);
}

void stopsOnZeroLengthCycle(Trial& t) {
    const auto isStill = [&](const CurvePoint& p) {
        return p.magnitude == 0 && p.position == t.input.network[0].position;
    };
    t.require(std::ranges::all_of(t.input.network, isStill));
    Walk walk(t);
    walk.advance(1);
    if (!walk.openAfter(walk.way.size() - 1).empty()) t.met.set(Hard::ZeroLength);
    t.expectEqual("stopped, in a network of no length,", true, walk.follower->stopped());
}

void holdsItsFacing(Trial& t) {
    Walk walk(t);
    bool hasMoved = false;
    for (const std::uint64_t step : t.input.ticks) {
        walk.advance(step);
        t.atTick(walk.ticks);
        const PathSample3 sample = walk.follower->sample();
        hasMoved = hasMoved || sample.position != t.input.network[0].position;
        if (hasMoved)
            t.expectNear("the facing's length", 1, oracle::distance(sample.facing, {}), 1e-5);
        if (!hasMoved || !walk.follower->stopped()) continue;
        expectOpenLinks(t, walk);
        for (std::size_t i = walk.way.size() - 1; i > 0; --i) {
            const oracle::Path link(
                linkOf(t.input, *find(t.input, walk.way[i - 1]), *find(t.input, walk.way[i])));
            if (link.length() == 0) continue;
            t.met.set(Hard::HeldFacing);
            if (link.facingError(link.length(), t.traits.tolerance, sample.facing,
                                 t.traits.facingTolerance) > t.traits.facingTolerance) {
                t.expectFacing("the facing after stopping", sample.position,
                               link.breaks().back().incoming, sample.facing,
                               t.traits.facingTolerance);
            }
            break;
        }
    }
}

void nearestMatchesBruteForce(Trial& t) {
    const Case& c = t.input;
    t.require(!c.points.empty());
    const auto isSet = [](std::int16_t bit) { return bit % 2 != 0; };
    std::set<std::tuple<bool, Real, ObjectId>> ranked;
    for (const CurvePoint& p : c.network) {
        const Real away = oracle::distance(p.position, c.points[0]);
        t.require(std::isfinite(away) && rom::isLink(p.id));
        const bool shut = (p.enableBit != -1 && !isSet(p.enableBit)) ||
                          (p.disableBit != -1 && isSet(p.disableBit));
        const bool wanted = c.wantedTypes.empty() || std::ranges::count(c.wantedTypes, p.type) > 0;
        if (wanted && away <= c.maxDistance && !(c.gated && shut))
            ranked.emplace(c.wantedAction != p.action, away, p.id);
    }
    rom::PointQuery query{c.points[0], c.wantedTypes, c.wantedAction, c.maxDistance};
    if (c.gated) query.gameBit = isSet;
    const auto shown = [](ObjectId id) { return rom::isLink(id) ? describe(id) : "none"; };
    t.expectEqual("the nearest point",
                  shown(ranked.empty() ? rom::noLink : std::get<2>(*ranked.begin())),
                  shown(t.subject.calls.nearest(c.network, query)));
}

Definition law(std::string_view name, std::string_view statement, void (*body)(Trial&),
               Flags<Hard> mustMeet = {}, Capability need = Capability::Follower) {
    return {.name = name,
            .statement = statement,
            .kind = Kind::BranchPicker,
            .generate = networkCase,
            .body = body,
            .needs = {need},
            .mustMeet = mustMeet};
}

}  // namespace

std::vector<Definition> networkLaws() {
    return {
        law("network/follows_open_links",
            "Each point that a follower reaches is the one its path index picks, or a candidate if "
            "it picks at random.",
            followsOpenLinks),
        law("network/ignores_step_size",
            "Arrivals come once and in order, and end in one place, however the ticks are split.",
            ignoresStepSize),
        law("network/keeps_its_speed",
            "By a path index, a follower is speed × time along its links' true shapes, and has "
            "reported each point behind it.",
            keepsItsSpeed),
        law("network/stops_on_zero_length_cycle",
            "In a network with no length, a follower stops at once.", stopsOnZeroLengthCycle,
            {Hard::ZeroLength}),
        law("network/holds_its_facing",
            "A follower that has moved has a unit facing, and on stopping keeps the one that it "
            "arrived with.",
            holdsItsFacing, {Hard::HeldFacing}),
        law("network/nearest_matches_brute_force",
            "A search finds the nearest point that its types, distance and gates allow, preferring "
            "its action, then the lower id.",
            nearestMatchesBruteForce, {}, Capability::Nearest),
    };
}

}  // namespace arcwalk::properties::detail
