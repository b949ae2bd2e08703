#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "laws/definition.h"
#include "laws/describe.h"
#include "laws/shape.h"
#include "oracle/in_double.h"

namespace arcwalk::properties::detail {

using oracle::Point;
using oracle::Real;

/// How large an error may be.
struct Allowed {
    Allowed(double most, bool forExactness = false) : amount(most), exact(forExactness) {}

    double amount;
    bool exact;
};

/// One subject on one case: what a law's body reads, and how it gives its verdict. The body goes on
/// after an unmet `expect`, so that one failure hides no other, unless a number is not finite.
/// A body that never gets to an `expect` has shown nothing, and its case is not applicable.
class Trial {
public:
    Trial(const Subject& tested, const Case& given, Narrator* narrator)
        : subject(tested), traits(tested.traits), input(given), narrator_(narrator) {}

    Observation run(const Definition& law);

    const Subject& subject;
    const Traits& traits;
    const Case& input;
    Flags<Hard> met;

    bool can(Capability capability) const { return subject.capabilities.has(capability); }

    /// Makes a call into the subject. Only what happens within one is held against it.
    template <class Call, class... Arguments>
    decltype(auto) ask(const char* name, Call&& call, Arguments&&... arguments) {
        const Inside inside(narrator_, name);
        try {
            return std::invoke(std::forward<Call>(call), std::forward<Arguments>(arguments)...);
        } catch (...) {
            blame(name);
        }
    }

    template <class T>
    void destroy(std::unique_ptr<T>& made) {
        const Inside inside(narrator_, "the destructor");
        made.reset();
    }

    /// The subject's path for any curve that it takes; then for the case's, with the oracle's.
    std::unique_ptr<AnyPath> build(const Curve3& curve);
    AnyPath& path();
    const oracle::Path& truth();

    /// The curve that truth() measures. For a subject that takes waypoints it is not the one given,
    /// and unless it is known it only stands in for the size and the ends of the real one.
    const Curve3& shape() { return trueShape().curve; }
    bool knowsShape() { return trueShape().known; }

    /// How far a position may be off: on a curve of some size and length, and on the case's.
    double tolerance(float largestCoordinate, Real length) const;
    double tolerance();
    double lengthTolerance(Real length) const;

    /// Where a law says "exactly": no error at all, unless the subject is not `exact`.
    Allowed exactly() { return traits.exact ? Allowed(0, true) : tolerance(); }
    Allowed exactlyFacing(double rounding = 0) const {
        return traits.exact ? Allowed(rounding, true) : std::max(rounding, traits.facingTolerance);
    }

    /// Distances worth a look: the ends, the case's fractions, one more well inside, and on and
    /// around each break.
    std::vector<float> probes();

    /// Whether the subject's policy lets it have no facing at a distance.
    bool mayLackFacing(Real s, double within);

    /// Says where the law is looking, for the report.
    void atDistance(float s) { lookAt({"at distance ", s}); }
    void atTick(std::uint64_t tick) { lookAt({"at tick ", 0, tick}); }
    void at(const char* label, Number auto value) { lookAt({label, static_cast<Real>(value)}); }

    /// A precondition: without it, the case is not applicable.
    void require(bool condition) const;

    /// Ends the body if anything has failed, for when the rest would make no sense.
    void stopIfBroken() const;

    template <class Expected, class Actual>
    void expect(bool holds, const char* what, const Expected& expected, const Actual& actual) {
        looked_ = true;
        if (!holds) note({Symptom::Wrong, what, describe(expected), describe(actual)});
    }

    template <class T>
    void expectEqual(const char* what, const T& expected, const T& actual) {
        expect(expected == actual, what, expected, actual);
    }

    void expectFinite(const char* what, Real value);
    void expectFinite(const char* what, Point value);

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

    /// That something came as often as its chance says, within what luck explains.
    void expectChance(const char* what, double chance, std::size_t times, std::size_t draws);

    /// That a point is the true one at s. Within the tolerance of a gap, either side will do.
    void expectOnPath(const char* what, Real s, Point actual, double allowed);

    /// That a facing is the true one somewhere within `within` of s, or zero where policy allows.
    void expectTangent(const char* what, Real s, Point actual, double within,
                       bool backward = false);

private:
    struct Place {
        const char* label = nullptr;
        Real value = 0;
        std::optional<std::uint64_t> tick{};
    };

    class Inside {
    public:
        Inside(Narrator* narrator, const char* call) : narrator_(narrator) {
            if (narrator_ != nullptr) narrator_->enter(call);
        }
        Inside(const Inside&) = delete;
        ~Inside() {
            if (narrator_ != nullptr) narrator_->enter(nullptr);
        }

    private:
        Narrator* narrator_;
    };

    /// Thrown to end a body.
    struct Stop {
        bool applicable = true;
    };

    const TrueShape& trueShape();
    double rounding() const;
    void expectAlongOwnCurve(const char* what, float s, Point facing);
    double declaredTolerance(Real length) const;
    void lookAt(Place place);
    Focus focus() const;
    [[noreturn]] void blame(const char* call);
    void note(Flaw flaw);
    void noteError(Flaw flaw, Real error, Allowed allowed);

    Narrator* narrator_;
    Place place_;
    std::optional<Curve3> made_;
    bool looked_ = false;
    std::vector<Flaw> flaws_;
    std::optional<TrueShape> shape_;
    float largestBuilt_ = 0;
    std::optional<oracle::Path> truth_;
    double tolerance_ = 0;
    std::unique_ptr<AnyPath> path_;
};

/// The same path, with each call going through Trial::ask.
std::unique_ptr<AnyPath> watched(Trial& trial, std::unique_ptr<AnyPath> path);

}  // namespace arcwalk::properties::detail
