// A follower of a graph as a game would write it, with none of our geometry. With no slip it is a
// control, which must pass; each slip makes it a faulty subject.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <arcwalk/properties/entropy.h>
#include <arcwalk/properties/graph.h>

namespace arcwalk::faults {

using properties::Way;
using Choice = properties::Traits::Choice;
using TurnsBack = properties::Traits::TurnsBack;

enum class CarSlip : std::uint8_t {
    None,
    IgnoresOneWays,
    IgnoresGates,
    GatesHoldFromTheSecondPass,
    GatesAreAFrameOld,
    RulesOutItsOwnWay,
    TurnsAtDeadEnds,
    StopsAtAFork,
    NeverTurns,
    StopsWhenItsWayCloses,
    RunsOffADeadEnd,
    RestartsAtADeadEnd,
    TakesTheSecond,
    NeverDrawsTheFirst,
    NeverDrawsTheLast,
    RoundsItsDraw,
    DrawsFromZeroToOne,
    TakesTheNextWeight,
    SkipsTheWayBack,
    StartsOnTheFirst,
    ChoosesOnce,
    SeedsForEachDraw,
    TakesTurns,
    TakesTheWayAfter,
    DropsTheRest,
    DropsTheRestAtForks,
    OneNodeAFrame,
    TooFast,
    SpeedPerFrame,
    ClockStopsAtAMinute,
    ReportsWays,
    NeverFinishes,
    FacesTheLowerNode,
    IsNaNAtADeadEnd,
    KeepsAHundredWays,
    ReportsInAByte,
    KeepsSixtyFourGates,
    TurnsForAHundredWays,
};

struct CarDesign {
    /// Where its random numbers come from. A Fixed source starts alike in every car.
    enum class Source : std::uint8_t { Seed, Shared, Fixed };

    Choice choice = Choice::Evenly;
    TurnsBack turnsBack = TurnsBack::AtDeadEnds;
    CarSlip slip = CarSlip::None;
    Source source = Source::Seed;
    bool oneWays = true;
};

/// That of the next car to be made.
inline CarDesign carDesign;

// It chooses when it is first updated, and goes on if a way opens.
class PlainCar {
public:
    using Point = Vec2;
    static properties::Traits traits() { return properties::everyday(); }

    PlainCar(std::span<const Vec2> nodes, std::span<const Way> ways, float speed,
             std::uint64_t seed)
        : nodes_(nodes),
          ways_(ways.begin(), ways.end()),
          speed_(speed),
          seed_(seed),
          random_(design_.source == CarDesign::Source::Fixed ? 1 : seed) {
        for (const Way& way : ways) {
            if (has(CarSlip::IgnoresOneWays) && std::ranges::none_of(ways, [&](const Way& w) {
                    return w.from == way.to && w.to == way.from;
                }))
                ways_.push_back({way.to, way.from, way.weight});
        }
        isOpen_ = wasOpen_ = std::vector(ways_.size(), true);
        if (has(CarSlip::KeepsAHundredWays) && ways_.size() > 100) ways_.resize(100);
    }

    void update(double seconds) {
        reached_.clear();
        if (paused_) return;
        if (has(CarSlip::SpeedPerFrame)) seconds = 1 / 60.0;
        clock_ += seconds;
        if (has(CarSlip::ClockStopsAtAMinute) && clock_ > 60) seconds = 0;
        const bool isHeld = has(CarSlip::StopsWhenItsWayCloses) && way_ && !isOpen_[*way_];
        if (!isHeld) drive(speed_ * seconds * (has(CarSlip::TooFast) ? 1.4 : 1));
        if (has(CarSlip::GatesAreAFrameOld)) wasOpen_ = isOpen_;
    }

    Vec2 position() const {
        if (has(CarSlip::IsNaNAtADeadEnd) && rests_) return {NAN, NAN};
        return nodes_[from_] + heading_ * static_cast<float>(along_);
    }
    Vec2 facing() const {
        if (has(CarSlip::TurnsForAHundredWays) && way_ >= 100U) return {1, 0};
        return has(CarSlip::FacesTheLowerNode) && to_ < from_ ? heading_ * -1 : heading_;
    }
    bool finished() const { return rests_ && !has(CarSlip::NeverFinishes); }
    std::vector<std::size_t> reached() const { return reached_; }
    void setSpeed(float speed) { speed_ = speed; }
    void setOpen(std::size_t way, bool open) {
        isOpen_[way] =
            open || has(CarSlip::IgnoresGates) || (has(CarSlip::KeepsSixtyFourGates) && way >= 64);
    }
    void pause() { paused_ = true; }
    void resume() { paused_ = false; }

private:
    bool has(CarSlip slip) const { return slip == design_.slip; }

    double length() const {
        return std::hypot(double{nodes_[to_].x} - nodes_[from_].x,
                          double{nodes_[to_].y} - nodes_[from_].y);
    }

