// How far a follower goes: along a leg, and across a waypoint.
#include <algorithm>
#include <cmath>

#include "cases/cases.h"
#include "laws/follower/kind.h"
#include "laws/walker/kind.h"

namespace arcwalk::properties::detail {
namespace {

// A follower's pace at one frame rate, as a share of its speed.
struct Gauge {
    nanoseconds frame{};
    Real ratio = 0;
    Real doubt = INFINITY;
    bool isSteady = false;

    bool isFarOff() const { return ratio > 1.6 || (ratio < 0.5 && isSteady); }
    bool agreesWith(Real other, Real otherDoubt = 0) const {
        return std::abs(ratio - other) <= doubt + otherDoubt;
    }
};

// How far along the first leg a point is, if it is on it.
std::optional<Real> alongFirstLeg(const FollowerTrial& f, Point point) {
    const std::vector<Route::Vertex>& line = f.route.line;
    std::optional<Real> along;
    Real nearest = f.play;
    for (std::size_t i = 1; i < line.size() && line[i - 1].distance < f.route.progressOf(1); ++i) {
        const Projection onto = project(point, line[i - 1].at, line[i].at);
        if (onto.offset > nearest) continue;
        nearest = onto.offset;
        along = line[i - 1].distance + onto.along;
    }
    return along;
}

// Runs a new follower for twice as long again and again, to about the middle of the first leg. If
// that is over too soon to be measured well, it tries a lower speed.
Gauge gaugeOf(FollowerTrial& f, const Curve3& curve, nanoseconds frame) {
    const Traits& traits = f.t.traits;
    const Real leg = f.route.progressOf(1);
    const Ends ends =
        traits.ends.has(Ends::Stop) && !f.t.shape().closed ? Ends::Stop : f.route.ends;
    Gauge gauge{frame};
    for (float speed = f.t.input.pacing.pxPerSecond; speed > 0;) {
        Trace trace(f.t, {.curve = curve, .pacing = PathPacing::speed(speed), .ends = ends});
        const Real slack = 2 * f.t.tolerance() + speed * secondsOf(traits.lag);
        std::vector<Real> gone{0};
        for (std::uint32_t times = 1; gone.back() <= 0.3 * leg && times < 20'000 &&
                                      trace.hasTimeFor(times * secondsOf(frame));
             times = static_cast<std::uint32_t>(trace.back().updates)) {
            const std::optional<Real> now = alongFirstLeg(f, trace.take({frame, times}).position);
            if (!now || *now > 0.7 * leg || *now < gone.back() - slack) break;
            gone.push_back(*now);
            // How it sets out is left out: the second half of its way is held to the quarter
            // before.
            const Real half = *now - gone.end()[-2];
            const Real travel = trace.back().travel - trace[trace.size() - 2].travel;
            const bool isSteady = gone.size() > 3 && half >= 12 * slack &&
                                  std::abs(half - 2 * (gone.end()[-2] - gone.end()[-3])) <= slack;
            gauge = {frame, half / travel, slack / travel + traits.paceTolerance, isSteady};
        }
        const float slower = nearestSpeed(traits, speed / 8);
        if (gauge.isSteady || slower >= speed || slower < f.t.input.pacing.pxPerSecond / 1e4) break;
        speed = slower;
    }
    return gauge;
}

std::string shareOf(Real ratio) {
    return ratio > 2 ? briefly(ratio) + " times" : briefly(100 * ratio) + "% of";
}

std::pair<Sort, std::string> nameOfPace(FollowerTrial& f, const Gauge& gauge) {
    const Traits& traits = f.t.traits;
    const std::string goes = "It goes at " + shareOf(gauge.ratio) + " its speed";
    if (!gauge.isSteady)
        return {Sort::UnevenPace, "Its pace is uneven: for a while it goes at " +
                                      shareOf(gauge.ratio) + " its speed."};
    const nanoseconds shortest = nearestFrame(traits, std::chrono::milliseconds{4});
    const nanoseconds longest = nearestFrame(traits, std::chrono::milliseconds{100});
    const bool isLong =
        secondsOf(gauge.frame) / secondsOf(shortest) > secondsOf(longest) / secondsOf(gauge.frame);
    const nanoseconds longer = gauge.ratio > 10 ? std::min(2 * gauge.frame, longest) : longest;
    const Gauge other = gaugeOf(f, f.t.input.curve, isLong ? shortest : longer);
    const std::string both = goes + " at " + rateOf(gauge.frame) + ", and at " +
                             shareOf(other.ratio) + " it at " + rateOf(other.frame) + '.';
    if (!other.isSteady) return {Sort::UnevenPace, goes + " at " + rateOf(gauge.frame) + '.'};
    if (other.agreesWith(1) || !gauge.agreesWith(other.ratio, other.doubt)) {
        const Real scale = secondsOf(other.frame) / secondsOf(gauge.frame);
        if (scale == 1 || !gauge.agreesWith(other.ratio * scale, other.doubt * scale))
            return {Sort::UnevenPace, both};
        return {Sort::SpeedPerFrame, "It moves by the frame, not by the second. " + both};
    }
    const Case alone{
        .curve = {{f.t.input.curve.segments[0]}}, .pacing = f.t.input.pacing, .ends = f.route.ends};
    if (f.t.input.curve.count() > 1 && admits(f.t.subject, alone)) {
        const Gauge onOneLeg = gaugeOf(f, alone.curve, gauge.frame);
        if (onOneLeg.isSteady && onOneLeg.agreesWith(1))
            return {Sort::SpeedByLeg,
                    goes + " on a leg that is longer or shorter than the others."};
    }
    return {gauge.isFarOff() ? Sort::SpeedFarOff : Sort::WrongSpeed, goes + ", at any frame rate."};
}

// The joints that a frame is surely past, if it is surely before the next.
std::optional<std::size_t> legOf(const FollowerTrial& f, std::size_t index) {
    const Span place = f.places[index].widened(f.radius + f.lag / 2);
    const std::size_t leg = f.route.jointsBy(place.least);
    return f.route.jointsBy(place.most) == leg ? std::optional(leg) : std::nullopt;
}

Span coveredBetween(const FollowerTrial& f, std::size_t from, std::size_t to) {
    return {f.places[to].least - f.places[from].most, f.places[to].most - f.places[from].least};
}

bool isAmong(Real value, Span span) { return value >= span.least && value <= span.most; }

// Whatever its own rules are, on a long leg it comes to its speed for some quarter of the way.
void judgeCruising(FollowerTrial& f, std::size_t first, std::size_t last) {
    while (first < last && f.frame(first + 1).position == f.frame(first).position) ++first;
    const std::size_t quarter = (last - first) / 4;
    if (quarter == 0 || f.frame(last).seconds - f.frame(first).seconds < 10 ||
        f.travel(first, last) < longLeg(f.t.traits) / 8)
        return;
    Span best{INFINITY, 0};
    for (std::size_t i = first; i + quarter <= last; ++i) {
        const Real travel = f.travel(i, i + quarter);
        const Span covered = coveredBetween(f, i, i + quarter).widened(f.paceError(i, i + quarter));
        best = {std::min(best.least, covered.least / travel),
                std::max(best.most, covered.most / travel)};
    }
    f.t.covered.set(Coverage::LongLeg);
    if (best.most >= 0.97 && best.least <= 1.03) return;
    const Real speed = f.frame(last).speed;
    const Real ratio = coveredBetween(f, first, last).middle() / f.travel(first, last);
    f.report(
        {speed == f.frame(0).speed ? Sort::UnevenPace : Sort::BadSpeedChange,
         "It never comes to its speed on a long leg, but goes at about " + shareOf(ratio) + " it.",
         last, wrongDistance("the speed on a long leg", speed, ratio * speed, 0.03 * speed)});
}

bool isAsIfNeverSet(FollowerTrial& f, std::size_t last) {
    Trace unset(f.t, f.t.input);
    for (std::size_t i = 1; i <= last; ++i) {
        if (!f.frame(i).step.speed) unset.take(f.frame(i).step);
        if (unset.back().position != f.frame(i).position) return false;
    }
    return true;
}

// Frames at one speed, within one leg.
void judgeRun(FollowerTrial& f, std::size_t first, std::size_t last) {
    const bool paced = isPaced(f.t.traits);
    if (!paced && f.frame(last).speed > 0) judgeCruising(f, first, last);
    Real fastest = 0;
    for (std::size_t i = 0; i <= first; ++i) fastest = std::max<Real>(fastest, f.frame(i).speed);
    const Real speed = f.frame(first).speed;
    const auto keepsPace = [&](std::size_t to) {
        const Real due =
            f.pace * (paced ? speed : fastest) * (f.frame(to).seconds - f.frame(first).seconds);
        const Span covered = coveredBetween(f, first, to).widened(f.paceError(first, to));
        return paced ? isAmong(due, covered) : due >= covered.least;
    };
    std::size_t to = last;
    while (to > first && keepsPace(to)) --to;
    f.t.covered.set(Coverage::Motion);
    f.t.noteChecked();
    if (to == first) return;

    const Real due = f.pace * f.travel(first, to);
    const Real covered = f.route.bend({f.places[first].least, f.places[to].most}) < 0.01
                             ? oracle::distance(f.frame(first).position, f.frame(to).position)
                             : coveredBetween(f, first, to).middle();
    const std::string measure =
        "it covers " + briefly(covered) + " along a leg, in the time for " + briefly(due) + '.';
    const Span span = coveredBetween(f, first, to).widened(f.paceError(first, to));
    Slip slip{Sort::UnevenPace, "Its pace is uneven: " + measure, to,
              wrongDistance("the distance along a leg", due, covered,
                            due > covered ? span.most - covered : covered - span.least)};
    if (const Real old = f.frame(0).speed; speed != old) {
        slip.sort = Sort::BadSpeedChange;
        slip.headline = "After a change of speed, " + measure;
        // One that accelerates or stops short may also go as it would have.
        const Real atOld = f.pace * old * (f.frame(to).seconds - f.frame(first).seconds);
        if (covered > 2 * f.play && isAmong(atOld, span.widened(f.play + atOld / 50)) &&
            isAsIfNeverSet(f, to)) {
            slip.sort = Sort::IgnoresSetSpeed;
            slip.headline = "Set to a speed of " + briefly(speed) + ", it keeps its old one of " +
                            briefly(old) + '.';
        }
    }
    f.report(slip);
}

// It lands on the joint and sets out with a whole step, and in shorter frames it loses less.
std::optional<std::string> dropAt(FollowerTrial& f, std::size_t joint, std::size_t after) {
    const Real stride = f.stride(after);
    const Real progress = f.route.progressOf(joint);
    if (!isAmong(progress, f.places[after - 1]) || !isAmong(progress + stride, f.places[after]))
        return std::nullopt;
    const char* turn = f.route.ends == Ends::Wrap ? "wrap" : "bounce";
    const std::string drops = std::string("It drops the rest of a step at each ") +
                              (f.route.isAnEnd(joint) ? turn : "waypoint");
    if (hasFixedStep(f.t.traits)) return drops + ", and so falls behind its speed.";

    const nanoseconds time = f.frame(after).step.time;
    Trace finer(f.t, f.t.input);
    for (std::size_t i = 1; i <= after; ++i) {
        const Step step = f.frame(i).step;
        const std::uint32_t parts = partsOf(f.t.traits, step.time, 10);
        finer.take({step.time / parts, step.times * parts, step.speed, step.paused});
    }
    const Real coarse = f.places[after].middle();
    const std::vector<Span> ahead = f.route.placesOf(
        finer.back().position, {coarse + 2 * f.play, coarse + 4 * stride}, f.width(), 0);
    if (ahead.empty()) return std::nullopt;
    return drops + ", so on this route it is " +
           briefly(std::round(100 - 100 * coarse / ahead[0].middle())) + "% slower at " +
           rateOf(time) + " than at " + rateOf(time / partsOf(f.t.traits, time, 10)) + '.';
}

// From the last frame before a joint to the first after it, or to the last of all.
bool judgeCrossing(FollowerTrial& f, std::size_t joint, std::size_t before, std::size_t after) {
    const bool isOver = legOf(f, after) == joint && f.places[after].least > f.radius;
    const Real speed = f.pace * f.frame(after).speed;
    const Real stride = f.stride(after);
    const Real travel = f.pace * f.travel(before, after);
    const Real due = travel - speed * f.waitAt(joint);
    const Real error = f.paceError(before, after) +
                       (f.route.isAnEnd(joint) ? f.t.lengthTolerance(f.route.length) : 0);
    const Span covered = coveredBetween(f, before, after).widened(error);
    const bool loses = due > covered.most && isPaced(f.t.traits);
    const bool gains = due + 2 * f.radius < covered.least && isOver;
    if (isOver) f.t.covered.set(Coverage::Corner);
    if (isOver) f.t.noteChecked();
    if (!loses && !gains) return true;

    const Real loss = due - covered.middle();
    const bool isOfTheWait =
        hasWaits(f.t.input) && std::abs(loss) > 2 * stride + error + 2 * f.width();
    if (!isOfTheWait && (!isOver || joint == 0)) return true;
    const std::string where = nameOfJoint(f.route, joint);
    Slip slip{Sort::UnevenCarry,
              "It " + std::string(loses ? "loses " : "gains ") + briefly(std::abs(loss)) + " at " +
                  where + ", which is " + briefly(std::abs(loss) / speed) + " s at its speed.",
              after,
              wrongDistance("the distance across a waypoint", due, covered.middle(),
                            covered.most - covered.middle())};
    if (isOfTheWait) {
        const Real stood = std::abs(std::round((travel - covered.middle()) / speed * 100) / 100);
        const std::string seconds = (isOver ? "" : "over ") + briefly(stood) + " s";
        const std::string wanted = briefly(f.waitAt(joint)) + " s";
        slip = {Sort::WrongWait,
                "It stands at " + where + " for " + seconds + ", not " + wanted + '.',
                after,
                {.check = "the wait", .expected = wanted, .actual = seconds}};
    } else if (loses && loss <= 2 * stride + error + 2 * f.play) {
        if (std::optional<std::string> drop = dropAt(f, joint, after))
            slip = {f.route.isAnEnd(joint) ? Sort::DropsAtAnEnd : Sort::DropsTheRest,
                    *std::move(drop), after, slip.failure};
    }
    f.report(slip);
    return false;
}

}  // namespace

bool measurePace(FollowerTrial& f, std::size_t frames) {
    const Real leg = f.route.progressOf(1);
    const Real start =
        isSteered(f.t.traits) ? alongFirstLeg(f, f.frame(0).position).value_or(0) : 0;
    std::size_t off = 0;
    for (std::size_t i = 1;
         off == 0 && i < frames && f.frame(i).step.isUpdate() && f.frame(i).travel <= 0.55 * leg;
         ++i) {
        const Real travel = f.frame(i).travel;
        const Real slack = f.play + f.paceError(0, i);
        const std::optional<Real> along = alongFirstLeg(f, f.frame(i).position);
        const Real gone =
            along ? *along - start : oracle::distance(f.frame(i).position, f.frame(0).position);
        if (gone > travel + slack || (along && isPaced(f.t.traits) && gone < travel - slack))
            off = i;
        if (!along) break;
    }
    if (off == 0 || f.frame(off).travel == 0) return true;

    const Frame seen = f.frame(off);
    const Real atFirst = oracle::distance(seen.position, f.frame(0).position) / seen.travel;
    Gauge gauge = gaugeOf(f, f.t.input.curve, seen.step.time);
    if (!gauge.isSteady && atFirst > 1.6)
        gauge = gaugeOf(f, f.t.input.curve, nearestFrame(f.t.traits, std::chrono::milliseconds{4}));
    if (std::isinf(gauge.doubt)) gauge = {seen.step.time, atFirst, 0};
    const bool standsStill = gauge.ratio == 0 && f.trace->back().position == f.frame(0).position;
    if (gauge.agreesWith(1) || standsStill) return true;
    auto [sort, headline] = nameOfPace(f, gauge);
    f.wrongPace =
        f.misplaced(sort, std::move(headline), off, f.route.at(start + f.frame(off).travel));
    if (gauge.isSteady) f.pace = gauge.ratio;
    return !gauge.isFarOff();
}

void judgePace(FollowerTrial& f) {
    if (f.wrongPace) f.report(*f.wrongPace);
    if (f.wrongPace && f.pace == 1) return;
    // It may spend a frame on each waypoint that it starts on, which is a matter of carry.
    std::size_t begin = wrongStartOf(f) ? 1 : 0;
    for (std::size_t spent = begin; spent < f.route.joints[0].waypoints.size() &&
                                    begin + 1 < f.places.size() &&
                                    f.frame(begin + 1).position == f.frame(0).position;)
        spent += f.frame(++begin).step.isUpdate() ? 1 : 0;
    for (std::size_t first = begin, last = begin; first < f.places.size(); first = ++last) {
        const std::optional<std::size_t> leg = legOf(f, first);
        while (leg && last + 1 < f.places.size() && legOf(f, last + 1) == leg &&
               f.frame(last + 1).step.isUpdate())
            ++last;
        if (last > first) judgeRun(f, first, last);
    }
}

void judgeCarry(FollowerTrial& f) {
    std::size_t before = 0;
    std::size_t joint = hasWaits(f.t.input) ? 0 : 1;
    for (std::size_t i = 1; i < f.places.size(); ++i) {
        if (f.route.ends == Ends::Stop && joint + 1 == f.route.joints.size()) return;
        const std::optional<std::size_t> leg = legOf(f, i);
        const bool isPast = leg >= joint && f.places[i].least > f.radius;
        if (isPast || (i + 1 == f.places.size() && !(leg && *leg < joint))) {
            const bool mayBeFurther = f.route.jointsBy(f.places[i].most) > joint;
            if (mayBeFurther || !judgeCrossing(f, joint, before, i)) return;
            ++joint;
        }
        if (leg && *leg < joint) before = i;
    }
}

}  // namespace arcwalk::properties::detail
