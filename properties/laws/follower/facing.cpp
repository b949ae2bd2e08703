// Which way a follower faces: as it moves, and at rest.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "cases/curves.h"
#include "laws/follower/kind.h"
#include "oracle/vectors.h"

namespace arcwalk::properties::detail {
namespace {

class FacingJudge {
public:
    FacingJudge(FollowerTrial& f, bool onlyHold) : f_(f), t_(f.t), onlyHold_(onlyHold) {}

    void judge() {
        const std::size_t count = f_.knowsRoute || f_.isClear ? f_.places.size() : f_.trace->size();
        bool wasRight = true;
        for (std::size_t i = t_.traits.exact ? 0 : 1; i < count; ++i) {
            const Frame& now = f_.frame(i);
            const bool isStill = i > 0 && now.position == f_.frame(i - 1).position;
            if (i > 0 && !isStill) noteMove(i);
            if (isStill && isToldToRest(i) && moved_ > 0) t_.covered.set(Coverage::HeldFacing);
            if (moved_ > 0) t_.covered.set(Coverage::Motion);
            t_.noteChecked();

            const bool isRight = isFinite(now.facing) &&
                                 (now.facing == Vec3{} || isUnit(now.facing)) &&
                                 isAllowed(i, isStill);
            const bool isHeld = isStill && now.facing == f_.frame(i - 1).facing;
            const bool isOfHold =
                isStill ? wasRight || isToldToRest(i) : wasRight && moved_ > 1 && arrives(i);
            if (!isRight && (wasRight || !isHeld) && (isOfHold || !onlyHold_)) blame(i, isOfHold);
            wasRight = isRight;
        }
    }

private:
    bool isUnit(Point facing) const {
        return std::abs(oracle::size(facing) - 1) <= t_.exactlyFacing(1e-5).amount;
    }

    void noteMove(std::size_t i) {
        const Point step = Point(f_.frame(i).position) - f_.frame(i - 1).position;
        const Real travel = f_.travel(i - 1, i);
        const Real error = f_.isClear ? travel + f_.width() : f_.ideals[i].error + 2 * f_.radius;
        const bool jumps = oracle::size(step) > travel + error + f_.lag;
        stepBefore_ = std::exchange(step_, jumps ? Point{} : step);
        if (moved_++ == 0) firstMove_ = i;
        lastMove_ = i;
    }

    bool isToldToRest(std::size_t i) const {
        return f_.frame(i).travel == f_.frame(i - 1).travel ||
               (i < f_.places.size() ? f_.places[i].hasEnded : f_.ideals[i - 1].hasEnded) ||
               hasWaits(t_.input);
    }

    // It has come to an end or to a wait, and stands there in the next frame.
    bool arrives(std::size_t i) const {
        return i + 1 < f_.trace->size() && i < f_.places.size() && isOnAJoint(i) &&
               f_.frame(i + 1).position == f_.frame(i).position &&
               (hasWaits(t_.input) || f_.mayBeOnTheEnd(f_.places[i]));
    }

    bool isOnAJoint(std::size_t i) const {
        const Span place = f_.places[i].widened(f_.radius);
        return f_.route.jointsBy(place.most) > f_.route.jointsBy(place.least);
    }

    // Where its facing may be from.
    Span spanOf(std::size_t i) const {
        const Span span = f_.places[i].widened(f_.radius + f_.lag + f_.route.coarseness);
        return {t_.traits.negatives && !f_.isClear && f_.ideals[i].travelled > 0
                    ? span.least
                    : std::max<Real>(span.least, 0),
                span.most};
    }

    Point wayAt(std::size_t i) const {
        const Placement& place = f_.places[i];
        const Real progress = f_.isClear ? place.middle() : f_.ideals[i].progress;
        if (!f_.knowsRoute) return f_.route.wayAt(progress);
        const bool isBack = f_.route.stretches({progress, progress})[0].isBack;
        return t_.truth().tangent(f_.route.distanceAt(progress)) *
               (isBack != place.isReversed ? -1 : 1);
    }

