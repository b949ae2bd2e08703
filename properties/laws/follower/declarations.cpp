// What a follower that fails may have meant.
#include <cmath>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {

std::vector<Declaration> followerDeclarations(const Traits& traits) {
    using namespace std::chrono_literals;
    std::vector<Declaration> all;
    const auto add = [&](const std::string& name, const std::string& inCpp,
                         const std::string& onThePipe) -> Traits& {
        all.push_back({name + " = " + inCpp, '"' + name + "\": " + onThePipe, traits});
        return all.back().traits;
    };
    const auto addNumber = [&](double Traits::*trait, double value) {
        const std::string text = briefly(value);
        add(std::string(nameOf(trait)), text, text).*trait = toNumber<double>(text);
    };
    const auto addTime = [&](const std::string& name, std::chrono::milliseconds time) -> Traits& {
        return add(name, word(time.count()) + "ms", briefly(secondsOf(time)));
    };
    const double pixel = traits.exact ? 1 : 2 * traits.tolerance;

    if (!traits.walksClosingLeg) add("walksClosingLeg", "true", "true").walksClosingLeg = true;
    const std::size_t first = all.size();
    if (traits.ends.has(Ends::Stop) && traits.ends.has(Ends::Wrap) && traits.ends.has(Ends::Bounce))
        add("ends", "{Ends::Stop, Ends::Wrap}", R"(["Stop", "Wrap"])").ends = {Ends::Stop,
                                                                               Ends::Wrap};
    for (const auto& [ends, name] : endsNames) {
        if (traits.ends.has(ends))
            add("ends", "{Ends::" + std::string(name) + '}', "[\"" + std::string(name) + "\"]")
                .ends = {ends};
    }
    for (Declaration& narrower : std::span(all).subspan(first)) narrower.onlyFor = {"wrong-end"};
    if (!traits.exact) addNumber(&Traits::tolerance, 2 * traits.tolerance);
    if (traits.minLeg == 0) addNumber(&Traits::minLeg, pixel);
    if (traits.grid == 0) addNumber(&Traits::grid, 16 * pixel);
    for (const auto time : {50ms, 33ms}) {
        if (time < traits.maxPeriod) addTime("maxPeriod", time).maxPeriod = time;
    }
    for (const auto time : {10ms, 17ms, 20ms, 34ms, 50ms, 100ms}) {
        if (time > traits.lag) addTime("lag", time).lag = time;
    }
    for (const double rate : {20.0, 10.0, 5.0, 3.0, 2.0, 1.0}) {
        if (rate < traits.turnRate) addNumber(&Traits::turnRate, rate);
    }
    for (const double pixels : {2.0, 5.0, 10.0, 20.0, 30.0, 50.0}) {
        if (pixels * pixel > traits.cornerRadius) addNumber(&Traits::cornerRadius, pixels * pixel);
    }
    if (traits.shape != Shape::Unspecified)
        add("shape", "Shape::Unspecified", R"("Unspecified")").shape = Shape::Unspecified;
    if (isPaced(traits))
        add("pace", "Traits::Pace::AtMost", R"("AtMost")").pace = Traits::Pace::AtMost;
    if (!isSteered(traits)) {
        add("cornerRadius", "INFINITY", R"("Infinity")").cornerRadius = INFINITY;
        all.back().onlyFor = {"wrong-start", "leaves-the-route"};
    }
    return all;
}

}  // namespace arcwalk::properties::detail
