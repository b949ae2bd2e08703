#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {

Visits::Visits(PathTrial& trial) : repeats_(trial.input.ends != Ends::Stop) {
    const Curve3& shape = trial.shape();
    const Real length = trial.truth().length();
    const std::size_t count = trial.input.curve.count() + 1;
    const std::size_t first = shape.count() + 1 < count ? 1 : 0;  // The outer ones may only steer.

    std::vector<Visit> places{{0, {first}}};
    for (std::size_t i = 0; i < shape.count(); ++i) {
        const Real leg = oracle::Path(Curve3{{shape.segments[i]}}).length();
        trial.require(leg == 0 || leg > 16 * ulp(length));  // Or floats cannot tell its ends apart.
        if (leg > 0) places.push_back({places.back().travel + leg});
        places.back().waypoints.insert((first + i + 1) % count);  // A closing leg ends on 0.
    }
    trial.require(places.size() > 1);
    start_ = places[0].waypoints;
    lap_.assign(places.begin() + 1, places.end());
    if (trial.input.ends == Ends::Bounce) {
        for (std::size_t i = places.size() - 1; i-- > 0;)
            lap_.push_back({2 * length - places[i].travel, places[i].waypoints});
    } else if (trial.input.ends == Ends::Wrap) {
        if (shape.segments.front().p0 != shape.segments.back().end()) lap_.push_back({length});
        lap_.back().waypoints.insert(start_.begin(), start_.end());
    }
}

std::optional<Visit> Visits::next() {
    const std::size_t laps = made_ / lap_.size();
    if (laps > 0 && !repeats_) return std::nullopt;
    Visit visit = lap_[made_++ % lap_.size()];
    visit.travel += static_cast<Real>(laps) * lap_.back().travel;
    return visit;
}

}  // namespace arcwalk::properties::detail
