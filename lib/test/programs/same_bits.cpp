// Fails unless a digest of many results is the recorded one, from single calls and from batches on
// every Highway target. Built under other compilers and flags, it shows that none changes a bit.
//
// A deliberate change to the library's arithmetic changes the digest: record the new one.
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <vector>

#ifdef EACH_HIGHWAY_TARGET
#define HWY_WANT_AVX3_DL
#include <hwy/targets.h>
#endif

#include <arcwalk/frames.h>
#include <arcwalk/mover.h>
#include <arcwalk/path_walker.h>

namespace {

using namespace arcwalk;
using std::chrono::milliseconds;

constexpr std::uint64_t recorded = 0x23C5'9A0C'C9B0'F04D;

// It does no rounding of its own, so that its compiler's flags can only show through the library.
class Digest {
public:
    explicit Digest(bool batched) : batched_(batched) {
        for (int round = 0; round < 20; ++round) {
            addPath<Vec2>(round);
            addPath<Vec3>(round);
            addRoundingErrors();
        }
    }

    std::uint64_t value = 0;

private:
    std::uint64_t draw() {
        return (state_ = state_ * 6'364'136'223'846'793'005 + 1'442'695'040'888'963'407) >> 24U;
    }
    float number(int most) { return static_cast<float>(draw() % (std::uint64_t{64} * most)) / 64; }

    template <AnyVec V>
    V point() {
        V p{number(1000), number(1000)};
        if constexpr (std::same_as<V, Vec3>) p.z = number(1000);
        return p;
    }

    void addWhole(std::uint64_t x) { value = (std::rotl(value, 5) ^ x) * 0x100'0000'01B3; }
    void add(float x) { addWhole(std::bit_cast<std::uint32_t>(x)); }
    void add(Vec2 v) { add(Vec3{v.x, v.y}); }
    void add(Vec3 v) {
        for (const float axis : {v.x, v.y, v.z}) add(axis);
    }

    template <AnyVec V>
    void addPath(int round) {
        std::vector<V> knots(8);
        for (V& knot : knots) knot = point<V>();
        auto curve = BasicCurve<V>::throughPoints(knots, false, static_cast<float>(round % 3) / 2);
        curve.lineTo(knots[0])
            .quadraticTo(knots[1], knots[0])
            .cubicTo(knots[0], knots[2], knots[3]);
        const BasicArcLengthTable<V> table = curve.arcTable();
        add(table.closestDistance(point<V>()));
        add(curve.slice(100, 900).reversed().atDistance(300));
        addLookups(table);
        const float from = number(9);
        add(BasicCurve<V>::arc(knots[0], 321, from, number(9)).close().atDistance(400));
        const auto anchored = BasicCurve<V>::cubic(knots[0], knots[1], knots[2], knots[2]);
        add(anchored.arcTable().curvatureAtDistance(8000));
        curve.closed = true;
        for (const auto& path :
             {table, curve.arcTable(), BasicCurve<V>::polyline(knots, true).arcTable()}) {
            addQueries(path);
            addMovers(path);
            if constexpr (std::same_as<V, Vec3>) addFrames(path);
        }

        const auto tween = Tween<float>::of(0, 5000, milliseconds{7000}, Easing::OutBounce)
                               .then(9, milliseconds{900}, Easing::InBack);
        addWalks(table, PathPacing::speed(number(900)));
        addWalks(table, PathPacing::eased(milliseconds{9000}, Easing::InOutCirc));
        addWalks(table, PathPacing::distanceTween(tween));
        add(sampleTweenValue(Tween<V>::of(knots[0], knots[1], milliseconds{900}), draw(), {}, {}));
    }

    // Rounding to float hides nearly every change in a double's last bit, such as x87 arithmetic
    // or a fused multiply-add makes. These results should be 0, so they consist of those last bits.
    void addRoundingErrors() {
        const auto onALine = [this] {
            const float k = number(100);
            return Vec3{3 * k, 5 * k, 7 * k};
        };
        const ArcLengthTable3 folded =
            Curve3{{{onALine(), onALine(), onALine(), onALine()}}}.arcTable();
        for (int i = 0; i < 20; ++i) add(folded.curvatureAtDistance(number(300)));

        const std::uint64_t before = draw() % 1000 + 1;
        const std::uint64_t after = draw() % 1000 + 1;
        const auto throughZero =
            Tween<float>::of(-static_cast<float>(before), static_cast<float>(after),
                             milliseconds{before + after}, Easing::Linear);
        add(sampleTweenValue(throughZero, before, {TickPeriodNs{1'000'000}}, {}));
    }

