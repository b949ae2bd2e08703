// Graphs on which a position names one road, and the gates that change on them.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "laws/graph/kind.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// The same traits, with more room for what blurs a junction.
Traits widened(Traits traits) {
    traits.tolerance *= 1.5;
    traits.cornerRadius *= 3;
    traits.lag *= 5;
    return traits;
}

Subject asFollower(const Subject& subject, Ends ends) {
    Subject follower = outlineOf(subject);
    follower.kind = Kind::Follower;
    follower.takesWaypoints = true;
    Traits& traits = follower.traits = widened(subject.traits);
    traits.minLeg = leastClearWay(subject.traits);
    traits.shape = Shape::Polyline;
    traits.openEnds = OpenEnds::Mirrored;
    traits.ends = {ends};
    traits.minWaypoints = 2;
    traits.maxSegments = 4;
    traits.negatives = traits.walksClosingLeg = traits.closedPaths = false;
    return follower;
}

// Adds nodes and ways to a case, but none that the subject does not take, or that is not clear.
class Builder {
public:
    Builder(Entropy& entropy, const Subject& subject, double leg, Case& c)
        : entropy_(entropy), subject_(subject), leg_(leg), c_(c) {
        const bool hasRoom = leg < largestScale(traits_) / 8;
        c.nodes = {hasRoom && entropy.oneIn(2) ? step(1) : Vec3{}};
    }

    /// Forks, dead ends and rings, with some ways that lead only in.
    void any() {
        const int twoWayInFour = traits_.oneWays ? entropy_.pick({0, 0, 2, 4}) : 4;
        const auto isTwoWay = [&] { return entropy_.between(1, 4) <= twoWayInFour; };
        for (int more = entropy_.between(1, 7); more > 0; --more) {
            const std::size_t from = entropy_.oneIn(2) ? anyNode() : c_.nodes.size() / 2;
            const bool leadsIn = !c_.ways.empty() && entropy_.oneIn(6);
            sprout(from, isTwoWay(), leadsIn);
        }
        for (int tries = entropy_.pick({0, 4, 12}); tries > 0; --tries) {
            const std::size_t from = anyNode();
            const std::size_t to = anyNode();
            join(from, to, isTwoWay());
        }
    }

    void tree() {
        const bool isTwoWay = !traits_.oneWays ||
                              (traits_.turnsBack == Traits::TurnsBack::Never && entropy_.oneIn(2));
        for (int more = entropy_.between(1, 4); more > 0; --more) sprout(anyNode(), isTwoWay);
    }

    /// It has no choice to make, if its traits allow that. Any way that branches off is closed.
    void chain() {
        const bool turns = traits_.turnsBack == Traits::TurnsBack::Never ||
                           traits_.turnsBack == Traits::TurnsBack::AtDeadEnds;
        const bool isTwoWay = !traits_.oneWays || (turns && entropy_.oneIn(2));
        for (int more = entropy_.between(1, 6); more > 0; --more)
            sprout(c_.nodes.size() - 1, isTwoWay);
        for (int more = 0; subject_.capabilities.has(Capability::SetOpen) && more < 2; ++more) {
            const std::size_t from = anyNode();
            if (from > 0 && sprout(from, isTwoWay)) spurs_.push_back({from, c_.nodes.size() - 1});
        }
    }

    void loop() {
        if (turnsAtDeadEnds(traits_) && (!traits_.oneWays || entropy_.oneIn(2)))
            return fan(1, Rim::None);
        fan(2, traits_.oneWays ? Rim::OneWay : Rim::TwoWay);
    }

    void fork() {
        Rim rim = turnsAtDeadEnds(traits_) && !entropy_.oneIn(4) ? Rim::None : Rim::TwoWay;
        if (traits_.oneWays && (traits_.turnsBack == Traits::TurnsBack::Unspecified ||
                                traits_.maxWays < 3 || entropy_.oneIn(2)))
            rim = Rim::OneWay;
        const std::size_t most = std::min<std::size_t>(traits_.maxWays, traits_.grid > 0 ? 4 : 6);
        const std::size_t wanted =
            rim == Rim::TwoWay ? entropy_.pick({3, 3, 4}) : entropy_.pick({3, 3, 4, 4, 5, 6});
        const bool hasAWayIn = rim == Rim::OneWay && most < (traits_.grid > 0 ? 4 : 6);
        fan(std::min(wanted, most + (hasAWayIn ? 1 : 0)), rim);
        const auto waysOut = std::ranges::count(c_.ways, 0U, &Case::Way::from);
        if (waysOut < 3) return;
        if (subject_.capabilities.has(Capability::SetOpen) && entropy_.oneIn(3))
            spurs_.push_back({0, 1});
        if (entropy_.oneIn(2)) start_ = 2;
    }

