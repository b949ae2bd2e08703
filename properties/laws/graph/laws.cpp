// The laws of junctions, and those of followers that hold along any route.
#include <algorithm>
#include <array>

#include "laws/graph/kind.h"

namespace arcwalk::properties::detail {
namespace {

using Choice = Traits::Choice;
using TurnsBack = Traits::TurnsBack;

// Whether a visit may have found a way among some of a junction's.
bool had(const Visit& visit, Ways Junction::*ways, std::optional<std::size_t> way) {
    return std::ranges::any_of(visit.states, [&](const Junction& junction) {
        return std::ranges::count(junction.*ways, way) > 0;
    });
}

std::string candidatesAt(const Visit& visit) {
    const Ways& ways = visit.states.back().candidates;
    return ways.empty()       ? "none"
           : ways.size() == 1 ? "way " + word(ways[0])
                              : "one of the ways " + describe(ways);
}

// Calls judge(journey, visit, way) for each node that it leaves, until one fails.
template <class Judge>
void judgeVisits(GraphTrial& t, Judge judge) {
    Journey journey(t, t.input.seed);
    journey.takeTheSteps(t.shortest / 10);
    for (const Visit& visit : journey.choices()) {
        const auto waysOut = std::ranges::count(t.input.ways, visit.node, &Case::Way::from);
        if (std::ssize(visit.states[0].open) < waysOut) t.covered.set(Coverage::Gate);
        judge(journey, visit, wayBetween(t.input, visit.node, visit.to));
        t.stopIfBroken();
    }
    t.require(!journey.isLost);
}

void keepsToOpenWays(GraphTrial& t) {
    judgeVisits(t, [&](const Journey& journey, const Visit& visit, std::optional<std::size_t> way) {
        t.noteChecked();
        if (had(visit, &Junction::open, way)) return;
        const std::string at = "At node " + word(visit.node);
        const std::size_t taken =
            way ? *way : wayBetween(t.input, visit.to, visit.node).value_or(0);
        journey.lookAt(visit, way ? Bug::EntersAClosedWay : Bug::GoesAgainstAWay,
                       way ? at + " it enters " + nameOfWay(t.input, taken) + ", which is closed."
                           : at + " it sets out for node " + word(visit.to) + ", against way " +
                                 word(taken) + ", which is one-way.");
        t.expect(false, "the way taken", candidatesAt(visit),
                 "way " + word(taken) + (way ? "" : " in reverse"));
    });
}

void turnsBackAsDeclared(GraphTrial& t) {
    judgeVisits(t, [&](const Journey& journey, const Visit& visit, std::optional<std::size_t> way) {
        t.noteChecked();
        if (!had(visit, &Junction::open, way) || had(visit, &Junction::candidates, way)) return;
        journey.lookAt(visit, Bug::TurnsBack,
                       "At node " + word(visit.node) + " it turns back to node " + word(visit.to) +
                           (visit.states.back().candidates.empty() ? ", where it should rest."
                                                                   : ", though it could go on."));
        t.expect(false, "the way taken", candidatesAt(visit), "way " + word(way.value_or(0)));
    });
}

void choosesTheFirst(GraphTrial& t) {
    judgeVisits(t, [&](const Journey& journey, const Visit& visit, std::optional<std::size_t> way) {
        if (!had(visit, &Junction::candidates, way) ||
            !std::ranges::all_of(visit.states, &Junction::isSure))
            return;
        t.noteChecked();
        const auto isFirst = [&](const Junction& j) {
            return !j.candidates.empty() && j.candidates[0] == way;
        };
        if (std::ranges::any_of(visit.states, isFirst)) return;
        const auto junction = std::ranges::find_if(visit.states, [&](const Junction& j) {
            return std::ranges::count(j.candidates, way) > 0;
        });
        const std::string taken = "way " + word(way.value_or(0));
        journey.lookAt(visit, Bug::SkipsTheFirst,
                       "At node " + word(visit.node) + " it takes " + taken +
                           ", and not the first of the ways " + describe(junction->candidates) +
                           '.');
        t.expect(false, "the way taken", "way " + word(junction->candidates[0]), taken);
    });
}

// The route ends just where there is no candidate, so the follower's judges know what is due.
void goesOnOrRests(PathTrial& t, FollowerTrial& f) {
    f.run({Capability::Finished});
    t.noteChecked();
    if (!f.isClear) judgePosition(f);
    if (f.wrongRoute) f.report(*f.wrongRoute);
    judgeFinished(f);
    const Frame& last = f.trace->back();
    if (f.route.length > 0 || !t.can(Capability::Finished) || !isPaced(t.traits) ||
        last.travel <= f.lag || last.speed == 0)
        return;
    f.lookAt(f.lastFrame(), Sort::FinishesLate,
             "It has no way to take, and does not say that it has finished.");
    t.expectEqual("finished", true, last.finished);
}

void goesOnAtItsPace(PathTrial& t, FollowerTrial& f) {
    goesOnOrRests(t, f);
    if (f.isClear) judgePace(f);
}

// If the subject strays, stops or crawls, a law of junctions has none to judge. It says why.
Body orWhyNot(Body law) {
    return Body(
        [law = std::move(law), course = alongItsRoute(goesOnAtItsPace)](const Setting& setting) {
            Observation seen = law.run(setting);
            if (seen.applicable || seen.isDiscarded || !seen.harnessFault.empty()) return seen;
            const Observation why = course.run(setting);
            return why.failures.empty() ? seen : why;
        });
}

template <Generator OfAFollower, Layout Needed = Layout::Any>
Case driven(Entropy& entropy, const Subject& subject) {
    return onAGraph(entropy, subject, OfAFollower, Needed);
}

Reason lacksARandomChoice(const Subject& s) {
    if (s.traits.maxWays < 2) return ruledOutBy(&Traits::maxWays);
    return unless(s.traits.choice == Choice::Evenly || s.traits.choice == Choice::Weighted,
                  &Traits::choice);
}

Reason lacksAForkOnALap(const Subject& s) {
    const Traits& t = s.traits;
    if (t.oneWays || t.turnsBack == TurnsBack::Freely) return std::nullopt;
    return t.turnsBack == TurnsBack::Unspecified ? ruledOutBy(&Traits::turnsBack)
                                                 : unless(t.maxWays > 2, &Traits::maxWays);
}

Reason lacksDeadEnds(const Subject& s) {
    return unless(s.traits.oneWays || s.traits.turnsBack == TurnsBack::Never, &Traits::oneWays);
}

Reason lacksAForcedLap(const Subject& s) {
    const Traits& t = s.traits;
    const bool goesRound =
        t.turnsBack == TurnsBack::Never && t.choice == Choice::First && t.maxWays > 1;
    return unless(t.oneWays || goesRound || turnsAtDeadEnds(t), &Traits::oneWays);
}

constexpr const char* noSuchRoute = "the subject took no route on which it can be checked";

}  // namespace

std::vector<Definition> graphLaws() {
    return {
        {.name = "graph/keeps_to_open_ways",
         .statement = "A follower keeps to the ways, goes along each in its direction, and enters "
                      "none that is closed.",
         .generate = junctionCase,
         .body = orWhyNot(keepsToOpenWays),
         .mustCover = {Coverage::Gate}},
        {.name = "graph/turns_back_as_declared",
         .statement = "A follower goes back to the node that it came from only as it has declared.",
         .generate = junctionCase,
         .body = orWhyNot(turnsBackAsDeclared),
         .ruledOut = either<when<&Traits::turnsBack, TurnsBack::Unspecified>,
                            when<&Traits::turnsBack, TurnsBack::Freely>>},
        {.name = "graph/goes_on_or_rests",
         .statement = "A follower goes on while there is a candidate. With none it rests on the "
                      "node, and has finished.",
         .generate = junctionCase,
         .body = alongItsRoute(goesOnOrRests)},
        {.name = "graph/chooses_the_first",
         .statement = "A follower that declares it takes the first candidate in the list of ways.",
         .generate = junctionCase,
         .body = orWhyNot(choosesTheFirst),
         .ruledOut =
             [](const Subject& s) {
                 return unless(s.traits.choice == Choice::First, &Traits::choice);
             },
         .excuse = noSuchRoute},
        {.name = "graph/chooses_by_shares",
         .statement = "Over many runs, a follower takes each candidate at its first fork evenly or "
                      "by its weight, as declared.",
         .generate = forkCase,
         .body = orWhyNot(choosesByShares),
         .ruledOut = lacksARandomChoice,
         .excuse = noSuchRoute,
         .cost = 10},
        {.name = "graph/chooses_afresh",
         .statement = "In one long run, a follower takes each candidate in its share, whichever it "
                      "has taken before.",
         .generate = forkCase,
         .body = orWhyNot(choosesAfresh),
         .ruledOut = either<lacksARandomChoice, lacksAForkOnALap>,
         .excuse = noSuchRoute,
         .cost = 10},
    };
}

// The rest are about wraps, waits and curves, of which a graph has none.
std::span<const Definition> borrowedLaws() {
    struct Loan {
        std::string_view name;
        Generator generate;
        Reason (*ruledOut)(const Subject&) = nullptr;  // In place of the law's own.
    };
    static const std::vector<Definition> all = [] {
        const auto loans = std::to_array<Loan>({
            {"follower/starts_at_the_start", driven<startingCase>},
            {"follower/stays_on_its_route", driven<routeCase>},
            {"follower/carries_the_rest", driven<cornerCrossingCase>},
            {"follower/stops_at_the_end",
             atTimesLong<driven<stoppingCase, Layout::Tree>, longDeadEnd>, lacksDeadEnds},
            {"follower/is_speed_times_time", driven<steadyCase>},
            {"follower/speed_change_never_moves_it", driven<changingCase>},
            {"follower/stands_while_paused", driven<pausingCase>},
            {"follower/faces_its_way", atTimesLong<driven<facingCase>, longChain>},
            {"follower/holds_its_facing", driven<restingCase>},
            {"follower/reports_each_waypoint", atTimesLong<driven<reportingCase>, longChain>},
            {"follower/keeps_its_pace", driven<marathonCase, Layout::Loop>, lacksAForcedLap},
            {"follower/splitting_changes_nothing", driven<splittingCase>},
        });
        std::vector<Definition> borrowed;
        for (const Loan& loan : loans) {
            Definition law = *findLaw(loan.name)->definition;
            law.generate = loan.generate;
            law.body = alongItsRoute(law.body);
            law.excuse = noSuchRoute;
            if (loan.ruledOut != nullptr) law.ruledOut = loan.ruledOut;
            borrowed.push_back(law);
        }
        return borrowed;
    }();
    return all;
}

}  // namespace arcwalk::properties::detail