    template <AnyVec V>
    void addLookups(const BasicArcLengthTable<V>& table) {
        std::vector<float> distances(301);
        for (float& s : distances) s = number(8000);
        std::vector<V> positions(distances.size());
        std::vector<V> facings(distances.size());
        table.sample(distances, positions, facings);
        for (std::size_t i = 0; i < distances.size(); ++i) {
            add(batched_ ? positions[i] : table.atDistance(distances[i]));
            add(batched_ ? facings[i] : table.tangentAtDistance(distances[i]));
        }
    }

    template <AnyVec V>
    void addQueries(const BasicArcLengthTable<V>& table) {
        for (std::size_t i = 0; i < 10; ++i) {
            const float s = number(8000);
            const float to = number(8000);
            add(table.jointDistance(i));
            addWhole(table.segmentAt(s));
            add(table.curvatureAtDistance(s));
            add(table.closestDistanceWithin(point<V>(), s, to));
        }
    }

    template <AnyVec V>
    void addMovers(const BasicArcLengthTable<V>& table) {
        std::vector<BasicMover<V>> crowd;
        for (int i = 0; i < 37; ++i) {
            crowd.emplace_back(table, static_cast<Ends>(i % 3));
            crowd.back().setSpeed(i % 2 == 0 ? number(900) : -number(900));
            crowd.back().moveTo(number(8000));
            add(crowd.back().advanceBy(number(2000)).leftover());
        }
        const std::chrono::duration<float> dt{number(30)};
        std::vector<Stride> strides(crowd.size());
        if (batched_) BasicMover<V>::advanceAll(crowd, dt, strides);
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            if (!batched_) strides[i] = crowd[i].advance(dt);
            add(strides[i].leftover());
            addWhole(strides[i].crossings(number(4000)));
            const std::array mark{number(4000)};
            addWhole(crowd[i].advanceUntil(dt, mark).unspent().count());
            add(crowd[i].position());
            add(crowd[i].distance());
            for (const std::uint8_t byte : crowd[i].save().bytes) addWhole(byte);
        }
    }

    void addFrames(const ArcLengthTable3& table) {
        std::vector<float> rolls(table.segmentAt(table.length()) + 2);
        for (float& roll : rolls) roll = number(9);
        const Frames frames(table, point<Vec3>(), rolls);
        for (int i = 0; i < 50; ++i) add(frames.upAtDistance(number(8000)));
        const PathSample3 sample = table.sample(number(8000));
        add(Frame::level(sample, point<Vec3>()).right());
    }

    template <AnyVec V>
    void addWalks(const BasicArcLengthTable<V>& table, const PathPacing& pacing) {
        std::vector<std::uint64_t> ticks(149);
        for (std::uint64_t& tick : ticks) tick = draw();
        std::vector<BasicWalkSample<V>> samples(ticks.size());
        sampleWalk(table, pacing, ticks, {}, {}, samples);
        for (std::size_t i = 0; i < ticks.size(); ++i) {
            const BasicWalkSample<V> sample =
                batched_ ? samples[i] : sampleWalk(table, pacing, ticks[i], {}, {});
            add(sample.position);
            add(sample.facing);
            add(sample.distance);
        }
    }

    bool batched_;
    std::uint64_t state_ = 0;
};

bool matches(const char* how, bool batched) {
    const std::uint64_t digest = Digest(batched).value;
    std::printf("%-14s 0x%016" PRIX64 "%s\n", how, digest, digest == recorded ? "" : "  differs");
    return digest == recorded;
}

}  // namespace

int main() {
    bool same = matches("one at a time", false);
    same = matches("batches", true) && same;
#ifdef EACH_HIGHWAY_TARGET
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        same = matches(hwy::TargetName(target), true) && same;
    }
#endif
    return same ? 0 : 1;
}
