// The laws of followers, on a graph. The subject is run first, and its route is read. A law is then
// given that route as a path, and a follower of it that plays the same frames back. Any further run
// that the law makes is a new one, and counts only if it takes the same route.
#include <algorithm>
#include <cmath>
#include <deque>

#include "laws/graph/kind.h"

namespace arcwalk::properties::detail {
namespace {

constexpr Capabilities everyMember{Capability::Facing, Capability::Finished, Capability::Reached};

bool isAGate(const Step& step) { return step.gate.has_value(); }

// It may have rested on the node, and whether it goes on when a way opens is its own affair.
bool mayHaveRested(const Visit& visit) {
    return visit.states.size() > 1 && std::ranges::any_of(visit.states, &Junction::mayRest);
}

class Runs {
public:
    explicit Runs(GraphTrial& t);

    Observation judge(const Body& law);

private:
    class Playback;

    void plan(const Journey& first, Real travel);
    bool keepsToThePlan(const Journey& journey) const;
    std::unique_ptr<AnyMover> start(float speed);
    Subject asFollower();
    Case asPath() const;
    void reword(Failure& failure) const;

    GraphTrial& t_;
    const Case& c_ = t_.input;
    bool hasLateGates_ = std::ranges::any_of(stepsUnderWay(c_), isAGate);
    // Its frames are too long or too many to read, so it must have no choice.
    bool isBlind_ = false;
    std::deque<Journey> journeys_;
    std::size_t taped_ = 0;    // The frames of the first that were taken before the law began.
    std::size_t settled_ = 0;  // Those whose route is plain.
    bool isSettled_ = false;   // The law has seen no other.
    std::size_t started_ = 0;

    std::vector<std::size_t> route_;
    Real forced_ = 0;     // For this distance, a sound subject can take no other.
    bool loops_ = false;  // The route is one lap of all that it can do.
};

class Runs::Playback final : public AnyMover {
public:
    Playback(Runs& runs, Journey& journey, std::size_t taped)
        : runs_(runs),
          journey_(journey),
          taped_(taped),
          shown_(runs.c_.steps.size() - stepsUnderWay(runs.c_).size()) {}

    void update(double seconds, std::uint32_t times) override {
        play({nanoseconds{std::llround(seconds * 1e9)}, times});
    }
    void setSpeed(float speed) override { play({.speed = speed}); }
    void pause() override { play({.paused = true}); }
    void resume() override { play({.paused = false}); }
    void setWaits(std::span<const double> /*seconds*/) override {}

    Vec3 position() override { return journey_.trace[shown_].position; }
    Vec3 facing() override { return journey_.trace[shown_].facing; }
    bool finished() override { return journey_.trace[shown_].finished; }
    std::vector<std::size_t> reached() override { return journey_.trace[shown_].reached; }

private:
    void play(Step step) {
        while (step.times > 0 && shown_ + 1 < taped_) {
            const Step& taken = journey_.trace[++shown_].step;
            if (taken.gate) continue;
            runs_.t_.require(taken.time == step.time && taken.speed == step.speed &&
                             taken.paused == step.paused);
            --step.times;
        }
        if (step.times > 0 || shown_ >= runs_.settled_) runs_.isSettled_ = false;
        if (step.times == 0) return;
        journey_.take(step);
        shown_ = journey_.trace.size() - 1;
        runs_.t_.require(runs_.keepsToThePlan(journey_));
    }

