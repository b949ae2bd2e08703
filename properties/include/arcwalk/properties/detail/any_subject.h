#pragma once

#include <string>
#include <utility>

#include <arcwalk/properties/follower_adapter.h>
#include <arcwalk/properties/path_adapter.h>

namespace arcwalk::properties::detail {

/// A follower, a walker or a path: whichever the adapter is.
template <class A>
requires FollowerAdapter<A> || PathAdapter<A> Subject subjectOf(std::string name) {
    if constexpr (FollowerAdapter<A>) {
        return followerSubject<A>(std::move(name));
    } else if constexpr (WalkerAdapter<A>) {
        return walkerSubject<A>(std::move(name));
    } else {
        return pathSubject<A>(std::move(name));
    }
}

}  // namespace arcwalk::properties::detail
