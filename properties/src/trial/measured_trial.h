#pragma once

#include <optional>

#include "trial/trial.h"

namespace arcwalk::properties::detail {

inline bool isZero(Point p) { return p.x == 0 && p.y == 0 && p.z == 0; }

/// How large an error may be.
struct Allowed {
    Allowed(double most, bool forExactness = false) : amount(most), exact(forExactness) {}

    double amount;
    bool exact;
};

/// A trial that compares lengths, positions and facings, within the subject's tolerances.
class MeasuredTrial : public Trial {
public:
    using Trial::Trial;

    /// How far a position may be off on a curve of some size and length, and how far that length.
    double tolerance(float largestCoordinate, Real length) const;
    double lengthTolerance(Real length) const;

    /// Where a law says "exactly": no error at all, unless the subject is not `exact`.
    Allowed exactlyFacing(double rounding = 0) const {
        return traits.exact ? Allowed(rounding, true) : std::max(rounding, traits.facingTolerance);
    }

    void expectNear(Quantity quantity, const char* what, Real expected, Real actual,
                    Allowed allowed);
    void expectLength(const char* what, Real expected, Real actual, Allowed allowed) {
        expectNear(Quantity::Length, what, expected, actual, allowed);
    }
    void expectDistance(const char* what, Real expected, Real actual, Allowed allowed) {
        expectNear(Quantity::Distance, what, expected, actual, allowed);
    }
    /// The error is the distance between the two, unless it is given.
    void expectPosition(const char* what, Point expected, Point actual, Allowed allowed,
                        std::optional<Real> error = {});
    void expectFacing(const char* what, Point from, Point expected, Point actual, Allowed radians,
                      std::optional<Real> error = {});
    void expectUnit(Point facing);

protected:
    /// What the model's own rounding adds to each tolerance.
    virtual double rounding() const { return 0; }

    Real length_ = 0;  ///< Of what is measured, once that is known. Errors are ranked against it.

private:
    double declaredTolerance(Real length) const;
    void noteError(Failure failure, Real error, Allowed allowed);
};

}  // namespace arcwalk::properties::detail