    // The angle from the route's way where it is, or 0 if it will do.
    Real errorOf(std::size_t i) {
        const Point facing = f_.frame(i).facing;
        const Span span = spanOf(i);
        const Route& route = f_.route;
        const Traits& traits = t_.traits;
        if (!f_.knowsRoute) {
            const Real doubt = route.bend(span.widened(2 * route.coarseness)) * 2 + 0.25;
            const Real error = oracle::angle(wayAt(i), facing);
            return error > traits.facingTolerance + doubt ? error : 0;
        }
        const std::vector<Route::Stretch> stretches = route.stretches(span);
        const bool mayBlend = traits.corner == Corner::Unspecified || f_.radius > 0;
        if (stretches.size() > 1 && route.ends == Ends::Wrap && mayBlend) return 0;
        // At an end that it may have left backward, and soon after a reversal, either way will do.
        const bool mayBeTurning =
            traits.negatives && !f_.isClear && f_.ideals[i].travelled > 0 &&
            (f_.lag > 0 || !isPaced(traits) ||
             (route.ends == Ends::Stop && (span.least <= 0 || span.most >= route.length)));
        Real least = std::numbers::pi;
        for (const auto& [distance, isBack, start] : stretches) {
            const Real sign = isBack != f_.places[i].isReversed ? -1 : 1;
            const Real within = (distance.most - distance.least) / 2 +
                                (stretches.size() > 1 ? f_.ideals[i].error : 0);
            least = std::min(least, t_.tangentError(distance.middle(), facing * sign, within));
            if (mayBeTurning)
                least = std::min(least, t_.tangentError(distance.middle(), facing * -sign, within));
        }
        // From a corner that it has cut, it heads for the next waypoint. It may skip a short leg.
        const Real leg = route.isOnAGraph                      ? traits.minLeg
                         : f_.radius > 0 && !isSteered(traits) ? clearLegOf(t_.shape(), false)
                                                               : INFINITY;
        const Real aside = f_.radius == 0        ? 0
                           : leg < 3 * f_.radius ? INFINITY
                                                 : 1.1 * f_.radius / leg;
        return least > traits.facingTolerance + aside ? least : 0;
    }

    // Along a straight stretch, its error must fall at the turnRate while it moves.
    bool isTurning(std::size_t i, Real error) {
        const Real rate = t_.traits.turnRate;
        const Span since{spanOf(anchor_.value_or(i)).least, spanOf(i).most};
        if (!anchor_ || f_.route.bend(since) > 0.01 ||
            f_.places[i].isReversed != f_.places[*anchor_].isReversed) {
            anchor_ = i;
            owed_ = std::max(error, oracle::angle(wayAt(i), f_.frame(i).facing)) +
                    rate * secondsOf(t_.traits.lag);
            return true;
        }
        if (lastMove_ == i) owed_ -= rate * (f_.frame(i).seconds - f_.frame(i - 1).seconds);
        return error <= std::max<Real>(owed_, 0) + t_.traits.facingTolerance;
    }

    bool isAllowed(std::size_t i, bool isStill) {
        const Traits& traits = t_.traits;
        const Frame& now = f_.frame(i);
        const Real sinceFirst = now.seconds - f_.frame(firstMove_).seconds;
        const bool isUnmoved =
            moved_ == 0 || (sinceFirst < secondsOf(traits.lag) && now.facing == f_.frame(0).facing);
        if (f_.route.length == 0 ||
            (isUnmoved && (!traits.exact || std::isfinite(traits.turnRate))))
            return true;
        const bool isHeld = isStill && now.facing != Vec3{} &&
                            oracle::angle(now.facing, f_.frame(i - 1).facing) <= 1e-6;
        if (i >= f_.places.size()) {  // On a route that is not known, only a rest can be judged.
            const bool isLate =
                now.seconds - f_.frame(lastMove_).seconds <= secondsOf(traits.lag) && f_.lag > 0;
            return !isStill || !isToldToRest(i) || isLate || !isPaced(traits) ||
                   std::isfinite(traits.turnRate) || now.facing == f_.frame(i - 1).facing ||
                   (now.facing != Vec3{} &&
                    oracle::angle(now.facing, f_.frame(i - 1).facing) <= traits.facingTolerance);
        }
        if (!f_.isClear && f_.ideals[i].error > f_.route.length / 4) return true;
        if (now.facing == Vec3{}) {
            return (!traits.exact && f_.places[i].least <= f_.lag &&
                    f_.frame(i - 1).facing == Vec3{} && isStill) ||
                   t_.mayLackFacing(f_.route.distanceAt(f_.places[i].middle()), f_.ideals[i].error);
        }
        const Real error = errorOf(i);
        if (std::isfinite(traits.turnRate) && isTurning(i, error)) return true;
        const auto isAlong = [&](Point step) {
            return !isZero(step) && oracle::angle(step, now.facing) <= traits.facingTolerance;
        };
        return error == 0 || (!traits.exact &&
                              (isHeld || (!isStill && (isAlong(step_) || isAlong(stepBefore_)))));
    }

