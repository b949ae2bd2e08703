#include "laws/path/path_trial.h"

#include <algorithm>
#include <cmath>

#include "laws/path/kind.h"

namespace arcwalk::properties::detail {

std::unique_ptr<AnyPath> PathTrial::build(const Curve3& curve) {
    require(admits(subject, curve));
    if (subject.takesWaypoints) largestBuilt_ = std::max(largestBuilt_, largestCoordinate(curve));
    if (input.repeats == 0 && &curve != &input.curve && curve != input.curve)
        lookAtMade({.curve = curve, .byWaypoints = input.byWaypoints});
    return watched(*this, ask("the constructor", subject.calls.path, curve));
}

AnyPath& PathTrial::path() {
    if (!path_) path_ = build(input.curve);
    return *path_;
}

const TrueShape& PathTrial::trueShape() {
    if (shape_) return *shape_;
    require(std::isfinite(largestCoordinate(input.curve)) && admits(subject, input.curve));
    shape_ = trueShapeOf(subject, input);
    require(shape_.has_value());
    return *shape_;
}

// Laws pick their distances by the subject's own length, and a hopeless one leaves them none.
void PathTrial::checkDiscard() {
    if (!path_ || !std::isfinite(largestCoordinate(input.curve)) || input.curve.empty()) return;
    const float length = path_->length();
    if (length > 0 && std::isfinite(length)) return;
    const Real least = isSteered(traits) ? 0 : truth().length() / 100;
    if (length == 0 && least <= tolerance()) return;
    annotate = nullptr;
    expectLength("the length", truth().length(), length, tolerance());
}

// A spline's handles are rounded to floats, here and in the subject, and each moves the length.
double PathTrial::rounding() const {
    if (!shape_ || !shape_->rounded) return 0;
    return 4 * static_cast<double>(shape_->curve.count()) *
           ulp(2.0 * std::max(largestBuilt_, largestCoordinate(input.curve)));
}

const oracle::Path& PathTrial::truth() {
    if (truth_) return *truth_;
    truth_.emplace(shape());
    length_ = truth_->length() * (2.0 * input.repeats + 1);
    tolerance_ = tolerance(largestCoordinate(shape()), truth_->length());
    for (const oracle::Break& place : truth_->breaks()) {
        const bool inside = place.distance > 0 && place.distance < truth_->length();
        if (place.stop && inside && oracle::angle(place.incoming, place.outgoing) > 3)
            covered.set(Coverage::Cusp);
    }
    if (truth_->length() == 0) covered.set(Coverage::ZeroLength);
    return *truth_;
}

double PathTrial::tolerance() {
    truth();
    return tolerance_;
}

Outside PathTrial::outside() const {
    if (traits.outside != Outside::WrapIfClosed) return traits.outside;
    return input.curve.closed ? Outside::Wrap : Outside::Clamp;
}

float PathTrial::nearestJoint(float s) {
    const float end = path().length();  // A subject may sum its segments on each call.
    const Real scale = bestLength() / truth().length();
    std::optional<float> nearest;
    for (const oracle::Break& place : truth().breaks()) {
        const auto joint = static_cast<float>(place.distance * scale);
        if (joint > 0 && joint < end && place.distance < truth().length() &&
            (!nearest || std::abs(joint - s) < std::abs(*nearest - s)))
            nearest = joint;
    }
    return nearest.value_or(s);
}

std::vector<float> PathTrial::probes() {
    const float end = path().length();
    if (!std::isfinite(end)) expectFinite("the length", end);
    const auto length = static_cast<float>(bestLength());
    const auto nudge = static_cast<float>(tolerance());
    std::vector<float> distances = input.fractions;
    for (float& distance : distances) distance *= length;
    // Before the places beside a break, so that a shrunk case shows an error large enough to see.
    distances.push_back(0.375f * length);
    const std::vector<oracle::Break>& breaks = truth().breaks();
    const Real scale = bestLength() / truth().length();
    for (std::size_t i = 0; i < breaks.size(); i += 1 + breaks.size() / 8) {
        const auto s = static_cast<float>(breaks[i].distance * scale);
        distances.insert(distances.end(), {s, std::nextafter(s, 0.0f), std::nextafter(s, INFINITY),
                                           s - 1.5f * nudge, s + 1.5f * nudge});
    }
    std::erase_if(distances, [end](float s) {
        return !(s > 0 && s < end) || std::fpclassify(s) == FP_SUBNORMAL;
    });
    distances.insert(distances.begin(), {0.0f, end});
    path().prefetch(distances);
    return distances;
}

bool PathTrial::mayLackFacing(Real s, double within) {
    if (!knowsShape()) return traits.zeroFacingAtStops;
    return traits.zeroFacingAtStops && std::ranges::any_of(truth().breaks(), [&](const auto& b) {
               return b.stop && std::abs(b.distance - s) <= within;
           });
}

Real PathTrial::trueDistance(float s) {
    if (!knowsShape()) return s;
    return s < path().length() ? std::min<Real>(s, truth().length()) : truth().length();
}

}  // namespace arcwalk::properties::detail
