#include "trial.h"

#include <algorithm>
#include <cmath>

#include "curves.h"
#include "domain.h"

namespace arcwalk::properties::detail {
namespace {

std::string offBy(Real error, double allowed, const char* unit = "") {
    const auto brief = [](Real x) {
        std::array<char, 32> text{};
        return std::string(text.data(),
                           std::to_chars(text.data(), text.data() + text.size(),
                                         static_cast<double>(x), std::chars_format::general, 3)
                               .ptr);
    };
    return brief(error) + unit + ", and the tolerance is " + brief(allowed);
}

}  // namespace

std::unique_ptr<AnyPath> Trial::build(const Curve3& curve) {
    require(admits(subject, curve));
    return subject.calls.path(curve);
}

AnyPath& Trial::path() {
    if (!path_) path_ = build(input.curve);
    return *path_;
}

const oracle::Path& Trial::truth() {
    if (truth_) return *truth_;
    const float largest = largestCoordinate(input.curve);
    require(std::isfinite(largest));
    truth_.emplace(input.curve);
    tolerance_ = tolerance(largest, truth_->length());
    for (const oracle::Break& place : truth_->breaks()) {
        const bool inside = place.distance > 0 && place.distance < truth_->length();
        if (place.stop && inside && oracle::angle(place.incoming, place.outgoing) > 3)
            met.set(Hard::Cusp);
    }
    if (truth_->length() == 0) met.set(Hard::ZeroLength);
    return *truth_;
}

double Trial::tolerance(float largestCoordinate, Real length) const {
    const auto size = static_cast<double>(length);
    const double declared =
        size > 0 ? std::min(traits.tolerance, traits.smallCurveTolerance * size) : 0;
    return std::max(
        {declared + traits.relativeTolerance * size, 4 * ulp(largestCoordinate), 1e-36});
}

double Trial::tolerance() {
    truth();
    return tolerance_;
}

double Trial::lengthTolerance(Real length) const {
    return std::max(traits.lengthTolerance * static_cast<double>(length) + traits.lengthSlack,
                    ulp(0));
}

std::vector<float> Trial::probes() {
    const auto length = static_cast<float>(truth().length());
    const auto nudge = static_cast<float>(tolerance());
    std::vector<float> distances;
    for (const float fraction : input.fractions) distances.push_back(fraction * length);
    // Before the places beside a break, so that a shrunk case shows an error large enough to see.
    distances.push_back(0.375f * length);
    const std::vector<oracle::Break>& breaks = truth().breaks();
    for (std::size_t i = 0; i < breaks.size(); i += 1 + breaks.size() / 8) {
        const auto s = static_cast<float>(breaks[i].distance);
        distances.insert(distances.end(), {s, std::nextafter(s, 0.0f), std::nextafter(s, INFINITY),
                                           s - 1.5f * nudge, s + 1.5f * nudge});
    }
    const float end = path().length();
    std::erase_if(distances, [end](float s) {
        return !(s > 0 && s < end) || std::fpclassify(s) == FP_SUBNORMAL;
    });
    distances.insert(distances.begin(), {0.0f, end});
    return distances;
}

void Trial::require(bool condition) const {
    if (!condition) throw Verdict{Verdict::Status::NotApplicable};
}

void Trial::expectNear(const char* what, Real expected, Real actual, double allowed) const {
    const Real error = std::abs(expected - actual);
    if (!(error <= allowed))
        fail(what, describe(expected), describe(actual), offBy(error, allowed));
}

void Trial::expectNear(const char* what, Point expected, Point actual, double allowed) const {
    const Real error = oracle::distance(expected, actual);
    if (!(error <= allowed))
        fail(what, describe(expected), describe(actual), offBy(error, allowed),
             Marks{expected, actual});
}

void Trial::expectFacing(const char* what, Point from, Point expected, Point actual,
                         double radians) const {
    const bool oneIsZero =
        (oracle::distance(expected, {}) == 0) != (oracle::distance(actual, {}) == 0);
    const Real error = oracle::angle(expected, actual);
    if (oneIsZero || !(error <= radians)) {
        fail(what, describe(expected), describe(actual),
             oneIsZero ? "" : offBy(error, radians, " radians"), Marks{expected, actual, from});
    }
}

void Trial::expectOnPath(const char* what, Real s, Point actual, double allowed) {
    const Point expected = truth().at(s);
    if (oracle::distance(expected, actual) <= allowed) return;
    if (traits.gaps && hasGaps(input.curve)) {
        Real joint = 0;
        for (const CurveSegment3& segment : input.curve.segments) {
            const oracle::Path alone(Curve3{{segment}});
            const bool near = s >= joint - allowed && s <= joint + alone.length() + allowed;
            if (near && oracle::distance(alone.at(s - joint), actual) <= allowed) return;
            joint += alone.length();
        }
    }
    expectNear(what, expected, actual, allowed);
}

void Trial::expectTangent(const char* what, Real s, Point actual, double within) {
    const oracle::Path& real = truth();
    if (oracle::distance(actual, {}) == 0) {
        const auto isNearStop = [&](const oracle::Break& b) {
            return b.stop && std::abs(b.distance - s) <= within;
        };
        if (traits.zeroFacingAtStops && std::ranges::any_of(real.breaks(), isNearStop)) return;
        fail(what, "a direction", "zero");
    }
    if (real.facingError(s, within, actual, traits.facingTolerance) <= traits.facingTolerance)
        return;
    const auto isNear = [&](const oracle::Break& b) { return std::abs(b.distance - s) <= within; };
    if (traits.corner == Corner::Unspecified &&
        std::ranges::any_of(real.breaks(), [&](const oracle::Break& b) {
            return isNear(b) && b.distance > 0 && b.distance < real.length();
        })) {
        return;
    }
    const Real step = real.length() * 1e-9L;
    const Real ahead = std::clamp(s, step, real.length());
    const Point chord = real.at(ahead) - real.at(ahead - step);
    const Point tangent = chord * (1 / oracle::distance(chord, {}));
    fail(what, describe(tangent), describe(actual),
         offBy(real.facingError(s, within, actual, traits.facingTolerance), traits.facingTolerance,
               " radians"),
         Marks{tangent, actual, real.at(s)});
}

void Trial::fail(const char* what, const std::string& expected, const std::string& actual,
                 const std::string& allowed, const std::optional<Marks>& marks) const {
    std::string text = what;
    if (place_.label != nullptr) {
        text +=
            ' ' + (place_.label + (place_.whole ? describe(static_cast<std::uint64_t>(place_.value))
                                                : describe(place_.value)));
    }
    text += "\n  expected  " + expected + "\n  actual    " + actual;
    if (!allowed.empty()) text += "\n  off by    " + allowed;
    const bool drawable = !input.curve.empty() && std::isfinite(largestCoordinate(input.curve));
    throw Verdict{Verdict::Status::Broken, text, drawable ? picture(input.curve, marks) : ""};
}

}  // namespace arcwalk::properties::detail