    /// Gives the ways their order and their weights.
    void finish() {
        const float unit = entropy_.pick({1.0f, 1.0f, 0.1f, 10.0f});
        for (std::size_t i = 0; i < c_.ways.size(); ++i) {
            c_.ways[i].weight = unit * entropy_.pick({1.0f, 1.0f, 2.0f, 3.0f, 5.0f});
            std::swap(c_.ways[i], c_.ways[entropy_.upTo(i)]);
        }
        for (const Case::Way& spur : spurs_) {
            if (const std::optional<std::size_t> way = wayBetween(c_, spur.from, spur.to))
                c_.steps.insert(c_.steps.begin(), {.gate = Step::Gate{*way, false}});
        }
        c_.seed = static_cast<std::uint32_t>(entropy_.upTo(INT32_MAX));
        c_ = startingOn(c_, start_);
    }

private:
    enum class Rim : std::uint8_t { None, OneWay, TwoWay };

    std::size_t anyNode() { return entropy_.upTo(c_.nodes.size() - 1); }

    Vec3 step(double legs) {
        return straightRoute(entropy_, follower_, 1, legs * leg_).segments[0].p1;
    }

    Vec3 snapped(Vec3 p, double quantum) const {
        if (traits_.grid > 0) quantum = traits_.grid;
        const auto rounded = [&](float x) { return std::round(x / quantum) * quantum; };
        return quantum > 0 ? byAxis(p, rounded) : p;
    }

    bool join(std::size_t from, std::size_t to, bool isTwoWay) {
        const std::size_t count = c_.ways.size();
        c_.ways.push_back({from, to});
        if (isTwoWay) c_.ways.push_back({to, from});
        const Real length = lengthOf(c_, c_.ways.back());
        if (length > 0.85 * leg_ && length < 2.5 * leg_ && admitsGraph(subject_, c_) && isClear(c_))
            return true;
        c_.ways.resize(count);
        return false;
    }

    bool sprout(std::size_t from, bool isTwoWay, bool leadsIn = false) {
        const std::size_t to = c_.nodes.size();
        for (int tries = 0; tries < 4; ++tries) {
            c_.nodes.push_back(
                snapped(c_.nodes[from] + step(entropy_.pick({1.0, 1.0, 1.0, 1.4})), 0));
            if (leadsIn ? join(to, from, isTwoWay) : join(from, to, isTwoWay)) return true;
            c_.nodes.pop_back();
        }
        return false;
    }

    // Spokes from node 0, with a rim from each tip to the next. If that is one-way, so are the
    // spokes, and the last leads back in.
    void fan(std::size_t spokes, Rim rim) {
        const bool isSquare = traits_.grid > 0;
        const double radius =
            isSquare ? std::ceil(leg_ / traits_.grid - 1e-6) * traits_.grid : 1.05 * leg_;
        const bool isUpright = subject_.dimensions == 3 && entropy_.oneIn(2);
        const auto tip = [&](std::size_t i) {
            const double angle = static_cast<double>(i) * std::numbers::pi / (isSquare ? 2 : 3);
            const auto x = static_cast<float>(radius * std::cos(angle));
            const auto y = static_cast<float>(radius * std::sin(angle));
            return isUpright ? Vec3{x, 0, y} : Vec3{x, y, 0};
        };
        const auto add = [&](Vec3 offset) {
            c_.nodes.push_back(
                snapped(c_.nodes[0] + offset, std::exp2(std::floor(std::log2(leg_ / 32)))));
            return c_.nodes.size() - 1;
        };
        for (std::size_t i = 1; i <= spokes; ++i) {
            const bool leadsIn = rim == Rim::OneWay && i == spokes;
            add(tip(i - 1));
            leadsIn ? join(i, 0, false) : join(0, i, rim != Rim::OneWay);
        }
        for (std::size_t i = 1; rim != Rim::None && i < spokes; ++i) {
            const std::size_t corner = isSquare ? add(tip(i - 1) + tip(i)) : i;
            if (isSquare) join(i, corner, rim == Rim::TwoWay);
            join(corner, i + 1, rim == Rim::TwoWay);
        }
    }

    Entropy& entropy_;
    const Subject& subject_;
    const Traits& traits_ = subject_.traits;
    Subject follower_ = asFollower(subject_, Ends::Stop);
    double leg_;
    Case& c_;
    std::vector<Case::Way> spurs_;  // To be closed from the start.
    std::size_t start_ = 0;
};

// Puts a gate before some update of a step.
void addGate(Case& c, std::size_t way, std::size_t step, std::uint32_t update) {
    auto at = c.steps.begin() + static_cast<std::ptrdiff_t>(step);
    if (update > 0 && update < at->times) {
        at->times -= update;
        at = c.steps.insert(at, {at->time, update}) + 1;
    }
    c.steps.insert(at, {.gate = Step::Gate{way}});
}