    Runs& runs_;
    Journey& journey_;
    std::size_t taped_;
    std::size_t shown_;
};

Runs::Runs(GraphTrial& t) : t_(t) {
    Real updates = 0;
    Real travel = 0;
    for (const Step& step : c_.steps) {
        updates += step.times;
        travel += highestSpeed(c_) * secondsOf(step.time) * step.times;
    }
    isBlind_ = !t.isReadable || travel > 24 * t.shortest;
    const bool isTaped = !isBlind_ && updates <= 900;
    t.require(isTaped || !hasLateGates_);
    Journey& first =
        journeys_.emplace_back(t, c_.pacing.pxPerSecond, c_.seed, everyMember, isBlind_);
    if (isTaped) {
        first.takeTheSteps();
        for (int i = 0; i < 3; ++i) first.takeAFrame();  // A law looks that much further.
    }
    settled_ = first.trace.size();
    isSettled_ = isTaped && first.settle();
    t.require(std::ranges::none_of(first.visits, mayHaveRested) && !mayHaveRested(first.next));
    taped_ = first.trace.size();
    plan(first, isTaped ? 0 : travel);
}

// The route that was read, and from there the one that it looks set to take.
void Runs::plan(const Journey& first, Real travel) {
    route_ = first.route();
    for (std::size_t i = 0; first.isLost && i < first.visits.size(); ++i) {
        if (!first.visits[i].states.back().candidates.empty()) continue;
        // It has run off a dead end, and only happened to do so along a road.
        t_.require(!hasLateGates_);
        return route_.resize(i + 1);
    }
    const Frame& last = first.trace.back();
    const Point aside = Point(last.position) - c_.nodes[route_.back()];
    const Point aim = oracle::distance(aside, {}) > t_.tolerance ? aside : Point(last.facing);
    const auto turnOnto = [&](std::size_t way) {
        return oracle::angle(aim, Point(c_.nodes[c_.ways[way].to]) - c_.nodes[route_.back()]);
    };

    bool isForced = first.next.states.size() == 1;
    const Real wanted = std::min(travel / t_.shortest, static_cast<Real>(200 + c_.ways.size())) + 8;
    for (int added = 0; added < wanted; ++added) {
        const std::optional cameFrom =
            route_.size() > 1 ? std::optional(route_.end()[-2]) : std::nullopt;
        const Junction junction(c_, t_.traits, first.isOpen, route_.back(), cameFrom);
        isForced = isForced && junction.isForced;
        if (junction.mayRest()) {
            if (isForced) forced_ = INFINITY;
            return;
        }
        const Case::Way& way =
            c_.ways[junction.isForced ? junction.candidates[0]
                                      : std::ranges::min(junction.candidates, {}, turnOnto)];
        if (isBlind_ && isForced && cameFrom && way.from == 0 && way.to == route_[1]) {
            loops_ = true;
            forced_ = INFINITY;
            return route_.pop_back();
        }
        route_.push_back(way.to);
        if (isForced) forced_ += lengthOf(c_, way) - 2 * t_.traits.cornerRadius;
    }
}

bool Runs::keepsToThePlan(const Journey& journey) const {
    if (isBlind_)
        return journey.reach * (1.01 + t_.traits.paceTolerance) + 2 * t_.width + t_.lag <= forced_;
    if (journey.isBlind || journey.isLost) return journey.isLost;
    const std::vector<std::size_t> route = journey.route();
    const bool mayRest =
        journey.isStanding() && std::ranges::any_of(journey.next.states, &Junction::mayRest);
    return std::ranges::mismatch(route, route_).in1 == route.end() && !(mayRest && route != route_);
}

std::unique_ptr<AnyMover> Runs::start(float speed) {
    if (started_++ == 0) return std::make_unique<Playback>(*this, journeys_[0], taped_);
    t_.require(!hasLateGates_);
    return std::make_unique<Playback>(
        *this, journeys_.emplace_back(t_, speed, c_.seed, everyMember, isBlind_), 0);
}

Subject Runs::asFollower() {
    Subject follower = outlineOf(t_.subject);
    follower.takesWaypoints = false;
    follower.calls.mover = [this](const Curve3& /*route*/, float speed, Ends /*ends*/) {
        return start(speed);
    };
    Traits& traits = follower.traits;
    traits.ends = {loops_ ? Ends::Wrap : Ends::Stop};
    traits.negatives = traits.walksClosingLeg = false;
    traits.maxSegments = SIZE_MAX;
    traits.minLeg = isBlind_ || route_.size() == 1 ? 0 : t_.shortest;
    traits.tolerance = t_.tolerance;  // It does not grow with the route.
    traits.relativeTolerance = 0;
    traits.smallCurveTolerance = INFINITY;
    return follower;
}

Case Runs::asPath() const {
    std::vector<Vec3> waypoints;
    waypoints.reserve(route_.size() + 1);
    for (const std::size_t node : route_) waypoints.push_back(c_.nodes[node]);
    if (route_.size() == 1) waypoints.push_back(c_.nodes[0]);
    Case c = c_;
    c.curve = polylineOf(waypoints, loops_);
    c.ends = loops_ ? Ends::Wrap : Ends::Stop;
    std::erase_if(c.steps, isAGate);
    return c;
}

void Runs::reword(Failure& failure) const {
    Diagnosis& diagnosis = failure.diagnosis;
    const auto is = [&](Sort sort) { return diagnosis.sort == static_cast<unsigned>(sort); };
    const Journey& first = journeys_[0];
    const Visit& stay = first.next;
    if (is(Sort::RunsPastTheEnd) || is(Sort::WrongEnd)) {
        diagnosis = diagnose(Bug::PassesADeadEnd, diagnosis.headline);
    } else if (is(Sort::FinishesEarly)) {
        diagnosis =
            diagnose(Bug::FinishesUnderWay, "It says that it has finished while it can go on.");
    } else if ((is(Sort::Stuck) || is(Sort::GivesUp)) && stay.since &&
               !stay.states.back().mayRest() &&
               oracle::distance(first.trace.back().position, c_.nodes[stay.node]) <= t_.width) {
        diagnosis =
            diagnose(Bug::StopsOnANode, "It stops for good on node " + word(stay.node) +
                                            ", where it could take " +
                                            nameOfWay(c_, stay.states.back().candidates[0]) + '.');
    }
    for (std::string* text :
         {&failure.check, &diagnosis.headline, &diagnosis.reason, &diagnosis.mend}) {
        constexpr std::string_view old = "waypoint";
        for (std::size_t at = 0; (at = text->find(old, at)) != std::string::npos;)
            text->replace(at, old.size(), "node");
    }
}

Observation Runs::judge(const Body& law) {
    const Subject follower = asFollower();
    const Case path = asPath();
    Observation seen = law.run({follower, path, Truth::Any, nullptr});
    t_.stopIfBroken();
    for (Journey& journey : journeys_) {
        if (!seen.failures.empty() && !isSettled_)
            t_.require(journey.settle() && keepsToThePlan(journey));
    }
    for (Failure& failure : seen.failures) reword(failure);
    return seen;
}

}  // namespace

Body alongItsRoute(Body law) {
    return Body([law = std::move(law)](const Setting& setting) {
        GraphTrial t(setting);
        std::optional<Observation> ofTheLaw;
        const Observation ofTheRuns = t.run([&] { ofTheLaw = Runs(t).judge(law); });
        return ofTheLaw && !ofTheRuns.isDiscarded ? *std::move(ofTheLaw) : ofTheRuns;
    });
}

}  // namespace arcwalk::properties::detail
