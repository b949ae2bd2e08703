#pragma once

#include <arcwalk/properties/generators.h>

namespace arcwalk::properties::detail {

/// followerCase on a path whose true shape is known: a straight one, if the subject declares none.
Case knownFollowerCase(Entropy& entropy, const Subject& subject);

/// Some way into a path, and then frames that each go 1/200 of it.
Case glideCase(Entropy& entropy, const Subject& subject);

/// A straight path, a run of up to hours, and then some frames.
Case marathonCase(Entropy& entropy, const Subject& subject);

}  // namespace arcwalk::properties::detail
