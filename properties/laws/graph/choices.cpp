// Whether random choices come in their shares: from run to run, and from lap to lap.
#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "laws/graph/kind.h"
#include "trial/shares.h"

namespace arcwalk::properties::detail {
namespace {

constexpr std::size_t fewestDraws = 16;
constexpr std::size_t mostDraws = 4096;
constexpr std::size_t sampleSizes = 9;  // The powers of two from the one to the other.

double weightOf(const GraphTrial& t, std::size_t way) {
    return t.traits.choice == Traits::Choice::Weighted ? double{t.input.ways[way].weight} : 1;
}

// The way that it took, if that was its choice among several candidates.
std::optional<std::size_t> choiceAt(const Case& c, const Visit& visit) {
    const Junction& junction = visit.states[0];
    const std::optional<std::size_t> way = wayBetween(c, visit.node, visit.to);
    const bool isFree =
        visit.states.size() == 1 && junction.isSure && junction.candidates.size() > 1;
    return isFree && std::ranges::count(junction.candidates, way) > 0 ? way : std::nullopt;
}

// Runs it on to its next such choice. Nothing if it rests, strays, or goes for long without one.
const Visit* nextChoice(GraphTrial& t, Journey& journey) {
    const Step step = t.input.steps.back();
    const Real stride = t.input.pacing.pxPerSecond * secondsOf(step.time);
    t.require(stride > t.shortest / 2000 &&
              std::ranges::all_of(stepsUnderWay(t.input), &Step::isUpdate));
    const Step look{step.time,
                    static_cast<std::uint32_t>(std::clamp<Real>(t.longestLook / stride, 1, 1000))};
    const Real seconds = secondsOf(look.time) * look.times;
    const Real patience =
        32 * t.shortest / t.input.pacing.pxPerSecond + (isPaced(t.traits) ? 0 : 120);
    const Real end = journey.trace.back().seconds + patience;
    for (std::size_t seen = journey.choices().size(); journey.trace.back().seconds < end;) {
        const bool rests =
            journey.isStanding() &&
            (isPaced(t.traits) || std::ranges::any_of(journey.next.states, &Junction::mayRest));
        if (journey.isLost || rests || !journey.trace.hasTimeFor(seconds) ||
            journey.trace.back().updates > 9e5)
            break;
        journey.take(look);
        for (; seen < journey.choices().size(); ++seen) {
            if (choiceAt(t.input, journey.choices()[seen])) return &journey.choices()[seen];
        }
    }
    return nullptr;
}

// The choices made among each set of candidates, in order.
class Tally {
public:
    explicit Tally(GraphTrial& t) : t_(t) {}

    /// Draws twice as often again and again, but only while some share is far off for so few.
    /// In one run, each choice is also set beside those before it.
    template <class Draw>
    void gather(std::size_t wanted, bool isOneRun, Draw draw) {
        double suspicious = 2;
        for (std::size_t drawn = 0; wanted <= mostDraws; wanted *= 2, suspicious *= 1.4) {
            for (const Visit* visit = nullptr; drawn < wanted && (visit = draw()) != nullptr;
                 ++drawn)
                add(*visit, isOneRun);
            double worst = 0;
            for (const auto& [key, sample] : samples_)
                worst = std::max(worst, surpriseOf(sharesOf(key, sample.ways)));
            const double byLuck = std::log(static_cast<double>(samples_.size()));
            if (drawn < wanted || worst < suspicious + byLuck || isUnfair()) return;
        }
    }

    bool isUnfair() const {
        return std::ranges::any_of(samples_, [&](const auto& entry) {
            return detail::isUnfair(sharesOf(entry.first, judged(entry.second.ways)), tests_);
        });
    }

    void judge(const Journey& journey, bool isOneRun) const;

private:
    // The candidate that has gone longest unused, if that is asked, and the candidates. A choice
    // that is kept, or takes turns, or avoids where it has been, depends on that one.
    using Key = std::pair<std::optional<std::size_t>, Ways>;
    struct Sample {
        Ways ways;
        Visit last;
    };

    void add(const Visit& visit, bool isOneRun) {
        const Ways& candidates = visit.states[0].candidates;
        const std::size_t way = choiceAt(t_.input, visit).value_or(0);
        const std::size_t stalest =
            std::ranges::min(candidates, {}, [&](std::size_t each) { return lastUse_[each]; });
        for (const Key& key : {Key{std::nullopt, candidates}, Key{stalest, candidates}}) {
            if (key.first && !isOneRun) break;
            Sample& sample = samples_[key];
            sample.ways.push_back(way);
            sample.last = visit;
        }
        lastUse_[way] = visit.left;
    }

    // The bound on luck is for a number of draws that is fixed beforehand.
    static std::span<const std::size_t> judged(const Ways& ways) {
        return std::span(ways).first(ways.size() < fewestDraws ? 0 : std::bit_floor(ways.size()));
    }

