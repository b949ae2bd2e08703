// The members that a path or walker adapter may have. With P its Point, Vec2 or Vec3:
//
//     using Point = P;                                                        required
//     static Traits traits();                                                 required
//     explicit Adapter(const BasicCurve<P>&);                                 required, or else
//     Adapter(span<const P> waypoints, bool closed);
//     float length();                                                         required
//     P atDistance(float s);                                                  required
//     P tangentAtDistance(float s);                                           Facing
//     void sample(span<const float>, span<P> positions, span<P> facings);     Batch
//     float closestDistance(P point);                                         Closest
//     float closestDistanceWithin(P point, float from, float to);             ClosestWithin
//     Vec3 upAtDistance(float s);                                             Up, in 3D
//     Adapter reversed();                                                     Reverse
//     Adapter slice(float from, float to);                                    Slice
//     static P splineAt(span<const P> knots, bool closed, float alpha, double u);     Spline
//
// where knot i of a spline is at u = i. A walker adds a resolver, a cursor, or both:
//
//     BasicWalkSample<P> sampleWalk(const PathPacing&, uint64_t ticks, const TimingProfile&,
//                                   PlaybackMode);                            Resolver
//     void sampleWalk(const PathPacing&, span<const uint64_t>, const TimingProfile&,
//                     PlaybackMode, span<BasicWalkSample<P>> out);            BatchWalk
//     struct Cursor {
//         Cursor(const Adapter&, const PathPacing&, const TimingProfile&);    Cursor
//         void advance(PlaybackMode, uint64_t ticks);                         Cursor
//         BasicWalkSample<P> sample();                                        Cursor
//         void play(); void pause();                                          Pause
//         void stop();                                                        Stop
//         void restart();                                                     Restart
//         void seek(std::chrono::nanoseconds);                                Seek
//         void repath(const Adapter&);   keeps the clock                      Repath
//         Cursor(const Cursor&);                                              Copy
//     };
//
// The curve or waypoints, the adapter and the pacing's tween outlive whatever is made from them.
#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <span>

#include <arcwalk/properties/subject.h>

namespace arcwalk::properties {

namespace detail {

template <class A>
using PointOf = typename A::Point;
template <class A>
using SampleOf = BasicWalkSample<typename A::Point>;
template <class A>
using CursorOf = typename A::Cursor;

template <class A>
concept TakesCurve = requires(const BasicCurve<PointOf<A>>& curve) {
    A(curve);
};
template <class A>
concept TakesWaypoints = requires(std::span<const PointOf<A>> waypoints) {
    A(waypoints, false);
};

template <class A>
concept HasCursor = requires(const A& a, PathPacing pacing, TimingProfile profile, CursorOf<A> c) {
    CursorOf<A>(a, pacing, profile);
    c.advance(PlaybackMode{}, std::uint64_t{});
    { c.sample() } -> std::convertible_to<SampleOf<A>>;
};

// clang-format off
template <class A>
constexpr Capabilities detectPathCapabilities() {
    using P = PointOf<A>;
    using Ticks = std::span<const std::uint64_t>;
    Capabilities found;
    found.set(Capability::Facing, requires(A a, P p) { p = a.tangentAtDistance(0.0f); });
    found.set(Capability::Batch, requires(A a, std::span<const float> s, std::span<P> out) {
        a.sample(s, out, out);
    });
    found.set(Capability::Closest, requires(A a, P p, float s) { s = a.closestDistance(p); });
    found.set(Capability::ClosestWithin, requires(A a, P p, float s) {
        s = a.closestDistanceWithin(p, s, s);
    });
    found.set(Capability::Up, std::same_as<P, Vec3> && requires(A a, P p) {
        p = a.upAtDistance(0.0f);
    });
    found.set(Capability::Reverse, requires(A a) { A(a.reversed()); });
    found.set(Capability::Slice, requires(A a) { A(a.slice(0.0f, 0.0f)); });
    found.set(Capability::Spline, requires(P p, std::span<const P> knots) {
        p = A::splineAt(knots, false, 0.0f, 0.0);
    });
    found.set(Capability::Resolver, requires(A a, SampleOf<A> sample) {
        sample = a.sampleWalk(PathPacing{}, std::uint64_t{}, TimingProfile{}, PlaybackMode{});
    });
    found.set(Capability::BatchWalk, requires(A a, std::span<SampleOf<A>> out) {
        a.sampleWalk(PathPacing{}, Ticks{}, TimingProfile{}, PlaybackMode{}, out);
    });
    if constexpr (HasCursor<A>) {
        using C = CursorOf<A>;
        found.set(Capability::Cursor);
        found.set(Capability::Pause, requires(C c) { c.play(); c.pause(); });
        found.set(Capability::Stop, requires(C c) { c.stop(); });
        found.set(Capability::Restart, requires(C c) { c.restart(); });
        found.set(Capability::Seek, requires(C c) { c.seek(std::chrono::nanoseconds{}); });
        found.set(Capability::Repath, requires(C c, const A& a) { c.repath(a); });
        found.set(Capability::Copy, std::copy_constructible<C>);
    }
    return found;
}
// clang-format on

}  // namespace detail

// clang-format off
/// The least that a path adapter needs.
template <class A>
concept PathAdapter = AnyVec<typename A::Point> && detail::DeclaresTraits<A> &&
    (detail::TakesCurve<A> || detail::TakesWaypoints<A>) && requires(A a) {
    { a.length() } -> std::convertible_to<float>;
    { a.atDistance(0.0f) } -> std::convertible_to<typename A::Point>;
};
// clang-format on

/// What was detected in a path or walker adapter. Assert it, so that a typo cannot become a skip:
/// `static_assert(pathCapabilities<Mine>.has(Capability::Facing));`
template <PathAdapter A>
inline constexpr Capabilities pathCapabilities = detail::detectPathCapabilities<A>();

/// A path adapter with a resolver or a cursor.
template <class A>
concept WalkerAdapter = PathAdapter<A> &&
    (pathCapabilities<A>.has(Capability::Resolver) || detail::HasCursor<A>);

}  // namespace arcwalk::properties
