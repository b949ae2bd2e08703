// A subject whose paths and followers live in another process.
#pragma once

#include "verify/link.h"

namespace arcwalk::verify {

/// What the link's hello describes, with calls that go over the link. It must outlive them.
Subject remoteSubject(Link& link);

}  // namespace arcwalk::verify
