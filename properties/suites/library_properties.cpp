// Properties of what only arcwalk's own library has, and so no law asks of anyone's code.
#include <algorithm>
#include <array>
#include <cfloat>
#include <chrono>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <arcwalk/frames.h>
#include <arcwalk/mover.h>

namespace arcwalk {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

int anyWhole(int from, int below) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(from, below));
}
// A whole number as often as not, so that things coincide.
float anyNumber(int from, int below) {
    const auto whole = static_cast<float>(anyWhole(from, below));
    return anyWhole(0, 2) == 0 ? whole : whole + static_cast<float>(anyWhole(0, 1000)) / 1000;
}
Vec3 anyPoint() { return {anyNumber(-9, 9), anyNumber(-9, 9), anyNumber(-9, 9)}; }

Curve3 anyCurve() {
    Curve3 curve = Curve3::line(anyPoint(), anyPoint());
    if (anyWhole(0, 2) == 1) curve.quadraticTo(anyPoint(), anyPoint());
    if (anyWhole(0, 2) == 1) curve.cubicTo(anyPoint(), anyPoint(), anyPoint());
    return curve;
}

Mover3 anyMover() {
    Mover3 mover(anyCurve().arcTable(), static_cast<Ends>(anyWhole(0, 3)));
    mover.setSpeed(anyNumber(-30, 30));
    mover.advanceBy(anyNumber(0, 99));
    return mover;
}

std::vector<float> anyMarks(const Mover3& mover) {
    std::vector<float> marks;
    for (const float mark : {0.0f, mover.table().length(), mover.table().jointDistance(1),
                             mover.distance(), anyNumber(-1, 30)})
        marks.insert(marks.end(), anyWhole(0, 3), mark);
    std::ranges::sort(marks);
    return marks;
}

std::vector<std::size_t> crossed(const Stride& stride, std::span<const float> marks) {
    std::vector<std::size_t> order;
    stride.forEachCrossing(marks, [&](std::size_t i) { order.push_back(i); });
    return order;
}

double dot(Vec3 a, Vec3 b) { return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z; }
double norm(Vec3 v) { return std::sqrt(dot(v, v)); }

RC_GTEST_PROP(Halting, IsOnTheFirstMarkThatAPlainStepCrossesAndInThatNanosecond, ()) {
    const Mover3 start = anyMover();
    const std::vector<float> marks = anyMarks(start);
    const nanoseconds dt = anyWhole(0, 40) * 125ms;
    Mover3 plain = start;
    Mover3 halted = start;
    const std::vector<std::size_t> all = crossed(plain.advance(dt), marks);
    const Stride step = halted.advanceUntil(dt, marks);
    RC_ASSERT(step.haltedAt().has_value() == !all.empty());
    if (all.empty()) {
        RC_ASSERT(halted.save() == plain.save() && step.unspent() == 0ns);
        return;
    }
    RC_ASSERT(step.haltedAt() == all.front());
    Mover3 placed = start;
    placed.moveTo(marks[all.front()]);
    RC_ASSERT(halted.position() == placed.position());

    Mover3 timed = start;
    RC_ASSERT(crossed(timed.advance(dt - step.unspent() - 1ns), marks).empty());
    RC_ASSERT(!crossed(timed.advance(1ns), marks).empty());
    // With what it then crosses, nothing is lost or doubled.
    std::vector<std::size_t> inParts = crossed(step, marks);
    const std::vector<std::size_t> later = crossed(halted.advance(step.unspent() + 1ns), marks);
    inParts.insert(inParts.end(), later.begin(), later.end());
    RC_ASSERT(std::ranges::mismatch(all, inParts).in1 == all.end());
}

RC_GTEST_PROP(Halting, APatrolWithWaitsHasTheSameBitsHoweverTimeIsSplit, ()) {
    const Mover3 start = anyMover();
    const std::vector<float> marks = anyMarks(start);
    const nanoseconds pause = anyWhole(1, 900) * 1ms;
    const auto patrol = [&](const std::vector<nanoseconds>& frames) {
        Mover3 guard = start;
        nanoseconds wait{};
        for (nanoseconds left : frames) {
            while (left > 0ns) {
                const nanoseconds waited = std::min(left, wait);
                const Stride step = guard.advanceUntil(left - waited, marks);
                wait = step.haltedAt() ? pause : wait - waited;
                left = step.unspent();
            }
        }
        return std::pair{guard.save(), wait};
    };
    std::vector<nanoseconds> frames(anyWhole(2, 40));
    nanoseconds total{};
    for (nanoseconds& frame : frames) total += frame = nanoseconds(anyWhole(0, 500'000'000));
    RC_ASSERT(patrol(frames) == patrol({total}));
}

