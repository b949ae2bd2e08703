#include "mistaken_walker.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "arcwalk_adapters.h"

namespace arcwalk::faults {
namespace {

using properties::Capability;
using properties::detail::AnyCursor;
using properties::detail::AnyPath;

// Whether a segment of no length, or a handle on its anchor, lies exactly at s.
bool isAtStop(const Path& path, float s) {
    float joint = 0;
    for (const CurveSegment3& segment : path.curve.segments) {
        if (joint == s && segment.p0 == segment.p1) return true;
        joint += lengthOf(segment);
    }
    return false;
}

Vec3 facingAt(const Mistake& mistake, const Path& path, float s) {
    if (mistake.facing != nullptr) return mistake.facing(path, s);
    return mistake.zeroFacingAtStops && isAtStop(path, s) ? Vec3{}
                                                          : path.table.tangentAtDistance(s);
}

WalkSample3 resolve(const Mistake& mistake, Walk walk) {
    if (mistake.walk != nullptr) return mistake.walk(walk);
    if (mistake.beforeWalk != nullptr) mistake.beforeWalk(walk);
    WalkSample3 sample = walk.sound();
    if (mistake.position != nullptr)
        sample.position = mistake.position(*walk.path, sample.distance);
    sample.facing = facingAt(mistake, *walk.path, sample.distance);
    if (mistake.afterWalk != nullptr) mistake.afterWalk(walk, sample);
    return sample;
}

class MistakenPath final : public AnyPath {
public:
    MistakenPath(const Mistake& mistake, const Curve3& curve)
        : m_(mistake), path_{m_.curve != nullptr ? m_.curve(curve) : curve} {}

    Path& path() { return path_; }

    float length() override {
        if (!length_) length_ = m_.length != nullptr ? m_.length(path_) : path_.length;
        return *length_;
    }
    Vec3 atDistance(float s) override {
        return m_.position != nullptr ? m_.position(path_, s) : path_.table.atDistance(s);
    }
    Vec3 tangentAtDistance(float s) override {
        return m_.hasTangent ? facingAt(m_, path_, s) : Vec3{};
    }

    void sampleMany(std::span<const float> distances, std::size_t room,
                    std::vector<Vec3>& positions, std::vector<Vec3>& facings) override {
        const std::size_t count = m_.batchCount != nullptr ? m_.batchCount(distances.size(), room)
                                                           : std::min(distances.size(), room);
        const float* given = distances.data();  // A mistake may read past the span.
        for (std::size_t i = 0; i < count; ++i) {
            const float s =
                m_.batchDistance != nullptr ? m_.batchDistance(path_, given[i]) : given[i];
            positions[i] = atDistance(s);
            facings[i] = facingAt(m_, path_, s);
        }
    }

    float closestDistance(Vec3 point) override {
        return m_.closest != nullptr ? m_.closest(path_, point)
                                     : path_.table.closestDistance(point);
    }

    float closestDistanceWithin(Vec3 point, float from, float to) override {
        return m_.closestWithin != nullptr ? m_.closestWithin(path_, point, from, to)
                                           : path_.table.closestDistanceWithin(point, from, to);
    }

    Vec3 upAtDistance(float s) override { return m_.up(path_, s); }

    std::unique_ptr<AnyPath> reversed() override {
        return std::make_unique<MistakenPath>(
            m_, m_.reversed != nullptr ? m_.reversed(path_) : path_.curve.reversed());
    }

    std::unique_ptr<AnyPath> slice(float from, float to) override {
        return std::make_unique<MistakenPath>(
            m_, m_.slice != nullptr ? m_.slice(path_, from, to) : path_.curve.slice(from, to));
    }

    WalkSample3 walk(const PathPacing& pacing, std::uint64_t ticks, const TimingProfile& profile,
                     PlaybackMode mode) override {
        return resolve(m_, {&path_, pacing, ticks, profile, mode});
    }

    void walkMany(const PathPacing& pacing, std::span<const std::uint64_t> ticks,
                  const TimingProfile& profile, PlaybackMode mode, std::size_t room,
                  std::vector<WalkSample3>& out) override {
        for (std::size_t i = 0; i < room; ++i) out[i] = walk(pacing, ticks[i], profile, mode);
        if (m_.afterBatchWalk != nullptr) m_.afterBatchWalk(std::span(out).first(room));
    }

    std::unique_ptr<AnyCursor> cursor(const PathPacing& pacing,
                                      const TimingProfile& profile) override;

private:
    const Mistake& m_;
    Path path_;
    std::optional<float> length_;  // Some mistakes are slow to measure a long path.
};

class MistakenCursor final : public AnyCursor {
public:
    explicit MistakenCursor(Cursor cursor) : m_(*cursor.mistake), c_(std::move(cursor)) {}

