// Any bytes as a curve, and then as a script for a mover, the table's queries and its frames.
#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include <arcwalk/frames.h>
#include <arcwalk/mover.h>

#include "require.h"

namespace arcwalk::fuzz {
namespace {

// Reads zeros once the bytes run out.
struct Script {
    std::span<const std::uint8_t> bytes;

    std::uint64_t whole(std::size_t size = 1) {
        std::uint64_t value = 0;
        for (; size > 0 && !bytes.empty(); --size, bytes = bytes.subspan(1)) {
            value = value << 8U | bytes.front();
        }
        return value;
    }

    // As a rule a small whole number, so that things coincide; now and then any float at all.
    float number() {
        const std::uint64_t byte = whole();
        if (byte >= 250) return std::bit_cast<float>(static_cast<std::uint32_t>(whole(4)));
        return byte >= 200 ? static_cast<float>(whole(2)) / 64 : static_cast<float>(byte % 25) - 5;
    }

    template <AnyVec V>
    V point() {
        V p{number(), number()};
        if constexpr (std::same_as<V, Vec3>) p.z = number();
        return p;
    }
};

double dot(Vec3 a, Vec3 b) { return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z; }
double dot(Vec2 a, Vec2 b) { return dot(Vec3{a.x, a.y}, Vec3{b.x, b.y}); }
bool isUnit(AnyVec auto v) { return std::abs(dot(v, v) - 1) < 1e-5; }

template <AnyVec V>
BasicCurve<V> someCurve(Script& script) {
    BasicCurve<V> curve{.closed = script.whole() % 2 == 1};
    for (std::uint64_t count = script.whole() % 12; count > 0; --count) {
        const std::uint64_t kind = script.whole();
        const V start =
            curve.empty() || kind % 16 == 15 ? script.point<V>() : curve.segments.back().end();
        curve.segments.push_back({start, script.point<V>(), script.point<V>(), script.point<V>(),
                                  static_cast<CurveDegree>(kind % 3 + 1)});
    }
    return curve;
}

// One step must do what its two parts do, and what a crowd does.
template <AnyVec V>
void requireStep(BasicMover<V>& mover, Script& script) {
    const float length = mover.table().length();
    std::array marks{0.0f, length, mover.distance(), std::fmax(script.number(), -1.0f)};
    std::ranges::sort(marks);
    const std::chrono::duration<std::int64_t, std::nano> unit(
        script.whole() % 2 == 0 ? 1'000'000'000 : 1);
    const auto first = unit * script.whole(script.whole() % 5);
    const auto second = unit * script.whole(script.whole() % 5);

    std::vector crowd(81, mover);  // The last are looked up in a batch.
    std::array<Stride, 1> whole;
    BasicMover<V>::advanceAll(crowd, first + second, whole);
    const std::array parts{mover.advance(first), mover.advance(second)};
    for (const BasicMover<V>& one : {crowd[0], crowd[70]})
        REQUIRE(one.save() == mover.save() && one.position() == mover.position());
    REQUIRE(whole[0].leftover() >= 0 && (whole[0].leftover() == 0 || mover.finished()));
    if (whole[0].crossings(0) > 100 || whole[0].crossings(length) > 100) return;

    std::vector<std::size_t> atOnce;
    std::vector<std::size_t> inParts;
    whole[0].forEachCrossing(marks, [&](std::size_t i) { atOnce.push_back(i); });
    for (const Stride& part : parts)
        part.forEachCrossing(marks, [&](std::size_t i) { inParts.push_back(i); });
    REQUIRE(atOnce == inParts);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        REQUIRE(whole[0].crossings(marks[i]) ==
                static_cast<std::uint64_t>(std::ranges::count(atOnce, i)));
    }
}

// A step halts on the first mark that a plain one crosses, and in the nanosecond in which it does.
// It works on copies, and takes a second step to leave the mark again.
template <AnyVec V>
void requireHalting(BasicMover<V> mover, Script script) {
    std::array marks{std::fmax(script.number(), -1.0f), std::fmax(script.number(), -1.0f)};
    std::ranges::sort(marks);
    const auto crossesAny = [&](const Stride& step) {
        return step.crossings(marks[0]) > 0 || step.crossings(marks[1]) > 0;
    };
    const std::chrono::nanoseconds dt(script.whole(script.whole() % 8));
    const std::chrono::nanoseconds one(1);
    for (int steps = 0; steps < 2; ++steps) {
        BasicMover<V> plain = mover;
        const Stride step = mover.advanceUntil(dt, marks);
        if (const auto mark = step.haltedAt()) {
            REQUIRE(step.crossings(marks[*mark]) == 1 && step.leftover() == 0);
            REQUIRE(!crossesAny(plain.advance(dt - step.unspent() - one)));
            REQUIRE(plain.advance(one).crossings(marks[*mark]) > 0);
        } else {
            REQUIRE(!crossesAny(plain.advance(dt)) && plain.save() == mover.save());
        }
    }
}

// A state comes back as it was, and one with a byte changed does so or is refused. But one whose
// length is two ulps off at most is taken onto the table.
template <AnyVec V>
void requireSaving(BasicMover<V>& mover, Script& script) {
    MoverState state = mover.save();
    const auto twin = BasicMover<V>::restore(mover.table(), state);
    REQUIRE(twin && twin->position() == mover.position() && twin->distance() == mover.distance());
    std::uint8_t& byte = state.bytes[script.whole() % state.bytes.size()];
    byte = static_cast<std::uint8_t>(script.whole());
    if (const auto changed = BasicMover<V>::restore(mover.table(), state)) {
        const auto lengthOf = [](const MoverState& saved) {
            return std::bit_cast<std::array<std::uint32_t, 12>>(saved.bytes)[1];
        };
        const std::int64_t ulps = std::int64_t{lengthOf(state)} - lengthOf(mover.save());
        REQUIRE(ulps == 0 ? changed->save() == state : std::abs(ulps) <= 2);
        REQUIRE(BasicMover<V>::restore(mover.table(), changed->save()));
        mover = *changed;
    }
}

template <AnyVec V>
void requireQueries(const BasicCurve<V>& curve, const BasicArcLengthTable<V>& table,
                    Script& script) {
    const float s = std::fmin(std::fmax(script.number(), 0.0f), table.length());
    const std::size_t segment = table.segmentAt(s);
    REQUIRE(table.jointDistance(curve.count()) == table.length());
    REQUIRE(table.jointDistance(segment) <= s && s <= table.jointDistance(segment + 1));
    REQUIRE(std::isfinite(table.curvatureAtDistance(s)));

    const V point = script.point<V>();
    const float to = script.number();
    const float found = table.closestDistanceWithin(point, s, to);
    REQUIRE(found >= 0 && found <= table.length());
    if (s <= to && to < table.length()) REQUIRE(found >= s && found <= to);
}

void requireFrames(const Curve3& curve, const ArcLengthTable3& table, Script& script) {
    std::vector<float> rolls(script.whole() % 2 == 0 ? 0 : curve.count() + script.whole() % 2);
    for (float& roll : rolls) roll = script.number();
    const Vec3 hint = script.point<Vec3>();
    const Frames frames(table, hint, rolls);
    for (std::size_t joint = 0; joint <= curve.count(); ++joint) {
        const float at = table.jointDistance(joint);
        for (const float s : {at, std::nextafter(at, INFINITY), script.number()}) {
            const Frame frame = frames.sample(s);
            REQUIRE(PathSample3{frame.position, frame.facing} == table.sample(s));
            for (const Vec3 up : {frame.up, Frame::level(table.sample(s), hint).up})
                REQUIRE(isUnit(up) && std::abs(dot(up, frame.facing)) < 1e-5);
        }
    }
}

template <AnyVec V>
void play(Script script) {
    const auto ends = static_cast<Ends>(script.whole() % 3);
    const std::array curves{
        someCurve<V>(script),
        BasicCurve<V>::polyline(std::array{script.point<V>(), script.point<V>()}, true)};
    const std::array tables{curves[0].arcTable(script.whole() % 4 == 0 ? script.number() : 0.001f),
                            curves[1].arcTable()};
    if constexpr (std::same_as<V, Vec3>) requireFrames(curves[0], tables[0], script);

    BasicMover<V> mover(tables[0], ends);
    for (int turn = 0; turn < 64 && !script.bytes.empty(); ++turn) {
        switch (script.whole() % 8) {
        case 0: mover.setSpeed(script.number()); break;
        case 1: mover.moveTo(script.number()); break;
        case 2: mover.repath(tables[script.whole() % 2]); break;
        case 3: REQUIRE(mover.advanceBy(script.number()).leftover() >= 0); break;
        case 4: requireSaving(mover, script); break;
        case 5: requireQueries(curves[0], tables[0], script); break;
        default: requireHalting(mover, script); requireStep(mover, script);
        }
        const float length = mover.table().length();
        REQUIRE(mover.distance() >= 0 && mover.distance() <= length);
        REQUIRE(mover.position() == mover.table().atDistance(mover.distance()));
        REQUIRE(length == 0 || isUnit(mover.facing()));
    }
}

}  // namespace
}  // namespace arcwalk::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcwalk::fuzz::Script script{{data, size}};
    if (script.whole() % 2 == 0) {
        arcwalk::fuzz::play<arcwalk::Vec2>(script);
    } else {
        arcwalk::fuzz::play<arcwalk::Vec3>(script);
    }
    return 0;
}
