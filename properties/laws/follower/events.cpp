// Whether what a follower says agrees with where it is.
#include <cmath>

#include "laws/follower/kind.h"

namespace arcwalk::properties::detail {
namespace {

// The waypoints that a follower has yet to report, as it goes forward lap after lap.
class Visits {
public:
    Visits(const Route& route, bool exact)
        : route_(route), exact_(exact), optional_(route.joints[0].waypoints) {
        next();
    }

    Real progress() const { return route_.progressOf(joint_); }

    std::string expected() const {
        if (isOver()) return "none";
        const std::vector left(due_.begin(), due_.end());
        return left.size() == 1 ? describe(left[0]) : "one of " + describe(left);
    }

    bool isOver() const { return due_.empty(); }
    bool isRepeated() const { return route_.joint(joint_).waypoints.size() > 1; }
    bool isDue(std::size_t waypoint) const { return due_.contains(waypoint); }
    bool takeOptional(std::size_t waypoint) { return optional_.erase(waypoint) > 0; }

    void take(std::size_t waypoint) {
        optional_.clear();
        due_.erase(waypoint);
        if (!due_.empty()) return;
        const std::set<std::size_t>& all = route_.joint(joint_).waypoints;
        if (route_.ends == Ends::Bounce && route_.isAnEnd(joint_) && all.size() > 1 && !exact_)
            optional_ = all;
        if (std::exchange(isJumping_, false)) {
            due_ = route_.joints[0].waypoints;
        } else {
            next();
        }
    }

private:
    void next() {
        if (!std::isfinite(route_.progressOf(++joint_))) return;
        due_ = route_.joint(joint_).waypoints;
        if (route_.ends != Ends::Wrap || !route_.isAnEnd(joint_)) return;
        isJumping_ = oracle::distance(route_.line.front().at, route_.line.back().at) > 0;
        if (!isJumping_)
            due_.insert(route_.joints[0].waypoints.begin(), route_.joints[0].waypoints.end());
    }

    const Route& route_;
    bool exact_;
    std::size_t joint_ = 0;
    std::set<std::size_t> due_;
    std::set<std::size_t> optional_;  // Those that it starts on, or that repeat at a bounce.
    bool isJumping_ = false;          // The first waypoint is due after the last.
};

Span spanOfEvents(const FollowerTrial& f, std::size_t index) {
    return f.places[index].widened(f.radius + f.lag + (f.knowsRoute ? 0 : 2 * f.play));
}

// A jump, at a change of speed or on resuming, may land on the route by chance and be misplaced.
bool isSureOfPlaces(const FollowerTrial& f) {
    return f.isClear && std::ranges::all_of(f.t.input.steps, &Step::isUpdate);
}

}  // namespace

void judgeReached(FollowerTrial& f) {
    PathTrial& t = f.t;
    Visits visits(f.route, t.traits.exact);
    const auto blame = [&](std::size_t i, Sort sort, const std::string& headline) {
        const bool isOfOrder = sort == Sort::WrongEvents && f.isClear && !changesSpeed(t.input);
        isOfOrder || isSureOfPlaces(f) ? f.lookAt(i, sort, headline) : f.lookAt(i, Sort::AnyEvents);
    };
    for (std::size_t i = 1; i < f.places.size(); ++i) {
        const Span span = spanOfEvents(f, i);
        const std::vector<std::size_t>& reported = f.frame(i).reached;
        t.noteChecked();
        for (const std::size_t waypoint : reported) {
            const bool isEarly = visits.progress() > span.most;
            if ((!visits.isDue(waypoint) || isEarly) && visits.takeOptional(waypoint)) continue;
            const std::string reports =
                "It reports waypoint " + describe(static_cast<std::ptrdiff_t>(waypoint));
            if (!visits.isDue(waypoint)) {
                blame(i, Sort::WrongEvents,
                      reports +
                          (visits.isOver()
                               ? " when it has none left to reach"
                               : " when the next that it reaches is " + visits.expected()) +
                          '.');
                return t.expect(false, "the waypoint reported", visits.expected(),
                                describe(waypoint) + ", among " + describe(reported));
            }
            if (isEarly) {
                const Real gone = f.places[i].middle();
                blame(i, Sort::EarlyEvents,
                      reports + " while it is still " + briefly(visits.progress() - gone) +
                          " short of it.");
                return t.expectDistance("the distance gone when a waypoint is reported",
                                        visits.progress(), gone, span.most - gone);
            }
            t.covered.set(Coverage::Motion);
            visits.take(waypoint);
        }
        if (visits.progress() < span.least ||
            (f.places[i].hasEnded && std::isfinite(visits.progress()))) {
            blame(i, Sort::MissedEvents, "It does not report a waypoint that it has reached.");
            if (visits.isRepeated()) f.lookAt(i, Sort::AnyEvents);  // It may take one a frame.
            return t.expect(false, "the waypoint reported", visits.expected(),
                            reported.empty() ? "none" : "none after " + describe(reported));
        }
    }
}

void judgeFinished(FollowerTrial& f) {
    PathTrial& t = f.t;
    const Real length = f.route.length;
    for (std::size_t i = 0; i < f.places.size() && t.can(Capability::Finished) && length > 0; ++i) {
        const Frame& now = f.frame(i);
        const Span span = spanOfEvents(f, i);
        const bool hasEnded = f.places[i].hasEnded;
        const bool mayHaveEnded =
            f.route.ends == Ends::Stop &&
            ((span.least <= 0 && t.traits.negatives && now.speed <= 0) ||
             (span.most >= length && now.speed >= 0) ||
             ((f.lag > 0 || !isPaced(t.traits)) && (span.least <= 0 || span.most >= length) &&
              f.ideals[i].travelled > f.ideals[i].progress));
        t.noteChecked();
        if (now.finished == hasEnded || (!hasEnded && mayHaveEnded)) continue;
        if (!isSureOfPlaces(f) || (hasEnded && f.route.joints.back().waypoints.size() > 1)) {
            f.lookAt(i, Sort::AnyEvents);
        } else if (hasEnded) {
            f.lookAt(i, Sort::FinishesLate,
                     "It rests on the end, and does not say that it has finished.");
        } else {
            f.lookAt(i, Sort::FinishesEarly,
                     "It says that it has finished " +
                         (f.route.ends == Ends::Stop
                              ? briefly(length - f.places[i].middle()) + " before the end."
                              : std::string("on a route that never ends.")));
        }
        return t.expectEqual("finished", hasEnded, now.finished);
    }
}

void judgeStaysFinished(FollowerTrial& f) {
    std::size_t said = 0;  // The first frame in which it has finished.
    for (std::size_t i = 1; i < f.trace->size() && f.route.length > 0; ++i) {
        const Frame& now = f.frame(i);
        if (now.speed <= 0) said = 0;
        if (now.speed <= 0 || !now.step.isUpdate()) continue;
        if (said == 0 && now.finished) said = i;
        if (said == 0 || now.finished || now.paused) continue;

        if (f.frame(said).position == now.position && f.isAtAnEnd(now.position, f.width())) {
            f.lookAt(i, Sort::AnyEvents);
            return f.t.expectEqual("finished", true, false);
        }
        f.lookAt(said, Sort::FinishesEarly,
                 std::string("It says that it has finished") +
                     (f.frame(said).paused ? " while it is paused" : "") + ", and then goes on.");
        return f.t.expectEqual("finished", false, true);
    }
}

}  // namespace arcwalk::properties::detail
