// What a follower that fails may have meant.
#include "laws/path/declarations.h"

#include <cmath>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {

std::vector<Declaration> followerDeclarations(const Subject& subject) {
    using namespace std::chrono_literals;
    const Traits& traits = subject.traits;
    Declarations d{subject};
    const auto addTime = [&](const std::string& name, std::chrono::milliseconds time) -> Traits& {
        return d.add(name, word(time.count()) + "ms", briefly(secondsOf(time)));
    };

    if (!traits.walksClosingLeg) d.add("walksClosingLeg", "true", "true").walksClosingLeg = true;
    d.onlyFor = {"wrong-end"};
    if (traits.ends.has(Ends::Stop) && traits.ends.has(Ends::Wrap) && traits.ends.has(Ends::Bounce))
        d.add("ends", "{Ends::Stop, Ends::Wrap}", R"(["Stop", "Wrap"])").ends = {Ends::Stop,
                                                                                 Ends::Wrap};
    for (const auto& [ends, name] : endsNames) {
        const std::string end(name);
        if (traits.ends.has(ends))
            d.add("ends", "{Ends::" + end + '}', "[\"" + end + "\"]").ends = {ends};
    }

    d.onlyFor = {};
    if (!traits.exact) d.addNumber(&Traits::tolerance, 2 * traits.tolerance);
    d.addLayouts();
    for (const auto time : {50ms, 33ms}) {
        if (time < traits.maxPeriod) addTime("maxPeriod", time).maxPeriod = time;
    }
    for (const auto time : {10ms, 17ms, 20ms, 34ms, 50ms, 100ms}) {
        if (time > traits.lag) addTime("lag", time).lag = time;
    }
    for (const double rate : {20.0, 10.0, 5.0, 3.0, 2.0, 1.0}) {
        if (rate < traits.turnRate) d.addNumber(&Traits::turnRate, rate);
    }
    d.addRadii();
    d.addNoShape();
    if (isPaced(traits))
        d.add("pace", "Traits::Pace::AtMost", R"("AtMost")").pace = Traits::Pace::AtMost;

    d.onlyFor = {"wrong-start", "leaves-the-route"};
    if (!isSteered(traits)) d.addNumber(&Traits::cornerRadius, INFINITY);
    return d.all;
}

}  // namespace arcwalk::properties::detail
