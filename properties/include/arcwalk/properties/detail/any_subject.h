#pragma once

#include <string>
#include <utility>

#include <arcwalk/properties/branch_adapter.h>
#include <arcwalk/properties/follower_adapter.h>
#include <arcwalk/properties/path_adapter.h>
#include <arcwalk/properties/romlist_adapter.h>

namespace arcwalk::properties::detail {

template <class A>
concept AnyAdapter =
    FollowerAdapter<A> || PathAdapter<A> || BranchPickerAdapter<A> || RomlistReaderAdapter<A>;

/// A subject of whichever kind the adapter is.
template <AnyAdapter A>
Subject subjectOf(std::string name) {
    if constexpr (FollowerAdapter<A>) {
        return followerSubject<A>(std::move(name));
    } else if constexpr (WalkerAdapter<A>) {
        return walkerSubject<A>(std::move(name));
    } else if constexpr (PathAdapter<A>) {
        return pathSubject<A>(std::move(name));
    } else if constexpr (BranchPickerAdapter<A>) {
        return branchPickerSubject<A>(std::move(name));
    } else {
        return romlistReaderSubject<A>(std::move(name));
    }
}

}  // namespace arcwalk::properties::detail
