#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <arcwalk/properties/law.h>
#include <arcwalk/properties/oracle.h>

#include "describe.h"
#include "picture.h"

namespace arcwalk::properties::detail {

using oracle::Point;
using oracle::Real;

/// One subject on one case: what a law's body reads, and how it gives its verdict. The first unmet
/// `require` or `expect` ends the body, by throwing the Verdict.
class Trial {
public:
    Trial(const Subject& tested, const Case& given)
        : subject(tested), traits(tested.traits), input(given) {}

    const Subject& subject;
    const Traits& traits;
    const Case& input;
    Flags<Hard> met;

    bool can(Capability capability) const { return subject.capabilities.has(capability); }

    /// The subject's path for any curve that it takes; then for the case's, with the oracle's.
    std::unique_ptr<AnyPath> build(const Curve3& curve);
    AnyPath& path();
    const oracle::Path& truth();

    /// How far a position may be off: on a curve of some size and length, and on the case's.
    double tolerance(float largestCoordinate, Real length) const;
    double tolerance();
    double lengthTolerance(Real length) const;

    /// Distances worth a look: the ends, the case's fractions, one more well inside, and on and
    /// around each break.
    std::vector<float> probes();

    /// Says where the law is looking, for the report.
    void atDistance(float s) { place_ = {"at distance ", s}; }
    void atTick(std::uint64_t tick) { place_ = {"at tick ", static_cast<Real>(tick), true}; }
    void at(const char* label, Real value) { place_ = {label, value}; }

    /// A precondition: without it, the case is not applicable.
    void require(bool condition) const;

    template <class Expected, class Actual>
    void expect(bool holds, const char* what, const Expected& expected,
                const Actual& actual) const {
        if (!holds) fail(what, describe(expected), describe(actual));
    }

    template <class T>
    void expectEqual(const char* what, const T& expected, const T& actual) const {
        expect(expected == actual, what, expected, actual);
    }

    void expectNear(const char* what, Real expected, Real actual, double allowed) const;
    void expectNear(const char* what, Point expected, Point actual, double allowed) const;
    void expectFacing(const char* what, Point from, Point expected, Point actual,
                      double radians) const;

    /// That a point is the true one at s. Within the tolerance of a gap, either side will do.
    void expectOnPath(const char* what, Real s, Point actual, double allowed);

    /// That a facing is the true one somewhere within `within` of s, or zero where policy allows.
    void expectTangent(const char* what, Real s, Point actual, double within);

    [[noreturn]] void fail(const char* what, const std::string& expected, const std::string& actual,
                           const std::string& allowed = "",
                           const std::optional<Marks>& marks = {}) const;

private:
    struct Place {
        const char* label = nullptr;
        Real value = 0;
        bool whole = false;
    };

    Place place_;
    std::unique_ptr<AnyPath> path_;
    std::optional<oracle::Path> truth_;
    double tolerance_ = 0;
};

}  // namespace arcwalk::properties::detail
