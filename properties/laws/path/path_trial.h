#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "laws/path/measures.h"
#include "trial/measured_trial.h"

namespace arcwalk::properties::detail {

/// Whether the waypoints only steer the curve, which need come near none of them.
inline bool isSteered(const Traits& traits) { return std::isinf(traits.cornerRadius); }

/// What is true of a subject's path, which for one that takes waypoints is not what it is given.
struct TrueShape {
    Curve3 curve;
    bool known = true;     ///< If not, it is the legs between the waypoints that are passed or cut.
    bool rounded = false;  ///< Its handles were worked out, and rounded to floats.
};

/// For a finite curve that the subject takes. Nothing if it is not even known whether the path has
/// any length.
std::optional<TrueShape> trueShapeOf(const Subject& subject, const Case& input);

/// A trial on a path: the subject's, beside the true one.
class PathTrial : public MeasuredTrial {
public:
    explicit PathTrial(const Setting& setting) : MeasuredTrial(setting), needs_(setting.truth) {}

    /// The subject's path for any curve that it takes; then for the case's, with the oracle's.
    std::unique_ptr<AnyPath> build(const Curve3& curve);
    AnyPath& path();
    const oracle::Path& truth();

    /// The curve that truth() measures. For a subject that takes waypoints it is not the one given,
    /// and unless it is known it only stands in for the size and the ends of the real one.
    const Curve3& shape() { return trueShape().curve; }
    bool knowsShape() { return trueShape().known; }

    /// The true length if the shape is known, and else the subject's own.
    Real bestLength() { return knowsShape() ? truth().length() : path().length(); }

    /// The policy for the case's curve, which is never WrapIfClosed.
    Outside outside() const;

    /// How far a position may be off on the case's curve, and how far where a law says "exactly".
    using MeasuredTrial::tolerance;
    double tolerance();
    Allowed exactly() { return traits.exact ? Allowed(0, true) : tolerance(); }

    /// Distances worth a look: the ends, the case's fractions, one more well inside, and on and
    /// around each break.
    std::vector<float> probes();

    /// The distance of the joint that is nearest to s, or s if the path has none between its ends.
    float nearestJoint(float s);

    /// Whether the subject's policy lets it have no facing at a distance.
    bool mayLackFacing(Real s, double within);

    /// The true distance that one of the subject's stands for. Its own length is the path's end.
    Real trueDistance(float s);

    /// That a point is the true one at s. Within the tolerance of a gap, either side will do.
    void expectOnPath(const char* what, Real s, Point actual, double allowed);

    /// The angle from a facing to the known tangent within `within` of s, or 0 if it will do.
    Real tangentError(Real s, Point facing, double within);

    /// That a facing is the true one somewhere within `within` of s, or zero where policy allows.
    void expectTangent(const char* what, Real s, Point actual, double within);

    /// That a facing is along a path of the subject's, which may be the case's in reverse.
    void expectAlongOwnCurve(const char* what, AnyPath& own, float s, Point facing,
                             bool backward = false);

    /// As expect(), for a distance that is beyond a bound by `excess`, which may be too little to
    /// see.
    void expectBounded(bool holds, const char* what, const std::string& expected,
                       const std::string& actual, Real excess, Allowed allowed);

protected:
    void requireSetting() override { require(needs_ == Truth::Any || knowsShape()); }
    void checkDiscard() override;
    double rounding() const override;

private:
    const TrueShape& trueShape();
    bool isBetweenLegs(Point at, Point facing);

    Truth needs_;
    std::optional<TrueShape> shape_;
    float largestBuilt_ = 0;
    std::optional<oracle::Path> truth_;
    double tolerance_ = 0;
    std::unique_ptr<AnyPath> path_;
};

/// The same path, with each call going through Trial::ask.
std::unique_ptr<AnyPath> watched(Trial& trial, std::unique_ptr<AnyPath> path);

}  // namespace arcwalk::properties::detail
