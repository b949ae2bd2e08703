// Path and walker adapters as subjects. path_concepts.h lists their members.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>

#include <arcwalk/properties/detail/erased_path.h>
#include <arcwalk/properties/path_concepts.h>

namespace arcwalk::properties {

/// A subject for the laws of geometry.
template <PathAdapter A>
Subject pathSubject(std::string name) {
    using P = typename A::Point;
    Subject subject{std::move(name), Kind::Path, std::same_as<P, Vec2> ? 2 : 3, A::traits(),
                    pathCapabilities<A>};
    subject.takesWaypoints = !detail::TakesCurve<A>;
    subject.calls.adapter = &detail::adapterTag<A>;
    subject.calls.path = [](const Curve3& curve) {
        return std::make_unique<detail::ErasedPath<A>>(curve);
    };
    if constexpr (pathCapabilities<A>.has(Capability::Spline)) {
        subject.calls.splineAt = [](std::span<const Vec3> knots, bool closed, float alpha,
                                    double u) {
            return detail::lift(P(A::splineAt(detail::lowerAll<P>(knots), closed, alpha, u)));
        };
    }
    return subject;
}

/// A subject for the laws of geometry, playback and cursors.
template <WalkerAdapter A>
Subject walkerSubject(std::string name) {
    Subject subject = pathSubject<A>(std::move(name));
    subject.kind = Kind::Walker;
    return subject;
}

}  // namespace arcwalk::properties