    void advance(PlaybackMode mode, std::uint64_t ticks) override {
        m_.advance != nullptr ? m_.advance(c_, mode, ticks) : c_.advance(mode, ticks);
    }
    WalkSample3 sample() override { return c_.sample; }
    void play() override { c_.playing = true; }
    void pause() override { c_.playing = false; }
    void stop() override { m_.stop != nullptr ? m_.stop(c_) : rewind(false); }
    void restart() override { m_.restart != nullptr ? m_.restart(c_) : rewind(true); }
    void seek(std::chrono::nanoseconds at) override {
        m_.seek != nullptr ? m_.seek(c_, at) : c_.jumpTo(c_.walk.profile.ticksForDuration(at));
    }
    void repath(AnyPath& other) override {
        Path& path = static_cast<MistakenPath&>(other).path();
        m_.repath != nullptr ? m_.repath(c_, path) : void(c_.walk.path = &path);
    }
    std::unique_ptr<AnyCursor> copy() override { return std::make_unique<MistakenCursor>(c_); }

private:
    void rewind(bool playing) {
        c_.playing = playing;
        c_.jumpTo(0);
    }

    const Mistake& m_;
    Cursor c_;
};

std::unique_ptr<AnyCursor> MistakenPath::cursor(const PathPacing& pacing,
                                                const TimingProfile& profile) {
    return std::make_unique<MistakenCursor>(Cursor{&m_, {&path_, pacing, 0, profile, {}}});
}

}  // namespace

// Some mistakes ask on every lookup, so it remembers the segments that it last measured.
float lengthOf(const CurveSegment3& segment) {
    static std::deque<std::pair<CurveSegment3, float>> recent;
    for (const auto& [other, length] : recent) {
        if (other == segment) return length;
    }
    if (recent.size() == 64) recent.pop_back();
    return recent.emplace_front(segment, Curve3{{segment}}.length()).second;
}

Vec3 velocityOf(const CurveSegment3& s, float t) {
    const Vec3 early = lerp(s.p1 - s.p0, s.p2 - s.p1, t);
    if (s.degree == CurveDegree::Linear) return s.p1 - s.p0;
    if (s.degree == CurveDegree::Quadratic) return early * 2;
    return lerp(early, lerp(s.p2 - s.p1, s.p3 - s.p2, t), t) * 3;
}

WalkSample3 Walk::withTween(void (*edit)(Tween<float>&)) const {
    if (pacing.distance == nullptr) return sound();
    Tween<float> tween = *pacing.distance;
    edit(tween);
    Walk edited = *this;
    edited.pacing.distance = &tween;
    return edited.sound();
}

void Cursor::jumpTo(std::uint64_t tick) {
    *sharedClock = walk.ticks = tick;
    const WalkSample3 before = std::exchange(sample, resolve(*mistake, walk));
    if (mistake->heading != nullptr) {
        sample.facing = mistake->heading(before, sample);
    } else if (sample.facing == Vec3{}) {
        sample.facing = before.facing;
    }
}

void Cursor::advance(PlaybackMode mode, std::uint64_t ticks) {
    walk.mode = mode;
    jumpTo(detail::saturatingSum(walk.ticks, playing ? ticks : 0));
}

Fault walkerFault(const char* name, std::string_view caughtBy, const Mistake& mistake) {
    properties::Subject subject{name, properties::Kind::Walker, mistake.dimensions,
                                subjects::Walker3::traits(),
                                properties::pathCapabilities<subjects::Walker3>};
    subject.traits.zeroFacingAtStops = mistake.zeroFacingAtStops;
    // With no way to re-path, only a stop in mid-path can make it hold its facing.
    subject.capabilities.set(Capability::Repath, !mistake.zeroFacingAtStops);
    subject.capabilities.set(Capability::Facing, mistake.hasTangent);
    subject.capabilities.set(Capability::Up, mistake.up != nullptr);
    if (mistake.declare != nullptr) mistake.declare(subject.traits);

    const auto kept = std::make_shared<Mistake>(mistake);
    subject.calls.path = [kept](const Curve3& curve) {
        return std::make_unique<MistakenPath>(*kept, curve);
    };
    subject.calls.splineAt = [kept](std::span<const Vec3> knots, bool closed, float alpha,
                                    double u) {
        return subjects::splinePoint(kept->spline != nullptr
                                         ? kept->spline({knots.begin(), knots.end()}, closed, alpha)
                                         : Curve3::throughPoints(knots, closed, alpha),
                                     u);
    };
    return {subject, caughtBy};
}

}  // namespace arcwalk::faults
