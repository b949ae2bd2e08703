#include "trial/measured_trial.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cases/curves.h"

namespace arcwalk::properties::detail {

double MeasuredTrial::declaredTolerance(Real length) const {
    if (!(length > 0)) return traits.exact ? 0 : traits.tolerance;
    return std::min(traits.tolerance, traits.smallCurveTolerance * length) +
           traits.relativeTolerance * length;
}

double MeasuredTrial::tolerance(float largestCoordinate, Real length) const {
    return std::max({declaredTolerance(length), 4 * ulp(largestCoordinate), 1e-36}) + rounding();
}

double MeasuredTrial::lengthTolerance(Real length) const {
    const double share = length > 0 ? traits.lengthTolerance * length : 0;  // It may be infinite.
    return std::max(share + traits.lengthSlack, ulp(0)) + rounding();
}

// An error shows on a screen from half a pixel, or a tenth of a radian. Units need not be pixels,
// so on a small path it takes only 1% of its length, and on a large one 0.1%. From a
// quarter of the length, or a radian, it is no longer a matter of accuracy.
void MeasuredTrial::noteError(Failure failure, Real error, Allowed allowed) {
    const float largest = std::max(largestCoordinate(input.curve), largestCoordinate(input.points));
    const Real size = length_ > 0 ? length_ : std::max(largest, 1.0f);
    Real visible = std::max<Real>(std::clamp(0.5, size / 1000, size / 100), 64 * ulp(largest));
    double declared = declaredTolerance(size);
    double least = tolerance(largest, size);
    if (failure.quantity == Quantity::Length) declared = least = lengthTolerance(length_);
    if (failure.quantity >= Quantity::Facing) {
        visible = 0.1;
        declared = least = traits.facingTolerance;
    }
    const double needed = allowed.exact ? error : least + error - allowed.amount;
    failure.worst = {error, needed / declared};
    const Real gross = failure.quantity >= Quantity::Facing ? 1 : size / 4;
    failure.symptom = error > gross ? Symptom::Wrong : Symptom::Coarse;
    if (error <= visible || error <= 2 * allowed.amount) failure.symptom = Symptom::Inexact;
    failure.error = error;
    failure.allowed = allowed.amount;
    failure.exact = allowed.exact;
    note(std::move(failure));
}

// What is expected is often another of the subject's own answers, so it may not be finite either.
void MeasuredTrial::expectNear(Quantity quantity, const char* what, Real expected, Real actual,
                               Allowed allowed) {
    for (const Real value : {actual, expected}) expectFinite(what, value);
    const Real error = std::abs(expected - actual);
    if (error <= allowed.amount) return;
    noteError({.check = what,
               .expected = describe(expected),
               .actual = describe(actual),
               .quantity = quantity},
              error, allowed);
}

void MeasuredTrial::expectPosition(const char* what, Point expected, Point actual, Allowed allowed,
                                   std::optional<Real> error) {
    for (const Point value : {actual, expected}) expectFinite(what, value);
    if (!error) error = oracle::distance(expected, actual);
    if (*error <= allowed.amount) return;
    noteError({.check = what,
               .expected = describe(expected),
               .actual = describe(actual),
               .quantity = Quantity::Position,
               .marks = Marks{expected, actual}},
              *error, allowed);
}

void MeasuredTrial::expectFacing(const char* what, Point from, Point expected, Point actual,
                                 Allowed radians, std::optional<Real> error) {
    for (const Point value : {actual, expected}) expectFinite(what, value);
    if (!error) error = oracle::angle(expected, actual);
    const bool oneIsZero = isZero(expected) != isZero(actual);
    if (!oneIsZero && *error <= radians.amount) return;
    Failure failure{.check = what,
                    .expected = describe(expected),
                    .actual = describe(actual),
                    .quantity = Quantity::Facing,
                    .marks = Marks{expected, actual, from}};
    oneIsZero ? note(std::move(failure)) : noteError(std::move(failure), *error, radians);
}

void MeasuredTrial::expectUnit(Point facing) {
    expectFinite("the facing", facing);
    if (isZero(facing)) {
        note({.check = "the facing",
              .expected = "a direction",
              .actual = "zero",
              .quantity = Quantity::Facing});
    } else {
        expectNear(Quantity::FacingSize, "the facing's length", 1, oracle::distance(facing, {}),
                   exactlyFacing(1e-5));
    }
}

}  // namespace arcwalk::properties::detail
