// What a follower that fails may have meant.
#include "laws/path/declarations.h"

#include <cmath>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {

std::vector<Declaration> followerDeclarations(const Subject& subject) {
    using namespace std::chrono_literals;
    const Traits& traits = subject.traits;
    Declarations d{subject};
    const auto addTime = [&](nanoseconds Traits::*trait, std::chrono::milliseconds time) {
        d.add(trait, time, word(time.count()) + "ms", briefly(secondsOf(time)));
    };

    if (!traits.walksClosingLeg) d.add(&Traits::walksClosingLeg, true);
    d.onlyFor = {"wrong-end"};
    if (traits.ends.has(Ends::Stop) && traits.ends.has(Ends::Wrap) && traits.ends.has(Ends::Bounce))
        d.add(&Traits::ends, {Ends::Stop, Ends::Wrap}, "{Ends::Stop, Ends::Wrap}",
              R"(["Stop", "Wrap"])");
    for (const auto& [ends, name] : endsNames) {
        const std::string end(name);
        if (traits.ends.has(ends))
            d.add(&Traits::ends, {ends}, "{Ends::" + end + '}', "[\"" + end + "\"]");
    }

    d.onlyFor = {};
    if (!traits.exact) d.add(&Traits::tolerance, 2 * traits.tolerance);
    d.addLayouts();
    for (const auto time : {50ms, 33ms}) {
        if (time < traits.maxPeriod) addTime(&Traits::maxPeriod, time);
    }
    for (const auto time : {10ms, 17ms, 20ms, 34ms, 50ms, 100ms}) {
        if (time > traits.lag) addTime(&Traits::lag, time);
    }
    for (const double rate : {20.0, 10.0, 5.0, 3.0, 2.0, 1.0}) {
        if (rate < traits.turnRate) d.add(&Traits::turnRate, rate);
    }
    d.addRadii();
    d.addNoShape();
    if (isPaced(traits)) d.add(&Traits::pace, Traits::Pace::AtMost, "Traits::Pace::AtMost");

    d.onlyFor = {"wrong-start", "leaves-the-route"};
    if (!isSteered(traits)) d.add(&Traits::cornerRadius, INFINITY);
    return d.all;
}

}  // namespace arcwalk::properties::detail
