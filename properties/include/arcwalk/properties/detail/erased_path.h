// A path adapter and its cursor, behind the interfaces that the laws call.
#pragma once

#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <arcwalk/properties/path_concepts.h>

namespace arcwalk::properties::detail {

inline Vec3 lift(Vec2 v) { return {v.x, v.y, 0}; }
inline Vec3 lift(Vec3 v) { return v; }

template <AnyVec V>
WalkSample3 lift(const BasicWalkSample<V>& s) {
    return {lift(s.position), lift(s.facing), s.distance, s.finished};
}

template <AnyVec V>
V lower(Vec3 v) {
    V out{v.x, v.y};
    if constexpr (std::same_as<V, Vec3>) out.z = v.z;
    return out;
}

template <AnyVec V>
BasicWalkSample<V> lower(const WalkSample3& s) {
    return {lower<V>(s.position), lower<V>(s.facing), s.distance, s.finished};
}

template <AnyVec V>
BasicCurveSegment<V> lower(const CurveSegment3& s) {
    return {lower<V>(s.p0), lower<V>(s.p1), lower<V>(s.p2), lower<V>(s.p3), s.degree};
}

template <AnyVec V, class Range>
auto lowerAll(const Range& items) {
    std::vector<decltype(lower<V>(*items.begin()))> out;
    out.reserve(items.size());
    for (const auto& item : items) out.push_back(lower<V>(item));
    return out;
}

template <class From, class To>
void liftAll(const std::vector<From>& items, std::vector<To>& out) {
    for (std::size_t i = 0; i < items.size(); ++i) out[i] = lift(items[i]);
}

/// What an adapter is built from: waypoints or a curve, in its own dimensions.
template <AnyVec V, bool IsWaypoints>
using Given = std::conditional_t<IsWaypoints, std::vector<V>, BasicCurve<V>>;

template <AnyVec V, bool IsWaypoints>
Given<V, IsWaypoints> lowerGiven(const Curve3& curve) {
    if constexpr (IsWaypoints) {
        return lowerAll<V>(waypointsOf(curve));
    } else {
        return {lowerAll<V>(curve.segments), curve.closed};
    }
}

template <class A>
class ErasedCursor;

template <PathAdapter A>
class ErasedPath final : public AnyPath {
    using P = typename A::Point;
    static constexpr Capabilities can = pathCapabilities<A>;

    const Given<P, !TakesCurve<A>> given_{};

    A made([[maybe_unused]] bool closed) const {
        if constexpr (TakesCurve<A>) {
            return A(given_);
        } else {
            return A(std::span(given_), closed);
        }
    }

public:
    A adapter;

    explicit ErasedPath(const Curve3& curve)
        : given_(lowerGiven<P, !TakesCurve<A>>(curve)), adapter(made(curve.closed)) {}

    template <std::invocable Make>
    explicit ErasedPath(Make make) : adapter(make()) {}

    float length() override { return static_cast<float>(adapter.length()); }
    Vec3 atDistance(float s) override { return lift(P(adapter.atDistance(s))); }

    Vec3 tangentAtDistance([[maybe_unused]] float s) override {
        if constexpr (can.has(Capability::Facing)) return lift(P(adapter.tangentAtDistance(s)));
        return {};
    }

    void sampleMany(std::span<const float> distances, std::size_t room,
                    std::vector<Vec3>& positions, std::vector<Vec3>& facings) override {
        if constexpr (can.has(Capability::Batch)) {
            auto ownPositions = lowerAll<P>(positions);
            auto ownFacings = lowerAll<P>(facings);
            adapter.sample(distances, std::span(ownPositions).first(room),
                           std::span(ownFacings).first(room));
            liftAll(ownPositions, positions);
            liftAll(ownFacings, facings);
        }
    }

    float closestDistance([[maybe_unused]] Vec3 point) override {
        if constexpr (can.has(Capability::Closest))
            return static_cast<float>(adapter.closestDistance(lower<P>(point)));
        return 0;
    }