    std::vector<Share> sharesOf(const Key& key, std::span<const std::size_t> taken) const {
        double total = 0;
        for (const std::size_t way : key.second) total += weightOf(t_, way);
        std::vector<Share> shares;
        shares.reserve(key.second.size());
        for (const std::size_t way : key.second)
            shares.push_back({"way " + word(way), weightOf(t_, way) / total,
                              static_cast<std::size_t>(std::ranges::count(taken, way))});
        return shares;
    }

    // Each way in, and the start, has one set of candidates. Each of those has a sample, and one
    // more for each candidate.
    static std::size_t testsIn(const Case& c) {
        std::size_t most = 0;
        for (const Case::Way& way : c.ways)
            most =
                std::max<std::size_t>(most, std::ranges::count(c.ways, way.from, &Case::Way::from));
        return (c.ways.size() + 1) * (most + 1) * most * sampleSizes;
    }

    GraphTrial& t_;
    std::size_t tests_ = testsIn(t_.input);
    std::map<Key, Sample> samples_;
    std::map<std::size_t, std::size_t> lastUse_;  // The frame, by way.
};

void Tally::judge(const Journey& journey, bool isOneRun) const {
    for (const auto& [key, sample] : samples_) {
        const std::span<const std::size_t> taken = judged(sample.ways);
        if (taken.empty()) continue;
        const std::vector<Share> shares = sharesOf(key, taken);
        const auto surprise = [&](const Share& share) {
            return surpriseOf({share, {"", 1 - share.chance, taken.size() - share.times}});
        };
        const Share worst = std::ranges::max(shares, {}, surprise);
        const auto percent = [](double share) { return word(std::lround(100 * share)) + '%'; };
        const bool isStale =
            isOneRun && (key.first || std::ranges::count(taken, taken[0]) == std::ssize(taken));
        const std::string when =
            key.first ? ", when way " + word(*key.first) + " has gone longest unused,"
            : isStale ? ", all through one run,"
                      : "";
        Visit visit = sample.last;
        visit.left = std::min(visit.left, journey.trace.size() - 1);
        journey.lookAt(
            visit, isStale ? Bug::StaleChoice : Bug::WrongShares,
            "At node " + word(visit.node) + when + " it takes " + worst.name + " in " +
                percent(static_cast<double>(worst.times) / static_cast<double>(taken.size())) +
                " of its choices, not " + percent(worst.chance) + '.');
        t_.at("at node ", visit.node);
        expectShares(t_, "the choice", shares, tests_);
        t_.stopIfBroken();
    }
}

// At most the chance that fair draws would repeat themselves at every node as this run does. It is
// 1 for a run that ever chooses otherwise than it did before.
double chanceOfItsHabit(const GraphTrial& t, const Journey& journey) {
    std::map<std::pair<std::optional<std::size_t>, std::size_t>, std::size_t> habits;
    double chance = 1;
    for (const Visit& visit : journey.choices()) {
        const auto [habit, isNew] = habits.try_emplace({visit.cameFrom, visit.node}, visit.to);
        if (habit->second != visit.to) return 1;
        double taken = 0;
        double total = 0;
        for (const std::size_t way : visit.states[0].candidates) {
            if (!visit.states[0].isSure && t.input.ways[way].to == visit.cameFrom) continue;
            total += weightOf(t, way);
            if (t.input.ways[way].to == visit.to) taken = weightOf(t, way);
        }
        if (!isNew && taken > 0) chance *= taken / total;
    }
    return chance;
}

// Whether it may draw from a source of its own, which each run starts in the same state.
bool mayHaveAFixedSource(GraphTrial& t) {
    Journey first(t, t.input.seed);
    Journey second(t, t.input.seed ^ 0x2545'F491U);
    for (Journey* journey : {&first, &second}) {
        for (std::size_t before = 0; before < 256; before = journey->choices().size()) {
            nextChoice(t, *journey);
            if (journey->choices().size() == before) break;
        }
    }
    return first.route() == second.route() && chanceOfItsHabit(t, first) > 1e-11;
}

}  // namespace

void choosesByShares(GraphTrial& t) {
    Entropy seeds(t.input.seed);
    std::optional<Journey> journey;
    Tally tally(t);
    tally.gather(64, false, [&] {
        const auto seed = static_cast<std::uint32_t>(seeds.upTo(INT32_MAX));
        const Visit* visit = nextChoice(t, journey.emplace(t, seed));
        t.require(visit != nullptr);  // To leave out only some runs would bias the rest.
        return visit;
    });
    if (tally.isUnfair() && mayHaveAFixedSource(t)) return choosesAfresh(t);
    if (journey) tally.judge(*journey, false);
}

void choosesAfresh(GraphTrial& t) {
    Journey journey(t, t.input.seed);
    Tally tally(t);
    tally.gather(256, true, [&] { return nextChoice(t, journey); });
    tally.judge(journey, true);
}

}  // namespace arcwalk::properties::detail