// Each nearly always changes its way's state. Often one does so just as the subject comes to it.
void addGates(Entropy& entropy, Case& c) {
    const auto anyWay = [&] { return entropy.upTo(c.ways.size() - 1); };
    const Real stride = c.pacing.pxPerSecond * secondsOf(c.steps[0].time);
    for (int tries = 0; tries < 3 && stride > 0; ++tries) {
        const std::size_t way = anyWay();
        const std::optional<std::size_t> wayThere = wayBetween(c, 0, c.ways[way].from);
        if (!wayThere) continue;
        const Real updates = std::min(lengthOf(c, c.ways[*wayThere]) / stride, 1e9);
        addGate(c, way, 0, static_cast<std::uint32_t>(updates));
        break;
    }
    for (int more = entropy.between(0, 3); more > 0; --more) {
        const std::size_t way = anyWay();
        const std::size_t step = entropy.upTo(c.steps.size() - 1);
        const auto update = static_cast<std::uint32_t>(entropy.upTo(c.steps[step].times - 1));
        entropy.oneIn(4) ? addGate(c, way, 0, 0) : addGate(c, way, step, update);
    }
    std::vector<bool> isOpen(c.ways.size(), true);
    for (Step& step : c.steps) {
        if (step.gate)
            isOpen[step.gate->way] = step.gate->isOpen = isOpen[step.gate->way] == entropy.oneIn(8);
    }
}

// A follower's case has as a rule at most 200 frames, in which a slow subject would come to no
// node.
void stretch(Case& c, double leg) {
    double updates = 0;
    double travel = 0;
    for (const Step& step : c.steps) {
        updates += step.times;
        travel += highestSpeed(c) * secondsOf(step.time) * step.times;
    }
    if (updates < 200 || travel == 0) return;
    const auto factor = static_cast<std::uint32_t>(std::clamp(3 * leg / travel, 1.0, 100.0));
    for (Step& step : c.steps) step.times *= step.isUpdate() ? factor : 1;
}

// Frames that are short enough to read, for some more ways than a follower's route has legs.
Case furtherCase(Entropy& entropy, const Subject& subject) {
    Case c = cornerCrossingCase(entropy, subject);
    c.steps.back().times += entropy.between(0, 16);
    return c;
}

}  // namespace

Case detail::longChain(Entropy& entropy, const Subject& subject) {
    const bool oneWays = subject.traits.oneWays;
    Subject follower = asFollower(subject, Ends::Stop);
    follower.traits.maxSegments =
        std::max<std::size_t>(subject.traits.maxSegments / (oneWays ? 1 : 2), 1);
    const Case given = longCase(entropy, follower);
    Case c{.pacing = given.pacing, .steps = given.steps};
    c.nodes = waypointsOf(given.curve);
    for (std::size_t i = 1; i < c.nodes.size(); ++i) {
        c.ways.push_back({i - 1, i});
        if (!oneWays) c.ways.push_back({i, i - 1});
    }
    return c;
}

Case detail::longDeadEnd(Entropy& entropy, const Subject& subject) {
    Case c = longChain(entropy, subject);
    const std::size_t end = c.nodes.size() - 1;
    if (subject.capabilities.has(Capability::SetOpen) && end > 1 && entropy.oneIn(2))
        c.steps.insert(c.steps.begin(),
                       {.gate = Step::Gate{wayBetween(c, end - 1, end).value_or(0), false}});
    return c;
}

double detail::leastClearWay(const Traits& traits) { return leastClearLeg(widened(traits)); }

Case detail::onAGraph(Entropy& entropy, const Subject& subject, Generator ofAFollower,
                      Layout layout) {
    const Subject follower = asFollower(subject, layout == Layout::Loop ? Ends::Wrap : Ends::Stop);
    const Case given = ofAFollower(entropy, follower);
    double leg = INFINITY;
    for (const CurveSegment3& s : given.curve.segments) leg = std::min(leg, chordOf(s));
    leg = std::max(std::min(leg, 0.9 * largestScale(subject.traits)), follower.traits.minLeg);

    Case c{.pacing = given.pacing, .steps = given.steps};
    const bool isReadable = std::ranges::all_of(c.steps, [&](const Step& step) {
        return highestSpeed(c) * secondsOf(step.time) < 0.4 * leg && step.times <= 250;
    });
    const bool isAny = layout == Layout::Any;
    Builder builder(entropy, subject, leg, c);
    if (layout == Layout::Fork) {
        builder.fork();
    } else if (layout == Layout::Loop || (isAny && !isReadable && entropy.oneIn(3))) {
        builder.loop();
    } else if (layout == Layout::Tree) {
        builder.tree();
    } else if (!isReadable) {
        builder.chain();
    } else if (subject.traits.minLeg > 0 || !entropy.oneIn(30)) {
        builder.any();
    }
    if (isAny && isReadable) stretch(c, leg);
    builder.finish();
    const bool hasGates = subject.capabilities.has(Capability::SetOpen) && !c.ways.empty();
    if (isAny && isReadable && hasGates && entropy.oneIn(ofAFollower == furtherCase ? 2 : 4))
        addGates(entropy, c);
    return c;
}

Case detail::junctionCase(Entropy& entropy, const Subject& subject) {
    return onAGraph(entropy, subject, furtherCase, Layout::Any);
}

Case detail::forkCase(Entropy& entropy, const Subject& subject) {
    return onAGraph(entropy, subject, cornerCrossingCase, Layout::Fork);
}

Case graphCase(Entropy& entropy, const Subject& subject) {
    return onAGraph(entropy, subject, entropy.oneIn(2) ? furtherCase : followerCase, Layout::Any);
}

}  // namespace arcwalk::properties
