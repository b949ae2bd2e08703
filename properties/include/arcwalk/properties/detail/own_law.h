// What ARCWALK_LAW makes of its body.
#pragma once

#include <concepts>
#include <functional>
#include <iosfwd>
#include <memory>

#include <arcwalk/properties/case.h>
#include <arcwalk/properties/detail/any_subject.h>

namespace arcwalk {

/// How RC_ASSERT shows a point.
void showValue(const Vec2& point, std::ostream& out);
void showValue(const Vec3& point, std::ostream& out);

namespace properties::detail {

/// A law of the user's, with its adapter's type erased.
struct OwnLaw {
    const char* name;
    const char* file;
    int line;
    std::shared_ptr<void> (*build)(Kind, const Case&);
    std::function<void(const Case&, void*)> check;
};

/// Adds the law to every subject of that adapter, and a GoogleTest case for it.
bool registerOwnLaw(Subject subject, OwnLaw law);

/// An adapter may suit several kinds, and is built as the one that it was registered for.
template <class A>
std::shared_ptr<void> build(Kind kind, const Case& c) {
    static_assert(FollowerAdapter<A> || PathAdapter<A> || std::default_initializable<A>);
    const auto adapterIn = [](const auto& whole) {
        return std::shared_ptr<void>(whole, &whole->adapter);
    };
    if constexpr (FollowerAdapter<A> && FollowsGraph<A>) {
        if (kind == Kind::Graph) return adapterIn(std::make_shared<ErasedMover<A>>(c));
    } else if constexpr (FollowerAdapter<A>) {
        if (kind == Kind::Follower)
            return adapterIn(
                std::make_shared<ErasedMover<A>>(c.curve, c.pacing.pxPerSecond, c.ends));
    }
    if constexpr (PathAdapter<A>) {
        if (kind == Kind::Path || kind == Kind::Walker)
            return adapterIn(std::make_shared<ErasedPath<A>>(c.curve));
    }
    if constexpr (std::default_initializable<A>) return std::make_shared<A>();
    return nullptr;
}

template <AnyAdapter A>
bool registerOwnLaw(const char* adapter, const char* name, const char* file, int line,
                    void (*body)(const Case&, A&)) {
    const auto check = [body](const Case& c, void* made) { body(c, *static_cast<A*>(made)); };
    return registerOwnLaw(subjectOf<A>(adapter), {name, file, line, build<A>, check});
}

}  // namespace properties::detail
}  // namespace arcwalk