RC_GTEST_PROP(Stepping, ANegativeDistanceIsAStepAtTheOppositeSpeed, ()) {
    Mover3 mover = anyMover();
    RC_PRE(mover.speed() != 0);
    const std::vector<float> marks = anyMarks(mover);
    const float distance = anyNumber(0, 99);
    Mover3 opposite = mover;
    opposite.setSpeed(-mover.speed());
    RC_ASSERT(crossed(mover.advanceBy(-distance), marks) ==
              crossed(opposite.advanceBy(distance), marks));
    opposite.setSpeed(mover.speed());
    RC_ASSERT(mover.save() == opposite.save());
}

RC_GTEST_PROP(Arcs, StayOnTheirCircleAndGoRoundItByTheirSweep, ()) {
    const float radius = std::ldexp(anyNumber(1, 9), anyWhole(-8, 24));
    const Vec3 centre = anyPoint() * anyNumber(0, 300);
    const float from = anyNumber(-7, 7);
    const float sweep = anyNumber(-9, 9);
    const Curve3 arc = Curve3::arc(centre, radius, from, sweep);
    const double ulp = std::ldexp(FLT_EPSILON, std::ilogb(norm(centre) + radius));
    const double tolerance = std::max(0.001, 4 * ulp);
    const auto missAt = [&](Vec3 p, double angle) {
        return std::hypot(p.x - (centre.x + radius * std::cos(angle)),
                          p.y - (centre.y + radius * std::sin(angle)), p.z - centre.z);
    };
    const auto count = static_cast<double>(arc.count());
    for (std::size_t i = 0; i < arc.count(); ++i) {
        const Curve3 piece{{arc.segments[i]}};
        for (const float t : {0.0f, 0.5f, 1.0f})
            RC_ASSERT(missAt(piece.at(t), from + sweep * (static_cast<double>(i) + t) / count) <=
                      tolerance);
        const Vec3 worst = piece.at(0.2113f);  // Where such a cubic strays the most.
        RC_ASSERT(missAt(worst, std::atan2(double{worst.y} - centre.y,
                                           double{worst.x} - centre.x)) <= tolerance);
    }
}

RC_GTEST_PROP(Building, AppendingAddsLengthsAndClosingAddsTheWayBack, ()) {
    const Curve3 first = anyCurve();
    const Curve3 second = anyCurve();
    Curve3 both = Curve3(first).append(second);
    const double sum = double{first.length()} + second.length();
    RC_ASSERT(std::abs(both.length() - sum) <= 2e-6 * sum);

    const double back = norm(second.at(1) - first.at(0));
    RC_ASSERT(std::abs(both.close().length() - (sum + back)) <= 2e-6 * (sum + back));
    RC_ASSERT(both.closed && both.at(1) == both.at(0));
    RC_ASSERT(Curve3(both).close() == both);
}

RC_GTEST_PROP(Building, ATransformedCurveHasTheTransformedPoints, ()) {
    const std::array rows{anyPoint(), anyPoint(), anyPoint(), anyPoint()};
    const auto f = [&](Vec3 p) { return rows[0] * p.x + rows[1] * p.y + rows[2] * p.z + rows[3]; };
    const Curve3 curve = anyCurve();
    const float t = anyNumber(0, 100) / 100;
    RC_ASSERT(norm(curve.transformed(f).at(t) - f(curve.at(t))) < 1e-4);
}

RC_GTEST_PROP(LevelFrames, AreSquareAndNoRollBringsUpNearer, ()) {
    const PathSample3 sample = anyCurve().arcTable().sample(anyNumber(0, 30));
    RC_PRE(sample.facing != Vec3{});
    const Vec3 up = anyWhole(0, 4) == 0 ? sample.facing : anyPoint();
    const Frame frame = Frame::level(sample, up);
    RC_ASSERT(std::abs(norm(frame.up) - 1) < 1e-6 && std::abs(norm(frame.right()) - 1) < 1e-6);
    RC_ASSERT(std::abs(dot(frame.up, frame.facing)) < 1e-6);
    RC_ASSERT(std::abs(dot(frame.right(), up)) <= 1e-6 * norm(up));
    RC_ASSERT(dot(frame.up, up) >= -1e-6 * norm(up));
}

}  // namespace
}  // namespace arcwalk
