// The members that a branch picker's adapter may have:
//
//     static ObjectId nextPoint(const CurvePoint&, const Branch&, uint64_t seed);     required
//     static Traits traits();
//     static ObjectId nearest(span<const CurvePoint>, const PointQuery&);             Nearest
//     struct Follower {                                                               Follower
//         Follower(span<const CurvePoint>, const Itinerary&, float unitsPerSecond, TimingProfile);
//         std::vector<ObjectId> advance(uint64_t ticks);    the points reached, in order
//         PathSample3 sample();
//         bool stopped();
//         void setSpeed(float unitsPerSecond);                                        SetSpeed
//         void setPathIndex(int);    from the next point on                           SetPathIndex
//     };
//
// The types are those of arcwalk::rom. Any negative id means none. The points outlive a follower.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <arcwalk/properties/subject.h>

namespace arcwalk::properties {

/// The least that a branch picker's adapter needs.
template <class A>
concept BranchPickerAdapter = requires(const rom::CurvePoint& point, const rom::Branch& branch) {
    { A::nextPoint(point, branch, std::uint64_t{}) } -> std::convertible_to<rom::ObjectId>;
};

namespace detail {

template <class A>
concept HasNearest = requires(Points points, const rom::PointQuery& query) {
    { A::nearest(points, query) } -> std::convertible_to<rom::ObjectId>;
};

template <class A>
concept HasFollower = requires(typename A::Follower f) {
    requires std::constructible_from<typename A::Follower, Points, rom::Itinerary, float,
                                     TimingProfile>;
    { f.advance(std::uint64_t{}) } -> std::convertible_to<std::vector<rom::ObjectId>>;
    { f.sample() } -> std::convertible_to<PathSample3>;
    { f.stopped() } -> std::convertible_to<bool>;
};

template <class Follower>
concept SetsSpeed = requires(Follower f) {
    f.setSpeed(0.0f);
};
template <class Follower>
concept SetsPathIndex = requires(Follower f) {
    f.setPathIndex(0);
};

template <class Follower>
class ErasedFollower final : public AnyFollower {
public:
    ErasedFollower(Points points, const rom::Itinerary& way, float speed, TimingProfile timing)
        : follower_(points, way, speed, timing) {}

    std::vector<rom::ObjectId> advance(std::uint64_t ticks) override {
        return follower_.advance(ticks);
    }
    PathSample3 sample() override { return follower_.sample(); }
    bool stopped() override { return follower_.stopped(); }
    void setSpeed([[maybe_unused]] float speed) override {
        if constexpr (SetsSpeed<Follower>) follower_.setSpeed(speed);
    }
    void setPathIndex([[maybe_unused]] int index) override {
        if constexpr (SetsPathIndex<Follower>) follower_.setPathIndex(index);
    }

private:
    Follower follower_;
};

}  // namespace detail

/// What was detected in the adapter. Assert it, so that a typo cannot become a skip.
// clang-format off
template <BranchPickerAdapter A>
inline constexpr Capabilities branchPickerCapabilities = Capabilities{}
    .set(Capability::Nearest, detail::HasNearest<A>)
    .set(Capability::Follower, detail::HasFollower<A>)
    .set(Capability::SetSpeed, requires { requires detail::SetsSpeed<typename A::Follower>; })
    .set(Capability::SetPathIndex,
         requires { requires detail::SetsPathIndex<typename A::Follower>; });
// clang-format on

/// A subject for the laws of branch selection and of walking a network.
template <BranchPickerAdapter A>
Subject branchPickerSubject(std::string name) {
    Subject subject{std::move(name), Kind::BranchPicker, 3, detail::traitsOf<A>(),
                    branchPickerCapabilities<A>};
    subject.calls.adapter = &detail::adapterTag<A>;
    subject.calls.nextPoint = [](const auto&... given) { return A::nextPoint(given...); };
    if constexpr (detail::HasNearest<A>)
        subject.calls.nearest = [](const auto&... given) { return A::nearest(given...); };
    if constexpr (detail::HasFollower<A>) {
        subject.calls.follower = [](const auto&... arguments) {
            return std::make_unique<detail::ErasedFollower<typename A::Follower>>(arguments...);
        };
    }
    return subject;
}

}  // namespace arcwalk::properties
