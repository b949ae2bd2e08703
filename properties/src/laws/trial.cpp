// A trial's course: what the subject is given, and what is kept of its failures.
#include "laws/trial.h"

#include <algorithm>
#include <cmath>

#include "cases/cases.h"
#include "cases/curves.h"

namespace arcwalk::properties::detail {

Observation Trial::run(const Definition& law) {
    try {
        lookAt({});
        require(law.truth == Truth::Any || knowsShape());
        law.body(*this);
    } catch (const Stop& stop) {
        looked_ = stop.applicable;
    } catch (const std::exception& error) {
        return {.harnessFault = std::string("the law threw: ") + error.what()};
    }
    path_.reset();
    std::ranges::stable_sort(flaws_, {}, &Flaw::symptom);
    return {looked_ || !flaws_.empty(), met, std::move(flaws_)};
}

std::unique_ptr<AnyPath> Trial::build(const Curve3& curve) {
    require(admits(subject, curve));
    if (subject.takesWaypoints) largestBuilt_ = std::max(largestBuilt_, largestCoordinate(curve));
    if (input.repeats == 0 && &curve != &input.curve && curve != input.curve) {
        made_ = curve;
        lookAt(place_);
    }
    return watched(*this, ask("the constructor", subject.calls.path, curve));
}

AnyPath& Trial::path() {
    if (!path_) path_ = build(input.curve);
    return *path_;
}

const TrueShape& Trial::trueShape() {
    if (shape_) return *shape_;
    require(std::isfinite(largestCoordinate(input.curve)) && admits(subject, input.curve));
    shape_ = trueShapeOf(subject, input);
    require(shape_.has_value());
    return *shape_;
}

// A spline's handles are rounded to floats, here and in the subject, and each moves the length.
double Trial::rounding() const {
    if (!shape_ || !shape_->rounded) return 0;
    return 4 * static_cast<double>(shape_->curve.count()) *
           ulp(2.0 * std::max(largestBuilt_, largestCoordinate(input.curve)));
}

const oracle::Path& Trial::truth() {
    if (truth_) return *truth_;
    truth_.emplace(shape());
    tolerance_ = tolerance(largestCoordinate(shape()), truth_->length());
    for (const oracle::Break& place : truth_->breaks()) {
        const bool inside = place.distance > 0 && place.distance < truth_->length();
        if (place.stop && inside && oracle::angle(place.incoming, place.outgoing) > 3)
            met.set(Hard::Cusp);
    }
    if (truth_->length() == 0) met.set(Hard::ZeroLength);
    return *truth_;
}

double Trial::declaredTolerance(Real length) const {
    if (!(length > 0)) return traits.exact ? 0 : traits.tolerance;
    return std::min(traits.tolerance, traits.smallCurveTolerance * length) +
           traits.relativeTolerance * length;
}

double Trial::tolerance(float largestCoordinate, Real length) const {
    return std::max({declaredTolerance(length), 4 * ulp(largestCoordinate), 1e-36}) + rounding();
}

double Trial::tolerance() {
    truth();
    return tolerance_;
}

double Trial::lengthTolerance(Real length) const {
    const double share = length > 0 ? traits.lengthTolerance * length : 0;  // It may be infinite.
    return std::max(share + traits.lengthSlack, ulp(0)) + rounding();
}

std::vector<float> Trial::probes() {
    const float end = path().length();
    if (!std::isfinite(end)) expectFinite("the length", end);
    const float length = knowsShape() ? static_cast<float>(truth().length()) : end;
    const auto nudge = static_cast<float>(tolerance());
    std::vector<float> distances = input.fractions;
    for (float& distance : distances) distance *= length;
    // Before the places beside a break, so that a shrunk case shows an error large enough to see.
    distances.push_back(0.375f * length);
    const std::vector<oracle::Break>& breaks = truth().breaks();
    for (std::size_t i = 0; i < breaks.size(); i += 1 + breaks.size() / 8) {
        const auto s = static_cast<float>(
            knowsShape() ? breaks[i].distance : breaks[i].distance / truth().length() * end);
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

bool Trial::mayLackFacing(Real s, double within) {
    if (!knowsShape()) return traits.zeroFacingAtStops;
    return traits.zeroFacingAtStops && std::ranges::any_of(truth().breaks(), [&](const auto& b) {
               return b.stop && std::abs(b.distance - s) <= within;
           });
}

void Trial::require(bool condition) const {
    if (!condition) throw Stop{.applicable = false};
}

void Trial::stopIfBroken() const {
    if (!flaws_.empty()) throw Stop{};
}

void Trial::lookAt(Place place) {
    place_ = place;
    if (narrator_ != nullptr) narrator_->focusOn(focus());
}

Focus Trial::focus() const {
    Focus now{.tick = place_.tick};
    if (place_.label != nullptr)
        now.where = place_.label + (now.tick ? describe(*now.tick) : describe(place_.value));
    Case asked = input;
    if (now.tick) asked.ticks = {*now.tick};
    now.oddities = odditiesOf(asked);
    if (made_) {
        const Case made{.curve = *made_, .byWaypoints = input.byWaypoints};
        now.madePath = bodyOf(made);
        now.oddities |= odditiesOf(made);
    }
    return now;
}

void Trial::blame(const char* call) {
    Flaw flaw;
    try {
        throw;
    } catch (const Flaw& told) {  // By a subject that lives in another process.
        flaw = told;
    } catch (const std::exception& error) {
        flaw = mishap(Symptom::Exception, std::string("threw: ") + error.what());
    } catch (...) {
        flaw = mishap(Symptom::Exception, "threw something that is no std::exception");
    }
    flaw.focus = within(call, focus());
    flaws_.push_back(std::move(flaw));
    throw Stop{};
}

// Of the failures of one check with one symptom, the first is kept, with the worst error of all.
void Trial::note(Flaw flaw) {
    const auto earlier = std::ranges::find_if(flaws_, [&](const Flaw& other) {
        return other.symptom == flaw.symptom && other.check == flaw.check;
    });
    if (earlier != flaws_.end()) {
        earlier->worst.add(flaw.worst);
        return;
    }
    flaw.focus = focus();
    flaws_.push_back(std::move(flaw));
    if (flaws_.back().symptom == Symptom::NotFinite) throw Stop{};
}

}  // namespace arcwalk::properties::detail