    float closestDistanceWithin([[maybe_unused]] Vec3 point, [[maybe_unused]] float from,
                                [[maybe_unused]] float to) override {
        if constexpr (can.has(Capability::ClosestWithin))
            return static_cast<float>(adapter.closestDistanceWithin(lower<P>(point), from, to));
        return 0;
    }

    Vec3 upAtDistance([[maybe_unused]] float s) override {
        if constexpr (can.has(Capability::Up)) return lift(P(adapter.upAtDistance(s)));
        return {};
    }

    std::unique_ptr<AnyPath> reversed() override {
        if constexpr (can.has(Capability::Reverse)) {
            return std::make_unique<ErasedPath>([this] { return adapter.reversed(); });
        }
        return nullptr;
    }

    std::unique_ptr<AnyPath> slice([[maybe_unused]] float from,
                                   [[maybe_unused]] float to) override {
        if constexpr (can.has(Capability::Slice)) {
            return std::make_unique<ErasedPath>([&] { return adapter.slice(from, to); });
        }
        return nullptr;
    }

    WalkSample3 walk(const PathPacing& pacing, std::uint64_t ticks, const TimingProfile& profile,
                     PlaybackMode mode) override {
        if constexpr (can.has(Capability::Resolver)) {
            return lift(SampleOf<A>(adapter.sampleWalk(pacing, ticks, profile, mode)));
        } else if constexpr (HasCursor<A>) {
            ErasedCursor<A> fresh(adapter, pacing, profile);
            fresh.advance(mode, ticks);
            return fresh.sample();
        }
        return {};
    }

    void walkMany(const PathPacing& pacing, std::span<const std::uint64_t> ticks,
                  const TimingProfile& profile, PlaybackMode mode, std::size_t room,
                  std::vector<WalkSample3>& out) override {
        if constexpr (can.has(Capability::BatchWalk)) {
            auto own = lowerAll<P>(out);
            adapter.sampleWalk(pacing, ticks, profile, mode, std::span(own).first(room));
            liftAll(own, out);
        }
    }

    std::unique_ptr<AnyCursor> cursor(const PathPacing& pacing,
                                      const TimingProfile& profile) override {
        if constexpr (HasCursor<A>)
            return std::make_unique<ErasedCursor<A>>(adapter, pacing, profile);
        return nullptr;
    }
};

template <class A>
class ErasedCursor final : public AnyCursor {
    static constexpr Capabilities can = pathCapabilities<A>;

public:
    ErasedCursor(const A& path, const PathPacing& pacing, const TimingProfile& profile)
        : cursor_(path, pacing, profile) {}

    void advance(PlaybackMode mode, std::uint64_t ticks) override { cursor_.advance(mode, ticks); }
    WalkSample3 sample() override { return lift(SampleOf<A>(cursor_.sample())); }
    void play() override {
        if constexpr (can.has(Capability::Pause)) cursor_.play();
    }
    void pause() override {
        if constexpr (can.has(Capability::Pause)) cursor_.pause();
    }
    void stop() override {
        if constexpr (can.has(Capability::Stop)) cursor_.stop();
    }
    void restart() override {
        if constexpr (can.has(Capability::Restart)) cursor_.restart();
    }
    void seek([[maybe_unused]] std::chrono::nanoseconds at) override {
        if constexpr (can.has(Capability::Seek)) cursor_.seek(at);
    }
    void repath(AnyPath& path) override {
        if constexpr (can.has(Capability::Repath))
            cursor_.repath(static_cast<ErasedPath<A>&>(path).adapter);
    }
    std::unique_ptr<AnyCursor> copy() override {
        if constexpr (can.has(Capability::Copy)) return std::make_unique<ErasedCursor>(*this);
        return nullptr;
    }

private:
    CursorOf<A> cursor_;
};

}  // namespace arcwalk::properties::detail
