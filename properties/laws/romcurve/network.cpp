#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "laws/romcurve/kind.h"
#include "laws/romcurve/network_walk.h"
#include "trial/shares.h"

namespace arcwalk::properties::detail {
namespace {

using rom::CurvePoint;
using rom::ObjectId;

void expectOpenLinks(MeasuredTrial& t, const NetworkWalk& walk) {
    for (std::size_t i = 1; i < walk.way.size(); ++i) {
        const std::vector<ObjectId> open = walk.openAfter(i - 1);
        t.at("number ", i);
        const bool isOpen =
            std::ranges::count(open, walk.way[i]) > 0 && pointOf(t.input, walk.way[i]) != nullptr;
        t.expect(isOpen, "the arrival",
                 isOpen ? "" : "a point of the network among " + describe(open), walk.way[i]);
        if (!isOpen) t.stopIfBroken();
    }
    t.at("at tick ", walk.ticks);
}

void followsOpenLinks(MeasuredTrial& t) {
    NetworkWalk walk(t);
    for (const std::uint64_t step : t.input.ticks) walk.advance(step);
    expectOpenLinks(t, walk);
}

// Unless its ticks are whole seconds, a follower that adds up time rounds it, and may then be a
// hair short of the points that the other has just reached.
bool differByRounding(MeasuredTrial& t, NetworkWalk& a, NetworkWalk& b) {
    const auto [restOfA, restOfB] = std::ranges::mismatch(a.way, b.way);
    if (t.traits.exactLaps && t.input.profile == Case{}.profile) return false;
    if ((restOfA == a.way.end()) == (restOfB == b.way.end())) return false;
    const Vec3 here = a.sample().position;
    const auto isHere = [&](ObjectId id) {
        const CurvePoint* point = pointOf(t.input, id);
        return point != nullptr && oracle::distance(point->position, here) <= t.traits.tolerance;
    };
    return std::all_of(restOfA, a.way.end(), isHere) && std::all_of(restOfB, b.way.end(), isHere);
}

// The curve of an open link. One that leads nowhere has no length.
oracle::Path pathTo(const Case& c, const CurvePoint& here, ObjectId id) {
    const CurvePoint* next = pointOf(c, id);
    return oracle::Path(next != nullptr ? linkOf(c, here, *next)
                                        : Curve3::line(here.position, here.position));
}

// Whether only links of no length lie ahead. At random, one such link may end the walk.
bool isAtTheEnd(const Case& c, const NetworkWalk& walk) {
    const std::size_t last = walk.way.size() - 1;
    ObjectId previous = walk.before(last);
    const CurvePoint* here = pointOf(c, walk.way[last]);
    for (std::size_t hop = 0; hop <= c.network.size() * c.network.size(); ++hop) {
        const std::vector<ObjectId> open =
            openLinks(c, here, previous, walk.indexAfter(last + hop));
        const auto isStill = [&](ObjectId id) { return pathTo(c, *here, id).length() == 0; };
        if (open.size() > 1) return std::ranges::any_of(open, isStill);
        const CurvePoint* next = open.empty() ? nullptr : pointOf(c, open[0]);
        if (next == nullptr) return true;
        if (!isStill(next->id)) return false;
        previous = std::exchange(here, next)->id;
    }
    return true;
}

void ignoresStepSize(MeasuredTrial& t) {
    NetworkWalk split(t);
    for (const std::uint64_t step : t.input.ticks) {
        split.advance(step);
        NetworkWalk whole(t);
        whole.advance(split.ticks);
        if (!differByRounding(t, whole, split)) {
            t.expectEqual("the points reached", whole.way, split.way);
            t.expectEqual("stopped", whole.stopped(), split.stopped());
        }
        t.expectPosition("the position", whole.sample().position, split.sample().position,
                         t.traits.tolerance);
    }
}

// Where speed × time puts a follower, beyond its last arrival.
struct Onward {
    Real left;
    double allowed;
    std::vector<oracle::Path> links{};  // Each that it may have drawn at random.
};

Onward onwardOf(MeasuredTrial& t, const NetworkWalk& walk) {
    const Case& c = t.input;
    expectOpenLinks(t, walk);

    Real left = walk.travelled;
    double allowed = t.traits.tolerance + t.lengthTolerance(left) + t.traits.paceTolerance * left;
    for (std::size_t i = 1; i < walk.way.size(); ++i) {
        const Curve3 link = linkOf(c, *pointOf(c, walk.way[i - 1]), *pointOf(c, walk.way[i]));
        left -= lengthOf(link);
        allowed += 4 * ulp(largestCoordinate(link));  // Its handles were rounded.
    }
    const CurvePoint& here = *pointOf(c, walk.way.back());
    std::vector<oracle::Path> links;
    for (const ObjectId id : walk.openAfter(walk.way.size() - 1))
        links.push_back(pathTo(c, here, id));
    if (links.empty()) links.push_back(pathTo(c, here, rom::noLink));
    return {left, allowed, links};
}

void expectOnItsWay(MeasuredTrial& t, NetworkWalk& walk) {
    const Onward on = onwardOf(t, walk);
    const Vec3 position = walk.sample().position;
    const bool isOver = walk.stopped() && isAtTheEnd(t.input, walk);
    const oracle::Path& ahead =
        *std::ranges::min_element(on.links, {}, [&](const oracle::Path& link) {
            return std::max(oracle::distance(link.at(on.left), position),
                            isOver ? 0 : on.left - link.length());
        });
    const Real most = isOver ? walk.travelled : ahead.length();
    t.expectDistance("the distance past the last arrival", std::clamp<Real>(on.left, 0, most),
                     on.left, on.allowed);
    t.expectPosition("the position", ahead.at(on.left), position, on.allowed);
    if (!isOver && on.left + on.allowed < ahead.length())
        t.expectEqual("stopped", false, walk.stopped());
}

// Near a point it may face along either link, and at a cusp whichever way its rounding turns it. A
// wrong position is another law's to report.
void expectAlongItsLink(MeasuredTrial& t, const NetworkWalk& walk, const PathSample3& sample) {
    const auto [s, allowed, links] = onwardOf(t, walk);
    const double radians = t.traits.facingTolerance;
    std::optional<Point> way;
    Real error = INFINITY;
    for (const oracle::Path& link : links) {
        if (!(oracle::distance(link.at(s), sample.position) <= allowed)) continue;
        if (s <= allowed || s + allowed >= link.length()) return;
        way = link.tangent(s);
        if (oracle::angle(link.tangent(s - allowed), *way) > 1 ||
            oracle::angle(*way, link.tangent(s + allowed)) > 1)
            return;
        error = std::min(error, link.facingError(s, allowed, sample.facing, radians));
    }
    if (way) t.expectFacing("the facing", sample.position, *way, sample.facing, radians, error);
}

void keepsItsSpeed(MeasuredTrial& t) {
    NetworkWalk walk(t);
    for (const std::uint64_t step : t.input.ticks) walk.advance(step);
    expectOnItsWay(t, walk);
}

// The change comes after the first of the case's steps, to a follower that is still under way.
void expectChangeUnderWay(MeasuredTrial& t, void (*change)(MeasuredTrial&, NetworkWalk&)) {
    const std::vector<std::uint64_t>& steps = t.input.ticks;
    t.require(t.input.itinerary.pathIndex != rom::randomPath && steps.size() > 1);
    NetworkWalk walk(t);
    walk.advance(steps[0]);
    t.require(!walk.stopped());
    const Vec3 before = walk.sample().position;
    change(t, walk);
    t.expectPosition("the position, just after the change,", before, walk.sample().position,
                     t.traits.tolerance);
    for (const std::uint64_t step : std::span(steps).subspan(1)) walk.advance(step);
    expectOnItsWay(t, walk);
}

void changesSpeedUnderWay(MeasuredTrial& t) {
    expectChangeUnderWay(t, [](MeasuredTrial& trial, NetworkWalk& walk) {
        const float speed = trial.input.pacing.pxPerSecond;
        walk.setSpeed(isInRange(trial.traits, speed / 2)   ? speed / 2
                      : isInRange(trial.traits, 2 * speed) ? 2 * speed
                                                           : 0);
    });
}

void changesPathUnderWay(MeasuredTrial& t) {
    expectChangeUnderWay(t, [](MeasuredTrial& trial, NetworkWalk& walk) {
        walk.setPathIndex(trial.input.itinerary.pathIndex == 0 ? 1 : 0);
    });
}

void stopsOnZeroLengthCycle(MeasuredTrial& t) {
    const auto isStill = [&](const CurvePoint& p) {
        return p.magnitude == 0 && p.position == t.input.network[0].position;
    };
    t.require(std::ranges::all_of(t.input.network, isStill));
    NetworkWalk walk(t);
    walk.advance(1);
    if (!walk.openAfter(walk.way.size() - 1).empty()) t.covered.set(Coverage::ZeroLength);
    t.expectEqual("stopped, in a network of no length,", true, walk.stopped());
}

void holdsItsFacing(MeasuredTrial& t) {
    NetworkWalk walk(t);
    bool hasMoved = false;
    for (const std::uint64_t step : t.input.ticks) {
        walk.advance(step);
        const PathSample3 sample = walk.sample();
        hasMoved = hasMoved || sample.position != t.input.network[0].position;
        if (hasMoved) t.expectUnit(sample.facing);
        if (hasMoved && !walk.stopped()) expectAlongItsLink(t, walk, sample);
        if (!hasMoved || !walk.stopped()) continue;
        expectOpenLinks(t, walk);
        for (std::size_t i = walk.way.size() - 1; i > 0; --i) {
            const oracle::Path link(linkOf(t.input, *pointOf(t.input, walk.way[i - 1]),
                                           *pointOf(t.input, walk.way[i])));
            if (link.length() == 0) continue;
            t.covered.set(Coverage::HeldFacing);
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

// On each lap the follower comes to the same fork. Its choices there must be even, and must not
// depend on the one before, as they would if it drew its way once or took each in turn.
void choosesAfresh(MeasuredTrial& t) {
    t.require(t.input.itinerary.pathIndex == rom::randomPath);
    NetworkWalk walk(t);
    const std::uint64_t last = std::min<std::uint64_t>(mostTicks(t.traits, t.input.profile), 1000);
    while (walk.way.size() < 500 && walk.ticks < last) walk.advance(1);
    t.require(walk.way.size() >= 500);
    expectOpenLinks(t, walk);
    std::map<std::pair<ObjectId, std::vector<ObjectId>>, std::vector<ObjectId>> choicesAt;
    for (std::size_t i = 1; i < walk.way.size(); ++i)
        choicesAt[{walk.way[i - 1], walk.openAfter(i - 1)}].push_back(walk.way[i]);
    for (const auto& [fork, choices] : choicesAt) {
        const std::set ways(fork.second.begin(), fork.second.end());
        if (ways.size() < 2 || ways.size() < fork.second.size() || choices.size() < 200) continue;
        t.at("at point ", fork.first);
        const double chance = 1.0 / static_cast<double>(ways.size());
        std::vector<Share> shares;
        shares.reserve(ways.size());
        for (const ObjectId way : ways)
            shares.push_back({"point " + word(way), chance,
                              static_cast<std::size_t>(std::ranges::count(choices, way))});
        expectShares(t, "the choice", shares, 5);
        std::size_t repeats = 0;
        for (std::size_t i = 1; i < choices.size(); ++i)
            repeats += choices[i] == choices[i - 1] ? 1 : 0;
        expectShares(
            t, "the choice, beside the last,",
            {{"the same", chance, repeats}, {"another", 1 - chance, choices.size() - 1 - repeats}},
            5);
    }
}

// A hub, and spokes that each lead straight back to it. A tick takes several of them.
Case forkCase(Entropy& entropy, const Subject& subject) {
    Case c = networkCase(entropy, subject);
    const auto size =
        static_cast<float>(std::min(subject.traits.maxCoordinate,
                                    c.pacing.pxPerSecond * secondsOf(c.profile.tickPeriod()) / 8));
    c.network = {{.id = 0}};
    for (ObjectId id = entropy.between(2, 4); id > 0; --id) {
        c.network[0].links.at(id - 1) = id;
        CurvePoint& spoke = c.network.emplace_back(CurvePoint{.id = id});
        spoke.position =
            (id % 2 == 0 ? Vec3{size, 0, 0} : Vec3{0, 0, size}) * (id > 2 ? -1.0f : 1.0f);
        spoke.links[0] = 0;
    }
    c.itinerary = {.pathIndex = rom::randomPath};
    c.itinerary.seed = entropy.upTo(UINT64_MAX);
    c.itinerary.leaveOutPrevious = false;
    c.itinerary.shape = rom::LinkShape::Linear;
    return c;
}

// A map may have no curve points at all.
Case searchCase(Entropy& entropy, const Subject& subject) {
    Case c = atTimesLong<networkCase, longNetwork>(entropy, subject);
    if (entropy.oneIn(25)) c.network.clear();
    return c;
}

void nearestMatchesBruteForce(MeasuredTrial& t) {
    const Case& c = t.input;
    t.require(!c.points.empty());
    std::set<std::tuple<bool, Real, ObjectId>> ranked;
    for (const CurvePoint& p : c.network) {
        // Ranked by the square, since a root can round two different distances to one.
        const oracle::Point apart = oracle::Point(p.position) - c.points[0];
        const Real squared = apart.x * apart.x + apart.y * apart.y + apart.z * apart.z;
        t.require(std::isfinite(squared) && rom::isLink(p.id));
        const bool shut = (p.enableBit != -1 && !isSet(p.enableBit)) ||
                          (p.disableBit != -1 && isSet(p.disableBit));
        const bool wanted = c.wantedTypes.empty() || std::ranges::count(c.wantedTypes, p.type) > 0;
        if (wanted && std::sqrt(squared) <= c.maxDistance && !(c.gated && shut))
            ranked.emplace(c.wantedAction != p.action, squared, p.id);
    }
    const auto shown = [](ObjectId id) { return rom::isLink(id) ? describe(id) : "none"; };
    t.expectEqual("the nearest point",
                  shown(ranked.empty() ? rom::noLink : std::get<2>(*ranked.begin())),
                  shown(t.ask("nearest", t.subject.calls.nearest, c.network, queryOf(c))));
}

}  // namespace

std::vector<Definition> networkLaws() {
    return {
        {.name = "network/follows_open_links",
         .statement = "Each point that a follower reaches is the one its path index picks, or a "
                      "candidate if it picks at random.",
         .body = followsOpenLinks,
         .needs = {Capability::Follower}},
        {.name = "network/ignores_step_size",
         .statement =
             "Arrivals come once and in order, and end in one place, however the ticks are split.",
         .body = ignoresStepSize,
         .needs = {Capability::Follower}},
        {.name = "network/keeps_its_speed",
         .statement = "A follower is speed × time along its links' true shapes, has reported "
                      "each point behind it, and has not stopped with a link ahead.",
         .generate = atTimesLong<networkCase, longNetwork>,
         .body = keepsItsSpeed,
         .needs = {Capability::Follower}},
        {.name = "network/changes_speed_under_way",
         .statement =
             "A change of speed never moves a follower, which goes on from there at the new one.",
         .body = changesSpeedUnderWay,
         .needs = {Capability::SetSpeed}},
        {.name = "network/changes_path_under_way",
         .statement =
             "A change of path index never moves a follower, and holds from its next point on.",
         .body = changesPathUnderWay,
         .needs = {Capability::SetPathIndex}},
        {.name = "network/stops_on_zero_length_cycle",
         .statement = "In a network with no length, a follower stops at once.",
         .body = stopsOnZeroLengthCycle,
         .needs = {Capability::Follower},
         .mustCover = {Coverage::ZeroLength}},
        {.name = "network/holds_its_facing",
         .statement =
             "A follower that has moved has a unit facing along its link, and on stopping keeps "
             "the one that it arrived with.",
         .body = holdsItsFacing,
         .needs = {Capability::Follower},
         .mustCover = {Coverage::HeldFacing}},
        {.name = "network/chooses_afresh",
         .statement = "A follower that picks at random takes each way at a fork evenly, whatever "
                      "it took on the lap before.",
         .generate = forkCase,
         .body = choosesAfresh,
         .needs = {Capability::Follower},
         .ruledOut = when<&Traits::randomBranches, false>,
         .excuse = "the adapter's traits allow no walk with enough laps"},
        {.name = "network/nearest_matches_brute_force",
         .statement = "A search finds the nearest point that its types, distance and gates allow, "
                      "preferring its action, then the lower id.",
         .generate = searchCase,
         .body = nearestMatchesBruteForce,
         .needs = {Capability::Nearest}},
    };
}

}  // namespace arcwalk::properties::detail