    void drive(double step) {
        for (along_ += step; along_ >= length();) {
            if (way_ && !rests_) reached_.push_back(has(CarSlip::ReportsWays) ? *way_ + 1 : to_);
            if (has(CarSlip::ReportsInAByte) && !reached_.empty()) reached_.back() %= 256;
            const std::vector<std::size_t> ways = candidates();
            rests_ = ways.empty() || (has(CarSlip::StopsAtAFork) && ways.size() > 1 && way_);
            if (rests_ && has(CarSlip::RestartsAtADeadEnd) && way_) {
                along_ = 0;
                from_ = to_ = 0;
                way_.reset();
                rests_ = false;
            }
            if (rests_ && !has(CarSlip::RunsOffADeadEnd)) along_ = length();
            if (rests_ || ways.empty()) return;

            const bool drops = has(CarSlip::DropsTheRest) ||
                               (has(CarSlip::DropsTheRestAtForks) && ways.size() > 1);
            const bool isUnderWay = way_.has_value();
            along_ = drops && isUnderWay ? 0 : along_ - length();
            const std::size_t way = ways[choose(ways)];
            way_ = has(CarSlip::TakesTheWayAfter) && isUnderWay ? (way + 1) % ways_.size() : way;
            from_ = ways_[*way_].from;
            to_ = ways_[*way_].to;
            heading_ = (nodes_[to_] - nodes_[from_]) / static_cast<float>(length());
            if (has(CarSlip::OneNodeAFrame) && isUnderWay)
                return void(along_ = std::min(along_, length()));
        }
    }

    std::vector<std::size_t> candidates() {
        const bool isStale =
            has(CarSlip::GatesHoldFromTheSecondPass) || has(CarSlip::GatesAreAFrameOld);
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < ways_.size(); ++i) {
            if (ways_[i].from != to_) continue;
            if (isStale ? wasOpen_[i] : isOpen_[i]) open.push_back(i);
            if (has(CarSlip::GatesHoldFromTheSecondPass)) wasOpen_[i] = isOpen_[i];
        }
        std::vector<std::size_t> onward = open;
        std::erase_if(onward, [&](std::size_t i) {
            return has(CarSlip::RulesOutItsOwnWay) ? i == way_ : way_ && ways_[i].to == from_;
        });
        // One that declares nothing is free to be whimsical.
        const TurnsBack rule = design_.turnsBack != TurnsBack::Unspecified
                                   ? design_.turnsBack
                                   : static_cast<TurnsBack>(1 + nodes_.size() % 3);
        const bool turns = (rule == TurnsBack::AtDeadEnds && !has(CarSlip::NeverTurns)) ||
                           has(CarSlip::TurnsAtDeadEnds);
        return rule == TurnsBack::Freely || (turns && onward.empty()) ? open : onward;
    }

    double draw() {
        static properties::Entropy shared(7);
        if (has(CarSlip::SeedsForEachDraw)) random_ = properties::Entropy(seed_);
        return (design_.source == CarDesign::Source::Shared ? shared : random_).unit();
    }

    std::size_t choose(const std::vector<std::size_t>& ways) {
        const std::size_t last = ways.size() - 1;
        const auto upTo = [&](std::size_t count) {
            return static_cast<std::size_t>(draw() * static_cast<double>(count));
        };
        if (has(CarSlip::TakesTheSecond)) return std::min<std::size_t>(1, last);
        if (design_.choice == Choice::Unspecified) return last;
        if (design_.choice == Choice::First || (has(CarSlip::StartsOnTheFirst) && !way_)) return 0;
        if (has(CarSlip::NeverDrawsTheFirst)) return last - upTo(last);
        if (has(CarSlip::NeverDrawsTheLast)) return upTo(last);
        if (has(CarSlip::RoundsItsDraw)) return (upTo(2 * last) + 1) / 2;
        if (has(CarSlip::SkipsTheWayBack) && way_) return upTo(last + 2) % (last + 1);
        if (has(CarSlip::ChoosesOnce)) return kept_.try_emplace(ways, upTo(last + 1)).first->second;
        if (has(CarSlip::TakesTurns))
            return kept_.try_emplace(ways, upTo(last + 1)).first->second++ % (last + 1);
        if (design_.choice == Choice::Evenly) return upTo(last + 1);

        double total = 0;
        for (const std::size_t way : ways) total += ways_[way].weight;
        double left = draw() * (has(CarSlip::DrawsFromZeroToOne) ? 1 : total);
        std::size_t index = 0;
        while (index < last && (left -= ways_[ways[index]].weight) >= 0) ++index;
        return has(CarSlip::TakesTheNextWeight) ? (index + 1) % (last + 1) : index;
    }

    CarDesign design_ = carDesign;
    std::span<const Vec2> nodes_;
    std::vector<Way> ways_;
    double speed_;
    std::uint64_t seed_;
    properties::Entropy random_;
    std::vector<bool> isOpen_;
    std::optional<std::size_t> way_;
    std::size_t from_ = 0;
    std::size_t to_ = 0;
    double along_ = 0;
    Vec2 heading_;
    bool rests_ = false;
    bool paused_ = false;
    std::vector<std::size_t> reached_;

    std::vector<bool> wasOpen_;  // The rest only for slips.
    std::map<std::vector<std::size_t>, std::size_t> kept_;
    double clock_ = 0;
};

/// A subject of some design, which it declares. `Car` is a PlainCar, or is made from one.
template <class Car = PlainCar>
properties::Subject carSubject(std::string name, CarDesign design = {}) {
    properties::Subject subject = properties::followerSubject<Car>(std::move(name));
    subject.traits.choice = design.choice;
    subject.traits.turnsBack = design.turnsBack;
    subject.traits.oneWays = design.oneWays;
    subject.calls.moverOnAGraph = [design,
                                   make = subject.calls.moverOnAGraph](const properties::Case& c) {
        carDesign = design;
        return make(c);
    };
    return subject;
}

}  // namespace arcwalk::faults