    // As one does that takes a waypoint as reached from nearby, or has just overshot it. Those are
    // matters of its route.
    bool isOfItsRoute(std::size_t i, bool isOfHold) const {
        const Route& route = f_.route;
        const Frame& now = f_.frame(i);
        const auto isAlong = [&](Point way) {
            return !isZero(way) && now.facing != Vec3{} && oracle::angle(way, now.facing) < 1e-3;
        };
        const auto isAimedAt = [&](Point waypoint) { return isAlong(waypoint - now.position); };
        const std::size_t last = route.jointsBy(f_.places[i].least);
        const Real next = route.progressOf(last + 1);
        const Real after = route.progressOf(last + 2);
        const bool isNear =
            std::isfinite(after) && next - f_.places[i].most < (next - route.progressOf(last)) / 5;
        return ((isOfHold || isNear) &&
                std::ranges::any_of(waypointsOf(t_.input.curve), isAimedAt)) ||
               (isNear && isAlong(route.wayAt(after)));
    }

    void blame(std::size_t i, bool isOfHold) {
        const Frame& now = f_.frame(i);
        const bool isPlaced = i < f_.places.size() && f_.route.length > 0;
        const Point way =
            isPlaced ? wayAt(i) : Point(f_.frame(i - std::min<std::size_t>(i, 1)).facing);
        const Real size = oracle::size(now.facing);
        const Real angle = oracle::angle(way, now.facing);
        const std::string fault =
            !isFinite(now.facing) ? "is NaN"
            : size == 0           ? "is zero"
            : !isUnit(now.facing) ? "is " + briefly(size) + " long, not 1"
            : angle > 3
                ? "is backward"
                : "is " + briefly(std::round(angle * 180 / std::numbers::pi)) + "° off its way";
        if (!f_.isClear || isOfItsRoute(i, isOfHold)) {
            f_.lookAt(i, Sort::AnyFacing);
        } else if (isOfHold) {
            const char* when = now.paused                             ? "While it is paused"
                               : now.speed == 0                       ? "At a speed of 0"
                               : now.travel == f_.frame(i - 1).travel ? "In a step of no time"
                               : f_.route.ends == Ends::Stop && f_.mayBeOnTheEnd(f_.places[i])
                                   ? "On the end"
                                   : "While it stands";
            f_.lookAt(i, Sort::FacingNotHeld,
                      std::string(when) + ", it does not keep its facing, which " + fault + '.');
        } else if (const Point joint = f_.route.pointOf(f_.route.jointsBy(f_.places[i].most));
                   oracle::distance(now.position, joint) <= t_.tolerance()) {
            f_.lookAt(i, Sort::FacingOnAWaypoint, "On a waypoint, its facing " + fault + '.');
        } else {
            f_.lookAt(i, Sort::WrongFacing, "As it moves, its facing " + fault + '.');
        }
        if (!isFinite(now.facing) || (size > 0 && !isUnit(now.facing)))
            return t_.expectUnit(now.facing);
        t_.expectFacing("the facing", now.position, way, now.facing, t_.traits.facingTolerance,
                        f_.isClear || !isPlaced || size == 0 ? angle : errorOf(i));
    }

    FollowerTrial& f_;
    PathTrial& t_;
    bool onlyHold_;
    int moved_ = 0;  // In how many frames.
    std::size_t firstMove_ = 0;
    std::size_t lastMove_ = 0;
    Point step_;  // Its last two, or zero for a jump.
    Point stepBefore_;
    std::optional<std::size_t> anchor_;  // The first frame of a straight stretch,
    Real owed_ = 0;                      // and how far it has yet to turn.
};

}  // namespace

void judgeFacing(FollowerTrial& f) { FacingJudge(f, false).judge(); }
void judgeHold(FollowerTrial& f) { FacingJudge(f, true).judge(); }

}  // namespace arcwalk::properties::detail
