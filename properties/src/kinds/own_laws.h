// The laws that a user writes with ARCWALK_LAW. One Law stands for all those of a name, and the
// subject's adapter says which of them is meant.
#pragma once

#include <string_view>
#include <vector>

#include <arcwalk/properties/detail/own_law.h>
#include <arcwalk/properties/law.h>

namespace arcwalk::properties::detail {

inline bool isOwn(std::string_view lawName) { return lawName.starts_with("own/"); }

/// There is one for any name, since a file may name a law that this program lacks.
const Law& ownLawNamed(std::string_view name);

/// Those of the subject's adapter.
std::vector<const Law*> ownLawsOf(const Subject& subject);

/// Null if the adapter has it already, as when two files include one header.
const Law* addOwnLaw(const Subject& subject, OwnLaw law);

}  // namespace arcwalk::properties::detail
